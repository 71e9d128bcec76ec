import type { GameRules } from '../../engines/kit/rules';
import { hasLeft, type Snapshot } from '../../engines/kit/snapshot';
import type {
  Change,
  ListedGame,
  SeatedGame,
  Seating,
  StoredGame,
  StoredSeat,
  Turn,
} from '../../store/store';

const MOST_TURNS_TOLD = 1000;

export const isEmpty = ({ invite, isFree }: StoredSeat): boolean => Boolean(invite ?? isFree);

export const isFull = ({ seats }: Seating): boolean => !seats.some(isEmpty);

/** Whether it has yet to begin, for want of players. */
export const isWaiting = ({ seating, snapshot }: ListedGame): boolean =>
  seating !== undefined && snapshot.status === 'playing' && !isFull(seating);

/** Whether its seat has no move, whatever the rules say: the game has yet to begin, or bots go first. */
export const mustWait = (game: StoredGame): boolean =>
  isWaiting(game) ||
  (game.seating?.botTurn !== undefined &&
    ownSeat(game)?.choiceSince === undefined &&
    !hasLeft(game.snapshot, game.seat));

/** Whether it waits for strangers, among whom its seats will be dealt. */
export const isUndealt = ({ seating }: ListedGame): boolean =>
  seating?.table !== undefined && seating.table.rematchOf === undefined;

/** Those who are waited for count too. */
export const countPeople = ({ seating }: StoredGame): number =>
  seating?.seats.filter(({ isBot }) => !isBot).length ?? 1;

export const ownSeat = ({ seating, seat }: ListedGame): StoredSeat | undefined =>
  seating?.seats[(seat ?? 0) - 1];

/** The seat whose view and events this game shows. With none, they are a spectator's. */
export const viewerOf = ({ seating, seat }: StoredGame): number | undefined =>
  seating?.table ? undefined : seat;

export const hostOf = ({ seats }: Seating): StoredSeat | undefined =>
  seats.find(({ isHost }) => isHost) ?? seats.find((seat) => !seat.isBot && !isEmpty(seat));

export const withSeats = (game: SeatedGame, seats: readonly StoredSeat[]): SeatedGame => ({
  ...game,
  seating: { ...game.seating, seats },
});

export const withOwnSeat = (game: SeatedGame, own: StoredSeat): SeatedGame =>
  withSeats(game, game.seating.seats.with((game.seat ?? 1) - 1, own));

/** Stores a seating that has changed with no turn played. */
export const reseating = (game: SeatedGame): Change => ({
  type: 'advanceGame',
  game: { ...game, revision: game.revision + 1 },
  turns: [],
});

interface Steps {
  readonly before: Snapshot;
  readonly snapshot: Snapshot;
  readonly turns: readonly Turn[];
  readonly at: number;
}

/** A move that was played for a seat is news to it, and so does not count as its last. */
const movesOf = ({ defaultMoves = 0 }: StoredSeat, { turn, isDefault }: Turn): StoredSeat =>
  isDefault ? { defaultMoves: defaultMoves + 1 } : { lastTurn: turn, defaultMoves: undefined };

/** Notes who has moved, who has a choice to make now and since when, and when their time is up. */
export function seatingAfter(seating: Seating, rules: GameRules, steps: Steps): Seating {
  const { before, snapshot, turns, at } = steps;
  const { moveSeconds, table } = seating;
  const active = isFull(seating) ? rules.activeSeats(snapshot) : [];
  const choicesOf = (position: Snapshot, seat: number) => {
    const { legalMoves, openMoves } = rules.observe(position, seat);
    return JSON.stringify([legalMoves, openMoves]);
  };

  const seats = seating.seats.map((holder, index): StoredSeat => {
    const seat = index + 1;
    const moved = turns.findLast((turn) => turn.seat === seat);
    const isPerson = !holder.isBot && !isEmpty(holder);
    const progress =
      isPerson && rules.definition.progress ? rules.progressOf(snapshot, seat) : holder.progress;
    const next = (choiceSince?: number, deadline?: number) =>
      Object.assign({}, holder, {
        ...(moved && movesOf(holder, moved)),
        choiceSince,
        deadline,
        progress,
      });
    if (!active.includes(seat)) return next();
    if (holder.isBot) return next(snapshot.turn);
    if (moved || holder.choiceSince === undefined) {
      if (seating.botTurn) return next();
      return next(snapshot.turn, moveSeconds && at + moveSeconds * 1000);
    }
    const isSameChoice =
      turns.every(({ sealed }) => sealed) && choicesOf(before, seat) === choicesOf(snapshot, seat);
    return next(isSameChoice ? holder.choiceSince : snapshot.turn, holder.deadline);
  });
  // A cancelled table waits for nobody, and still shows no hand.
  if (table && snapshot.status !== 'playing')
    return { ...seating, seats, table: { rematchOf: table.rematchOf } };
  return { ...seating, seats };
}

/** A seat is told all that has happened since its own last move, or else since the opening. */
export const firstUnseenTurn = (game: StoredGame): number =>
  game.seating
    ? Math.max(ownSeat(game)?.lastTurn ?? 0, game.snapshot.turn - MOST_TURNS_TOLD)
    : game.snapshot.turn;

/** The seating that a game would have had after these turns, with no clock running. */
export function seatingAt(seating: Seating, rules: GameRules, steps: Steps): Seating {
  const holders = seating.seats.map(
    ({ lastTurn, choiceSince, deadline, rematchId, ...holder }) => holder,
  );
  const { seats } = seatingAfter({ seats: holders }, rules, steps);
  return { ...seating, seats, botTurn: undefined };
}
