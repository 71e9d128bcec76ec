import { STAT_NAMES, stageList } from './conditions';
import type { BattleMove, FightingPokemon, KnownMove, PokemonStats, SeenPokemon } from './types';
import { signed } from './view';

export const describe = ({ species, types, level }: SeenPokemon): string =>
  `${species} (${types.join('/')}, level ${level})`;

export function withHp(pokemon: FightingPokemon): string {
  const { hp, maxHp, status, isConfused, stages = {} } = pokemon;
  return [
    `${describe(pokemon)}: ${hp}/${maxHp} HP`,
    status,
    isConfused && 'confused',
    ...stageList(stages).map(([stat, stage]) => `${STAT_NAMES[stat]} ${signed(stage)}`),
  ]
    .filter(Boolean)
    .join(', ');
}

type Member = FightingPokemon & {
  readonly moves?: readonly KnownMove[];
  readonly stats?: PokemonStats;
};

/** One of a team, with what is known of its stats and moves on the lines below. */
export function memberLines(label: string, member: Member): string[] {
  const head = `${label} ${withHp(member)}`;
  if (member.hp === 0) return [`${head}, fainted`];
  const stats = stageList(member.stats ?? {}).map(
    ([stat, value]) => `${STAT_NAMES[stat]} ${value}`,
  );
  const moves = (member.moves ?? []).map(
    ({ name, type, power, pp }) => `${name} (${type}${power ? ` ${power}` : ''}, ${pp} PP)`,
  );
  const details = [stats, moves].filter((facts) => facts.length > 0);
  return [head, ...details.map((facts) => `${' '.repeat(label.length)} ${facts.join(', ')}`)];
}

export const moveLines = (moves: readonly BattleMove[]): string[] =>
  moves.map((move, index) => {
    const { name, type, category, power, accuracy, priority, pp, maxPp, effect } = move;
    const facts = [
      `${type} ${category}`,
      power > 0 && `power ${power}`,
      accuracy && `accuracy ${accuracy}`,
      priority !== 0 && `priority ${signed(priority)}`,
      `${pp}/${maxPp} PP`,
      outlook(move),
      effect,
    ];
    return `use ${index + 1}: ${name} (${facts.filter(Boolean).join(', ')})`;
  });

/** Empty for a move that works as usual. */
export function outlook({ effectiveness }: BattleMove): string {
  if (effectiveness === 0) return 'no effect';
  if (effectiveness === 1) return '';
  return effectiveness > 1 ? 'super effective' : 'not very effective';
}
