import { createHash } from 'node:crypto';
import type { Random } from '../kit';

const EXPLORATION = 0.7;
/** The benefit of the doubt that a favourite gets, which fades as it is tried. */
const FAVOUR = 0.2;

/** One move at one of a seat's choices. */
interface Branch {
  visits: number;
  /** How often it was legal when the choice came up, which differs from one world to another. */
  chances: number;
  worth: number;
  /** How often it won the game on the spot. */
  outrightWins: number;
  /** The seat's next choices, by what it has seen meanwhile. */
  next?: Map<string, Choice>;
}

type Choice = Map<string, Branch>;

const newBranch = (): Branch => ({ visits: 0, chances: 1, worth: 0, outrightWins: 0 });

/** UCB1, but a move that has never failed to win outright needs no comparing. */
function urgencyOf({ visits, chances, worth, outrightWins }: Branch, favour: number): number {
  if (outrightWins === visits) return Infinity;
  return worth / visits + (EXPLORATION * Math.sqrt(Math.log(chances)) + favour) / Math.sqrt(visits);
}

/** What one seat has learnt of its moves, and the way that it has taken in the current game. */
export class Tree {
  private readonly root = newBranch();
  private path: Branch[] = [];
  private observed = '';

  constructor(private readonly random: Random) {}

  /** False from when the seat tries a new move, which is all that one game adds to its tree. */
  get isInside(): boolean {
    return this.path.at(-1)?.visits !== 0;
  }

  /** Tries each move once, and then the most urgent. Outside the tree, any move will do. */
  choose(moves: readonly string[], favourite?: string): string {
    if (!this.isInside) return this.random.pick(moves);
    const choice = this.choiceAhead();
    const untried: string[] = [];
    let [move, highest] = ['', -Infinity];
    for (const one of moves) {
      const branch = choice.get(one);
      if (!branch) {
        untried.push(one);
        continue;
      }
      branch.chances++;
      const urgency = urgencyOf(branch, one === favourite ? FAVOUR : 0);
      if (urgency > highest) [move, highest] = [one, urgency];
    }
    if (untried.length > 0 && highest < Infinity) move = this.random.pick(untried);

    const branch = choice.get(move) ?? newBranch();
    choice.set(move, branch);
    this.path.push(branch);
    this.observed = '';
    return move;
  }

  observe(seat: number, move: string): void {
    if (this.isInside) this.observed += `${seat} ${move}\n`;
  }

  /** Hashed, since a tree has thousands of views, and each may be large. */
  see(view: unknown): void {
    if (!this.isInside) return;
    this.observed += createHash('sha1')
      .update(JSON.stringify([view]))
      .digest('base64');
  }

  /** Ends a game. `isOutright` says that the last move that the tree chose won it. */
  record(worth: number, isOutright: boolean): void {
    for (const branch of this.path) {
      branch.visits++;
      branch.worth += worth;
    }
    const last = this.path.at(-1);
    if (last && isOutright) last.outrightWins++;
    this.path = [];
    this.observed = '';
  }

  /** Of a move that opens the search. */
  visitsOf(move: string): number {
    return this.opening(move)?.visits ?? 0;
  }

  /** The most tried first, and among those the best. */
  rank(moves: readonly string[]): string[] {
    const merit = (move: string) => {
      const branch = this.opening(move);
      return branch ? branch.visits + branch.worth / branch.visits : 0;
    };
    return moves.toSorted((a, b) => merit(b) - merit(a));
  }

  private opening(move: string): Branch | undefined {
    return this.root.next?.get('')?.get(move);
  }

  private choiceAhead(): Choice {
    const choices = ((this.path.at(-1) ?? this.root).next ??= new Map<string, Choice>());
    const choice = choices.get(this.observed) ?? new Map<string, Branch>();
    choices.set(this.observed, choice);
    return choice;
  }
}
