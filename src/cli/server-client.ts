import { setTimeout as sleep } from 'node:timers/promises';
import createClient, { type Client } from 'openapi-fetch';
import type { components, paths } from '../generated/schema';

type JsonType = 'application/json' | 'application/problem+json';
type Schemas = components['schemas'];
export type Game = Schemas['Game'];
export type NewGame = Schemas['NewGame'];
export type KindGuide = Schemas['KindGuide'];
export type Challenge = Schemas['Challenge'];
export type RoundResult = Schemas['RoundResult'];

/** A request that the server understood and would not carry out. */
export class Refused extends Error {
  constructor(readonly problem: Schemas['ProblemDocument']) {
    super(problem.detail);
  }

  concerns(field: string): boolean {
    return this.problem.errors?.some((fault) => fault.field === field) ?? false;
  }
}

export const isNotFound = (error: unknown): boolean =>
  error instanceof Refused && error.problem.code === 'not-found';

/** A server of release 1.1 takes no `?include=`. */
export const predatesInclude = (error: unknown): boolean =>
  error instanceof Refused && error.concerns('include');

export const isAboutTheMove = (error: unknown): error is Refused =>
  error instanceof Refused && [400, 409, 413, 422].includes(error.problem.status);

interface Answer<Data> {
  data?: Data;
  error?: unknown;
  response: Response;
}

const about = (id: string) => ({ params: { path: { id } } });

const isProblem = (body: unknown): body is Schemas['ProblemDocument'] =>
  typeof body === 'object' && body !== null && 'code' in body && 'detail' in body;

/** The calls that commands make to a server. Each gives its answer or throws a sentence. */
export class ServerClient {
  private readonly client: Client<paths, JsonType>;
  private include?: 'gameText'[];

  constructor(
    private readonly url: string,
    token?: string,
    private readonly cancelled: AbortSignal = new AbortController().signal,
  ) {
    // Checked here, since the errors of both commander and fetch would quote the token.
    if (token !== undefined && !/^[!-~]+$/.test(token)) {
      throw new Error('The token is empty or malformed; give the one from POST /v1/players.');
    }
    this.client = createClient({
      baseUrl: url,
      headers: { Authorization: token && `Bearer ${token}` },
      fetch: (request) => this.send(request),
    });
  }

  /** From now on, `game`, `move` and `nextRound` give `gameText`, if the server has it. */
  withGameText(): this {
    this.include = ['gameText'];
    return this;
  }

  async kinds(): Promise<KindGuide[]> {
    const list = await this.read(this.client.GET('/v1/kinds')).catch((error: unknown) => {
      throw isNotFound(error) ? this.stranger() : error;
    });
    if (!Array.isArray(list.items)) throw this.stranger();
    return list.items;
  }

  create(body: NewGame): Promise<Game> {
    return this.read(this.client.POST('/v1/games', { body }));
  }

  join(invite: string, playerName?: string): Promise<Game> {
    return this.read(this.client.POST('/v1/seats', { body: { invite, playerName } }));
  }

  /** With `wait`, the answer comes once there is a move to make, or after that many seconds. */
  game(id: string, wait?: number): Promise<Game> {
    const params = { path: { id }, query: { wait, include: this.include } };
    return this.read(this.client.GET('/v1/games/{id}', { params }));
  }

  move(id: string, move: string, expectedTurn?: number): Promise<Game> {
    const body = { move, expectedTurn };
    const params = { path: { id }, query: { include: this.include } };
    return this.read(this.client.POST('/v1/games/{id}/moves', { params, body }));
  }

  rematch(id: string): Promise<Game> {
    return this.read(this.client.POST('/v1/games/{id}/rematch', about(id)));
  }

  hint(id: string): Promise<Schemas['Hint']> {
    return this.read(this.client.GET('/v1/games/{id}/hint', about(id)));
  }

