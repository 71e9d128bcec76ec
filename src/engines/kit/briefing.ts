import type { GameDefinition } from './definition';
import { QUIT } from './rules';

type Guide = Pick<GameDefinition, 'title' | 'rules' | 'moves' | 'legend'>;

/** A heading and its list, or nothing if the list is empty. */
export const formatList = (heading: string, entries: readonly string[]): string[] =>
  entries.length > 0 ? [heading, ...entries.map((entry) => `- ${entry}`)] : [];

/** The rules, moves and legend as one text, and then any further lines. */
export function formatRules(guide: Guide, further: readonly string[] = []): string {
  const { title, rules, moves = [], legend = [] } = guide;
  return [
    `${title}. ${rules}`,
    ...formatList(
      'How to move:',
      [...moves, QUIT].map(({ move, description }) => `${move}: ${description}`),
    ),
    ...formatList(
      'Legend:',
      legend.map(({ symbol, meaning }) => `"${symbol}": ${meaning}`),
    ),
    ...further,
  ].join('\n');
}

export const progressMeaningOf = (definition: GameDefinition): string =>
  definition.progressMeaning ?? (definition.progress ? 'how near a win is' : '0 until a win');

/** When a game is cut off, and how it is then judged. */
export const formatLimit = (definition: GameDefinition, maxTurns: number): string =>
  `The game ends after turn ${maxTurns} at the latest. Progress runs from 0 to 100, and only a ` +
  `win is 100. It is ${progressMeaningOf(definition)}.`;
