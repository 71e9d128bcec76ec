// Public as `parlor-server/client`, and served as `/client.js`.
import type { paths } from '../generated/client';
import { PlayedGame, SpectatedGame, type Server } from './games';
import { followPlayer } from './player-games';
import { onAbort } from './signals';
import { Transport, type ConnectOptions } from './transport';
import type {
  Api,
  CallOptions,
  Credentials,
  GameIn,
  GameSummary,
  Keyed,
  NewGame,
  NewGameIn,
  NewSeat,
  OfKind,
  OpenOptions,
  PlayedState,
  SetupOfKind,
  State,
  SummaryIn,
  WatchedGameIn,
} from './types';

export type { components, operations, paths } from '../generated/client';
export { ParlorError } from './errors';
export type { Listener, Move, MoveOptions, PlayedGame, SpectatedGame } from './games';
export { randomKey, type ConnectOptions } from './transport';
export type {
  Api,
  ErrorCode,
  Game,
  GameEvent,
  GameSummary,
  NewGame,
  ProblemDocument,
  WatchedGame,
} from './types';
export type { ParlorClient };

type KindIn<Paths> = GameIn<Paths>['kind'];

type Played<Paths, Kind extends string> = PlayedGame<OfKind<GameIn<Paths>, Kind> & PlayedState>;

type Watched<Paths, Kind extends string> = OfKind<WatchedGameIn<Paths>, Kind> & State;

export interface SubscribeOptions extends CallOptions {
  /** Called if the subscription fails for good, as when the token is replaced. */
  onError?: (error: unknown) => void;
}

class ParlorClient<Paths = paths> {
  /** Every route, with the same token and retries. */
  readonly api: Api<Paths>;
  private readonly server: Server;

  constructor(url: string, options?: ConnectOptions) {
    const transport = new Transport(url, options);
    this.server = { transport, api: transport.createApi() };
    this.api = this.server.api as unknown as Api<Paths>;
  }

  /** Sent with each request from now on. */
  get token(): string | undefined {
    return this.server.transport.token;
  }

  set token(token: string | undefined) {
    this.server.transport.token = token;
  }

  /** Makes a new player, whose token is sent from now on. */
  async signUp(name: string, { signal }: CallOptions = {}): Promise<Credentials> {
    const { api, transport } = this.server;
    // A token that no longer works would have the request refused.
    const fetch = (request: Request) => transport.send(request, { token: '' });
    const { data } = await api.POST('/v1/players', { body: { name }, signal, fetch });
    this.token = data.token;
    return data;
  }

  async start<Kind extends KindIn<Paths> | (string & {})>(
    setup: SetupOfKind<NewGameIn<Paths>, Kind>,
    options: OpenOptions & Keyed = {},
  ): Promise<Played<Paths, Kind>> {
    const init = { body: setup as NewGame, ...creating(options) };
    return this.played((await this.server.api.POST('/v1/games', init)).data, options);
  }

  /** Takes a seat, by an invitation's code or at a waiting table. */
  async join<Kind extends string = KindIn<Paths>>(
    seat: NewSeat,
    options: OpenOptions & Keyed = {},
  ): Promise<Played<Paths, Kind>> {
    const init = { body: seat, ...creating(options) };
    return this.played((await this.server.api.POST('/v1/seats', init)).data, options);
  }

  /** Opens a game by its id, or one that a route of `api` gave, such as a fork or a rematch. */
  async open<Kind extends string = KindIn<Paths>>(
    game: string | PlayedState,
    options: OpenOptions = {},
  ): Promise<Played<Paths, Kind>> {
    if (typeof game !== 'string') return this.played(game, options);
    const { include, signal } = options;
    const init = { params: { path: { id: game }, query: { include } }, signal };
    return this.played((await this.server.api.GET('/v1/games/{id}', init)).data, options);
  }

  async watch<Kind extends string = KindIn<Paths>>(
    watchId: string,
    { include, signal }: OpenOptions = {},
  ): Promise<SpectatedGame<Watched<Paths, Kind>>> {
    const init = { params: { path: { watchId }, query: { include } }, signal };
    const { data } = await this.server.api.GET('/v1/watch/{watchId}', init);
    return new SpectatedGame(this.server, data as State as Watched<Paths, Kind>, include);
  }

  /**
   * Calls the listener with the summary of each of the player's games in play, and then whenever
   * one begins, changes or ends. Gives the way to stop.
   */
  readonly subscribe = (
    listener: (game: SummaryIn<Paths>) => void,
    { signal, onError = console.error }: SubscribeOptions = {},
  ): (() => void) => {
    const following = new AbortController();
    const stop = () => following.abort();
    const stopWaiting = onAbort(signal, stop);
    const tell = (game: GameSummary) => listener(game as SummaryIn<Paths>);
    void followPlayer(this.server, tell, following.signal).catch(onError).finally(stopWaiting);
    return stop;
  };

  private played<S extends PlayedState>(game: PlayedState, { include }: OpenOptions) {
    return new PlayedGame(this.server, game as S, include);
  }
}

const creating = ({ include, key, signal }: OpenOptions & Keyed) => ({
  params: { query: { include } },
  headers: { 'Idempotency-Key': key },
  signal,
});

/**
 * A client of the Parlor at `url`, the address that comes before `/v1`. In a page it may be
 * relative. `Paths` takes types that were generated from one server's `/openapi.client.json`.
 */
export function connect<Paths = paths>(
  url: string | URL,
  options?: ConnectOptions,
): ParlorClient<Paths> {
  const { location } = globalThis as { location?: { href: string } };
  const { href } = new URL(url, location?.href);
  if (!/^https?:/.test(href)) {
    throw new TypeError('The address of the server must be like http://localhost:3000.');
  }
  return new ParlorClient(href.replace(/\/*([?#].*)?$/, ''), options);
}
