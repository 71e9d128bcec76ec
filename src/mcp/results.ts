import type { CallToolResult } from '@modelcontextprotocol/server';
import type { MaterialList } from '../contract/divers';
import type { Game } from '../contract/games';
import type { KindGuide, KindList } from '../contract/kinds';
import type { ProblemDocument } from '../contract/problem';
import { fields, formatProblem, lines } from '../controllers/formats/text';

export const resultOf = (text: string, data: object, isError = false): CallToolResult => ({
  content: [{ type: 'text', text }],
  structuredContent: { ...data },
  isError,
});

export const problemResult = (problem: ProblemDocument): CallToolResult =>
  resultOf(`${problem.code}: ${formatProblem(problem)}`, problem, true);

/** The game without what its text already shows. */
export const summaryOf = (game: Game): object =>
  Object.fromEntries(
    Object.entries(game).filter(([field]) => ![game.kind, 'events', 'prompt'].includes(field)),
  );

export const headingOf = ({
  id,
  progress,
  turn,
  maxTurns,
  status,
  seat,
  challenge,
}: Game): string =>
  fields({
    id,
    progress,
    turn: `${turn} of at most ${maxTurns}`,
    status,
    seat,
    round: challenge && `${challenge.round} of ${challenge.rounds}`,
  });

export function formatGuide({ title, rules, moves, legend }: KindGuide): string {
  const section = (heading: string, entries: string[]) =>
    entries.length > 0 ? [heading, ...entries] : [];
  return lines(
    `${title}. ${rules}`,
    ...section(
      'How to move:',
      moves.map(({ move, description }) => `- ${move}: ${description}`),
    ),
    ...section(
      'Legend:',
      legend.map(({ symbol, meaning }) => `- "${symbol}": ${meaning}`),
    ),
  );
}

/** A diver cannot plan without the book, and no tool gives it otherwise. */
export const formatRecipes = ({ items }: MaterialList): string =>
  lines(
    'Recipes:',
    ...items
      .filter(({ type }) => type !== 'raw')
      .map(
        ({ name, ingredients, boost }) =>
          `- ${name} = ${ingredients.join(' + ')}${boost ? ` (+${boost} m)` : ''}`,
      ),
  );

export function kindsResult({ items }: KindList): CallToolResult {
  const kinds = items.map(({ kind, title, rules, presets, seats }) => ({
    kind,
    title,
    rules,
    difficulties: presets.map(({ difficulty }) => difficulty),
    seats,
  }));
  const entries = kinds.map(({ difficulties, seats, ...named }) =>
    fields({
      ...named,
      difficulties: difficulties.join(', '),
      players: seats && [...new Set([seats.min, seats.max])].join(' to '),
    }),
  );
  return resultOf(entries.join('\n'), { items: kinds });
}
