import { at } from '../../common/lists';
import { describeUse, usableMoves } from '../battle/choices';
import type { MoveDescription } from '../kit';
import type { DuelPokemon, DuelView } from './types';

export type Move =
  | { readonly verb: 'use'; readonly move: string }
  | { readonly verb: 'pick' | 'choose'; readonly slot: number };

export function parseMove(text: string): Move | undefined {
  const [, word = '', rest = ''] = /^(\S+) (.+)$/.exec(text) ?? [];
  const verb = word.toLowerCase();
  if (verb === 'use') return { verb, move: rest };
  if (!/^-?\d+$/.test(rest)) return undefined;
  if (verb === 'pick') return { verb, slot: Number(rest) };
  return verb === 'choose' || verb === 'change'
    ? { verb: 'choose', slot: Number(rest) }
    : undefined;
}

export const formatMove = (move: Move): string =>
  `${move.verb} ${move.verb === 'use' ? move.move : move.slot}`;

export const teamOf = ({ sides }: DuelView, seat: number): DuelPokemon[] =>
  at(sides, seat - 1).team;

export function legalMoves(view: DuelView, seat: number): string[] {
  const { picks, moves = [] } = view;
  const team = teamOf(view, seat);
  const slots = (verb: string, isAllowed: (member: DuelPokemon, slot: number) => boolean) =>
    team.flatMap((member, index) => (isAllowed(member, index + 1) ? `${verb} ${index + 1}` : []));

  if (picks) return slots('pick', (_, slot) => !picks.includes(slot));
  return [...usableMoves(moves), ...slots('choose', ({ isActive, hp }) => !isActive && hp > 0)];
}

export function describeMove(view: DuelView, text: string, seat: number): MoveDescription {
  const move = parseMove(text);
  if (!move) return {};
  if (move.verb === 'use') return describeUse(view.moves ?? [], move.move);
  const { verb, slot } = move;
  const { species } = at(teamOf(view, seat), slot - 1);
  return {
    type: verb,
    label: `${verb === 'pick' ? 'Pick' : 'Send out'} ${species}`,
    slot,
    species,
  };
}
