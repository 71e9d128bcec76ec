import type { Logger } from 'pino';
import { searchFor } from '../../engines/search';
import { StoreUnavailable, type Change, type SeatedGame, type Store } from '../../store/store';
import type { Caller } from '../caller';
import type { Command, CommandRunner } from '../commands/runner';
import { DueWork, NotYet, type Job, type Work } from '../due-work';
import type { LongWork } from '../long-work';
import { advance, changesOf } from '../play/advance';
import { botRefused, MOST_SEARCHING_MS, starterOf } from '../play/bots';
import type { GameLoader } from '../play/loader';
import { LONGEST_SEARCH_MS, queueOf, think } from '../play/search';
import { countPeople, reseating } from '../play/seating';

/** The rest of a backlog waits in the database, and leaves room in memory for others' games. */
const MOST_QUEUED = { key: 300, address: 1500 };

/** Plays the turns of bots that search, outside any request and any game's queue. */
export class BotTurns implements Job {
  readonly type = 'botTurn';
  readonly atOnce = 10_000;
  readonly claimMs = LONGEST_SEARCH_MS + 3000;
  readonly due: DueWork;
  private readonly queued = new Map<string, number>();

  constructor(
    private readonly store: Store,
    private readonly commands: CommandRunner,
    private readonly loader: GameLoader,
    private readonly longWork: LongWork,
    logger?: Logger,
  ) {
    this.due = new DueWork(store, this, logger);
    commands.onCommit((change) => {
      if (change.type !== 'addGame' && change.type !== 'advanceGame') return;
      const { game } = change;
      if (game.seating?.botTurn && !game.seating.botTurn.hasFailed) this.due.takeUp(game.sharedId);
    });
  }

  async start(): Promise<void> {
    await this.due.resume();
    await this.due.start();
  }

  stop(): Promise<void> {
    return this.due.stop();
  }

  async run(work: Work): Promise<void> {
    const found = await this.find(work.id);
    const level = found?.seating.botLevel;
    if (!found || !level) return;
    const caller = { ...callerFor(found), signal: work.signal };
    const searched = await this.inTurn(queueOf(level), caller, async () =>
      (await work.claim())
        ? this.orMarkFailed(work, () => this.search(work.id, caller))
        : undefined,
    );
    if (!searched) return;
    const { turn, action, ms } = searched;
    await this.orMarkFailed(work, () =>
      this.update(found, async (game, command) => {
        // Someone has moved meanwhile, and that has made the turn due afresh.
        if (game.snapshot.turn !== turn) return [];
        const advanced = await advance(
          await this.loader.withRules(game),
          command,
          action ? [action] : [],
          ms,
        );
        if (advanced.refusal) throw botRefused(game.header.kind, advanced.refusal.detail);
        return changesOf(advanced);
      }),
    );
  }

  private async find(id: string): Promise<SeatedGame | undefined> {
    const game = await this.store.findGame(id);
    return game?.seating?.botTurn ? game : undefined;
  }

  private async inTurn<T>(queue: string, caller: Caller, work: () => Promise<T>): Promise<T> {
    const [key, address] = [caller.key, `at ${caller.address}`];
    const count = (name: string, change = 0) => {
      const total = (this.queued.get(name) ?? 0) + change;
      if (total > 0) this.queued.set(name, total);
      else this.queued.delete(name);
      return total;
    };
    if (count(key) >= MOST_QUEUED.key || count(address) >= MOST_QUEUED.address)
      throw new NotYet('Whoever started this game has too many searches waiting');
    for (const name of [key, address]) count(name, 1);
    try {
      return await this.longWork.inQueue(queue, caller, work);
    } finally {
      for (const name of [key, address]) count(name, -1);
    }
  }

  /** Gives no action where the game has lost its `sampleState`, so that its bots play without. */
  private async search(id: string, caller: Caller) {
    const found = await this.find(id);
    if (!found) return undefined;
    const { game, rules } = await this.loader.withRules(found);
    const { botTurn, botLevel, searched } = game.seating;
    const { turn } = game.snapshot;
    if (!botTurn || !botLevel || !rules.definition.sampleState) return { turn, ms: 0 };
    const { seat } = botTurn;
    const start = performance.now();
    const limit = Math.min(LONGEST_SEARCH_MS, MOST_SEARCHING_MS - (searched?.ms ?? 0));
    const { move } = await think(searchFor(rules, game.snapshot, seat, botLevel), caller, limit);
    return { turn, action: { move, seat }, ms: Math.round(performance.now() - start) };
  }

  /** The mark ends the wait of the requests that expect the bot's reply, in any process. */
  private async orMarkFailed<T>({ id, signal }: Work, step: () => Promise<T>): Promise<T> {
    try {
      return await step();
    } catch (error) {
      const found = !(error instanceof StoreUnavailable || signal.aborted) && (await this.find(id));
      if (found) await this.update(found, markedFailed);
      throw error;
    }
  }

  private update(
    found: SeatedGame,
    changesFor: (game: SeatedGame, command: Command) => Change[] | Promise<Change[]>,
  ) {
    const load = () => this.find(found.sharedId);
    return this.commands.update(
      starterOf(found),
      found.header.watchId,
      load,
      async (game, command) => ({
        answer: undefined,
        changes: game ? await changesFor(game, command) : [],
      }),
    );
  }
}

/** The games that a starter shares with other people do not wait behind those they play alone. */
function callerFor(game: SeatedGame): Caller {
  const starter = starterOf(game);
  return countPeople(game) > 1 ? { ...starter, key: `${starter.key} and others` } : starter;
}

function markedFailed(game: SeatedGame): Change[] {
  const { botTurn } = game.seating;
  if (!botTurn || botTurn.hasFailed) return [];
  const seating = { ...game.seating, botTurn: { ...botTurn, hasFailed: true } };
  return [reseating({ ...game, seating })];
}
