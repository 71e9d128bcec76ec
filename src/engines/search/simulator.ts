import { range, sum } from '../../common/lists';
import { isRefusal, type GameDefinition, type Seen } from '../kit';
import { callHook, demand, GameFault } from '../kit/faults';
import { Random } from '../kit/random';
import { placesIn, resultFor, seatsIn, snapshotAt } from '../kit/snapshot';
import type { Leaver, Snapshot } from '../kit/snapshot';
import { Xoroshiro, type RandomState } from '../xoroshiro';

/** All that a search is told. The state, the layout and the seed are not in it. */
export interface Knowledge {
  readonly definition: GameDefinition;
  readonly options: unknown;
  /** Left out in a game for one. */
  readonly seats?: number;
  readonly seen: Seen<unknown>;
  readonly turn: number;
  readonly maxTurns: number;
  readonly leavers?: readonly Leaver[];
}

/** A turn of an imagined game. */
export interface Position {
  readonly state: unknown;
  readonly layout: unknown;
  readonly turn: number;
  /** Whether the move that led here is hidden from the other seats. */
  readonly isSealed?: boolean;
  readonly end?: Snapshot;
}

const TURN_LIMIT = { status: 'ended', reason: 'turn-limit' } as const;

const bitsOf = (random: Random) => random.between(-(2 ** 31), 2 ** 31 - 1);

/** Plays imagined games by a definition's hooks, without the checks and spellings of a real one. */
export class Simulator {
  /** The one that searches. */
  readonly seat: number;
  /** Those that have not left. */
  readonly seats: readonly number[];
  /** How many random numbers the game has drawn. While it stands still, nothing is left to luck. */
  draws = 0;
  private dice = new Xoroshiro([0, 0, 0, 1]);
  private readonly worlds: RandomState[] = [];
  private readonly random = new Random({ next: () => this.draw() });

  constructor(
    private readonly known: Knowledge,
    private readonly luck: Random,
  ) {
    this.seat = known.seen.seat ?? 1;
    this.seats = seatsIn(known.seats ?? 1, known.leavers);
  }

  /**
   * The same `world` has the same secrets, and then the same luck. Moves that are tried in the same
   * worlds can be told apart in fewer games.
   */
  sample(world: number): Position {
    const { seat, random } = this;
    const { definition, options, seen, turn } = this.known;
    this.dice = new Xoroshiro((this.worlds[world] ??= range(4).map(() => bitsOf(this.luck))));
    return callHook(definition, 'sampleState', () => {
      const sampled = definition.sampleState?.({ view: seen.view, seat, options, random });
      demand(sampled?.state !== undefined, 'it must return { state }');
      return { state: sampled.state, layout: sampled.layout ?? null, turn };
    });
  }

  play({ state, layout, turn: last }: Position, seat: number, move: string): Position {
    const { definition, options, seats, maxTurns, leavers } = this.known;
    const turn = last + 1;
    const step = callHook(definition, 'play', () =>
      definition.play({ state, layout, options, move, seat, turn, random: this.random }),
    );
    if (isRefusal(step)) {
      const fault = `in a sampled state, "${move}" is listed or hinted, but refused: ${step.detail}`;
      throw new GameFault(definition.name, 'play', fault);
    }
    const ending = step.ending ?? (turn < maxTurns ? undefined : TURN_LIMIT);
    const end = ending && snapshotAt(turn, { state: step.state, ending }, seats, seat, leavers);
    return { state: step.state, layout, turn, isSealed: step.sealed, end };
  }

  activeSeats({ state, layout }: Position): readonly number[] {
    const { definition, options, seats, leavers } = this.known;
    if (!seats) return this.seats;
    return callHook(definition, 'activeSeats', () => {
      const named = definition.activeSeats?.({ state, layout, options });
      const active = leavers ? named?.filter((seat) => this.seats.includes(seat)) : named;
      demand(active?.length, 'a sampled game in play needs a seat to move');
      return active;
    });
  }

  look({ state, layout }: Position, viewer: number): Seen<unknown> {
    const { definition, options, seats, seen } = this.known;
    const seat = seats && viewer;
    const view = callHook(definition, 'view', () =>
      definition.view({ state, layout, options, seat }),
    );
    return { view, seat, playerName: seen.playerName, names: seen.names };
  }

  legalMoves(seen: Seen<unknown>): readonly string[] {
    const { definition } = this.known;
    return callHook(definition, 'legalMoves', () => {
      const moves = definition.legalMoves(seen);
      demand(moves.length > 0, 'an active seat has no move');
      return moves;
    });
  }

  hint(seen: Seen<unknown>, turn: number): string | undefined {
    const { definition, maxTurns } = this.known;
    const turnsLeft = maxTurns - turn;
    const hint = callHook(definition, 'hint', () => definition.hint?.({ ...seen, turnsLeft }));
    return hint?.move;
  }

  statusOf({ end }: Position, seat: number): Snapshot['status'] {
    return end ? resultFor(end, seat).status : 'playing';
  }

  /**
   * What a position is worth to each of `seats`, from 0 to 1: the share of the others that it is
   * placed above or, before the end, its lead in `progress`.
   */
  worth(position: Position): number[] {
    const { seats } = this.known;
    if (!seats) {
      const status = this.statusOf(position, this.seat);
      return [status === 'won' ? 1 : status === 'lost' ? 0 : this.progress(position, this.seat)];
    }
    const places = position.end && placesIn(position.end, seats);
    const merits = this.seats.map((seat) =>
      places ? -(places[seat - 1] ?? seats) : this.progress(position, seat),
    );
    return merits.map((own) => {
      const leads = merits.map((other) => (places ? Math.sign(own - other) : own - other));
      return 0.5 + sum(leads) / (2 * (merits.length - 1));
    });
  }

  private draw(): number {
    this.draws++;
    return bitsOf(this.dice);
  }

  private progress(position: Position, seat: number): number {
    const { definition } = this.known;
    if (!definition.progress) return 0;
    const seen = this.look(position, seat);
    const given = callHook(definition, 'progress', () => definition.progress?.(seen) ?? 0);
    return given > 0 ? Math.min(99, given) / 100 : 0;
  }
}
