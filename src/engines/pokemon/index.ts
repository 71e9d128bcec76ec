import { Dex } from '../battle/dex';
import { defineGame } from '../kit';
import { briefing } from './briefing';
import { hint as fullHint } from './full/hint';
import { play as playFull } from './full/play';
import type { State as FullState } from './full/state';
import { view as fullView } from './full/view';
import { guide } from './guide';
import { describeMove, legalMoves } from './moves';
import { options } from './options';
import type { Pokedex } from './pokedex';
import { prompt, render, renderCompact } from './render';
import { createHinter } from './simple/hint';
import { play as playSimple } from './simple/play';
import type { State as SimpleState } from './simple/state';
import { view as simpleView } from './simple/view';
import { settingsOf, start } from './start';

/** Stored games with simple battles have no tag to tell them by. */
const isFull = (state: SimpleState | FullState): state is FullState => 'party' in state;

export function pokemon(pokedex: Pokedex) {
  const dex = new Dex(pokedex.species, pokedex.typeChart.effectiveness);
  const simpleHint = createHinter(pokedex);
  return defineGame({
    name: 'pokemon',
    ...guide,
    options,
    presets: { hard: { options: { battles: 'full', sight: 'met' }, maxTurns: 160 } },
    start: (setup) => start(pokedex, dex, setup),
    play: ({ layout, state, move, random }) =>
      isFull(state)
        ? playFull({ dex, layout }, state, move, random)
        : playSimple({ pokedex, layout }, state, move),
    view({ layout, state, options }) {
      const settings = settingsOf(pokedex, layout, options);
      return isFull(state)
        ? fullView({ dex, layout }, state, settings)
        : simpleView({ pokedex, layout }, state, settings);
    },
    briefing: ({ view }) => briefing(pokedex, view.options),
    legalMoves: ({ view }) => legalMoves(view),
    describeMove: ({ view, move }) => describeMove(view, move),
    render: ({ view, playerName }) => render(view, playerName),
    renderCompact: ({ view, playerName }) => renderCompact(view, playerName),
    prompt: ({ view, playerName }) => prompt(view, playerName),
    hint: ({ view, turnsLeft }) =>
      view.potions === undefined ? simpleHint(view) : fullHint(dex, view, turnsLeft),
    progressMeaning: 'the percentage of wild Pokémon captured',
    progress: ({ view: { captured, ranFrom, wild, unmet = [] } }) =>
      (100 * captured) / (captured + ranFrom + wild.length + unmet.length),
  });
}
