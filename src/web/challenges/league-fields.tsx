import { range } from '../../common/lists';
import type { Guide } from '../api/types';
import { CLOCKS } from '../seats/seat-fields';
import { ChoiceField } from '../ui/fields';
import type { NewChallenge } from './api';

export type LeagueTerms = Pick<NewChallenge, 'pairingSystem' | 'seatCount' | 'moveSeconds'>;

interface Props {
  seats: NonNullable<Guide['seats']>;
  terms: Required<LeagueTerms>;
  change: (changes: LeagueTerms) => void;
}

/** The terms as they apply to a game with these seats. A round-robin is for two. */
export function leagueTermsOf(
  { min, max }: Props['seats'],
  chosen: LeagueTerms,
): Required<LeagueTerms> {
  const fewest = Math.max(min, 2);
  const { pairingSystem = 'ladder', seatCount = fewest, moveSeconds = 300 } = chosen;
  return pairingSystem === 'round-robin' && fewest === 2
    ? { pairingSystem, seatCount: 2, moveSeconds }
    : {
        pairingSystem: 'ladder',
        seatCount: Math.min(Math.max(seatCount, fewest), max),
        moveSeconds,
      };
}

export function LeagueFields({ seats: { min, max }, terms, change }: Props) {
  const counts = range(max + 1).slice(Math.max(min, 2));
  const isLadder = terms.pairingSystem === 'ladder';
  return (
    <>
      {counts.includes(2) && (
        <ChoiceField
          label="Pairing"
          help={
            isLadder
              ? 'Each plays whoever else is waiting.'
              : 'Everyone on your roster meets everyone.'
          }
          choices={{ ladder: 'Ladder', 'round-robin': 'Round-robin' }}
          value={terms.pairingSystem}
          onChange={(pairingSystem) => change({ pairingSystem })}
        />
      )}
      {isLadder && counts.length > 1 && (
        <ChoiceField
          label="Seats at each table"
          choices={Object.fromEntries(counts.map((count) => [count, `${count}`]))}
          value={`${terms.seatCount}`}
          onChange={(count) => change({ seatCount: Number(count) })}
        />
      )}
      <ChoiceField
        label="Time for each move"
        help="Running out loses the game."
        choices={Object.fromEntries(CLOCKS)}
        value={`${terms.moveSeconds}`}
        onChange={(seconds) => change({ moveSeconds: Number(seconds) })}
      />
    </>
  );
}
