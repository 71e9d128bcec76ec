import type { TypedOptions } from '../flags';
import type { NewGame } from '../server-client';

export interface PlaySettings {
  readonly name?: string;
  readonly seed?: string;
  readonly difficulty?: string;
  readonly option?: TypedOptions;
  readonly maxTurns?: number;
  /** How many to invite, or `true` for one. */
  readonly invite?: number | true;
  /** How many seats anyone may take, or `true` for as few as the game needs. */
  readonly open?: number | true;
  readonly seat?: NewGame['seat'];
  readonly botLevel?: NewGame['botLevel'];
  readonly hints: boolean;
  readonly moveSeconds?: number;
  readonly join?: string;
  readonly resume?: string;
  readonly rematch?: string;
  readonly server?: string;
  readonly token?: string;
  /** These two are for the server inside the process, so unused where `server` is given. */
  readonly databaseUrl: string;
  readonly game?: string[];
  readonly hookTimeout?: number;
}
