import { CLOSING, type Change, type SeatedGame } from '../../store/store';
import { Problem } from '../problem';
import { reseating, withSeats } from './seating';

/** A challenge, or a game that is one of its rounds. */
interface Closable {
  readonly closesAt: number;
  readonly isClosing?: boolean;
  readonly isClosed: boolean;
}

/** Closes the challenges whose time has come, before any of their games is read. */
export interface Closer {
  /** False where the closing cannot be stored, as on a full disk. */
  tryClosing(challengeId: string): Promise<boolean>;
  /** Those that the player has a part in, so that nobody waits for a stranger's. */
  tryClosingFor(playerId: string): Promise<void>;
}

export const isDue = ({ isClosed, isClosing, closesAt }: Closable) =>
  !isClosed && (isClosing === true || closesAt <= Date.now());

/** For a write. A read goes on, and shows what is on disk. */
export function checkNotClosing({ isClosed, isClosing }: Closable): void {
  if (isClosed || !isClosing) return;
  throw new Problem('unavailable', 'This challenge is closing, which cannot be stored just now.');
}

/** Ends a game in play as it stands, with no result. */
export function stopping(game: SeatedGame): Change[] {
  const { sharedId, snapshot, seating } = game;
  const idle = withSeats(
    game,
    seating.seats.map(({ choiceSince, deadline, ...holder }) => holder),
  );
  return [
    reseating({ ...idle, snapshot: { ...snapshot, events: CLOSING } }),
    { type: 'stopLeagueGame', sharedId, turn: snapshot.turn },
  ];
}
