import type { FetchResponse, MaybeOptionalInit, Middleware } from 'openapi-fetch';
import type { components, paths } from '../generated/client';

type Schemas = components['schemas'];

export type Credentials = Schemas['Credentials'];
export type ErrorCode = Schemas['ErrorCode'];
export type Game = Schemas['Game'];
export type GameEvent = Schemas['GameEvent'];
export type GameSummary = Schemas['GameSummary'];
export type NewGame = Schemas['NewGame'];
export type NewSeat = Schemas['NewSeat'];
export type ProblemDocument = Schemas['ProblemDocument'];
export type WatchedGame = Schemas['WatchedGame'];

type Json = 'application/json' | 'application/problem+json';

type Method = 'get' | 'post' | 'put' | 'patch' | 'delete';

type Success<Operation, Init> =
  Operation extends Record<string, unknown>
    ? Extract<FetchResponse<Operation, Init, Json>, { data: unknown }>
    : never;

type Call<Paths, M extends Method> = <
  Path extends { [P in keyof Paths]: Paths[P] extends Record<M, object> ? P : never }[keyof Paths],
  Init extends MaybeOptionalInit<Paths[Path], M & keyof Paths[Path]>,
>(
  path: Path,
  ...init: undefined extends MaybeOptionalInit<Paths[Path], M & keyof Paths[Path]>
    ? [init?: Init]
    : [init: Init]
) => Promise<Omit<Success<Paths[Path][M & keyof Paths[Path]], Init>, 'error'>>;

/** An openapi-fetch client whose calls throw a `ParlorError` in place of giving an `error`. */
export type Api<Paths = paths> = { [M in Method as Uppercase<M>]: Call<Paths, M> } & {
  use(...middleware: Middleware[]): void;
};

interface Holding<Body> {
  content: { 'application/json': Body };
}

type Fetched<Paths, Path extends string> =
  Paths extends Record<Path, { get: { responses: { 200: Holding<infer Body> } } }> ? Body : never;

export type GameIn<Paths> = Fetched<Paths, '/v1/games/{id}'> & PlayedState;
export type WatchedGameIn<Paths> = Fetched<Paths, '/v1/watch/{watchId}'> & State;
export type SummaryIn<Paths> =
  Fetched<Paths, '/v1/games'> extends { items: (infer Summary)[] } ? Summary : never;
export type NewGameIn<Paths> =
  Paths extends Record<'/v1/games', { post: { requestBody: Holding<infer Body> } }> ? Body : never;

/** What the client itself reads of a game. */
export type State = Pick<
  GameSummary,
  'turn' | 'status' | 'seats' | 'seat' | 'isWaiting' | 'botLevel'
> & {
  kind: string;
  watchId: string;
  events: { turn: number }[];
};
export type PlayedState = State & { id: string };

export interface OutsideEvent {
  turn: number;
  type: string;
  message: string;
  [detail: string]: unknown;
}

type Member<Union, Kind> = Extract<Union, { kind: Kind }>;

/** `Omit` leaves of a union only the fields that all its members have. */
type Outside<Union, Kind> = Omit<Union, 'kind' | 'events'> & { kind: Kind };

/** The game of one kind. Where the types do not have that kind, its view is `unknown`. */
export type OfKind<Union, Kind extends string> = [Member<Union, Kind>] extends [never]
  ? Outside<Union, Kind> & { events: OutsideEvent[] } & Record<Kind, unknown> & State
  : Member<Union, Kind>;

export type SetupOfKind<Union, Kind extends string> = { kind: Kind } & ([
  Member<Union, Kind>,
] extends [never]
  ? Outside<Union, Kind> & Partial<Record<NoInfer<Kind>, unknown>>
  : Member<Union, Kind>);

export interface CallOptions {
  signal?: AbortSignal;
}

export interface OpenOptions extends CallOptions {
  /** Fields to add to every state of the game. */
  include?: ('gameText' | 'rulesText' | 'boardText' | 'gameBoard')[];
}

export interface Keyed {
  /** The `Idempotency-Key`. Give one that you have stored, to send a request again after a reload. */
  key?: string;
}
