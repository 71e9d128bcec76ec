import type { GameDefinition, Outcome, Step } from './definition';
import { isRefusal, type Refusal } from './refusal';
import { RESERVED_CODES } from './reserved';

/** A bug in a game's definition, as against one in Parlor. */
export class GameFault extends Error {
  constructor(
    readonly game: string,
    hook: string,
    cause: unknown,
  ) {
    const { message = String(cause) } = Object(cause) as Partial<Error>;
    super(`The game ${game} failed in ${hook}: ${message}`, { cause });
  }
}

/** Runs one of a game's hooks, so that whatever it throws names the game. */
export function callHook<Result>({ name }: GameDefinition, hook: string, call: () => Result) {
  try {
    return call();
  } catch (error) {
    throw new GameFault(name, hook, error);
  }
}

export function demand(condition: unknown, fault: string): asserts condition {
  if (!condition) throw new Error(fault);
}

/** A request or a replay could not hold a longer one. */
export const LONGEST_MOVE = 200;
export const LONGEST_OPEN_MOVE = 2000;

export const isMove = (text: unknown, longest = LONGEST_MOVE): boolean =>
  typeof text === 'string' && Array.from(text).length <= longest;

export const longestMoveIn = (definition: GameDefinition): number =>
  definition.openMoves ? LONGEST_OPEN_MOVE : LONGEST_MOVE;

export const isCode = (text: unknown): boolean =>
  typeof text === 'string' && /^[a-z][a-z0-9-]*$/.test(text);

/** Throws unless the value would come back from JSON as it is. An undefined field is an absent one. */
export function checkJson(value: unknown, name: string): void {
  const path = pathToNonJson(value);
  demand(path === undefined, `${name}${path ?? ''} is something that JSON cannot hold`);
}

function pathToNonJson(value: unknown): string | undefined {
  if (typeof value === 'string' || typeof value === 'boolean' || value === null) return undefined;
  if (typeof value !== 'object') return Number.isFinite(value) ? undefined : '';
  if (Array.isArray(value)) {
    for (let index = 0; index < value.length; index++) {
      const path = pathToNonJson(value[index]);
      if (path !== undefined) return `[${index}]${path}`;
    }
    return undefined;
  }
  // Not a comparison with Object.prototype, of which jest has several.
  const prototype: unknown = Object.getPrototypeOf(value);
  if (prototype !== null && Object.getPrototypeOf(prototype) !== null) return '';
  for (const key in value) {
    const field = (value as Record<string, unknown>)[key];
    const path = field === undefined ? undefined : pathToNonJson(field);
    if (path !== undefined) return `.${key}${path}`;
  }
  return undefined;
}

const areScores = (list: unknown, seats?: number) =>
  Array.isArray(list) && list.length === seats && list.every(Number.isFinite);

export function checkOutcome(
  definition: GameDefinition,
  outcome: Outcome<unknown> | undefined,
  seats?: number,
): void {
  demand(outcome?.state !== undefined, 'it must return { state } or refuse(code, detail)');
  const { state, events = [], ending } = outcome;
  checkJson(state, 'state');
  checkJson(events, 'events');
  demand(
    events.every(
      ({ type, message = definition.describeEvent && '' }) =>
        typeof type === 'string' && typeof message === 'string',
    ),
    'every event must have a type and a message, as texts',
  );
  demand(
    events.every(({ seenBy = [] }) => areSeats(seenBy, seats)),
    'seenBy must be a list of seats',
  );
  if (!ending) return;
  if (seats) {
    const { scores, detail = '' } = ending;
    demand(!scores || areScores(scores, seats), "an ending's scores need a number for each seat");
    demand(typeof detail === 'string', "an ending's detail must be a text");
  }
  if (ending.status === undefined) {
    demand(
      seats && (ending.winners ? areSeats(ending.winners, seats) : areScores(ending.scores, seats)),
      'an ending needs a status or, with seats, winners or a number for each seat in scores',
    );
  } else if (ending.status === 'ended') {
    demand(isCode(ending.reason), 'an ending of "ended" needs a reason, such as "out-of-cards"');
  } else {
    demand(['won', 'lost'].includes(ending.status), "an ending's status is won, lost or ended");
  }
}

export function checkStep(
  definition: GameDefinition,
  step: Step<unknown> | Refusal,
  seats?: number,
): void {
  if (isRefusal(step)) {
    demand(isCode(step.code), `the code "${step.code}" must be like "out-of-range"`);
    demand(!RESERVED_CODES.includes(step.code), `the code "${step.code}" is the server's own`);
    return;
  }
  checkOutcome(definition, step, seats);
  demand(isMove(step.move ?? ''), `a move must be a text of up to ${LONGEST_MOVE} characters`);
}

export const areSeats = (list: unknown, seats = 1): boolean =>
  Array.isArray(list) &&
  list.every((seat: number) => Number.isInteger(seat) && seat >= 1 && seat <= seats);

/** For what many requests share, and so no one of them may change. */
export function deepFreeze<Value>(value: Value): Value {
  if (typeof value !== 'object' || value === null || Object.isFrozen(value)) return value;
  Object.values(value).forEach(deepFreeze);
  return Object.freeze(value);
}
