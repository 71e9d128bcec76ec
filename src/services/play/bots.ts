import { isRefusal } from '../../engines/kit';
import { GameFault } from '../../engines/kit/faults';
import { Random } from '../../engines/kit/random';
import { isQuit } from '../../engines/kit/rules';
import { hasLeft, type Snapshot } from '../../engines/kit/snapshot';
import type { SeatedGame, Seating } from '../../store/store';
import { SERVER, type Caller } from '../caller';
import type { Command } from '../commands/runner';
import { sha256 } from '../ids';
import { underGatheredTimer } from '../kinds/hook-timeout';
import type { Action, Run } from './run';
import { isFull } from './seating';

/** Past this many turns, what a request is about to write is large. */
const MANY_TURNS = 32;
/** Past either of these for one request, a game's bots play as if they had no level. */
const MOST_TURNS_SEARCHED = 200;
export const MOST_SEARCHING_MS = 30_000;

/** A game's bots during one step. They play until a person can move, or one of them must search. */
export class Bots {
  /** Those that move before any person gets the move. */
  private ahead: number[];
  private thinking?: number;
  private readonly searched: NonNullable<Seating['searched']>;

  /** `searchedMs` is given where the step goes on with an earlier request, and is what it adds. */
  constructor(
    private readonly run: Run,
    private readonly before: SeatedGame,
    private readonly command: Command,
    searchedMs?: number,
  ) {
    const { botTurn, searched } = before.seating;
    this.ahead = botTurn ? [botTurn.seat, ...botTurn.next] : [];
    this.searched =
      searched && (botTurn ?? searchedMs !== undefined)
        ? { fromTurn: searched.fromTurn, ms: searched.ms + (searchedMs ?? 0) }
        : { fromTurn: before.snapshot.turn, ms: 0 };
  }

  get isThinking(): boolean {
    return this.thinking !== undefined;
  }

  /** The seating with whose search is due, and what searches have cost. */
  get seating(): Seating {
    const { seating, seat: own } = this.before;
    const { caller } = this.command;
    const { thinking: seat, ahead: next, searched } = this;
    const isWaitedFor = own !== undefined && caller.botWaitSeconds === undefined;
    const waiting = [...(seating.botTurn?.waiting ?? []), ...(isWaitedFor ? [own] : [])];
    return {
      ...seating,
      starter: seating.starter ?? { key: digest(caller.key), address: digest(caller.address) },
      searched: seating.botLevel && searched,
      botTurn: seat === undefined ? undefined : { seat, next, waiting },
    };
  }

  /**
   * Those that are choosing beside a person go next, so that a game in which everyone can always
   * move neither starves nor races them.
   */
  async expect({ move, seat, timedOut }: Action): Promise<void> {
    if (this.isBot(seat ?? 0)) this.ahead = this.ahead.filter((other) => other !== seat);
    else if (!timedOut && !isQuit(move))
      this.ahead = [...new Set([...this.ahead, ...(await this.activeSeats()).filter(this.isBot)])];
  }

  async play(): Promise<void> {
    const { run } = this;
    for (let seat; (seat = this.nextToMove(await this.activeSeats()));) {
      if (this.maySearch()) {
        this.thinking = seat;
        return;
      }
      if (run.turns.length >= MANY_TURNS) await this.command.growLarge();
      const first = seat;
      const refusal = await run.takeSlice((snapshot, taken) => {
        const mover = taken === 0 ? first : this.nextInSlice(snapshot, taken);
        return mover ? { move: this.plainMove(snapshot, mover), seat: mover } : undefined;
      });
      if (refusal) throw botRefused(run.rules.definition.name, refusal.detail);
    }
  }

  private readonly isBot = (seat: number) => this.before.seating.seats[seat - 1]?.isBot === true;

  private activeSeats() {
    const { rules, snapshot } = this.run;
    if (!isFull(this.before.seating)) return [];
    return underGatheredTimer(rules.definition, () => rules.activeSeats(snapshot));
  }

  private plainMove(snapshot: Snapshot, seat: number) {
    const { rules } = this.run;
    const hint = rules.hint(snapshot, seat);
    if (!isRefusal(hint)) return hint.move;
    const random = Random.seeded(rules.terms.seed, `bot/${snapshot.turn}`);
    return rules.randomMove(snapshot, seat, random);
  }

  private nextToMove(active: readonly number[]): number | undefined {
    for (let seat; (seat = this.ahead.shift());) if (active.includes(seat)) return seat;
    return active.every(this.isBot) ? active[0] : undefined;
  }

  /** A timer costs more than a move, so bots that play on among themselves share one. */
  private nextInSlice(snapshot: Snapshot, taken: number): number | undefined {
    const { rules, turns } = this.run;
    if (this.ahead.length > 0 || turns.length + taken === MANY_TURNS) return undefined;
    return this.nextToMove(rules.activeSeats(snapshot));
  }

  /** A game may have lost its `sampleState` since it began, and its last person. */
  private maySearch(): boolean {
    const { rules, snapshot } = this.run;
    const { botLevel, seats } = this.before.seating;
    const { fromTurn, ms } = this.searched;
    if (!botLevel || !rules.definition.sampleState) return false;
    if (snapshot.turn - fromTurn >= MOST_TURNS_SEARCHED || ms >= MOST_SEARCHING_MS) return false;
    return seats.some(({ isBot }, index) => !isBot && !hasLeft(snapshot, index + 1));
  }
}

/** Enough to tell callers apart, so that no address is stored as it is. */
const digest = (text: string) => sha256(text).slice(0, 12);

/** The caller in whose turn the server does long work for a game. */
export const starterOf = ({ seating }: SeatedGame): Caller => ({ ...SERVER, ...seating.starter });

export const botRefused = (kind: string, detail: string) =>
  new GameFault(kind, 'play', `it refused its bot's move: ${detail}`);
