import { createContext, Script } from 'node:vm';
import type { GameDefinition } from '../../engines/kit';
import { GameFault } from '../../engines/kit/faults';
import { checkDefinitions, HOOKS } from './check-definition';

// Only a `node:vm` timeout can stop an endless loop, and each one starts a thread. So a hook has a
// timer of its own unless its caller shares one among many. What is stopped runs no `catch` and no
// `finally`: work that shares a timer must be synchronous, and change nothing but what it returns.

const DEFAULT_SECONDS = 2;
/** A shared timer runs this much longer, so that hooks which begin under it still get all their time. */
const SHARING_MS = 100;
/** After a hook has held up the server, its game waits this long while the others are served. */
const REST_MS = 100;
const LONGEST_TIMER_MS = 2 ** 32 - 1;

export class HookTimeout extends Error {
  constructor(
    readonly hook: string,
    /** Its code. A stopped loop leaves no stack to say where it was. */
    readonly source: string,
    seconds: number,
  ) {
    super(`it did not return within ${seconds} s, and was stopped (see HOOK_TIMEOUT)`);
  }
}

type Hook = (given: unknown) => unknown;

const STOPPED = Symbol('stopped');
const script = new Script('call.work()');
const call: { work?: () => unknown } = {};
let context: object | undefined;

function runFor<T>(ms: number, work: () => T): T | typeof STOPPED {
  call.work = work;
  try {
    context ??= createContext({ call });
    const timeout = Math.min(Math.ceil(ms), LONGEST_TIMER_MS);
    return script.runInContext(context, { timeout, displayErrors: false }) as T;
  } catch (error) {
    if ((Object(error) as { code?: string }).code === 'ERR_SCRIPT_EXECUTION_TIMEOUT')
      return STOPPED;
    throw error;
  } finally {
    call.work = undefined;
  }
}

interface Step {
  readonly work: () => unknown;
  readonly resolve: (result: never) => void;
  readonly reject: (error: unknown) => void;
}

/** Times the hooks of one game. */
class HookTimer {
  private readonly ms: number;
  private isShared = false;
  /** The last hook to begin under the shared timer, and when it did. */
  private overdue?: () => HookTimeout;
  private since = 0;
  private readonly waiting: Step[] = [];
  private restUntil = 0;

  constructor(
    private readonly definition: GameDefinition,
    private readonly seconds: number,
  ) {
    this.ms = seconds * 1000;
  }

  timed(name: string, hook: Hook): Hook {
    const overdue = () => new HookTimeout(name, hook.toString(), this.seconds);
    return (given) => {
      if (this.isShared) {
        this.overdue = overdue;
        this.since = performance.now();
        return hook.call(this.definition, given);
      }
      const result = runFor(this.ms, () => hook.call(this.definition, given));
      if (result === STOPPED) throw overdue();
      return result;
    };
  }

  share<T>(work: () => T, otherwise: () => T): T {
    if (this.isShared) return work();
    this.isShared = true;
    this.overdue = undefined;
    let result;
    try {
      result = runFor(this.ms + SHARING_MS, work);
    } finally {
      this.isShared = false;
    }
    if (result !== STOPPED) return result;
    const timeout = this.timeoutOfLastHook();
    if (timeout) throw new GameFault(this.definition.name, timeout.hook, timeout);
    return otherwise();
  }

  /** The next tick comes once every request that is in step with this one has got as far. */
  gather<T>(work: () => T): Promise<T> {
    return new Promise((resolve, reject) => {
      if (this.waiting.push({ work, resolve, reject }) > 1) return;
      if (this.restUntil > performance.now()) this.runLater();
      else process.nextTick(this.runWaiting);
    });
  }

  private runLater() {
    setTimeout(this.runWaiting, Math.max(0, this.restUntil - performance.now()));
  }

  private timeoutOfLastHook() {
    return performance.now() - this.since >= this.ms ? this.overdue?.() : undefined;
  }

  /** Promises are settled outside the timer, which could otherwise stop that halfway. */
  private readonly runWaiting = () => {
    const { waiting } = this;
    const outcomes: PromiseSettledResult<unknown>[] = [];
    const start = performance.now();
    const runSome = () => {
      for (const { work } of waiting) {
        const outcome = settled(work);
        this.overdue = undefined;
        outcomes.push(outcome);
        if (performance.now() - start > SHARING_MS / 2) return;
      }
    };
    const runStoppedAlone = () => {
      const stopped = waiting[outcomes.length];
      if (stopped) outcomes.push(settled(stopped.work));
    };
    const run = settled(() => this.share(runSome, runStoppedAlone));
    if (run.status === 'rejected') {
      outcomes.push(run);
      this.restUntil = performance.now() + REST_MS;
    }

    for (const [index, { resolve, reject }] of waiting.splice(0, outcomes.length).entries()) {
      const outcome = outcomes[index];
      if (outcome?.status === 'fulfilled') resolve(outcome.value as never);
      else reject(outcome?.reason);
    }
    if (waiting.length > 0) this.runLater();
  };
}

function settled(work: () => unknown): PromiseSettledResult<unknown> {
  try {
    return { status: 'fulfilled', value: work() };
  } catch (reason) {
    return { status: 'rejected', reason };
  }
}

const timers = new WeakMap<GameDefinition, HookTimer>();

/** The same game, but a hook that runs for longer than this throws. With 0, there is no limit. */
export function withHookTimeout(
  definition: GameDefinition,
  seconds = DEFAULT_SECONDS,
): GameDefinition {
  if (seconds === 0) return definition;
  const timer = new HookTimer(definition, seconds);
  const timed = (name: string, field: unknown): unknown => {
    if (name === 'stateUpgrades' && Array.isArray(field))
      return field.map((upgrade) => timed(name, upgrade));
    return typeof field === 'function' ? timer.timed(name, field as Hook) : field;
  };
  // A game that is an instance of a class has its hooks on its prototype.
  const fields = [...Object.keys(definition), ...HOOKS.filter((name) => name in definition)].map(
    (name) => [name, timed(name, Reflect.get(definition, name))],
  );
  const copy = Object.setPrototypeOf(Object.fromEntries(fields), definition) as GameDefinition;
  timers.set(copy, timer);
  return copy;
}

/** For games that were just loaded, and so may not be games at all. */
export function timeHooksOf(games: readonly GameDefinition[], seconds?: number): GameDefinition[] {
  checkDefinitions(games);
  return games.map((game) => withHookTimeout(game, seconds));
}

/**
 * Runs work that calls many hooks under one timer. If they use up its time between them, though
 * none has run for too long, `otherwise` runs in its place, and each hook has a timer of its own.
 */
export function underOneTimer<T>(definition: GameDefinition, work: () => T, otherwise = work): T {
  const timer = timers.get(definition);
  return timer ? timer.share(work, otherwise) : work();
}

/** The same, but the timer is also shared with the other requests that have arrived together. */
export function underGatheredTimer<T>(definition: GameDefinition, work: () => T): T | Promise<T> {
  const timer = timers.get(definition);
  return timer ? timer.gather(work) : work();
}
