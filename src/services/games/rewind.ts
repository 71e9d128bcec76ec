import { LRUCache } from 'lru-cache';
import { isRefusal } from '../../engines/kit';
import { GameRules } from '../../engines/kit/rules';
import { CHALLENGE_CLOSED, stateIdOf, type StoredGame, type Turn } from '../../store/store';
import type { Caller } from '../caller';
import type { LongWork } from '../long-work';
import type { LoadedGame } from '../play/loader';
import { Run } from '../play/run';
import { seatingAt } from '../play/seating';
import { invalidField } from '../problem';
import type { GameLog } from './history';
import { keepsEvents, keepsResult, keepsState, rulesChanged, type Position } from './rule-changes';

const GAMES_REMEMBERED = 10_000;

interface Rewound extends Position {
  /** When its last move was played. */
  readonly playedAt: number;
  /** Each seat's last move. */
  readonly lastMoves: readonly Turn[];
}

/** A game at any of its turns. */
export class Rewinder {
  /** The turn up to which each game's log has been found to agree with its rules. */
  private readonly checked = new LRUCache<string, number>({ max: GAMES_REMEMBERED });

  constructor(
    private readonly log: GameLog,
    private readonly longWork: LongWork,
  ) {}

  async gameAt(caller: Caller, loaded: LoadedGame, turn?: number): Promise<LoadedGame> {
    const { game } = loaded;
    if (turn === undefined || turn === game.snapshot.turn) return loaded;

    checkReached(game, turn);
    const rewind = () => this.rewind(caller, loaded, turn);
    const turns = this.turnsToPlay(loaded, turn);
    const { snapshot, playedAt, lastMoves } = await this.longWork.onTurns(caller, turns, rewind);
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

  /** Only a game's present state shows that its rules are unchanged, so a rewind may play on to that. */
  turnsToPlay(loaded: LoadedGame, turn: number): number {
    return this.isChecked(loaded, turn) ? turn : loaded.game.snapshot.turn;
  }

  /** Plays the game again from its start, up to `turn`. */
  async rewind(caller: Caller, loaded: LoadedGame, turn: number): Promise<Rewound> {
    const { game, rules } = loaded;
    // The name that it began under, which a round's entrant may no longer have.
    const { playerName } = game.header;
    const started = GameRules.start(rules.definition, { ...rules.terms, playerName });
    if (isRefusal(started)) throw rulesChanged(rules.definition);

    const rewound = await this.playOn(caller, game, started, turn);
    if (!this.isChecked(loaded, turn)) await this.check(caller, loaded, rewound);
    return rewound;
  }

  /** Golden replays hold the built-in games to their rules. */
  private isChecked({ game, rules }: LoadedGame, turn: number): boolean {
    return rules.terms.isTrusted === true || turn <= (this.checked.get(stateIdOf(game)) ?? -1);
  }

  private async check(caller: Caller, { game, rules }: LoadedGame, rewound: Position) {
    const { turn, isForfeit, endReason } = game.snapshot;
    // A forfeit leaves the state as it was, and may have been made while the rules were not loaded.
    const last = isForfeit && rewound.snapshot.turn < turn ? turn - 1 : turn;
    const now = await this.playOn(caller, game, rewound, last);
    const then = { rules, snapshot: game.snapshot };
    const hasResult = last === turn && endReason !== CHALLENGE_CLOSED;
    if (!keepsState(now, then) || (hasResult && !keepsResult(now, then)))
      throw rulesChanged(rules.definition);
    this.checked.set(stateIdOf(game), last);
  }

  private async playOn(caller: Caller, game: StoredGame, from: Position, to: number) {
    const { rules } = from;
    let { snapshot } = from;
    let playedAt = 0;
    const lastMoves = new Map<number, Turn>();
    for await (const turns of this.log.pages(game, snapshot.turn + 1, to, caller)) {
      const run = new Run(rules, snapshot);
      const isAsLogged = ({ events }: Turn, index: number) =>
        keepsEvents(run.turns[index]?.events ?? [], events);
      const refusal = await run.takeAll(turns);
      if (refusal || (!rules.terms.isTrusted && !turns.every(isAsLogged)))
        throw rulesChanged(rules.definition);
      snapshot = run.snapshot;
      playedAt = turns.at(-1)?.at ?? 0;
      for (const played of turns) if (played.seat) lastMoves.set(played.seat, played);
    }
    return { rules, snapshot, playedAt, lastMoves: [...lastMoves.values()] };
  }
}

export function checkReached({ snapshot }: StoredGame, turn: number): void {
  if (turn <= snapshot.turn) return;
  throw invalidField('turn', `This game has turns 0 to ${snapshot.turn}, and no turn ${turn}.`);
}
