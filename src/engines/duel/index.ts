import { BATTLE_RULES, typeChartLines } from '../battle/briefing';
import { DATA } from '../battle/data';
import { defineGame } from '../kit';
import { formatRules } from '../kit/briefing';
import { DEALT, dealTeam, PICKED } from './deal';
import { guide } from './guide';
import { hint } from './hint';
import { describeMove, legalMoves } from './moves';
import { play } from './play';
import { MARKS, prompt, render } from './render';
import { sampleState } from './sample';
import { activeSeats, SEATS } from './state';
import type { State } from './state';
import { progress, view } from './view';

export const duel = defineGame({
  name: 'duel',
  ...guide,
  seats: { min: 2, max: 2 },
  start({ random }) {
    const players = SEATS.map(() => ({ team: dealTeam(random), slot: 0, picks: [], revealed: [] }));
    const state: State = { round: 0, players };
    const message = `Each side is dealt ${DEALT} Pokémon, and picks ${PICKED}. The first will lead.`;
    return { state, events: [{ type: 'started', message }] };
  },
  play: ({ state, seat, move, random }) => play(state, seat, move, random),
  activeSeats: ({ state }) => activeSeats(state),
  view: ({ state, seat }) => view(state, seat),
  briefing: () => formatRules(guide, [MARKS, ...BATTLE_RULES, ...typeChartLines(DATA.chart)]),
  legalMoves: ({ view, seat = 1 }) => legalMoves(view, seat),
  // A battle words its events with a seat's number, and golden replays pin those words.
  describeEvent: ({ event, names }) =>
    event.message.replace(/^Seat (\d)/, (seat, number) => names[Number(number) - 1] ?? seat),
  describeMove: ({ view, move, seat = 1 }) => describeMove(view, move, seat),
  render: ({ view, seat }) => render(view, seat),
  prompt: ({ view, playerName }) => prompt(view, playerName),
  hint: ({ view, seat = 1 }) => hint(view, seat),
  progressMeaning: "the percentage of the other side's HP that is gone",
  progress: ({ view, seat = 1 }) => progress(view, seat),
  sampleState: ({ view, seat, random }) => ({ state: sampleState(view, seat, random) }),
  search: { scale: 0.125, playoutTurns: 8 },
});
