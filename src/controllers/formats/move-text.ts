import type { OpenMove } from '../../contract/games';
import { plainArgumentsOf, type Offer } from '../../engines/kit/open-moves';
import { describe } from '../../json-schema/describe';
import type { Schema } from '../../json-schema/schema';

/** The legal moves in one line, and how to write each open move. */
export function moveLines({ legalMoves = [], openMoves = [] }: Partial<Offer>): string[] {
  const listed = legalMoves.length > 0 ? [`Moves: ${legalMoves.join(', ')}`] : [];
  return [...listed, ...openMoves.flatMap(usageOf)];
}

function usageOf(open: OpenMove): string[] {
  const { move, label, args } = open;
  const fields = plainArgumentsOf(open);
  if (!fields) {
    return [
      `${label}: ${move} {…}, where {…} is JSON that fits the schema ${JSON.stringify(args)}`,
    ];
  }
  return [
    `${label}: ${[move, ...fields.map(([name]) => `<${name}>`)].join(' ')}`,
    ...fields.map(([name, field]) => `  <${name}> is ${describeArgument(field)}`),
  ];
}

function describeArgument(field: Schema): string {
  const { default: usual, description } = field;
  const byDefault = usual === undefined ? undefined : `The default is ${JSON.stringify(usual)}.`;
  return [`${describe(field, (same) => same)}.`, description, byDefault].filter(Boolean).join(' ');
}
