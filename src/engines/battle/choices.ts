import { at } from '../../common/lists';
import { isRefusal, refuse } from '../kit';
import type { MoveDescription, Refusal } from '../kit';
import { STRUGGLE } from './data';
import type { Dex } from './dex';
import type { Pokemon } from './pokemon';
import { outlook } from './text';
import type { BattleMove } from './types';

const letters = (name: string) => name.toLowerCase().replace(/[ -]/g, '');

/** The name of the move that `use` was given, by name or by its place from 1. */
export function findMove(dex: Dex, pokemon: Pokemon, typed: string): string | Refusal {
  const isSpent = pokemon.pp.every((left) => left === 0);
  const moves = isSpent ? [STRUGGLE.name] : pokemon.moves;
  const index = /^\d+$/.test(typed)
    ? Number(typed) - 1
    : moves.findIndex((name) => letters(name) === letters(typed));

  const name = moves[index];
  const species = dex.species(pokemon.number).name;
  if (name === undefined) {
    const has = isSpent
      ? 'has no PP left, so it can only use Struggle'
      : `knows ${moves.join(', ')}`;
    return refuse('no-such-move', `"${typed}" is not one of its moves: ${species} ${has}.`);
  }
  if (!isSpent && at(pokemon.pp, index) === 0) {
    return refuse('no-pp', `${name} has no PP left; use another of ${species}'s moves.`);
  }
  return name;
}

/** The member of a team in that slot, if it has not fainted. */
export function findStanding(dex: Dex, team: readonly Pokemon[], slot: number): Pokemon | Refusal {
  const member = team[slot - 1];
  if (!member) return noSuchSlot(team.length);
  if (member.hp > 0) return member;
  const species = dex.species(member.number).name;
  return refuse('fainted', `${species} has fainted; choose a Pokémon that has HP left.`);
}

export function noSuchSlot(size: number): Refusal {
  const slots = size === 1 ? 'only slot 1' : `slots 1 to ${size}`;
  return refuse('no-such-slot', `There is no such slot; your party has ${slots}.`);
}

/** The member of a team in that slot, if it can be sent out. */
export function findReserve(
  dex: Dex,
  { team, slot: out }: { readonly team: readonly Pokemon[]; readonly slot?: number },
  slot: number,
): Pokemon | Refusal {
  const member = findStanding(dex, team, slot);
  if (slot !== out || isRefusal(member)) return member;
  const species = dex.species(member.number).name;
  return refuse('already-out', `${species} is already out; use a move or choose another.`);
}

export const usableMoves = (moves: readonly BattleMove[]): string[] =>
  moves.filter(({ pp }) => pp > 0).map(({ name }) => `use ${name}`);

export function describeUse(moves: readonly BattleMove[], name: string): MoveDescription {
  const move = moves.find((one) => one.name === name);
  if (!move) return { type: 'use' };
  const notes = [move.type, `${move.pp}/${move.maxPp} PP`, outlook(move)].filter(Boolean);
  const { type: moveType, ...details } = move;
  return { type: 'use', label: `${name} (${notes.join(', ')})`, moveType, ...details };
}
