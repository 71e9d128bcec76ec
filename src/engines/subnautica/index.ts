import { defineGame, isRefusal } from '../kit';
import type { RecipeBook } from './types';
import { briefing } from './briefing';
import { catalogOf } from './catalog';
import { guide } from './guide';
import { hint } from './hint';
import { holdingsOf } from './holdings';
import { canMake, checkMerge, describeMerge, formatMerge, parseMerge } from './merge';
import { options } from './options';
import { play, start, view } from './play';
import { render } from './render';
import { describeSearch, legalSearches } from './search';

export function subnautica(book: RecipeBook) {
  const catalog = catalogOf(book);
  return defineGame({
    name: 'subnautica',
    ...guide,
    options,
    // The goal is left to its default, which suits any book.
    presets: { hard: { options: { biomes: true }, maxTurns: 65 } },
    start: (setup) => start(catalog, setup),
    play: (turn) => play(catalog, turn),
    view: ({ layout, state }) => view(catalog, layout, state),
    briefing: ({ view }) => briefing(book, view),
    legalMoves({ view }) {
      const held = holdingsOf(catalog, view.inventory);
      return [
        ...legalSearches(view),
        ...catalog.entries.filter((entry) => canMake(held, entry)).map(formatMerge),
      ];
    },
    describeMove({ view, move }) {
      const pair = parseMerge(move);
      const product = pair && checkMerge(catalog, holdingsOf(catalog, view.inventory), pair);
      return product && !isRefusal(product) ? describeMerge(product) : describeSearch(move);
    },
    render: ({ view, playerName }) => render(view, playerName),
    prompt: () => 'What would you like to do?',
    hint: ({ view, turnsLeft }) => hint(catalog, view, turnsLeft),
    progressMeaning: 'the depth as a percentage of the goal',
    progress: ({ view }) => (100 * view.depth) / view.options.goalDepth,
  });
}
