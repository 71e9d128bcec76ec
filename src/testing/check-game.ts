import { range } from '../common/lists';
import { isRefusal, type GameDefinition } from '../engines/kit';
import { defaultNameOf } from '../engines/kit/definition';
import { demand } from '../engines/kit/faults';
import { Random } from '../engines/kit/random';
import { GameRules, QUIT, type GameSetup } from '../engines/kit/rules';
import { seatsIn, type Snapshot } from '../engines/kit/snapshot';
import { checkDefinition } from '../services/kinds/check-definition';
import { presetsOf } from '../services/kinds/guide';
import { underOneTimer, withHookTimeout } from '../services/kinds/hook-timeout';
import { Kind } from '../services/kinds/kind';
import { checkBoards } from './check-board';
import { checkPosition } from './check-position';
import { checkSamples } from './check-sample';
import { strictly } from './strictly';

export interface CheckOptions {
  /** How many games to play for each preset and number of seats. The default is 10. */
  readonly playouts?: number;
  /** Where a playout stops if it has not ended. The default is 200. */
  readonly maxTurns?: number;
  /** The game's own options, laid over each preset. */
  readonly options?: object;
  /** The seconds after which a hook is stopped. The default is 2, and 0 is no limit. */
  readonly hookTimeout?: number;
}

export interface CheckReport {
  readonly playouts: number;
  readonly turns: number;
}

/** At each turn of a game with `leave` somebody tries it, and this often the playout goes on from there. */
const LEAVING_CHANCE = 0.05;

type Move =
  { readonly move: string; readonly seat?: number } | { readonly timedOut: readonly number[] };

/** Plays seeded games, and throws at the first fault, with the seed and moves that show it. */
export function checkGame(definition: GameDefinition, settings: CheckOptions = {}): CheckReport {
  checkDefinition(definition);
  const kind = new Kind(withHookTimeout(definition, settings.hookTimeout));
  const setups = setupsOf(definition, settings);
  let turns = 0;
  for (const setup of setups) {
    const moves: Move[] = [];
    try {
      playOutInTime(kind, setup, moves);
    } catch (cause) {
      throw new Error(describeFault((cause as Error).message, setup, moves), { cause });
    }
    turns += moves.length;
  }
  return { playouts: setups.length, turns };
}

function setupsOf(definition: GameDefinition, settings: CheckOptions): GameSetup[] {
  const { playouts = 10, maxTurns = 200 } = settings;
  const { seats } = definition;
  const counts = seats ? range(seats.max + 1).slice(seats.min) : [undefined];
  return presetsOf(definition).flatMap((preset) =>
    counts.flatMap((count) =>
      range(playouts).map((index) => ({
        playerName: defaultNameOf(definition),
        seed: `check-${index + 1}`,
        maxTurns,
        options: { ...preset.options, ...settings.options },
        seats: count,
      })),
    ),
  );
}

/** A turn's hooks share a timer. If they are too slow for that, the playout starts again without. */
function playOutInTime(kind: Kind, setup: GameSetup, moves: Move[]) {
  const turns = playOut(kind, setup, moves);
  const playAgain = () => {
    moves.length = 0;
    Array.from(playOut(kind, setup, moves));
    return true;
  };
  for (let isOver; !isOver;)
    isOver = underOneTimer(kind.definition, () => turns.next().done, playAgain);
}

/** Plays each move twice: with every hook watched and given copies, and as a server plays it. */
function* playOut(kind: Kind, setup: GameSetup, moves: Move[]) {
  const watched = start(kind, strictly(kind.definition), setup);
  const plain = start(kind, kind.definition, { ...setup, options: watched.rules.terms.options });
  const { rules } = watched;
  demandSame([rules.terms, watched.snapshot], [plain.rules.terms, plain.snapshot]);

  const random = Random.seeded(setup.seed, 'check');
  const checkTurn = (at: Snapshot) => {
    checkPosition({ rules, at, random, tryMove: (move, seat) => tryMove(at, move, seat) });
    checkBoards(rules, at);
    checkSamples(rules, at, random);
  };
  const tryMove = (at: Snapshot, move: string, seat?: number) => {
    moves.push({ move, seat });
    return { result: rules.play(at, move, seat), undo: () => void moves.pop() };
  };

  for (let [at, twin] = [watched.snapshot, plain.snapshot]; ;) {
    yield;
    checkTurn(at);
    if (setup.seats && rules.definition.leave && at.status === 'playing') {
      const [seats, reason] = whoLeaves(rules, at, random);
      moves.push(reason === 'quit' ? { move: QUIT.move, seat: seats[0] } : { timedOut: seats });
      const [left, again] = [
        rules.leave(at, seats, reason),
        plain.rules.leave(twin, seats, reason),
      ];
      demandSame(left, again);
      if (random.chance(LEAVING_CHANCE)) {
        [at, twin] = [left, again];
        continue;
      }
      checkTurn(left);
      moves.pop();
    }

    const seat =
      setup.seats && at.status === 'playing' ? random.pick(rules.activeSeats(at)) : undefined;
    const seen = rules.observe(at, seat);
    demandSame(seen, plain.rules.observe(twin, seat));
    if (at.status !== 'playing') return;

    // Hints reach the end of a game, and chance meets what hints never do.
    const hint = random.chance(0.5) ? rules.hint(at, seat) : undefined;
    const move = hint && !isRefusal(hint) ? hint.move : rules.randomMove(at, seat, random);
    const [played, again] = [tryMove(at, move, seat).result, plain.rules.play(twin, move, seat)];
    demand(!isRefusal(played), `the move "${move}" is listed, sampled or hinted, but refused`);
    demandSame(played, again);
    if (!isRefusal(again)) [at, twin] = [played.snapshot, again.snapshot];
  }
}

/** Anyone may quit at any time, and those who have a move may run out of time together. */
function whoLeaves(rules: GameRules, at: Snapshot, random: Random) {
  if (random.chance(0.5)) return [rules.activeSeats(at), 'timeout'] as const;
  return [[random.pick(seatsIn(rules.terms.seats ?? 1, at.leavers))], 'quit'] as const;
}

function start(kind: Kind, definition: GameDefinition, setup: GameSetup) {
  const [fault] = kind.checkOptions(setup.options, 'options');
  demand(!fault, fault?.message ?? '');
  const started = GameRules.start(definition, setup);
  if (isRefusal(started)) throw new Error(`start refuses ${started.code}: ${started.detail}`);
  return started;
}

function demandSame(first: unknown, second: unknown) {
  demand(
    JSON.stringify(first) === JSON.stringify(second),
    'the same seed and moves gave two different games; draw only from `random`, and keep ' +
      'nothing outside the state',
  );
}

function describeFault(fault: string, { seed, options, seats }: GameSetup, moves: Move[]): string {
  const played = moves.map((one) => (!seats && 'move' in one ? one.move : one));
  return [
    fault,
    `  seed: ${seed}`,
    `  options: ${JSON.stringify(options)}`,
    ...(seats ? [`  seats: ${seats}`] : []),
    `  moves: ${JSON.stringify(played)}`,
  ].join('\n');
}
