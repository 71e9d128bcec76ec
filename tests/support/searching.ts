import { afterThisTest } from './cleanup';

/** Three seats take turns, and nothing comes of it. `onSample` is told of each imagined game. */
export const idleGame = (onSample, more = {}) => ({
  name: 'idle',
  title: 'Idle',
  rules: 'Say either.',
  seats: { min: 3, max: 3 },
  start: () => ({ state: { turn: 0 } }),
  activeSeats: ({ state }) => [1 + (state.turn % 3)],
  play: ({ turn }) => ({ state: { turn } }),
  view: ({ state }) => state,
  legalMoves: () => ['this', 'that'],
  render: () => '',
  sampleState: ({ view }) => (onSample(view.turn), { state: view }),
  search: { scale: 0.001, playoutTurns: 0 },
  ...more,
});

/** Gives a function that makes `performance.now` jump, as slow work would. */
export function fakeSlowness() {
  const now = performance.now.bind(performance);
  let skipped = 0;
  performance.now = () => now() + skipped;
  afterThisTest(() => delete performance.now);
  return (ms) => (skipped += ms);
}

/** An idle game whose searches use all their time, until `release` ends them and makes later ones short. */
export function slowBots(more = {}) {
  const pass = fakeSlowness();
  let scale = 10;
  const search = {
    playoutTurns: 0,
    get scale() {
      return scale;
    },
  };
  const bots = {
    samples: 0,
    game: idleGame(() => bots.samples++, { search, ...more }),
    /** Ends the search under way. */
    hurry: () => pass(5000),
    release: () => ((scale = 0.001), bots.hurry()),
  };
  return bots;
}

export const thinkersOf = ({ seats }) =>
  seats.flatMap(({ seat, isThinking }) => (isThinking ? seat : []));
