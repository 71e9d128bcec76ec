import { looks } from '../common/names';
import { isRefusal, type EngineEvent, type JsonSchema, type Random } from '../engines/kit';
import type { OpenMove, Refusal } from '../engines/kit';
import { callHook, demand, isMove, LONGEST_MOVE } from '../engines/kit/faults';
import { readMove, sampleMove, type Offer } from '../engines/kit/open-moves';
import { isQuit, type GameRules, type Played } from '../engines/kit/rules';
import { eventsSeenBy, seatNumbers, type Snapshot } from '../engines/kit/snapshot';
import { checkSchema as checkSoundness } from '../json-schema/check-schema';
import { normalize } from '../json-schema/normalize';
import { gameValidator, type Check } from '../json-schema/validator';

const MOST_MOVES_TRIED = 100;
const SAMPLES_TRIED = 5;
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
    const { view, prompt, ...offer } = rules.observe(at, seat);
    for (const event of eventsSeenBy(at.events, seats ? seat : 1)) checkMessage(rules, event, seat);
    checkSchema(definition.schemas?.view, view, 'view');
    const board = callHook(definition, 'render', () =>
      definition.render({ view, playerName, seat, names: rules.names }),
    );
    demand(typeof board === 'string', 'render must give a text');
    const compact = callHook(definition, 'renderCompact', () =>
      definition.renderCompact?.({ view, playerName, seat, names: rules.names }),
    );
    demand(
      !definition.renderCompact || typeof compact === 'string',
      'renderCompact must give a text',
    );
    demand(typeof prompt === 'string', 'prompt must give a text');
    if (active.includes(seat ?? (seats ? 0 : 1))) checkMoves(position, view, offer, seat);
  }
}

function checkMoves(position: Position, view: unknown, offer: Offer, seat?: number) {
  const { rules, at, random, tryMove } = position;
  const { definition, names, terms } = rules;
  const { legalMoves, openMoves = [] } = offer;
  demand(
    legalMoves.length + openMoves.length > 0,
    `the game is in play, but legalMoves is empty${definition.openMoves ? ', and so is openMoves' : ''}`,
  );
  demand(
    legalMoves.every((move) => isMove(move)),
    `legalMoves must be texts of up to ${LONGEST_MOVE} characters`,
  );
  demand(!legalMoves.some(isQuit), "legalMoves must not list quit, which is the server's own");
  checkOpenMoves(openMoves, legalMoves);
  rules.describeMoves(at, seat);

  for (const move of random.sample(legalMoves, Math.min(legalMoves.length, MOST_MOVES_TRIED))) {
    checkAccepted(position, move, 'listed', seat);
  }
  const seen = { view, seat, names, playerName: terms.playerName };
  for (let tried = 0; openMoves.length > 0 && tried < SAMPLES_TRIED; tried++) {
    checkAccepted(position, sampleMove(definition, seen, offer, random), 'from sampleMove', seat);
  }
  const hint = rules.hint(at, seat);
  if (!isRefusal(hint)) {
    if (openMoves.length > 0) checkAccepted(position, hint.move, 'the hint', seat);
    else demand(legalMoves.includes(hint.move), `the hint "${hint.move}" is not in legalMoves`);
    demand(typeof hint.reason === 'string', 'a hint must be { move, reason }');
  }
  const defaultMove = seat && rules.defaultMove(at, seat);
  if (defaultMove) checkAccepted(position, defaultMove, 'the default move', seat);

  // With `openMoves`, nonsense never reaches the game.
  const { refusals } = definition;
  const { result, undo } = tryMove(random.pick(NONSENSE), seat);
  if (refusals && isRefusal(result) && !definition.openMoves) {
    demand(refusals.includes(result.code), `the code "${result.code}" is not in refusals`);
  }
  undo();
}

function checkOpenMoves(openMoves: readonly OpenMove[], legalMoves: readonly string[]) {
  const taken = new Set(legalMoves.map(looks));
  for (const { move, args } of openMoves) {
    demand(!isQuit(move), "openMoves must not list quit, which is the server's own");
    demand(!taken.has(looks(move)), `"${move}" is on offer twice; give the open move its own name`);
    taken.add(looks(move));
    try {
      checkSoundness(args);
      demand((args.type ?? 'object') === 'object', 'it must be the schema of an object');
    } catch (cause) {
      throw new Error(`the schema of ${move} is wrong: ${(cause as Error).message}`, { cause });
    }
  }
}

function checkAccepted(position: Position, move: string, source: string, seat?: number) {
  const { result, undo } = position.tryMove(move, seat);
  if (isRefusal(result)) throw new Error(`"${move}" is ${source}, but refused: ${result.detail}`);
  if (seat && result.sealed) checkSealed(position, result, seat);
  if (result.move !== move) checkSpelling(position, result, seat);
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
  const secrets = secretsOf(move, rules.observe(at, seat));
  const isTold = (other: number) =>
    eventsSeenBy(snapshot.events, other).some((event) => {
      const words = rules.messageOf(event, other).split(/\W+/);
      return secrets.length > 0 && secrets.every((secret) => words.includes(secret));
    });
  demand(
    !choosing.some((other) => rules.activeSeats(snapshot).includes(other) && isTold(other)),
    `"${move}" is sealed, but an event tells it to a seat that is still choosing; set seenBy`,
  );
}

/** Of an open move, its texts, of which an event may tell some. A number in an event is as likely to be something else. */
function secretsOf(move: string, offer: Offer): string[] {
  const read = readMove(move, offer);
  if (isRefusal(read) || !read.open) return [move];
  return Object.values(read.args).flatMap((value) => (typeof value === 'string' && value) || []);
}

function checkMessage(rules: GameRules, event: EngineEvent, seat?: number) {
  if (!rules.definition.describeEvent) return;
  const fault = `the event "${event.type}" has no message, and describeEvent gives it none`;
  demand(rules.messageOf(event, seat) !== '', fault);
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
