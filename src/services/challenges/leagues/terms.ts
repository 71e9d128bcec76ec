import { plural } from '../../../common/text';
import type { NewChallenge } from '../../../contract/challenges';
import type { GameDefinition } from '../../../engines/kit';
import type { League, LeagueTerms } from '../../../store/store';
import { invalidField } from '../../problem';

export const MOST_LEAGUE_ROUNDS = 10_000;
const MOST_SOLO_ROUNDS = 100;
const DEFAULT_GAMES_PER_PAIR = 2;
const DEFAULT_MOVE_SECONDS = 300;

const LEAGUE_FIELDS = ['pairingSystem', 'gamesPerPair', 'seatCount', 'moveSeconds'] as const;

function demand(field: keyof NewChallenge, isSound: boolean, message: string) {
  if (!isSound) throw invalidField(field, message);
}

/** None for a game with one player. */
export function leagueTermsIn(
  request: NewChallenge,
  { name, seats }: GameDefinition,
): LeagueTerms | undefined {
  const { rounds, worlds, entry, gamesPerPair, moveSeconds = DEFAULT_MOVE_SECONDS } = request;
  if (!seats) {
    for (const field of LEAGUE_FIELDS) {
      demand(
        field,
        request[field] === undefined,
        `A ${name} game has one player, so it makes no league; leave out ${field}.`,
      );
    }
    demand(
      'rounds',
      (rounds ?? 0) <= MOST_SOLO_ROUNDS,
      `rounds must be at most ${MOST_SOLO_ROUNDS}, except in a league.`,
    );
    return undefined;
  }

  const { pairingSystem = 'ladder', seatCount = seats.min } = request;
  const range = `${seats.min === seats.max ? '' : `${seats.min} to `}${plural(seats.max, 'seat')}`;
  demand(
    'seatCount',
    seatCount >= seats.min && seatCount <= seats.max,
    `A ${name} game has ${range}, not ${seatCount}.`,
  );
  demand(
    'worlds',
    worlds !== 'shared',
    'Each game of a league has its own seed; leave out worlds.',
  );
  if (pairingSystem === 'ladder') {
    demand(
      'gamesPerPair',
      gamesPerPair === undefined,
      'Only a round-robin has gamesPerPair; a ladder takes rounds.',
    );
    return { pairingSystem, seatCount, moveSeconds };
  }
  demand(
    'pairingSystem',
    seatCount === 2,
    `A round-robin has two seats at each table, not ${seatCount}; use a ladder.`,
  );
  demand('entry', entry !== 'open', 'A round-robin needs a roster; leave out entry.');
  demand(
    'rounds',
    rounds === undefined,
    "A round-robin's rounds follow from its roster and gamesPerPair; leave out rounds.",
  );
  return {
    pairingSystem,
    gamesPerPair: gamesPerPair ?? DEFAULT_GAMES_PER_PAIR,
    seatCount,
    moveSeconds,
  };
}

/** How many games each entrant plays, with a roster of that size. */
export function roundsWith({ league: { gamesPerPair }, rounds }: League, entrants: number): number {
  if (gamesPerPair === undefined) return rounds;
  const most = Math.floor(MOST_LEAGUE_ROUNDS / gamesPerPair) + 1;
  if (entrants <= most) return Math.max(1, (entrants - 1) * gamesPerPair);
  throw invalidField(
    'names',
    `A round-robin of ${plural(gamesPerPair, 'game')} a pair takes up to ${most} entrants, not ${entrants}.`,
  );
}
