import { Queues } from '../../common/queues';
import type { GameRules } from '../../engines/kit/rules';
import type { Change, Store, StoredGame, Turn } from '../../store/store';
import type { Activity } from '../activity';
import { badToken, spendExcess, type Caller } from '../caller';
import type { LongWork } from '../long-work';
import { Problem } from '../problem';
import { excessOf } from './size';

export const RECEIPT_LIFE_MS = 24 * 60 * 60 * 1000;
const PATIENCE_MS = 10_000;

/** What a request would change, and what it is answered once that is on disk. */
export interface Decision<Answer> {
  readonly answer: Answer;
  readonly changes: readonly Change[];
  /** What the answer shows, so that a kept copy of it goes when that is deleted. */
  readonly about?: { readonly gameId: string } | { readonly diverId: string };
}

/** A game going from one revision to the next. */
export interface Step {
  readonly before: StoredGame;
  /** Absent where the game is deleted. */
  readonly after?: { readonly game: StoredGame; readonly rules: GameRules };
  /** Those that were added. */
  readonly turns: readonly Turn[];
}

/** Gives what a step changes outside its game, which is stored in the same commit. */
export type Follower = (step: Step, command: Command) => Change[] | Promise<Change[]>;

/** One try at a request that writes. */
export interface Command {
  readonly caller: Caller;
  /** For whatever else the decision must read. */
  readonly store: Store;
  /** What all the followers make of a step. It goes after the step's own changes. */
  readonly follow: (step: Step) => Promise<Change[]>;
  /** Called by a decision that is growing large. Only one such is held in memory at a time. */
  readonly growLarge: () => Promise<unknown>;
  /** Runs heavy work in its turn, at no cost to the patience of this request or those behind it. */
  readonly inQueue: <T>(queue: string, work: () => Promise<T>) => Promise<T>;
}

/** A request that is not yet settled. */
interface Pending {
  readonly caller: Caller;
  readonly id?: string;
  /** When its patience began to run. */
  since: number;
}

type Decide<Subject, Answer> = (
  subject: Subject,
  command: Command,
) => Decision<Answer> | Promise<Decision<Answer>>;

/** Loads, decides and commits, so that a write happens exactly once whatever races or repeats it. */
export class CommandRunner {
  private readonly queues = new Queues();
  private readonly queued = new Set<Pending>();

  constructor(
    private readonly store: Store,
    private readonly activity: Activity,
    private readonly longWork: LongWork,
    private readonly followers: readonly Follower[],
  ) {}

  create<Answer>(
    caller: Caller,
    decide: (command: Command) => Decision<Answer> | Promise<Decision<Answer>>,
  ): Promise<Answer> {
    const load = () => Promise.resolve();
    return this.settle({ caller, since: performance.now() }, load, (_, command) => decide(command));
  }

  /**
   * Requests for one `id` queue up in this process. Where another process gets in between `load`
   * and the commit, the store says so, and both steps run again.
   */
  update<Subject, Answer>(
    caller: Caller,
    id: string,
    load: () => Promise<Subject>,
    decide: Decide<Subject, Answer>,
  ): Promise<Answer> {
    const pending = { caller, id, since: performance.now() };
    this.queued.add(pending);
    return this.queues.run(id, () => {
      this.queued.delete(pending);
      return this.settle(pending, load, decide);
    });
  }

  private async settle<Subject, Answer>(
    pending: Pending,
    load: () => Promise<Subject>,
    decide: Decide<Subject, Answer>,
  ): Promise<Answer> {
    let wasOrphaned = false;
    const { retry } = pending.caller;
    while (performance.now() - pending.since < PATIENCE_MS) {
      // Loading comes first: it checks ownership, and a twin that commits after it fails our commit.
      const subject = await load();
      const since = Date.now() - RECEIPT_LIFE_MS;
      const receipt = retry && (await this.store.findReceipt(retry.keyHash, since));
      if (receipt) {
        if (receipt.requestHash !== retry.requestHash) throw keyReused();
        retry.isRepeat = true;
        return receipt.answer as Answer;
      }

      const { answer, result } = await this.attempt(pending, subject, decide, since);
      if (result === 'committed') return answer;
      if (result === 'orphaned') {
        // Another try reports a subject or an upload that has just been deleted. That leaves the player.
        if (wasOrphaned) throw badToken();
        wasOrphaned = true;
      }
    }
    throw new Problem('unavailable', 'Too many writes were ahead of this one; send it again.');
  }

  private async attempt<Subject, Answer>(
    pending: Pending,
    subject: Subject,
    decide: Decide<Subject, Answer>,
    since: number,
  ) {
    const { store } = this;
    const { caller } = pending;
    const { player, retry, allowances } = caller;
    let turn: Promise<() => void> | undefined;
    const growLarge = () => (turn ??= this.longWork.begin('large decisions', caller));
    const inQueue = <T>(queue: string, work: () => Promise<T>) =>
      this.longWork.inQueue(queue, caller, work).finally(() => this.renewPatience(pending));
    const follow = async (step: Step) => {
      const changes = [];
      for (const follower of this.followers) changes.push(...(await follower(step, command)));
      return changes;
    };
    const command: Command = { caller, store, follow, growLarge, inQueue };
    try {
      const { answer, changes, about } = await decide(subject, command);
      const all = [...changes];
      if (retry) {
        const { keyHash, requestHash } = retry;
        const kept = { keyHash, requestHash, ownerId: player?.id, createdAt: Date.now(), answer };
        all.push({ type: 'addReceipt', receipt: { ...kept, ...about }, since });
      }

      if (allowances.excess.length > 0) spendExcess(caller, await excessOf(all));
      const result = all.length > 0 ? await store.commit(all) : 'committed';
      if (result === 'committed') this.activity.record(all);
      return { answer, result };
    } finally {
      turn?.then(
        (end) => end(),
        () => undefined,
      );
    }
  }

  private renewPatience(first: Pending) {
    for (const one of [first, ...this.queued])
      if (one.id === first.id) one.since = performance.now();
  }
}

const keyReused = () =>
  new Problem(
    'idempotency-key-reused',
    'This Idempotency-Key was used with another body; give each new request a key of its own.',
  );
