// What the page of `parlor dev` and its server say to each other. None of it is in the API.

/** All that decides a position. The page keeps it, so the server has nothing to lose at a reload. */
export interface Script {
  readonly setup: ScriptSetup;
  readonly moves: readonly ScriptMove[];
  /** How many of the moves to play. */
  readonly turn: number;
  /** The seats that the bot has been handed. */
  readonly bots: readonly number[];
}

export interface ScriptSetup {
  readonly seed: string;
  readonly seats?: number;
  readonly difficulty?: string;
  readonly maxTurns?: number;
  readonly options: Record<string, unknown>;
}

export interface ScriptMove {
  readonly seat: number;
  readonly move: string;
}

/** Each side has its own types for the API's `Game`, `WatchedGame` and `KindGuide`. */
export interface Playback<Game, WatchedGame, Guide> {
  /** Absent where the game could not be loaded. */
  readonly guide?: Guide;
  /** Absent where the game could not be started or shown. */
  readonly position?: Position<Game, WatchedGame>;
  /** Why the move after the position was not played. */
  readonly refusal?: string;
  /** A bug in the game, with its file and line where those are known. */
  readonly fault?: string;
  /** What a bot plays next, where one is to move after the script's last move. */
  readonly botMove?: ScriptMove;
}

export interface Position<Game, WatchedGame> {
  readonly turn: number;
  readonly state: unknown;
  readonly layout?: unknown;
  /** One for each seat, with the label of each legal move. */
  readonly seats: readonly { readonly game: Game; readonly labels: [string, string][] }[];
  readonly spectator: WatchedGame;
  /** Those of the latest turns, whoever may see them. */
  readonly events: readonly {
    readonly turn: number;
    readonly type: string;
    readonly message: string;
    readonly seenBy?: readonly number[];
  }[];
}
