import { isRefusal, type EngineEvent, type JsonSchema, type Random } from '../engines/kit';
import type { Refusal } from '../engines/kit';
import { callHook, demand, isMove, LONGEST_MOVE } from '../engines/kit/faults';
import { isQuit, type GameRules, type Played } from '../engines/kit/rules';
import { eventsSeenBy, seatNumbers, type Snapshot } from '../engines/kit/snapshot';
import { normalize } from '../json-schema/normalize';
import { gameValidator, type Check } from '../json-schema/validator';

const MOST_MOVES_TRIED = 100;
const NONSENSE = ['', 'no such move', 'constructor', '-1'];

interface Position {
  readonly rules: GameRules;
  readonly at: Snapshot;
  readonly random: Random;
  /** The move stays in the report of a fault until it is undone. */
  readonly tryMove: (move: string, seat?: number) => { result: Played | Refusal; undo: () => void };
}

/** Checks one turn of a playout, as each seat and a spectator see it. */
export function checkPosition(position: Position): void {
  const { rules, at } = position;
  const { definition } = rules;
  const { seats, playerName } = rules.terms;
  const active = rules.activeSeats(at);
  for (const event of at.events) checkEvent(rules, event);

  for (const seat of [undefined, ...seatNumbers(seats ?? 0)]) {
    const { view, prompt, legalMoves } = rules.observe(at, seat);
    checkSchema(definition.schemas?.view, view, 'view');
    const board = callHook(definition, 'render', () =>
      definition.render({ view, playerName, seat, names: rules.names }),
    );
    demand(typeof board === 'string', 'render must give a text');
    demand(typeof prompt === 'string', 'prompt must give a text');
    if (active.includes(seat ?? (seats ? 0 : 1))) checkMoves(position, legalMoves, seat);
  }
}

function checkMoves(position: Position, legalMoves: string[], seat?: number) {
  const { rules, at, random, tryMove } = position;
  demand(legalMoves.length > 0, 'the game is in play, but legalMoves is empty');
  demand(legalMoves.every(isMove), `legalMoves must be texts of up to ${LONGEST_MOVE} characters`);
  demand(!legalMoves.some(isQuit), "legalMoves must not list quit, which is the server's own");
  rules.describeMoves(at, seat);
  const hint = rules.hint(at, seat);
  if (!isRefusal(hint)) {
    demand(legalMoves.includes(hint.move), `the hint "${hint.move}" is not in legalMoves`);
    demand(typeof hint.reason === 'string', 'a hint must be { move, reason }');
  }

  for (const move of random.sample(legalMoves, Math.min(legalMoves.length, MOST_MOVES_TRIED))) {
    const { result, undo } = tryMove(move, seat);
    if (isRefusal(result)) throw new Error(`"${move}" is listed, but refused: ${result.detail}`);
    if (seat && result.sealed) checkSealed(position, result, seat);
    if (result.move !== move) checkSpelling(position, result, seat);
    undo();
  }

  const { refusals } = rules.definition;
  const { result, undo } = tryMove(random.pick(NONSENSE), seat);
  if (refusals && isRefusal(result)) {
    demand(refusals.includes(result.code), `the code "${result.code}" is not in refusals`);
  }
  undo();
}

/** Forks, earlier turns and replays play the move as the history spells it. */
function checkSpelling({ rules, at }: Position, played: Played, seat?: number) {
  const again = rules.play(at, played.move, seat);
  demand(
    !isRefusal(again) && JSON.stringify(again.snapshot) === JSON.stringify(played.snapshot),
    `play keeps this move as "${played.move}", which is refused or does something else`,
  );
}

/** A move that resolves a round may be told; one made while others still choose may not. */
function checkSealed({ rules, at }: Position, { move, snapshot }: Played, seat: number) {
  const choosing = rules.activeSeats(at).filter((other) => other !== seat);
  const isTold = (other: number) =>
    eventsSeenBy(snapshot.events, other).some(({ message }) => message.split(/\W+/).includes(move));
  demand(
    !choosing.some((other) => rules.activeSeats(snapshot).includes(other) && isTold(other)),
    `"${move}" is sealed, but an event tells it to a seat that is still choosing; set seenBy`,
  );
}

function checkEvent({ definition }: GameRules, { type, message, seenBy, ...details }: EngineEvent) {
  const schemas = definition.schemas?.events;
  if (!schemas || ['ended', 'seat-left'].includes(type)) return;
  demand(Object.hasOwn(schemas, type), `the event "${type}" is not in schemas.events`);
  checkSchema(schemas[type], details, `the event ${type}`);
}

const checks = new WeakMap<JsonSchema, Check>();

function checkSchema(schema: JsonSchema | undefined, value: unknown, name: string) {
  if (!schema) return;
  const check = checks.get(schema) ?? gameValidator.checkFor(normalize(schema));
  checks.set(schema, check);
  const [fault] = check(value, name);
  demand(!fault, fault?.message ?? '');
}
