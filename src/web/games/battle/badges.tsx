import type { Condition, Fighter, Stats } from '../../api/types';

/** All light enough to carry dark text. */
const COLORS = new Map(
  Object.entries({
    Bug: '#c3d35a',
    Dark: '#b3a097',
    Dragon: '#a99bf7',
    Electric: '#fbd949',
    Fairy: '#f9bfe3',
    Fighting: '#ec9273',
    Fire: '#ffa05e',
    Flying: '#b7cdf7',
    Ghost: '#b6a0d8',
    Grass: '#86d477',
    Ground: '#e3c07c',
    Ice: '#a8e8ec',
    Normal: '#dad4c2',
    Poison: '#d69be3',
    Psychic: '#ff9db8',
    Rock: '#c9b98a',
    Steel: '#bcc8d2',
    Water: '#7fbdfa',
  }),
);

export const colorOf = (type = '') => COLORS.get(type) ?? '#dad4c2';

export const TypeBadges = ({ types }: { types: string[] }) => (
  <span class="types">
    {types.map((type) => (
      <span key={type} style={{ background: colorOf(type) }}>
        {type}
      </span>
    ))}
  </span>
);

export function Health({ of: { species, hp, maxHp } }: { of: Fighter }) {
  const share = hp / maxHp;
  return (
    <span class="health">
      <span
        class="bar"
        role="meter"
        aria-label={`${species}’s HP`}
        aria-valuemin={0}
        aria-valuemax={maxHp}
        aria-valuenow={hp}
      >
        <span style={{ width: `${share * 100}%`, background: `hsl(${share * 130} 62% 42%)` }} />
      </span>
      <span class="count">
        {hp}/{maxHp}
      </span>
    </span>
  );
}

export const STAT_NAMES = new Map(
  Object.entries({
    attack: 'Atk',
    defense: 'Def',
    specialAttack: 'Sp. Atk',
    specialDefense: 'Sp. Def',
    speed: 'Speed',
    accuracy: 'Accuracy',
    evasion: 'Evasion',
  }),
);

export const StatLine = ({ stats }: { stats: Stats }) => (
  <small class="stats">
    {Object.entries(stats).map(([stat, value]) => (
      <span key={stat}>
        {STAT_NAMES.get(stat)} {value}{' '}
      </span>
    ))}
  </small>
);

const STATUS_NAMES = {
  burn: 'Burned',
  poison: 'Poisoned',
  paralysis: 'Paralysed',
  sleep: 'Asleep',
  freeze: 'Frozen',
};

export const Conditions = ({ of: { status, isConfused, stages = {} } }: { of: Condition }) => (
  <span class="conditions">
    {status && <span>{STATUS_NAMES[status]}</span>}
    {isConfused && <span>Confused</span>}
    {Object.entries(stages).map(([stat, stage]) => (
      <span key={stat} class={stage > 0 ? 'help' : 'harm'}>
        {STAT_NAMES.get(stat)} {stage > 0 ? `+${stage}` : `−${-stage}`}
      </span>
    ))}
  </span>
);
