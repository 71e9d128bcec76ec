import { isRefusal } from '../../engines/kit';
import { GameRules } from '../../engines/kit/rules';
import type { Snapshot } from '../../engines/kit/snapshot';
import type { StoredGame, Turn } from '../../store/store';
import type { Caller } from '../caller';
import type { LongWork } from '../long-work';
import type { LoadedGame } from '../play/loader';
import { refusedAgain } from '../play/new-game';
import { Run } from '../play/run';
import { seatingAt } from '../play/seating';
import { invalidField } from '../problem';
import type { GameLog } from './history';

interface Rewound {
  readonly snapshot: Snapshot;
  /** When its last move was played. */
  readonly playedAt: number;
  /** Each seat's last move. */
  readonly lastMoves: readonly Turn[];
}

/** A game at any of its turns. */
export class Rewinder {
  constructor(
    private readonly log: GameLog,
    private readonly longWork: LongWork,
  ) {}

  async gameAt(caller: Caller, loaded: LoadedGame, turn?: number): Promise<LoadedGame> {
    const { game } = loaded;
    if (turn === undefined || turn === game.snapshot.turn) return loaded;

    checkReached(game, turn);
    const rewind = () => this.rewind(caller, loaded, turn);
    const { snapshot, playedAt, lastMoves } = await this.longWork.onTurns(caller, turn, rewind);
    const wasForked = game.forkedAtTurn !== undefined && game.forkedAtTurn < turn;
    const steps = { before: snapshot, snapshot, turns: lastMoves, at: playedAt };
    const then: StoredGame = {
      ...game,
      snapshot,
      forkedAtTurn: wasForked ? game.forkedAtTurn : undefined,
      continuedAs: undefined,
      // A fork inherits turns that are older than itself.
      updatedAt: Math.max(game.header.createdAt, playedAt),
    };
    if (game.seating)
      Object.assign(then, { seating: seatingAt(game.seating, loaded.rules, steps) });
    return { ...loaded, game: then };
  }

  /** Plays the game again from its start, up to `turn`. */
  async rewind(caller: Caller, { game, rules }: LoadedGame, turn: number): Promise<Rewound> {
    // The name that it began under, which a round's entrant may no longer have.
    const { playerName } = game.header;
    const started = GameRules.start(rules.definition, { ...rules.terms, playerName });
    if (isRefusal(started)) throw refusedAgain(rules, 'start', started);

    let { snapshot } = started;
    let playedAt = 0;
    const lastMoves = new Map<number, Turn>();
    for await (const turns of this.log.pages(game, 1, turn, caller)) {
      const run = new Run(started.rules, snapshot);
      const refusal = await run.repeat(turns);
      if (refusal) throw refusedAgain(rules, 'play', refusal);
      snapshot = run.snapshot;
      playedAt = turns.at(-1)?.at ?? 0;
      for (const played of turns) if (played.seat) lastMoves.set(played.seat, played);
    }
    return { snapshot, playedAt, lastMoves: [...lastMoves.values()] };
  }
}

export function checkReached({ snapshot }: StoredGame, turn: number): void {
  if (turn <= snapshot.turn) return;
  throw invalidField('turn', `This game has turns 0 to ${snapshot.turn}, and no turn ${turn}.`);
}
