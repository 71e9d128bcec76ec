import { ParlorError } from './errors';
import { callListener, onAbort, unlessAborted } from './signals';
import { follow, messagesIn } from './streams';
import { Connection, type Transport } from './transport';
import type { Api, CallOptions, Keyed, OpenOptions, PlayedState, State } from './types';

/** As in the server's responses. */
const MOST_TURNS_IN_EVENTS = 1000;
/** A move whose response waits for searching bots is not taken for lost before this. */
const SEARCH_SECONDS = 60;

export type Listener<S extends State> = (state: S, newEvents: S['events']) => void;

/** A move's text, an entry of `GET /v1/games/{id}/legal-moves`, or an open move with its arguments. */
export type Move = string | { move: string; args?: Record<string, unknown> };

export interface MoveOptions extends CallOptions, Keyed {
  /**
   * The turn at which the move was chosen, or `false` to play it at any turn. In a game with
   * seats, the default is the turn of `state` when `move` is called, for any move but `quit`.
   */
  expectedTurn?: number | false;
  /** The most seconds to wait for searching bots to reply. With 0, it waits only until the move is stored. */
  wait?: number;
}

export interface Server {
  readonly transport: Transport;
  readonly api: Api;
}

/** Orders the states of one game. A table fills, and a challenge closes, with no turn played. */
export const stageOf = ({ turn, status, isWaiting }: Omit<State, 'events'>): number =>
  turn * 3 + (status !== 'playing' ? 2 : isWaiting ? 0 : 1);

export const hasMove = ({ status, isWaiting, seat, seats }: State): boolean =>
  status === 'playing' &&
  !isWaiting &&
  (seats?.some((one) => one.seat === seat && one.isActive) ?? true);

/** A game that is kept up to date while it has a subscriber. */
abstract class LiveGame<S extends State> {
  /** The newest state. It is the same object until something changes. */
  state: S;
  /** Why the game could be followed no further, such as a 404 once it is deleted. */
  error?: Error;
  private readonly connection = new Connection(() => this.notify([]));
  private readonly subscribers = new Set<{ listener: Listener<S> }>();
  private following?: AbortController;
  /** The last turn whose events were delivered, and those events. `state` may be ahead of it. */
  private told = { turn: -1, events: new Set<string>(), isWaiting: false };

  constructor(
    protected readonly server: Server,
    first: S,
    private readonly include: OpenOptions['include'],
  ) {
    this.state = first;
    this.takeEvents(first);
  }

  /** False while a request for this game is being retried. Subscribers are called when it changes. */
  get isConnected(): boolean {
    return this.connection.isConnected;
  }

  /** Calls the listener at once, and after each change. Gives the way to stop. */
  readonly subscribe = (listener: Listener<S>, { signal }: CallOptions = {}): (() => void) => {
    if (signal?.aborted) return () => undefined;
    const subscriber = { listener };
    const stop = () => {
      stopWaiting();
      this.subscribers.delete(subscriber);
      if (this.subscribers.size === 0) this.stopFollowing();
    };
    const stopWaiting = onAbort(signal, stop);
    this.subscribers.add(subscriber);
    this.startFollowing();
    const events = this.state.events.filter(({ turn }) => turn <= this.told.turn);
    callListener(() => listener(this.state, events));
    return stop;
  };

  /** Fetches the game. With a subscriber, the state stays up to date without this. */
  readonly refresh = async ({ signal }: CallOptions = {}): Promise<S> => {
    const { state } = this;
    const fetched = await this.fetchState(signal);
    // Of two states at one stage, only the stream can tell which is the newer.
    this.takeResponse(fetched, !this.following && this.state === state);
    return this.state;
  };

  protected abstract fetchState(signal?: AbortSignal): Promise<S>;
  protected abstract openStream(
    init: StreamInit,
    seconds?: number,
  ): Promise<{ response: Response }>;
  /** Whether its stream has nothing to send after this state. */
  protected abstract isFinal(state: S): boolean;

  protected get query() {
    return { include: this.include };
  }

