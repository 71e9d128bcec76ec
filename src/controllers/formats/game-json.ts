import type { Game } from '../../contract/games';
import type { ManyMovesResult } from '../../contract/moves';
import { formatView } from '../../engines/kit/reused';

/** The same JSON as `JSON.stringify` gives, with the view last. */
export function gameJson(game: Game): string {
  const fields = game as unknown as Record<string, unknown>;
  const view = fields[game.kind];
  // Taken out for a moment, since copying the rest costs as much as writing it.
  fields[game.kind] = undefined;
  const rest = JSON.stringify(game);
  fields[game.kind] = view;
  return view === undefined ? rest : `${rest.slice(0, -1)},"${game.kind}":${formatView(view)}}`;
}

/** Added up, since `join` would copy all of it once more. */
export function manyGamesJson({ items }: ManyMovesResult): string {
  let text = '';
  for (const item of items) {
    if (text) text += ',';
    text += item.game ? `{"game":${gameJson(item.game)}}` : JSON.stringify(item);
  }
  return `{"items":[${text}]}`;
}
