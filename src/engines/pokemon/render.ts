import { describe, memberLines, moveLines, withHp } from '../battle/text';
import type { Position } from '../kit';
import type { PartyPokemon, PokemonBattle, PokemonView } from './types';

export function prompt({ phase, battle }: PokemonView, playerName: string): string {
  switch (phase) {
    case 'exploring':
      return `${playerName}, enter a direction (N, W, S, or E) to move:`;
    case 'choosing':
      return `${playerName}, send out a Pokemon (choose and its slot) or Run Away:`;
    case 'battling':
      return battle?.moves
        ? `${playerName}, use a move (use and its name), throw, choose or potion (and a slot), or run:`
        : `${playerName}, Run Away, Attack or Change Pokemon (choose and its slot):`;
  }
}

export function render(view: PokemonView, playerName: string): string {
  const { party, battle } = view;
  return [
    ...(battle ? battleLines(view, battle) : map(view)),
    '',
    partyHeading(view, playerName),
    ...party.flatMap((member) => memberLines(`${member.slot}.`, member)),
  ].join('\n');
}

/** Gives coordinates, and stats and moves only of those who are out or may be sent out for free. */
export function renderCompact(view: PokemonView, playerName: string): string {
  const { party, battle, phase, potions } = view;
  const hasFullBattles = potions !== undefined;
  const linesOf = (member: PartyPokemon) => {
    if (!hasFullBattles) return memberLines(`${member.slot}.`, member);
    const head = `${member.slot}. ${inBrief(member)}`;
    const [, stats, moves] = memberLines('', member);
    if (phase === 'choosing') return [head, stats, moves];
    return member.slot === battle?.activeSlot ? [head, stats] : [head];
  };
  return [
    ...(battle ? battleLines(view, battle) : [...map(view), ...placeLines(view)]),
    '',
    partyHeading(view, playerName),
    ...party.flatMap(linesOf).filter((line) => line !== undefined),
  ].join('\n');
}

function partyHeading({ captured, ranFrom, potions }: PokemonView, playerName: string) {
  const tally = potions === undefined ? `ran from ${ranFrom}` : `potions ${potions}`;
  return `${playerName}'s party (captured ${captured}, ${tally}):`;
}

function inBrief({ species, types, level, hp, maxHp, status }: PartyPokemon) {
  if (hp === 0) return `${species} fainted`;
  return [species, types.join('/'), `L${level}`, `${hp}/${maxHp}`, status]
    .filter(Boolean)
    .join(' ');
}

function placeLines({ trainer, wild, unmet = [], groundPotions = [] }: PokemonView): string[] {
  const listed = (heading: string, places: readonly Position[]) =>
    places.length > 0 ? [`${heading} ${places.map(({ x, y }) => `${x},${y}`).join(' ')}`] : [];
  return [
    ...listed('You are at x,y', [trainer]),
    ...listed(
      'Wild:',
      [...wild, ...unmet].sort((a, b) => a.y - b.y),
    ),
    ...listed('Potions:', groundPotions),
  ];
}

function battleLines({ party }: PokemonView, battle: PokemonBattle): string[] {
  const { wild, activeSlot, moves, catchChance = 0 } = battle;
  const active = party.find(({ slot }) => slot === activeSlot);
  const ball = `throw: Poké Ball (holds ${Math.round(catchChance * 100)}% of the time)`;
  return [
    `Wild ${withHp(wild)}`,
    ...(active ? [`Your ${withHp(active)}`] : []),
    ...(moves ? ['', ...moveLines(moves), ball] : []),
  ];
}

/** A row has at most one wild Pokémon, so its name fits beside the row. */
const map = ({ grid, wild }: PokemonView) =>
  grid.map((row, y) => {
    const resident = wild.find((one) => one.y === y);
    return resident ? `${row}  ${describe(resident)}` : row;
  });