  protected readonly fetch = (request: Request) => {
    const waitSeconds =
      request.method === 'POST' && this.state.botLevel ? SEARCH_SECONDS : undefined;
    return this.server.transport.send(request, { connection: this.connection, waitSeconds });
  };

  protected takeResponse(game: S, winsTie = false): void {
    // Where turns were played elsewhere, the stream gives their events first, and then these.
    const skipsTurns = (game.events[0]?.turn ?? game.turn) > this.told.turn + 1;
    this.take(game, winsTie, skipsTurns && this.following ? [] : this.takeEvents(game));
    if (this.error) this.startFollowing();
  }

  private take(game: S, winsTie: boolean, events: S['events']) {
    const lead = stageOf(game) - stageOf(this.state);
    const isNews = lead > 0 || (lead === 0 && winsTie && this.differsFromState(game));
    if (isNews) this.state = game;
    if (isNews || events.length > 0) this.notify(events);
  }

  /** A stream's message has fewer events than a response, and so has its `gameText`. */
  private differsFromState(game: S) {
    const ignored = this.following && { events: null, gameText: null };
    return (
      JSON.stringify({ ...game, ...ignored }) !== JSON.stringify({ ...this.state, ...ignored })
    );
  }

  /** A turn can gain events: when a table deals its seats, and when a challenge closes. */
  private takeEvents(game: S): S['events'] {
    const { told } = this;
    if (game.turn < told.turn) return [];
    const news = game.events.filter((event) =>
      event.turn === told.turn ? !told.events.has(JSON.stringify(event)) : event.turn > told.turn,
    );
    const events = game.turn === told.turn ? told.events : new Set<string>();
    for (const event of news) if (event.turn === game.turn) events.add(JSON.stringify(event));
    this.told = { turn: game.turn, events, isWaiting: game.isWaiting ?? false };
    return news;
  }

  private notify(events: S['events']) {
    for (const subscriber of [...this.subscribers]) {
      if (!this.subscribers.has(subscriber)) continue;
      callListener(() => subscriber.listener(this.state, events));
    }
  }

  private startFollowing() {
    if (this.following || this.subscribers.size === 0 || this.isFinal(this.state)) return;
    const own = (this.following = new AbortController());
    this.error = undefined;
    const end = (error?: unknown) => {
      if (own.signal.aborted) return;
      this.stopFollowing();
      this.error = error as Error | undefined;
      if (error) this.notify([]);
    };
    const read = (signal: AbortSignal, isBrief: boolean) => this.readStream(signal, isBrief);
    follow(this.server.transport.url, read, own.signal).then(() => end(), end);
  }

  private stopFollowing() {
    this.following?.abort();
    this.following = undefined;
    this.takeEvents(this.state);
  }

  private async readStream(signal: AbortSignal, isBrief: boolean): Promise<boolean> {
    // At a table, a seat's own events of turn 0 are still to come.
    const { turn, isWaiting } = this.told;
    const headers = isWaiting && 'id' in this.state ? {} : { 'Last-Event-ID': turn };
    const init = { signal, headers, fetch: this.fetch, parseAs: 'stream' as const };
    // A spectator who has missed nothing is sent no first message.
    const { response } = await this.openStream(init, isBrief ? 1 : undefined);
    for await (const game of messagesIn<S>(response, signal)) {
      const news = this.takeEvents(game);
      this.take({ ...game, events: recentEvents(this.state, game) }, true, news);
      if (isBrief) break;
    }
    return (
      response.status === 204 || (this.isFinal(this.state) && this.told.turn >= this.state.turn)
    );
  }
}

interface StreamInit {
  signal: AbortSignal;
  headers: { 'Last-Event-ID'?: number };
  fetch: (request: Request) => Promise<Response>;
  parseAs: 'stream';
}

