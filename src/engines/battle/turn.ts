import { at } from '../../common/lists';
import type { EngineEvent } from '../kit';
import { statusDamage } from './conditions';
import { moveNamed } from './data';
import type { Dex } from './dex';
import { Field } from './field';
import type { Combatant, Luck, Owner } from './field';
import { speedOf, toFighter, toPokemon } from './fighter';
import { isStanding, withdrawn } from './pokemon';
import type { Pokemon } from './pokemon';
import { useMove } from './use-move';

export interface Side {
  readonly team: readonly Pokemon[];
  /** The place in the team of the one that is out, from 1. */
  readonly slot: number;
}

/** The caller has checked that it is allowed. A side that spent its turn otherwise passes. */
export type Action =
  | { readonly verb: 'use'; readonly move: string }
  | { readonly verb: 'choose'; readonly slot: number }
  | { readonly verb: 'pass' };

export interface Choice {
  readonly owner: Owner;
  readonly side: Side;
  readonly action: Action;
}

export interface TurnResult {
  readonly sides: [Side, Side];
  readonly events: EngineEvent[];
}

/** One side, for the length of a turn. */
interface Corner {
  readonly team: readonly Pokemon[];
  readonly out: Combatant;
  readonly action: Action;
}

type Corners = readonly [Corner, Corner];

/** Plays what both sides chose. Replacing a Pokémon that faints is left to the caller. */
export function playTurn(dex: Dex, luck: Luck, choices: readonly [Choice, Choice]): TurnResult {
  const field = new Field(dex, luck);
  const corners = [enter(field, choices[0]), enter(field, choices[1])] as const;
  useMoves(field, corners);
  sufferStatuses(field, corners);
  return { sides: [leave(corners[0]), leave(corners[1])], events: field.events };
}

/** Changes of Pokémon come before any move. */
function enter(field: Field, { owner, side, action }: Choice): Corner {
  const { team, slot } = action.verb === 'choose' ? changed(side, action.slot) : side;
  const out = Object.assign(toFighter(field.dex, at(team, slot - 1)), { owner, slot });
  if (action.verb === 'choose') field.report(out, 'sent-out', 'comes out.');
  return { team, out, action };
}

const changed = (side: Side, slot: number): Side => ({
  team: side.team.with(side.slot - 1, withdrawn(activeOf(side))),
  slot,
});

function useMoves(field: Field, corners: Corners): void {
  const priority = ({ action }: Corner) =>
    action.verb === 'use' ? (moveNamed(action.move).priority ?? 0) : 0;
  const [first, second] = inOrder(field, corners, priority);
  for (const [{ out: user, action }, { out: target }] of [
    [first, second],
    [second, first],
  ] as const) {
    if (action.verb !== 'use' || user.hp === 0 || corners.some(isBeaten)) continue;
    useMove(field, { move: moveNamed(action.move), user, target });
  }
}

/** Poison comes before burns. */
function sufferStatuses(field: Field, corners: Corners): void {
  for (const { out } of inOrder(field, corners, ({ out }) => Number(out.status === 'poison'))) {
    if (out.hp === 0 || corners.some(isBeaten)) continue;
    if (out.status === 'poison' || out.status === 'burn') {
      field.hurt(out, statusDamage(out), out.status);
    }
  }
}

const leave = ({ team, out }: Corner): Side => ({
  team: team.with(out.slot - 1, toPokemon(out)),
  slot: out.slot,
});

/** By rank, then by speed, then by the toss of a coin. */
function inOrder(field: Field, [a, b]: Corners, rank: (corner: Corner) => number): Corners {
  const lead = rank(a) - rank(b) || speedOf(a.out) - speedOf(b.out);
  return lead > 0 || (lead === 0 && field.luck.chance(0.5)) ? [a, b] : [b, a];
}

const isBeaten = ({ team, out }: Corner) =>
  out.hp === 0 && !team.some((one, index) => index !== out.slot - 1 && isStanding(one));

export const activeOf = ({ team, slot }: Side): Pokemon => at(team, slot - 1);
