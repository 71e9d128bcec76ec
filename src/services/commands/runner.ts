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
}

type Decide<Subject, Answer> = (
  subject: Subject,
  command: Command,
) => Decision<Answer> | Promise<Decision<Answer>>;

/** Loads, decides and commits, so that a write happens exactly once whatever races or repeats it. */
export class CommandRunner {
  private readonly queues = new Queues();
  private readonly listeners: ((change: Change) => void)[] = [];

  constructor(
    private readonly store: Store,
    private readonly activity: Activity,
    private readonly longWork: LongWork,
    private readonly followers: readonly Follower[],
  ) {}

  /** Tells of each change that a command of this process has committed. */
  onCommit(listener: (change: Change) => void): void {
    this.listeners.push(listener);
  }

  create<Answer>(
    caller: Caller,
    decide: (command: Command) => Decision<Answer> | Promise<Decision<Answer>>,
  ): Promise<Answer> {
    const load = () => Promise.resolve();
    return this.settle(caller, performance.now(), load, (_, command) => decide(command));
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
    const askedAt = performance.now();
    return this.queues.run(id, () => this.settle(caller, askedAt, load, decide));
  }

  private async settle<Subject, Answer>(
    caller: Caller,
    askedAt: number,
    load: () => Promise<Subject>,
    decide: Decide<Subject, Answer>,
  ): Promise<Answer> {
    let wasOrphaned = false;
    const { retry } = caller;
    while (performance.now() - askedAt < PATIENCE_MS) {
      // Loading comes first: it checks ownership, and a twin that commits after it fails our commit.
      const subject = await load();
      const since = Date.now() - RECEIPT_LIFE_MS;
      const receipt = retry && (await this.store.findReceipt(retry.keyHash, since));
      if (receipt) {
        if (receipt.requestHash !== retry.requestHash) throw keyReused();
        retry.isRepeat = true;
        return receipt.answer as Answer;
      }

      const { answer, result } = await this.attempt(caller, subject, decide, since);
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
    caller: Caller,
    subject: Subject,
    decide: Decide<Subject, Answer>,
    since: number,
  ) {
    const { store } = this;
    const { player, retry, allowances } = caller;
    let turn: Promise<() => void> | undefined;
    const growLarge = () => (turn ??= this.longWork.begin('large decisions', caller));
    const follow = async (step: Step) => {
      const changes = [];
      for (const follower of this.followers) changes.push(...(await follower(step, command)));
      return changes;
    };
    const command: Command = { caller, store, follow, growLarge };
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
      if (result === 'committed') this.announce(all);
      return { answer, result };
    } finally {
      turn?.then(
        (end) => end(),
        () => undefined,
      );
    }
  }

  private announce(changes: readonly Change[]) {
    this.activity.record(changes);
    for (const listener of this.listeners) changes.forEach(listener);
  }
}

const keyReused = () =>
  new Problem(
    'idempotency-key-reused',
    'This Idempotency-Key was used with another body; give each new request a key of its own.',
  );
