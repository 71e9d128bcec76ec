import type { GameBoard } from './board';
import type { JsonSchema, OptionsOf } from './options';
import type { Random } from './random';
import type { Refusal } from './refusal';
import type { Hint, LegendEntry, MoveGuide } from './types';

/**
 * One kind of game. State, layout, views and events are plain JSON, and no hook may change what it
 * is given. Only `start`, `play`, `leave`, `view` and `activeSeats` see the state, so the others
 * cannot give a secret away.
 */
export interface GameDefinition<
  Options = unknown,
  State = unknown,
  View = unknown,
  Layout = unknown,
  Schema = JsonSchema,
  OtherSchema = JsonSchema,
> {
  /** What a request gives as `kind`: lower-case letters, digits and hyphens. */
  readonly name: string;
  readonly title: string;
  /** The rules in brief: enough for a person or a model to play. */
  readonly rules: string;
  /** Raise it whenever the same setup and moves would give another game. The default is 1. */
  readonly rulesVersion?: number;
  readonly defaultPlayerName?: string;
  /** A JSON Schema (draft-07 or 2020-12) of an object, with a property for each option. */
  readonly options?: Schema;
  /** By `difficulty`. Every game also has `normal`, which sets nothing. */
  readonly presets?: Readonly<Record<string, Preset<NoInfer<Options>>>>;
  /** How many may play, up to 8. Leave it out for one player. */
  readonly seats?: { readonly min: number; readonly max: number };
  readonly moves?: readonly (Omit<MoveGuide, 'aliases'> & { aliases?: readonly string[] })[];
  readonly legend?: readonly LegendEntry[];
  /** What `progress` measures, for those who play by text, such as `the percentage of rooms found`. */
  readonly progressMeaning?: string;
  /** The codes that `play` refuses with, for typed clients. */
  readonly refusals?: readonly string[];
  /** JSON Schemas for the spec: of the view, and of each type of event's details. */
  readonly schemas?: {
    readonly view?: OtherSchema;
    readonly events?: Readonly<Record<string, OtherSchema>>;
  };
  /** When the state changes its shape, append a function that turns the last shape into the new. */
  readonly stateUpgrades?: readonly ((old: { state: never }) => unknown)[];
  /** Fits the bot that searches to this game. */
  readonly search?: {
    /** Multiplies the work of every level, as by 0.1 for a slow game. */
    readonly scale?: number;
    /** How many turns a playout runs before `progress` judges it. */
    readonly playoutTurns?: number;
  };

  /** To refuse an option, return `refuse` with the option's name as its code. */
  start(setup: Setup<Options>): Opening<Options, State, Layout> | Refusal;
  play(turn: PlayedMove<Options, NoInfer<State>, NoInfer<Layout>>): Step<NoInfer<State>> | Refusal;
  /** What a player may know. With seats, a spectator's view is asked for with no `seat`. */
  view(game: Situation<Options, NoInfer<State>, NoInfer<Layout>>): View;
  /** Who may move now, counted from 1. A game with `seats` must have it. */
  activeSeats?(game: Situation<Options, NoInfer<State>, NoInfer<Layout>>): readonly number[];
  /**
   * Takes out a seat that quits, runs out of time or is deleted, so that the rest play on. Without
   * it, or where it refuses, the game ends and the rest win.
   */
  leave?(turn: Leaving<Options, NoInfer<State>, NoInfer<Layout>>): Step<NoInfer<State>> | Refusal;
  /** The seats of each team, such as `[[1, 3], [2, 4]]`, or nothing where each plays alone. */
  teams?(
    game: Pick<Setup<Options>, 'seats' | 'options'>,
  ): readonly (readonly number[])[] | undefined;

  legalMoves(seen: Seen<NoInfer<View>>): readonly string[];
  /** The moves that take arguments. With this hook, `play` gets only the moves that are on offer. */
  openMoves?(seen: Seen<NoInfer<View>>): readonly OpenMoveDefinition[];
  /** Any move that `play` accepts, for bots and checks. It is asked only while a move is open. */
  sampleMove?(seen: Seen<NoInfer<View>> & { readonly random: Random }): ChosenMove;
  /** What is played for a seat whose time runs out. Given nothing, the seat leaves. */
  defaultMove?(seen: Seen<NoInfer<View>>): ChosenMove | undefined;
  /** Words an event when it is shown. Given nothing, the event keeps its `message`. */
  describeEvent?(shown: ShownEvent): string | undefined;
  /** The board as a terminal shows it, without a last newline. */
  render(seen: Seen<NoInfer<View>>): string;
  /** The board in fewer tokens, which `gameText` and `format=text` then show in place of `render`. */
  renderCompact?(seen: Seen<NoInfer<View>>): string;
  prompt?(seen: Seen<NoInfer<View>>): string;
  hint?(seen: Seen<NoInfer<View>> & { readonly turnsLeft: number }): Hint & { args?: object };
  /** From 0 to 100. It is rounded down, and is 100 only for a win. */
  progress?(seen: Seen<NoInfer<View>>): number;
  /** One of the legal moves as data, so that no frontend has to parse it. */
  describeMove?(seen: Seen<NoInfer<View>> & { readonly move: string }): MoveDescription;
  /** All that is needed to play with these options, in place of `rules`, `moves` and `legend`. */
  briefing?(game: { readonly options: Options; readonly view: NoInfer<View> }): string;
  /** The board as data, which the play page draws and lets a player click. */
  board?(seen: Seen<NoInfer<View>>): GameBoard;
  /** Any world that this seat might be in, for the bot that searches. */
  sampleState?(known: Sampling<Options, NoInfer<View>>): World<NoInfer<State>, NoInfer<Layout>>;
}

