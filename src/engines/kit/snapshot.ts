import { mean, range } from '../../common/lists';
import type { Ending, EngineEvent, NewEvent, Outcome } from './definition';
import { areOneTeam, teamOf, withTeammates, type Teams } from './teams';
import type { Status } from './types';

/** The `endReason` of a game whose seats were never filled. */
export const CANCELLED = 'cancelled';

/** A seat that gave up its game. */
export interface Leaver {
  readonly seat: number;
  readonly reason: 'quit' | 'timeout';
  readonly turn: number;
}

/** How a game is going, or how it came out. */
export interface Standing {
  readonly turn: number;
  /** A game with seats is only ever `playing` or `ended`; `resultFor` gives each seat's own. */
  readonly status: Status;
  readonly endReason?: string;
  readonly winners?: readonly number[];
  /** By seat. */
  readonly scores?: readonly number[];
  /** How it ended, in the game's own words. */
  readonly detail?: string;
  /** Kept with the game, so that it can be forfeited and listed without its rules. */
  readonly teams?: Teams;
  /** In the order that they left. */
  readonly leavers?: readonly Leaver[];
  /** Whether the last to leave ended it, and not its own rules. */
  readonly isForfeit?: boolean;
}

/** Where a game stands after some turn. */
export interface Snapshot extends Standing {
  readonly state: unknown;
  /** Those of the latest turn. */
  readonly events: readonly EngineEvent[];
}

export type Result = Pick<Standing, 'status' | 'endReason'>;

export const seatNumbers = (seats: number): number[] => range(seats).map((index) => index + 1);

export const seatsBut = (seats: number, others: readonly number[]): number[] =>
  seatNumbers(seats).filter((seat) => !others.includes(seat));

export const hasLeft = ({ leavers }: Pick<Standing, 'leavers'>, seat?: number): boolean =>
  leavers?.some((leaver) => leaver.seat === seat) ?? false;

/** Those that have not left. */
export const seatsIn = (seats: number, leavers?: readonly Leaver[]): number[] =>
  seatNumbers(seats).filter((seat) => !hasLeft({ leavers }, seat));

/** Who plays with whom, and who plays no longer. */
export type Lineup = Pick<Standing, 'teams' | 'leavers'>;

/** `mover` is whom an ending of `won` or `lost` speaks of, in a game with `seats`. */
export function snapshotAt(
  turn: number,
  { state, events: given = [], ending }: Outcome<unknown>,
  seats?: number,
  mover = 1,
  { teams, leavers }: Lineup = {},
): Snapshot {
  const events = given.map((event) => (hasMessage(event) ? event : { ...event, message: '' }));
  if (!ending) return { turn, status: 'playing', teams, leavers, state, events };
  const reason = ending.status === 'ended' ? ending.reason : undefined;
  if (!seats) return { turn, status: ending.status ?? 'ended', endReason: reason, state, events };
  const winners = winnersOf(ending, seatsIn(seats, leavers), mover, teams);
  const endReason = reason ?? (winners.length === 0 ? 'draw' : undefined);
  const { scores, detail } = ending;
  return {
    turn,
    status: 'ended',
    endReason,
    winners,
    scores,
    detail,
    teams,
    leavers,
    state,
    events,
  };
}

const hasMessage = (event: NewEvent): event is EngineEvent => event.message !== undefined;

/** The mean, which is right whether each member has the team's score or a share of it. */
const scoreOf = (team: readonly number[], scores: readonly number[] = []) =>
  mean(team.map((seat) => scores[seat - 1] ?? 0));

function winnersOf(ending: Ending, stayed: number[], mover: number, teams?: Teams): number[] {
  if (areOneTeam(teams, stayed)) return stayed;
  if (ending.status === 'ended') return [];
  if (ending.status) {
    const own = teamOf(teams, mover);
    return stayed.filter((seat) => own.includes(seat) === (ending.status === 'won'));
  }
  if (ending.winners) {
    const named = teams ? new Set(withTeammates(teams, ending.winners)) : ending.winners;
    return [...named].filter((seat) => stayed.includes(seat));
  }
  const scoreAt = (seat: number) => scoreOf(teamOf(teams, seat), ending.scores);
  const highest = Math.max(...stayed.map(scoreAt));
  const best = stayed.filter((seat) => scoreAt(seat) === highest);
  return best.length < stayed.length ? best : [];
}

export function resultFor(standing: Standing, seat?: number): Result {
  const { status, endReason, winners, leavers, turn, isForfeit } = standing;
  if (seat === undefined) return { status, endReason };
  if (winners?.length) return { status: winners.includes(seat) ? 'won' : 'lost' };
  // Where the last of them run out of time together, those draw.
  const hasLost = leavers?.some((one) => one.seat === seat && !(isForfeit && one.turn === turn));
  return hasLost ? { status: 'lost' } : { status, endReason };
}

/**
 * Each seat's place, from 1, once a game has a result. Winners come first, then higher scores, and
 * last those who left, the later above the earlier. Ties share a place, and so do teammates, but
 * for one whom the game went on without.
 */
export function placesIn(standing: Standing, seats: number): number[] | undefined {
  const { winners, scores, teams, leavers, endReason, isForfeit, turn } = standing;
  if (!winners || endReason === CANCELLED) return undefined;
  const merits = seatNumbers(seats).map((seat): [number, number] => {
    const leaver = leavers?.find((one) => one.seat === seat);
    if (leaver) return [-1, leaver.turn];
    // In a forfeit, whoever has not won is the teammate of someone who has just left.
    if (isForfeit && !winners.includes(seat)) return [-1, turn];
    return [Number(winners.includes(seat)), scoreOf(teamOf(teams, seat), scores)];
  });
  return merits.map(
    ([tier, merit]) => 1 + merits.filter(([a, b]) => a > tier || (a === tier && b > merit)).length,
  );
}

/** With no seat, those that a spectator sees. */
export const eventsSeenBy = (events: readonly EngineEvent[], seat?: number): EngineEvent[] =>
  events.filter(({ seenBy }) => !seenBy || (seat !== undefined && seenBy.includes(seat)));
