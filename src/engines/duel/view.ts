import { at, sum } from '../../common/lists';
import { moveNamed } from '../battle/data';
import { STANDARD_DEX as dex } from '../battle/dex';
import { isStanding } from '../battle/pokemon';
import { activeOf } from '../battle/turn';
import { battleMoves, knownMoves, lookAt, statsOf } from '../battle/view';
import { PICKED } from './deal';
import { formatMove } from './moves';
import { otherSeat, phaseOf, playerAt, SEATS } from './state';
import type { Player, State } from './state';
import type { DuelPokemon, DuelView } from './types';

export function view(state: State, viewer?: number): DuelView {
  const { round } = state;
  const phase = phaseOf(state);
  const sides = SEATS.map((seat) => {
    const player = playerAt(state, seat);
    const standing = phase === 'picking' ? PICKED : player.team.filter(isStanding).length;
    return { seat, standing, team: seat === viewer ? ownTeam(player) : revealedTeam(player) };
  });
  const seen: DuelView = { phase, round, sides };
  if (!viewer) return seen;

  const [own, foe] = [playerAt(state, viewer), playerAt(state, otherSeat(viewer))];
  if (phase === 'picking') seen.picks = [...own.picks];
  if (phase === 'battling') seen.moves = battleMoves(dex, activeOf(own), activeOf(foe));
  if (own.choice) seen.choice = formatMove(own.choice);
  return seen;
}

function memberAt(player: Player, slot: number): DuelPokemon {
  const member = at(player.team, slot - 1);
  const seen: DuelPokemon = Object.assign(lookAt(dex, member), { moves: knownMoves(member) });
  if (slot === player.slot) seen.isActive = true;
  return seen;
}

const ownTeam = (player: Player) =>
  player.team.map((member, index) =>
    Object.assign(memberAt(player, index + 1), { slot: index + 1, stats: statsOf(dex, member) }),
  );

/** Moves go by name, since their own order would hint at those not yet used. */
const revealedTeam = (player: Player) =>
  player.revealed.map((slot) => {
    const member = memberAt(player, slot);
    member.moves = member.moves
      .filter(({ name, pp }) => pp < moveNamed(name).pp)
      .sort((a, b) => (a.name < b.name ? -1 : 1));
    return member;
  });

/** The share of the other side's HP that is gone. */
export function progress({ sides }: DuelView, viewer: number): number {
  const { team } = at(sides, otherSeat(viewer) - 1);
  return (100 * sum(team.map(({ hp, maxHp }) => 1 - hp / maxHp))) / PICKED;
}
