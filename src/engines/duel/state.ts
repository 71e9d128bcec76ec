import { at } from '../../common/lists';
import { isStanding } from '../battle/pokemon';
import { activeOf } from '../battle/turn';
import type { Action, Side } from '../battle/turn';
import { PICKED } from './deal';
import type { DuelPhase } from './types';

export const SEATS = [1, 2] as const;

/** Its team is the six that were dealt until both sides have picked, and then its three. */
export interface Player extends Side {
  readonly picks: readonly number[];
  /** The slots that have come out, in that order. */
  readonly revealed: readonly number[];
  /** What it has chosen, until the other side has too. */
  readonly choice?: Exclude<Action, { verb: 'pass' }>;
}

export interface State {
  /** 0 while picking. */
  readonly round: number;
  readonly players: readonly Player[];
}

export const playerAt = ({ players }: State, seat: number): Player => at(players, seat - 1);

export const otherSeat = (seat: number): number => 3 - seat;

export const withPlayer = (state: State, seat: number, player: Player): State => ({
  ...state,
  players: state.players.with(seat - 1, player),
});

const needsReplacement = (player: Player) => !isStanding(activeOf(player));

export function phaseOf({ round, players }: State): DuelPhase {
  if (round === 0) return 'picking';
  return players.some(needsReplacement) ? 'replacing' : 'battling';
}

export function activeSeats(state: State): number[] {
  const phase = phaseOf(state);
  return SEATS.filter((seat) => {
    const player = playerAt(state, seat);
    if (phase === 'picking') return player.picks.length < PICKED;
    return !player.choice && (phase === 'battling' || needsReplacement(player));
  });
}