export interface Preset<Options> {
  readonly options?: Partial<Options>;
  readonly maxTurns?: number;
}

export interface Setup<Options> {
  /** Checked against the schema, with its defaults filled in. */
  readonly options: Options;
  readonly random: Random;
  readonly seed: string;
  readonly playerName: string;
  /** How many play. */
  readonly seats: number;
}

export interface Situation<Options, State, Layout> {
  readonly state: State;
  readonly layout: Layout;
  readonly options: Options;
  readonly seat?: number;
}

export interface PlayedMove<Options, State, Layout> extends Situation<Options, State, Layout> {
  /** Trimmed, with single spaces between words, in the player's own letter case. */
  readonly move: string;
  /** Those of an open move, checked against its schema and with its defaults. Otherwise empty. */
  readonly args: Arguments;
  /** Who moves, from 1. */
  readonly seat: number;
  /** The turn that this move makes, from 1. */
  readonly turn: number;
  readonly random: Random;
}

export interface Leaving<Options, State, Layout> extends Omit<
  PlayedMove<Options, State, Layout>,
  'move' | 'args'
> {
  readonly reason: 'quit' | 'timeout';
}

export interface Seen<View> {
  readonly view: View;
  readonly playerName: string;
  readonly seat?: number;
  /** Who sits where: `names[0]` is seat 1. Namesakes are told apart by seat, as in `Bot #3`. */
  readonly names: readonly string[];
}

export type Arguments = Readonly<Record<string, unknown>>;

export interface OpenMoveDefinition {
  /** One word. */
  readonly move: string;
  /** The default is `move`. */
  readonly label?: string;
  /** A JSON Schema of an object, with a property for each argument. */
  readonly args: object;
}

/** A move as one text, or as a name with its arguments. */
export type ChosenMove = string | { readonly move: string; readonly args?: object };

export interface ShownEvent extends Pick<Seen<unknown>, 'names' | 'seat'> {
  /** Its details are the game's own. By custom, `seat` is whom it is about. */
  readonly event: EngineEvent & { readonly seat: number };
}

export interface Sampling<Options, View> {
  readonly view: View;
  readonly seat: number;
  readonly options: Options;
  readonly random: Random;
}

export interface World<State, Layout> {
  readonly state: State;
  readonly layout?: Layout;
}

export interface Outcome<State> {
  readonly state: State;
  readonly events?: readonly NewEvent[];
  readonly ending?: Ending;
}

export interface Opening<Options, State, Layout> extends Outcome<State> {
  /** What no move changes. It is stored once, where the state is written at every move. */
  readonly layout?: Layout;
  /** The options to keep, where `start` has settled some that have no fixed default. */
  readonly options?: NoInfer<Options>;
  /** Whether the options make the game easier, which gives it the aid `head-start`. */
  readonly headStart?: boolean;
}

export interface Step<State> extends Outcome<State> {
  /** The spelling to keep in the history, where a move has several. An open move has its own. */
  readonly move?: string;
  /** Hides the move from other seats and spectators until the game ends. */
  readonly sealed?: boolean;
}

/** Something that happened, with any details of the game's own. */
export interface NewEvent {
  readonly type: string;
  /** Only a game whose `describeEvent` words this event may leave it out. */
  readonly message?: string;
  /** Only these seats see it. Without this, all do, and spectators too. */
  readonly seenBy?: readonly number[];
  readonly [detail: string]: unknown;
}

export interface EngineEvent extends NewEvent {
  readonly message: string;
}

/** With seats, no winners is a draw. With only `scores`, the highest wins, and all equal is a draw. */
export type Ending = (
  | { readonly status: 'won' | 'lost' }
  | { readonly status: 'ended'; readonly reason: string }
  | { readonly winners: readonly number[]; readonly status?: undefined }
  | {
      readonly scores: readonly number[];
      readonly winners?: undefined;
      readonly status?: undefined;
    }
) & {
  /** With seats: one for each, in their order. */
  readonly scores?: readonly number[];
  /** With seats: how it ended, in a few words, such as `Checkmate`. */
  readonly detail?: string;
};

export interface MoveDescription {
  readonly type?: string;
  readonly label?: string;
  readonly [detail: string]: unknown;
}

/** Gives the definition back as it is, with the types of its options, state and view inferred. */
export const defineGame = <const Schema extends object, State, View, Layout = undefined>(
  definition: GameDefinition<OptionsOf<Schema>, State, View, Layout, Schema, object>,
): GameDefinition<OptionsOf<Schema>, State, View, Layout> =>
  definition as GameDefinition<OptionsOf<Schema>, State, View, Layout>;

export const rulesVersionOf = ({ rulesVersion = 1 }: GameDefinition): number => rulesVersion;

export const defaultNameOf = ({ defaultPlayerName = 'Player' }: GameDefinition): string =>
  defaultPlayerName;
