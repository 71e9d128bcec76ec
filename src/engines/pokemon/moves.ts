import { at } from '../../common/lists';
import { capitalise } from '../../common/text';
import { describeUse, usableMoves } from '../battle/choices';
import { step, symbolAt } from '../kit';
import type { MoveDescription } from '../kit';
import { COMPASS, DIRECTIONS, TREE } from './terrain';
import type { Direction } from './terrain';
import type { PokemonView } from './types';

export type Move =
  | { readonly verb: 'walk'; readonly direction: Direction }
  | { readonly verb: 'choose'; readonly slot: number }
  | { readonly verb: 'attack' }
  | { readonly verb: 'run' };

const PLAIN_MOVES = new Map<string, Move>([
  ...DIRECTIONS.flatMap((direction) =>
    [direction, direction.charAt(0)].map((word) => [word, { verb: 'walk', direction }] as const),
  ),
  ['attack', { verb: 'attack' }],
  ['run', { verb: 'run' }],
  ['run away', { verb: 'run' }],
]);

const CHOOSE = /^(?:choose|change(?: pok[eé]mon)?) (-?\d+)$/;

export function parseMove(text: string): Move | undefined {
  const words = text.toLowerCase();
  const slot = CHOOSE.exec(words)?.[1];
  return slot === undefined ? PLAIN_MOVES.get(words) : { verb: 'choose', slot: Number(slot) };
}

export type FullMove =
  | Exclude<Move, { verb: 'attack' }>
  | { readonly verb: 'use'; readonly move: string }
  | { readonly verb: 'potion'; readonly slot: number }
  | { readonly verb: 'throw' };

export function parseFullMove(text: string): FullMove | undefined {
  const name = /^use (.+)$/i.exec(text)?.[1];
  if (name) return { verb: 'use', move: name };
  const slot = /^potion (-?\d+)$/i.exec(text)?.[1];
  if (slot) return { verb: 'potion', slot: Number(slot) };
  if (/^throw(?: ball)?$/i.test(text)) return { verb: 'throw' };
  const move = parseMove(text);
  return move?.verb === 'attack' ? undefined : move;
}

export function formatMove(move: Move | FullMove): string {
  if (move.verb === 'walk') return move.direction;
  if (move.verb === 'use') return `use ${move.move}`;
  return 'slot' in move ? `${move.verb} ${move.slot}` : move.verb;
}

export function legalMoves({ grid, trainer, party, battle, potions }: PokemonView): string[] {
  const standing = party.filter(({ hp }) => hp > 0);
  const cures = potions
    ? standing.filter(({ hp, maxHp }) => hp < maxHp).map(({ slot }) => `potion ${slot}`)
    : [];
  if (!battle) {
    const isOpen = (way: Direction) => symbolAt(grid, step(trainer, COMPASS[way])) !== TREE;
    return [...DIRECTIONS.filter(isOpen), ...cures];
  }
  const choices = standing
    .filter(({ slot }) => slot !== battle.activeSlot)
    .map(({ slot }) => `choose ${slot}`);
  if (battle.activeSlot === undefined) return [...choices, 'run'];
  return battle.moves
    ? [...usableMoves(battle.moves), 'throw', ...choices, ...cures, 'run']
    : ['attack', ...choices, 'run'];
}

export function describeMove({ party, battle }: PokemonView, text: string): MoveDescription {
  const move = parseFullMove(text);
  switch (move?.verb) {
    case 'walk':
      return { type: 'walk', label: capitalise(text), direction: move.direction };
    case 'use':
      return describeUse(battle?.moves ?? [], move.move);
    case 'throw': {
      const catchChance = battle?.catchChance ?? 0;
      return { label: `Throw a Poké Ball (${Math.round(catchChance * 100)}%)`, catchChance };
    }
    case 'choose':
    case 'potion': {
      const { slot, species } = at(party, move.slot - 1);
      const label = move.verb === 'choose' ? `Send out ${species}` : `Give ${species} a potion`;
      return { type: move.verb, label, slot, species };
    }
    default:
      return { label: text === 'run' ? 'Run away' : capitalise(text) };
  }
}
