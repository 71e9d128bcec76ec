import type { KindGuide } from '../server-client';

export const COMMANDS =
  'Type help for the rules, or hint for a good move. Ctrl-C saves and leaves.';

export function formatHelp({ title, rules, moves, legend }: KindGuide): string {
  const moveLines = moves.map(({ move, aliases, description }) => {
    const others = aliases.length > 0 ? ` (${aliases.join(', ')})` : '';
    return `  ${move}${others}: ${description}`;
  });
  const symbols = legend.map(({ symbol, meaning }) => `  ${symbol}  ${meaning}`);
  const section = (heading: string, lines: string[]) => (lines[0] ? ['', heading, ...lines] : []);
  return [title, rules, ...section('Moves:', moveLines), ...section('Symbols:', symbols)].join(
    '\n',
  );
}
