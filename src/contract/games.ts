import type { GameBoard } from '../engines/kit/board';
import type { OpenMove, Status } from '../engines/kit/types';
import type { KindViews } from '../engines/registry';
import type {
  Name,
  Paged,
  RoundNumber,
  ShortText,
  Timestamp,
  TurnNumber,
  WholeNumber,
} from './common';
import type { EndReason, GameEvent } from './events';
import type { BotLevel, Invite, MoveSeconds, Opponent, Seat, SeatNumber } from './seats';

export type { Hint, OpenMove, Status } from '../engines/kit/types';
export type { GameEvent };

/** One of the games that this server plays. Expect new kinds. */
export type KindName = string;

/**
 * `normal`, `hard`, or another preset that `/v1/kinds` lists for the kind.
 * @maxLength 40
 */
export type Difficulty = string;

/**
 * How far the player has come, from 0 to 100. Only a win is 100.
 * @isInt
 * @minimum 0
 * @maximum 100
 */
export type Progress = number;

/** Something that may have made a game easier. */
export type Aid = 'chosen-seed' | 'head-start' | 'forked' | 'imported';

/**
 * The turn at which a game ends, if nothing has ended it before.
 * @isInt
 * @minimum 1
 * @maximum 20000
 */
export type MaxTurns = number;

/** What a game is made from. Only `kind` is required. */
export interface NewGame {
  /** Which game to play. */
  kind: KindName;
  /**
   * Takes options and `maxTurns` from one of the kind's presets, such as `hard`. Any that you also
   * give in the request override the preset. The default is `normal`, which sets nothing.
   */
  difficulty?: Difficulty;
  /** Each kind has a default. */
  playerName?: Name;
  /**
   * The same seed and options give the same world. A number is kept as text. Without one, the
   * server draws a seed and keeps it secret until the game is over or forked.
   */
  seed?: ShortText | WholeNumber;
  /** A note of your own, by which you can filter your games. */
  label?: Name;
  /** The game ends at this turn. The default is 20,000. */
  maxTurns?: MaxTurns;
  /**
   * In a game with seats, who gets each of the others. The default is as few bots as the game
   * allows. With `open`, you take a seat at the oldest waiting table that has the same settings, or
   * open a new table if there is none.
   * @maxItems 7
   */
  opponents?: Opponent[];
  /** In a game with seats, the time for each move. Running out loses. The default is 300 with an `open` seat, and otherwise no clock. */
  moveSeconds?: MoveSeconds;
  /** Your seat, against bots and invited friends. The default is 1. Open tables deal their seats. */
  seat?: SeatNumber | 'random';
  /** Makes the bots search, in a game that has `sampleState`. By default they play its hints, or at random. */
  botLevel?: BotLevel;
  /** With false, a hint is a 422 `no-hint`, in this game and its forks. The default is true. */
  hints?: boolean;
}

export interface GameFacts {
  /** Lets anyone watch the game, and nobody act on it. */
  watchId: string;
  /** Which game this is. Its view is under the property of that name. */
  kind: KindName;
  /** Who is playing. */
  playerName: Name;
  /** The note given when the game was made. */
  label?: Name;
  /** Whether the game is in play, or how it came out. */
  status: Status;
  /** Why the game stopped, if `status` is `ended`. */
  endReason?: EndReason;
  /** How many moves have been played. */
  turn: TurnNumber;
  /** The game ends at this turn. */
  maxTurns: MaxTurns;
  /** How far the player has come, from 0 to 100. Only a win is 100. */
  progress: Progress;
  /**
   * The same setup, seed, moves and rules version always give the same game.
   * @isInt
   */
  rulesVersion: number;
  /** What may have made the game easier. Hints and easy options are not listed. */
  aids: Aid[];
  /** In a game with seats: who plays, and who has a move. */
  seats?: Seat[];
  /** Present until its seats are filled. */
  isWaiting?: boolean;
  /** The time for each move, where there is a clock. */
  moveSeconds?: MoveSeconds;
  /** The level of its bots, if they search. */
  botLevel?: BotLevel;
  /** Present, and false, where hints are turned off. */
  hints?: boolean;
  /**
   * With a clock: when your time runs out or, while you have no move, the next seat's. At a waiting
   * table or rematch: when it is cancelled.
   */
  deadline?: Timestamp;
  /** Once a game with seats is over: who won. Empty for a draw. */
  winners?: SeatNumber[];
  /** Once a game with seats is over: how it ended, in words, such as `Ann ran out of time`. */
  endDetail?: string;
  /** Where a fork took this game's spectators along: the fork's `watchId`. */
  continuedAs?: string;
  /** When the game was made. */
  createdAt: Timestamp;
  /** When its latest turn was played. */
  updatedAt: Timestamp;
}

