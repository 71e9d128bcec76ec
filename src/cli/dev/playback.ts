import type { Game, WatchedGame } from '../../contract/games';
import type { KindGuide } from '../../contract/kinds';
import type {
  Playback as PlaybackOf,
  Position,
  Script,
  ScriptMove,
} from '../../contract/workbench';
import { isRefusal } from '../../engines/kit';
import { demand } from '../../engines/kit/faults';
import { Random } from '../../engines/kit/random';
import { seatNumbers } from '../../engines/kit/snapshot';
import { searchFor } from '../../engines/search';
import { presentGuide } from '../../services/kinds/guide';
import type { Kinds } from '../../services/kinds/kinds';
import { checkSetup } from '../../services/kinds/setup';
import { think } from '../../services/play/search';
import { LocalGame } from '../eval/local-game';
import { startGame } from '../eval/setup';
import { placeOf } from '../load-games';

export type Playback = PlaybackOf<Game, WatchedGame, KindGuide>;

const TURNS_TOLD = 200;

/** The API's words for these advise requests, which the workbench does not take. */
const REWORDED = new Map([
  ['not-your-turn', 'This seat has no move now.'],
  ['game-over', 'The game is over.'],
]);

/** Plays the script from the start, as far as the rules now allow. What is done before a fault is kept. */
export async function playBack(kinds: Kinds, script: Script): Promise<Playback> {
  const playback: { -readonly [Field in keyof Playback]: Playback[Field] } = {};
  const noteFault = (error: unknown) => {
    playback.fault ??= [placeOf(error), (error as Error).message].filter(Boolean).join(': ');
  };
  try {
    const [definition] = kinds.outside;
    demand(definition, 'The file exports no game.');
    playback.guide = presentGuide(kinds.newest(definition.name));
    const game = start(kinds, playback.guide, script);
    await playMoves(game, script).then((refusal) => (playback.refusal = refusal), noteFault);
    playback.position = positionOf(game, kinds);
    if (!playback.fault && playback.position.turn === script.moves.length) {
      playback.botMove = await botMoveIn(game, script);
    }
  } catch (error) {
    noteFault(error);
  }
  // As the API would send it, and so with nothing that cannot leave this thread.
  return JSON.parse(JSON.stringify(playback)) as Playback;
}

/** A save may have taken away an option, a preset or a number of seats, which the page could not then unset. */
function start(kinds: Kinds, { kind, seats, presets, options }: KindGuide, { setup }: Script) {
  const request = {
    kind,
    maxTurns: setup.maxTurns,
    difficulty: presets.find(({ difficulty }) => difficulty === setup.difficulty)?.difficulty,
    [kind]: Object.fromEntries(
      Object.entries(setup.options).filter(([name]) => options.some((one) => one.name === name)),
    ),
  };
  const { maxTurns = 1 } = setup;
  demand(
    Number.isInteger(maxTurns) && maxTurns > 0,
    'The turn limit must be a whole number above 0.',
  );
  const count = seats && Math.min(seats.max, Math.max(seats.min, setup.seats ?? 0));
  return new LocalGame(startGame(checkSetup(kinds, request), setup.seed, count), kinds);
}

async function playMoves(game: LocalGame, { moves, turn }: Script): Promise<string | undefined> {
  const { seats } = game.run.rules.terms;
  for (const { move, seat } of moves.slice(0, turn)) {
    if (seat > (seats ?? 1)) return `The game has no seat ${seat}.`;
    const refusal = await game.play(move, seats && seat);
    if (refusal) return REWORDED.get(refusal.code) ?? refusal.detail;
  }
  return undefined;
}

function positionOf(game: LocalGame, kinds: Kinds): Position<Game, WatchedGame> {
  const { rules, snapshot, before, turns } = game.run;
  const { seats, layout } = rules.terms;
  const withBoard = <Shown extends WatchedGame>(shown: Shown) =>
    Object.assign(shown, { boardText: kinds.render(shown), gameBoard: kinds.board(shown) });
  return {
    turn: snapshot.turn,
    state: snapshot.state,
    layout,
    seats: seatNumbers(seats ?? 1).map((seat) => ({
      game: withBoard(game.seenFrom(seat)),
      labels: rules.describeMoves(snapshot, seats && seat).map(({ move, label }) => [move, label]),
    })),
    spectator: withBoard(game.watched()),
    events: [before, ...turns.filter(({ turn }) => turn > 0)]
      .slice(-TURNS_TOLD)
      .flatMap(({ turn, events }) =>
        events.map((event) => ({ ...event, turn, message: rules.messageOf(event) })),
      ),
  };
}

async function botMoveIn(
  { run }: LocalGame,
  { moves, bots }: Script,
): Promise<ScriptMove | undefined> {
  const { rules, snapshot } = run;
  const active = rules.activeSeats(snapshot);
  // Where everyone can always move, a bot moves once for each of the author's moves.
  const sinceAuthor = moves.slice(moves.findLastIndex(({ seat }) => !bots.includes(seat)) + 1);
  const lastMoveOf = (seat: number) => sinceAuthor.findLastIndex((one) => one.seat === seat);
  const waiting = active.filter((one) => bots.includes(one));
  const [seat] = waiting.toSorted((a, b) => lastMoveOf(a) - lastMoveOf(b));
  if (!seat || (lastMoveOf(seat) >= 0 && waiting.length < active.length)) return undefined;

  const viewer = rules.terms.seats && seat;
  const hint = rules.hint(snapshot, viewer);
  if (!isRefusal(hint)) return { seat, move: hint.move };
  if (rules.definition.sampleState) {
    return { seat, move: (await think(searchFor(rules, snapshot, viewer, 1))).move };
  }
  const random = Random.seeded(rules.terms.seed, `bot/${snapshot.turn}`);
  return { seat, move: rules.randomMove(snapshot, viewer, random) };
}
