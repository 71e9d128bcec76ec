import type { Guide } from '../api/types';
import type { Setup } from '../state/storage';
import { Field } from '../ui/field';

export const CLOCKS = new Map([
  [15, '15 seconds'],
  [30, '30 seconds'],
  [60, '1 minute'],
  [300, '5 minutes'],
  [86_400, '1 day'],
]);

export const clockInWords = (seconds: number) => CLOCKS.get(seconds) ?? `${seconds} seconds`;

interface Props {
  guide: Guide;
  setup: Setup;
  onChange: (setup: Setup) => void;
}

/** Who gets each of the other seats, and the clock. Nothing, for a one-player game. */
export function SeatFields({ guide: { seats }, setup, onChange }: Props) {
  if (!seats) return null;
  const opponents = setup.opponents ?? Array.from({ length: seats.min - 1 }, () => 'bot' as const);
  const offered = Math.min(opponents.length + 1, seats.max - 1);

  function seatOpponent(index: number, who: string) {
    const chosen = who === 'bot' || who === 'invite' ? ([who] as const) : [];
    onChange({ ...setup, opponents: opponents.toSpliced(index, 1, ...chosen) });
  }

  return (
    <>
      {Array.from({ length: offered }, (_, index) => (
        <Field key={index} label={seats.max === 2 ? 'Opponent' : `Seat ${index + 2}`}>
          {(control) => (
            <select
              {...control}
              value={opponents[index] ?? ''}
              onChange={(event) => seatOpponent(index, event.currentTarget.value)}
            >
              {index + 2 > seats.min && <option value="">Nobody</option>}
              <option value="bot">The bot</option>
              <option value="invite">A friend, by link</option>
            </select>
          )}
        </Field>
      ))}
      <Field label="Time for each move">
        {(control) => (
          <select
            {...control}
            value={setup.moveSeconds ?? ''}
            onChange={({ currentTarget }) =>
              onChange({ ...setup, moveSeconds: Number(currentTarget.value) || undefined })
            }
          >
            <option value="">No clock</option>
            {[...CLOCKS].map(([seconds, words]) => (
              <option key={seconds} value={seconds}>
                {words}
              </option>
            ))}
          </select>
        )}
      </Field>
    </>
  );
}