  /** Gives the new player's token. */
  async signUp(name: string): Promise<string> {
    return (await this.read(this.client.POST('/v1/players', { body: { name } }))).token;
  }

  async playerId(): Promise<string> {
    return (await this.read(this.client.GET('/v1/players/me'))).id;
  }

  challenge(id: string): Promise<Challenge> {
    return this.read(this.client.GET('/v1/challenges/{id}', about(id)));
  }

  async nextRound(id: string, name?: string): Promise<Game> {
    const params = { path: { id }, query: { include: this.include } };
    const answer = this.client.POST('/v1/challenges/{id}/games', { params, body: { name } });
    return this.read(answer).catch((error: unknown) => {
      if (!this.include || !predatesInclude(error)) throw error;
      this.include = undefined;
      return this.nextRound(id, name);
    });
  }

  /** An organiser is shown everyone's, and so is an entrant once the challenge has closed. */
  async ownResults(id: string): Promise<RoundResult[]> {
    const { ownEntry } = await this.challenge(id);
    const own = [];
    let cursor: string | undefined;
    do {
      const params = { path: { id }, query: { cursor } };
      const page = await this.read(this.client.GET('/v1/challenges/{id}/results', { params }));
      own.push(...page.items.filter(({ entrantId }) => entrantId === ownEntry?.id));
      cursor = page.nextCursor;
    } while (cursor);
    return own;
  }

  async gameText(id: string): Promise<string> {
    const params = { path: { id }, query: { format: 'text' } } as const;
    const answer = this.client.GET('/v1/games/{id}', { params, parseAs: 'text' });
    const text = await this.read(answer).catch(async (error: unknown) => {
      // A refusal in text has no code, so the same question in JSON says better what is wrong.
      await this.game(id);
      throw error;
    });
    return text.trimEnd();
  }

  async rules(id: string): Promise<string> {
    const params = { path: { id }, query: { include: ['rulesText' as const] } };
    return (await this.read(this.client.GET('/v1/games/{id}', { params }))).rulesText ?? '';
  }

  async materials(id: string): Promise<Schemas['MaterialList']['items']> {
    return (await this.read(this.client.GET('/v1/games/{id}/materials', about(id)))).items;
  }

  score(id: string): Promise<Schemas['Score']> {
    return this.read(this.client.GET('/v1/games/{id}/score', about(id)));
  }

  async countMaterials(bookId: string): Promise<number> {
    const book = await this.read(this.client.GET('/v1/recipe-books/{id}', about(bookId)));
    return book.materials.length;
  }

  private async read<Data>(answer: Promise<Answer<Data>>): Promise<Data> {
    const { data, error, response } = await answer.catch((cause: unknown) => {
      throw cause instanceof SyntaxError ? this.stranger() : this.unreachable(cause as Error);
    });
    if (data) return data;
    if (isProblem(error)) throw new Refused(error);
    throw this.stranger(response.status);
  }

  /** Piped input can outrun a rate limit, and must lose no move to it. */
  private async send(request: Request): Promise<Response> {
    // A signal of its own, since fetch leaves a listener on the one that it is given.
    const signal = AbortSignal.any([this.cancelled]);
    for (;;) {
      const response = await fetch(request.clone(), { signal });
      const seconds = Number(response.headers.get('Retry-After'));
      if (response.status !== 429 || !(seconds > 0)) return response;
      await response.body?.cancel();
      await sleep(seconds * 1000, undefined, { signal });
    }
  }

  private unreachable(error: Error): Error {
    const { code, message } = (error.cause ?? error) as NodeJS.ErrnoException;
    const advice = 'check the address and that "parlor serve" is running';
    return new Error(`Cannot reach ${this.url} (${code ?? message}); ${advice}.`);
  }

  private stranger(status?: number): Error {
    const what = status
      ? `answered HTTP ${status}, not as Parlor does`
      : 'does not answer as Parlor does';
    return new Error(`${this.url} ${what}; give the address that comes before /v1.`);
  }
}
