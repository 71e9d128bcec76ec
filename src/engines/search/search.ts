import { at } from '../../common/lists';
import { plural } from '../../common/text';
import type { GameDefinition, Hint, Random, Seen } from '../kit';
import { Simulator, type Knowledge } from './simulator';
import { Tactics, type Steps } from './tactics';
import { Tree } from './tree';

export type Level = 1 | 2 | 3;

/** How many moves a search plays in its imagined games. */
const WORK: Record<Level, number> = { 1: 1000, 2: 8000, 3: 64_000 };
/** The best move is chosen anew each time that the work has doubled, in case time runs out. */
const STAGES = [0, 1 / 64, 1 / 32, 1 / 16, 1 / 8, 1 / 4, 1 / 2, 1];
const PLAYOUT_TURNS = { withProgress: 40, without: 200 };
/** Where a game has hints, how often an imagined player follows them. */
const HINT_CHANCE = 0.9;
/** In a game with chance, this part of the imagined games goes to all moves alike. */
const SHARED_EVENLY = 0.1;
/** For each turn that a result takes, so that a win is hurried and a loss put off. */
const DISCOUNT = 0.998;

/**
 * Multiple-observer information-set Monte Carlo tree search (Cowling, Powley and Whitehouse, 2012).
 * Each game is imagined in a sampled world. Each seat has a tree of its own, which leaves out the
 * sealed moves of the others, so none learns to answer what it could not see. Once anything has
 * been drawn at random, the moves do not tell what a seat sees, so its tree branches on its view too.
 */
export class Search {
  /** The best move so far. */
  best: Hint;
  readonly definition: GameDefinition;
  private readonly game: Simulator;
  private readonly tactics: Tactics;
  private readonly trees: Tree[];
  private readonly moves: readonly string[];
  private readonly hinted?: string;
  private readonly work: number;
  private readonly playoutTurns: number;
  private gamesImagined = 0;

  constructor(
    known: Knowledge,
    level: Level,
    private readonly random: Random,
  ) {
    const { scale = 1, playoutTurns } = known.definition.search ?? {};
    const usualTurns = PLAYOUT_TURNS['progress' in known.definition ? 'withProgress' : 'without'];
    this.definition = known.definition;
    this.game = new Simulator(known, random);
    this.tactics = new Tactics(this.game);
    this.trees = this.game.seats.map(() => new Tree(random));
    this.work = WORK[level] * scale;
    const moves = this.game.moves(known.seen, Math.ceil(Math.sqrt(this.work) / 2));
    this.hinted = this.game.hint(known.seen, known.turn);
    const openHint = known.definition.openMoves && this.hinted;
    this.moves = random.shuffle(
      openHint && !moves.includes(openHint) ? [...moves, openHint] : moves,
    );
    this.playoutTurns = playoutTurns ?? usualTurns;
    const reason =
      moves.length === 1 && !known.definition.openMoves
        ? 'It is the only move.'
        : 'No move is known to be better.';
    this.best = { move: at(this.moves, 0), reason };
  }

  /** Does all the work of the level, unless its caller stops early. */
  *steps(): Steps {
    if (this.moves.length === 1) return;
    for (const move of this.moves) {
      if (!(yield* this.tactics.wins(move))) continue;
      this.best = { move, reason: 'It wins the game.' };
      return;
    }
    let done = 0;
    for (const stage of STAGES) {
      while (done < stage * this.work) done += yield* this.imagineGame();
      const move = yield* this.tactics.firstSafe(this.treeOf(this.game.seat).rank(this.moves));
      const reason = `It did best in ${plural(this.gamesImagined, 'imagined game')}.`;
      this.best = { move, reason };
    }
  }

  /** Gives the number of its moves. */
  private *imagineGame(): Steps<number> {
    const { game, random } = this;
    let { seat } = game;
    let tree = this.treeOf(seat);
    let move = tree.choose(this.openingsToTry(), this.hinted);
    const { draws } = game;
    let position = game.sample(tree.visitsOf(move));
    let [turns, lastTurn, isTreeMove] = [0, Infinity, true];

    for (;;) {
      position = game.play(position, seat, move);
      turns++;
      yield;
      if (!tree.isInside) lastTurn = Math.min(lastTurn, turns + this.playoutTurns);
      if (position.end || turns >= lastTurn) break;
      for (const other of this.trees) {
        if (other !== tree && !position.isSealed) other.observe(seat, move);
      }
      seat = random.pick(game.activeSeats(position));
      tree = this.treeOf(seat);
      isTreeMove = tree.isInside;
      const seen = game.look(position, seat);
      if (game.draws > draws) tree.see(seen.view);
      move = tree.choose(this.movesToTry(seen, position.turn, isTreeMove));
    }

    const isOutright = isTreeMove && game.statusOf(position, seat) === 'won';
    const weight = DISCOUNT ** turns;
    game.worth(position).forEach((worth, index) => {
      const one = at(this.trees, index);
      one.record(0.5 + (worth - 0.5) * weight, isOutright && one === tree);
    });
    this.gamesImagined++;
    return turns;
  }

  /**
   * A move that leads to chance looks poor until the reply to each outcome has been learnt, which
   * takes more tries than UCB1 gives a poor move. So none may fall too far behind.
   */
  private openingsToTry(): readonly string[] {
    const { game, moves } = this;
    if (game.draws === 0) return moves;
    const tree = this.treeOf(game.seat);
    const fewest = Math.floor((SHARED_EVENLY * this.gamesImagined) / moves.length);
    const behind = moves.filter((move) => tree.visitsOf(move) < fewest);
    return behind.length > 0 ? behind : moves;
  }

  /** With no secrets and no chance, a tree soon knows better than a hint. */
  private movesToTry(seen: Seen<unknown>, turn: number, isTreeMove: boolean): readonly string[] {
    const { game } = this;
    const mayFollow = this.hinted !== undefined && (!isTreeMove || game.draws > 0);
    const hinted = mayFollow && this.random.chance(HINT_CHANCE) && game.hint(seen, turn);
    if (hinted) return [hinted];
    return isTreeMove ? game.moves(seen) : game.moves(seen, 1, this.random);
  }

  private treeOf(seat: number): Tree {
    return at(this.trees, this.game.seats.indexOf(seat));
  }
}
