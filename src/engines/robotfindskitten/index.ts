import { defineGame } from '../kit';
import type { ItemBank } from './bank';
import { briefing } from './briefing';
import { guide } from './guide';
import { hint } from './hint';
import { describeMove, legalMoves } from './moves';
import { options } from './options';
import { play } from './play';
import { start } from './start';
import { progress, prompt, render, renderCompact, view } from './view';

export const robotfindskitten = (bank: ItemBank) =>
  defineGame({
    name: 'robotfindskitten',
    ...guide,
    options,
    presets: { hard: { options: { sight: 'visited', clues: true }, maxTurns: 55 } },
    start: (setup) => start(bank, setup),
    play: (turn) => play(bank, turn),
    view: ({ layout, state }) => view(bank, layout, state),
    briefing: ({ view }) => briefing(view.options),
    legalMoves: ({ view }) => legalMoves(view),
    describeMove: ({ move }) => describeMove(move),
    render: ({ view }) => render(view),
    renderCompact: ({ view }) => renderCompact(view),
    prompt: ({ view, playerName }) => prompt(view, playerName),
    hint: ({ view }) => hint(view),
    progressMeaning: 'half the percentage of things examined',
    progress: ({ view }) => progress(view),
  });
