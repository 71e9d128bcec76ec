import { at, mean, range } from '../../common/lists';
import { isRefusal, type GameDefinition, type Seen } from '../kit';
import { callHook, demand, GameFault } from '../kit/faults';
import { NO_ARGUMENTS, openMovesOf, readMove, sampleMove } from '../kit/open-moves';
import { spell, type Offer, type ReadMove } from '../kit/open-moves';
import { Random } from '../kit/random';
import { placesIn, resultFor, seatsIn, snapshotAt } from '../kit/snapshot';
import type { Lineup, Snapshot } from '../kit/snapshot';
import { teamOf } from '../kit/teams';
import { Xoroshiro, type RandomState } from '../xoroshiro';

/** All that a search is told. The state, the layout and the seed are not in it. */
export interface Knowledge extends Lineup {
  readonly definition: GameDefinition;
  readonly options: unknown;
  /** Left out in a game for one. */
  readonly seats?: number;
  readonly seen: Seen<unknown>;
  readonly turn: number;
  readonly maxTurns: number;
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

/** How many times `sampleMove` is asked, for a choice other than the one that is searched. */
const FEW_SAMPLES = 6;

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
  private sampling?: RandomState;
  private readonly worlds: RandomState[] = [];
  /** The open moves that have been drawn, by their texts. */
  private readonly drawn = new Map<string, ReadMove>();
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
    this.dice = new Xoroshiro((this.worlds[world] ??= this.newState()));
    return callHook(definition, 'sampleState', () => {
      const sampled = definition.sampleState?.({ view: seen.view, seat, options, random });
      demand(sampled?.state !== undefined, 'it must return { state }');
      return { state: sampled.state, layout: sampled.layout ?? null, turn };
    });
  }

  play({ state, layout, turn: last }: Position, seat: number, text: string): Position {
    const { known } = this;
    const { definition, options, seats, maxTurns } = known;
    const { move = text, args = NO_ARGUMENTS } = this.drawn.get(text) ?? {};
    const turn = last + 1;
    const step = callHook(definition, 'play', () =>
      definition.play({ state, layout, options, move, args, seat, turn, random: this.random }),
    );
    if (isRefusal(step)) {
      const fault = `in a sampled state, "${text}" is on offer, but refused: ${step.detail}`;
      throw new GameFault(definition.name, 'play', fault);
    }
    const ending = step.ending ?? (turn < maxTurns ? undefined : TURN_LIMIT);
    const end = ending && snapshotAt(turn, { state: step.state, ending }, seats, seat, known);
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

  /**
   * The legal moves, and some samples of the open ones. Without `random`, the same view gives the
   * same samples, so that a tree can learn about them.
   */
  moves(seen: Seen<unknown>, samples = FEW_SAMPLES, random?: Random): readonly string[] {
    const { definition } = this.known;
    const offer = this.offerIn(seen);
    if (!offer.openMoves?.length) return offer.legalMoves;
    random ??= new Xoroshiro((this.sampling ??= this.newState()));
    const sampled = range(samples).map(() => sampleMove(definition, seen, offer, random));
    return [...new Set([...offer.legalMoves, ...sampled.map((text) => this.noted(text, offer))])];
  }

  hint(seen: Seen<unknown>, turn: number): string | undefined {
    const { definition, maxTurns } = this.known;
    const turnsLeft = maxTurns - turn;
    const hint = callHook(definition, 'hint', () => definition.hint?.({ ...seen, turnsLeft }));
    if (!hint || !definition.openMoves) return hint?.move;
    const offer = this.offerIn(seen);
    return this.noted(spell(hint, offer), offer);
  }

  statusOf({ end }: Position, seat: number): Snapshot['status'] {
    return end ? resultFor(end, seat).status : 'playing';
  }

  /**
   * What a position is worth to each of `seats`, from 0 to 1: the share of its opponents that it is
   * placed above or, before the end, its team's lead in `progress`.
   */
  worth(position: Position): number[] {
    const { seats, teams } = this.known;
    if (!seats) {
      const status = this.statusOf(position, this.seat);
      return [status === 'won' ? 1 : status === 'lost' ? 0 : this.progress(position, this.seat)];
    }
    const places = position.end && placesIn(position.end, seats);
    const meritOf = (seat: number) =>
      places ? -(places[seat - 1] ?? seats) : this.progress(position, seat);
    const merits = this.seats.map(meritOf);
    return this.seats.map((seat) => {
      const team = teamOf(teams, seat);
      const isMate = (_: number, index: number) => team.includes(at(this.seats, index));
      const own = mean(merits.filter(isMate));
      const others = merits.filter((merit, index) => !isMate(merit, index));
      return 0.5 + mean(others.map((other) => (places ? Math.sign(own - other) : own - other))) / 2;
    });
  }

  private offerIn(seen: Seen<unknown>): Offer {
    const { definition } = this.known;
    const openMoves = openMovesOf(definition, seen);
    return callHook(definition, 'legalMoves', () => {
      const legalMoves = definition.legalMoves(seen);
      demand(legalMoves.length > 0 || openMoves?.length, 'an active seat has no move');
      return { legalMoves, openMoves };
    });
  }

  /** Keeps the arguments of an open move, for when its text is played. */
  private noted(text: string, offer: Offer): string {
    if (!offer.openMoves?.length || this.drawn.has(text)) return text;
    const read = readMove(text, offer);
    if (isRefusal(read)) throw new GameFault(this.known.definition.name, 'sampleMove', read.detail);
    this.drawn.set(text, read);
    return text;
  }

  private newState(): RandomState {
    return range(4).map(() => bitsOf(this.luck));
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
