import { connect, ParlorError, type PlayedGame } from '../client';
import { UNEXPECTED_RESPONSE } from '../client/errors';
import type { components, paths } from '../generated/schema';

type Schemas = components['schemas'];
export type Game = Schemas['Game'];
export type NewGame = Schemas['NewGame'];
export type KindGuide = Schemas['KindGuide'];
export type Challenge = Schemas['Challenge'];
export type RoundResult = Schemas['RoundResult'];
export type LiveGame = PlayedGame<Game>;

/** Long enough for a server to restart. */
const RETRY_SECONDS = 60;

export const hasCode = (error: unknown, ...codes: string[]): boolean =>
  error instanceof ParlorError && codes.includes(error.code);

export const isAboutTheMove = (error: unknown): error is ParlorError =>
  error instanceof ParlorError && [400, 409, 413, 422].includes(error.status);

interface Options {
  readonly token?: string;
  readonly signal?: AbortSignal;
  /** Where to say that the server is being waited for. */
  readonly warn: (sentence: string) => void;
}

/** The calls that commands make to a server. */
export class ServerClient {
  private readonly parlor;
  private readonly api;
  private readonly signal?: AbortSignal;
  private isReached = false;

  constructor(
    private readonly url: string,
    { token, signal, warn }: Options,
  ) {
    if (token === '') throw new Error('The token is empty; give the one from POST /v1/players.');
    const onConnection = (isConnected: boolean) => {
      if (!isConnected && this.isReached) warn('Waiting for the server…');
    };
    this.parlor = connect<paths>(url, { token, retrySeconds: RETRY_SECONDS, onConnection });
    this.api = this.parlor.api;
    this.signal = signal;
  }

  async kinds(): Promise<KindGuide[]> {
    const { signal } = this;
    const list = await this.first(this.api.GET('/v1/kinds', { signal })).catch((error: unknown) => {
      throw hasCode(error, 'not-found') ? this.stranger() : error;
    });
    if (!Array.isArray(list.items)) throw this.stranger();
    return list.items;
  }

  challenge(id: string): Promise<Challenge> {
    return this.first(this.api.GET('/v1/challenges/{id}', this.about(id)));
  }

  start(setup: NewGame): Promise<LiveGame> {
    return this.parlor.start(setup, { signal: this.signal });
  }

  join(invite: string, playerName?: string): Promise<LiveGame> {
    return this.parlor.join({ invite, playerName }, { signal: this.signal });
  }

  open(id: string): Promise<LiveGame> {
    return this.parlor.open(id, { signal: this.signal });
  }

  async rematch(id: string): Promise<LiveGame> {
    return this.parlor.open((await this.api.POST('/v1/games/{id}/rematch', this.about(id))).data);
  }

  async hint(id: string): Promise<Schemas['Hint']> {
    return (await this.api.GET('/v1/games/{id}/hint', this.about(id))).data;
  }

  /** Gives the new player's token, which is sent from now on. */
  async signUp(name: string): Promise<string> {
    return (await this.parlor.signUp(name)).token;
  }

  async playerId(): Promise<string> {
    return (await this.api.GET('/v1/players/me')).data.id;
  }

  /** Its states have `gameText`. */
  async nextRound(id: string, name?: string): Promise<LiveGame> {
    const query = { include: ['gameText' as const] };
    const init = { params: { path: { id }, query }, body: { name } };
    return this.parlor.open((await this.api.POST('/v1/challenges/{id}/games', init)).data, query);
  }

  /** An organiser is shown everyone's, and so is an entrant once the challenge has closed. */
  async ownResults(id: string): Promise<RoundResult[]> {
    const { ownEntry } = await this.challenge(id);
    const own = [];
    let cursor: string | undefined;
    do {
      const params = { path: { id }, query: { cursor } };
      const { data: page } = await this.api.GET('/v1/challenges/{id}/results', { params });
      own.push(...page.items.filter(({ entrantId }) => entrantId === ownEntry?.id));
      cursor = page.nextCursor;
    } while (cursor);
    return own;
  }

  /** Every game of a league has the same teams, so any one of them tells which seats are allies. */
  async seatsIn(results: readonly RoundResult[]): Promise<Game['seats']> {
    const watchId = results.find((result) => result.watchId)?.watchId;
    if (!watchId) return undefined;
    return (await this.parlor.watch(watchId, { signal: this.signal })).state.seats;
  }

  async text(id: string, field: 'gameText' | 'rulesText'): Promise<string> {
    const { state } = await this.parlor.open(id, { include: [field], signal: this.signal });
    return state[field]?.trimEnd() ?? '';
  }

  async materials(id: string): Promise<Schemas['MaterialList']['items']> {
    return (await this.api.GET('/v1/games/{id}/materials', this.about(id))).data.items;
  }

  async score(id: string): Promise<Schemas['Score']> {
    return (await this.api.GET('/v1/games/{id}/score', this.about(id))).data;
  }

  async countMaterials(bookId: string): Promise<number> {
    return (await this.api.GET('/v1/recipe-books/{id}', this.about(bookId))).data.materials.length;
  }

  private about(id: string) {
    return { params: { path: { id } }, signal: this.signal };
  }

  /** A command's first call is where a wrong address shows. */
  private async first<Data>(call: Promise<{ data?: Data }>): Promise<Data> {
    const { data } = await call.catch((error: unknown) => {
      if (hasCode(error, UNEXPECTED_RESPONSE)) throw this.stranger((error as ParlorError).status);
      throw error instanceof SyntaxError ? this.stranger() : error;
    });
    if (!data) throw this.stranger();
    this.isReached = true;
    return data;
  }

  private stranger(status?: number): Error {
    const what = status
      ? `responded with HTTP ${status}, not as Parlor does`
      : 'does not respond as Parlor does';
    return new Error(`${this.url} ${what}; give the address that comes before /v1.`);
  }
}