/** Makes a message's `events` those of a response: the latest turn's, or all since the seat moved. */
function recentEvents(before: State, game: State): State['events'] {
  const from = game.events[0]?.turn ?? Infinity;
  const all = [...before.events.filter(({ turn }) => turn < from), ...game.events];
  if (game.seat === undefined) return all.filter(({ turn }) => turn === game.turn);
  const wasAlone = before.seats?.filter(({ isActive }) => isActive).length === 1;
  const hasMoved = game.turn > before.turn && hasMove(before) && (wasAlone || !hasMove(game));
  const first = hasMoved ? before.turn + 1 : game.turn - MOST_TURNS_IN_EVENTS;
  return all.filter(({ turn }) => turn >= first);
}

/** A game as a spectator follows it. */
export class SpectatedGame<S extends State> extends LiveGame<S> {
  private get path() {
    return { watchId: this.state.watchId };
  }

  protected async fetchState(signal?: AbortSignal): Promise<S> {
    const { path, query, fetch } = this;
    const init = { params: { path, query }, signal, fetch };
    return (await this.server.api.GET('/v1/watch/{watchId}', init)).data as State as S;
  }

  protected openStream(init: StreamInit, seconds?: number) {
    const params = { path: this.path, query: { ...this.query, seconds } };
    return this.server.api.GET('/v1/watch/{watchId}/stream', { ...init, params });
  }

  protected isFinal({ status }: S): boolean {
    return status !== 'playing';
  }
}

/** A game as its player, or one of its seats, plays it. */
export class PlayedGame<S extends PlayedState> extends LiveGame<S> {
  private moves: Promise<unknown> = Promise.resolve();

  /** Sends a move once those before it are settled, and gives the new state. */
  readonly move = (move: Move, options: MoveOptions = {}): Promise<S> => {
    const { move: text, args } = typeof move === 'string' ? { move, args: undefined } : { ...move };
    const { seats, turn } = this.state;
    const { expectedTurn = seats && !/^\s*quit\s*$/i.test(text) && turn } = options;
    const body = {
      move: text,
      args,
      expectedTurn: expectedTurn === false ? undefined : expectedTurn,
    };
    const sent = this.moves.then(() => this.send(body, options));
    this.moves = sent.catch(() => undefined);
    return unlessAborted(sent, options.signal);
  };

  /** Waits until the player has a move, or the game is over for them, and gives the state. */
  readonly myTurn = async ({ signal }: CallOptions = {}): Promise<S> => {
    await unlessAborted(this.moves, signal);
    const isReady = () => this.state.status !== 'playing' || hasMove(this.state);
    if (isReady()) return this.state;
    const done = new AbortController();
    const ready = new Promise<void>((resolve, reject) => {
      const check = () => {
        if (isReady()) resolve();
        else if (this.error) reject(this.error);
      };
      this.subscribe(check, done);
    });
    await unlessAborted(ready, signal).finally(() => done.abort());
    return this.state;
  };

  private get path() {
    return { id: this.state.id };
  }

  private async send(body: { move: string }, { signal, key, wait }: MoveOptions): Promise<S> {
    const { path, fetch } = this;
    const params = { path, query: { ...this.query, wait } };
    const init = { params, body, headers: { 'Idempotency-Key': key }, signal, fetch };
    try {
      const { data } = await this.server.api.POST('/v1/games/{id}/moves', init);
      this.takeResponse(data as State as S);
      return this.state;
    } catch (error) {
      // The game has moved on, and whoever catches this will want to choose again.
      const isBehind = error instanceof ParlorError && error.status === 409;
      if (isBehind) await this.refresh({ signal }).catch(() => undefined);
      throw error;
    }
  }

  protected async fetchState(signal?: AbortSignal): Promise<S> {
    const { path, query, fetch } = this;
    const init = { params: { path, query }, signal, fetch };
    return (await this.server.api.GET('/v1/games/{id}', init)).data as State as S;
  }

  protected openStream(init: StreamInit) {
    const params = { path: this.path, query: this.query };
    return this.server.api.GET('/v1/games/{id}/stream', { ...init, params });
  }

  /** A game with seats may yet get an offer of a rematch. */
  protected isFinal({ status, seats }: S): boolean {
    return status !== 'playing' && !seats;
  }
}
