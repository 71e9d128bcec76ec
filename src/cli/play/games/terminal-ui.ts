import type { ServerClient, NewGame } from '../../server-client';
import type { Session } from '../session';

/** How one kind of game looks in a terminal. */
export interface TerminalUi {
  /** What comes before a new game. */
  readonly opening?: (api: ServerClient, setup: NewGame) => Promise<string>;
  /** Asked before a new game, unless the name was given. */
  readonly nameQuestion?: string;
  /** Returns when the game is over or the player chooses to leave. */
  readonly play: (session: Session) => Promise<void>;
}
