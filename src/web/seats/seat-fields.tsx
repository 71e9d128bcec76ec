import type { Guide } from '../api/types';
import type { Setup } from '../state/storage';
import { ChoiceField } from '../ui/fields';

export const CLOCKS = new Map([
  [15, '15 seconds'],
  [30, '30 seconds'],
  [60, '1 minute'],
  [300, '5 minutes'],
  [86_400, '1 day'],
]);

/** A stranger may walk away, so an open table always has a clock. */
const OPEN_TABLE_SECONDS = 60;

const secondsIn = (setup: Setup) =>
  setup.moveSeconds ?? (isOpenTable(setup) ? OPEN_TABLE_SECONDS : undefined);

export const clockInWords = (seconds: number) => CLOCKS.get(seconds) ?? `${seconds} seconds`;

interface Props {
  guide: Guide;
  setup: Setup;
  onChange: (setup: Setup) => void;
}

type Opponent = NonNullable<Setup['opponents']>[number];

const OPPONENTS = { bot: 'The bot', invite: 'A friend, by link', open: 'Anyone' } satisfies Record<
  Opponent,
  string
>;
const BOT_LEVELS = { 0: 'Basic, no search', 1: 'Level 1', 2: 'Level 2', 3: 'Level 3' };

const opponentsIn = ({ opponents }: Setup, { seats }: Guide): Opponent[] =>
  opponents ?? Array.from({ length: (seats?.min ?? 1) - 1 }, () => 'bot');

export const isOpenTable = ({ opponents }: Setup) => opponents?.includes('open') ?? false;

/** Leaves out what was chosen for other opponents than the setup now has. */
export function fittedToSeats(setup: Setup, guide: Guide): Setup {
  const opponents = opponentsIn(setup, guide);
  const hasSeat = !isOpenTable(setup) && !(Number(setup.seat) > opponents.length + 1);
  return {
    ...setup,
    seed: isOpenTable(setup) ? undefined : setup.seed,
    moveSeconds: secondsIn(setup),
    seat: hasSeat ? setup.seat : undefined,
    botLevel: guide.hasBotLevels && opponents.includes('bot') ? setup.botLevel : undefined,
  };
}

/** Who sits where, how well the bots play, and the clock. Nothing, for a one-player game. */
export function SeatFields({ guide, setup, onChange }: Props) {
  const { seats, hasBotLevels } = guide;
  if (!seats) return null;
  const opponents = opponentsIn(setup, guide);
  const offered = Math.min(opponents.length + 1, seats.max - 1);
  const numbers = Array.from({ length: opponents.length + 1 }, (_, index) => index + 1);

  function seatOpponent(index: number, who: string) {
    const chosen = who === '' ? [] : [who as Opponent];
    onChange({ ...setup, opponents: opponents.toSpliced(index, 1, ...chosen) });
  }

  return (
    <>
      {Array.from({ length: offered }, (_, index) => (
        <ChoiceField<string>
          key={index}
          label={seats.max === 2 ? 'Opponent' : `Opponent ${index + 1}`}
          value={opponents[index] ?? ''}
          choices={{ ...(index + 2 > seats.min && { '': 'Nobody' }), ...OPPONENTS }}
          onChange={(who) => seatOpponent(index, who)}
        />
      ))}
      {hasBotLevels && opponents.includes('bot') && (
        <ChoiceField<string>
          label="Bot’s strength"
          value={`${setup.botLevel ?? 0}`}
          choices={BOT_LEVELS}
          onChange={(level) =>
            onChange({ ...setup, botLevel: (Number(level) || undefined) as Setup['botLevel'] })
          }
        />
      )}
      {!isOpenTable(setup) && (
        <ChoiceField<string>
          label="Your seat"
          value={`${setup.seat ?? 1}`}
          choices={{
            ...Object.fromEntries(numbers.map((seat) => [seat, `Seat ${seat}`])),
            random: 'At random',
          }}
          onChange={(seat) => onChange({ ...setup, seat: seat === 'random' ? seat : Number(seat) })}
        />
      )}
      <ChoiceField<string>
        label="Time for each move"
        value={`${secondsIn(setup) ?? 0}`}
        choices={{ ...(!isOpenTable(setup) && { 0: 'No clock' }), ...Object.fromEntries(CLOCKS) }}
        onChange={(seconds) => onChange({ ...setup, moveSeconds: Number(seconds) || undefined })}
      />
    </>
  );
}