/** A game's place in a challenge. */
export interface ChallengeRound {
  /** The challenge's id. */
  id: string;
  /** Which round this game is. */
  round: RoundNumber;
  /** How many there are. */
  rounds: RoundNumber;
}

/** A game in a list: without its view, events, prompt and moves. */
export interface GameSummary extends GameFacts {
  /**
   * The game's id. If the game was created without a token, anyone who knows the id can play it.
   */
  id: string;
  /** What the world was made from. Absent while it is secret. */
  seed?: string;
  /** Present where the game is a round of a challenge. */
  challenge?: ChallengeRound;
  /** In a game with seats: which is yours. Absent at an open table until its seats are dealt. */
  seat?: SeatNumber;
  /** For whoever started it: the codes to hand out, until they are taken. */
  invites?: Invite[];
}

/** A game as a spectator sees it: without its id and seed. */
export interface WatchedGame extends GameFacts, KindViews {
  /** What a terminal shows when it waits for the next move. */
  prompt: string;
  /** Every move that would be accepted now, apart from `quit`. Empty while you wait, and at the end. */
  legalMoves: string[];
  /**
   * In a game that has moves with arguments: those that you have now. `legalMoves` may then be
   * empty although it is your turn.
   */
  openMoves?: OpenMove[];
  /** What happened in the latest turn; at turn 0, the welcome. For a seat, all since its last move. */
  events: GameEvent[];
  /** With `include`: the events, board, moves and prompt, as `format=text` shows them. */
  gameText?: string;
  /** With `include`: all that is needed to play this game with these options. */
  rulesText?: string;
  /** With `include`: the board alone, as text. */
  boardText?: string;
  /** With `include`: the board as data, where the game has one. */
  gameBoard?: GameBoard;
}

/**
 * A game as its player sees it. Creating, moving and fetching all return this.
 * @example {
 *   "id": "game_de64133af9056ab33be863700002082b",
 *   "watchId": "watch_d638edee4e8023eb202faaaf75c40afc",
 *   "kind": "subnautica", "playerName": "JD", "status": "playing",
 *   "turn": 1, "maxTurns": 20000, "progress": 0, "rulesVersion": 1, "aids": [],
 *   "createdAt": "2026-01-01T09:00:00.000Z", "updatedAt": "2026-01-01T09:00:05.000Z",
 *   "prompt": "What would you like to do?",
 *   "legalMoves": ["search"],
 *   "events": [
 *     { "turn": 1, "type": "material-found", "message": "Diamond Found!", "material": "Diamond" }
 *   ],
 *   "subnautica": {
 *     "options": { "recipeBookId": "book_6b1f3fc1e9339928a3b375866224f6df", "goalDepth": 1000 },
 *     "depth": 0,
 *     "inventory": [{ "number": 3, "name": "Diamond", "type": "raw", "quantity": 1 }]
 *   }
 * }
 */
export interface Game extends GameSummary, WatchedGame {}

/** A page of games. */
export interface GameList extends Paged {
  /** Newest first. */
  items: GameSummary[];
}
