import { formatList } from '../kit/briefing';
import type { Chart } from './data';

const UNUSUAL_MULTIPLIERS = [2, 0.5, 0];

export const BATTLE_RULES = formatList('In a battle:', [
  'Changes of Pokémon come first. Moves then go by priority, then by Speed, then at random.',
  'Each use of a move costs 1 PP. With none left in any move, there is only Struggle.',
  'Damage grows with level, power, and Attack over Defense, or Sp. Atk over Sp. Def for a ' +
    'special move. It is 1.5 times as much if the move has one of its user’s types.',
  'Each stat is (2 × the species’ base stat + 31) × level / 100 + 5. You see those of your own.',
  'A stage of +n multiplies a stat by (2 + n) / 2, and one of -n divides it by that. Stages and ' +
    'confusion end when a Pokémon leaves the battle; the other conditions stay with it.',
  'Poison costs 1/8 of full HP a turn. A burn costs 1/16, and halves physical damage.',
  'Paralysis halves Speed, and stops 25% of moves. Sleep stops 1 to 3 moves. A freeze stops ' +
    'moves until it thaws, on 20% of tries. Confusion turns 33% of moves into a hit on oneself.',
]);

export const typeChartLines = (chart: Chart): string[] =>
  formatList(
    'Damage by the type of the attack (multiply for a defender’s two types; all else is ×1):',
    Object.entries(chart).flatMap(([attacking, row]) => {
      const effects = UNUSUAL_MULTIPLIERS.flatMap((multiplier) => {
        const defenders = Object.keys(row).filter((type) => row[type] === multiplier);
        return defenders.length > 0 ? `×${multiplier} on ${defenders.join(', ')}` : [];
      });
      return effects.length > 0 ? `${attacking}: ${effects.join('; ')}` : [];
    }),
  );
