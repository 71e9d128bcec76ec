import { refuse } from '../../src/engines/kit';
import { guess } from '../support/games';
import { startParlor } from '../support/parlor';
import { essenceOf, expectProblem, historyOf, replayOf } from '../support/playthrough';

/** Counts up by a step that each version of its rules has changed. */
const counter = (rulesVersion) => ({
  ...guess,
  name: 'counter',
  rulesVersion,
  start: () => ({ state: 0 }),
  play: ({ state }) => ({ state: state + rulesVersion }),
  view: ({ state }) => ({ count: state }),
  legalMoves: () => ['add'],
  render: ({ view }) => `Version ${rulesVersion} counts ${view.count}`,
});

let parlor, game, path;
beforeEach(async () => {
  parlor = await startParlor({ games: [counter(1)] });
  game = await parlor.newGame({ kind: 'counter', seed: 'old' });
  for (let turn = 0; turn < 3; turn++) game = await parlor.play(game, 'add');
  path = `/v1/games/${game.id}`;
});

const release = async (...games) => (parlor = await parlor.restart({ games }));

test('versions live side by side: the highest starts games, and each game keeps its own', async () => {
  const replay = await replayOf(parlor, game);
  await release(counter(1), counter(10), counter(2));

  expect(await parlor.play(game, 'add')).toMatchObject({ rulesVersion: 1, counter: { count: 4 } });
  expect((await parlor.get(`${path}?turn=2`)).body.counter).toEqual({ count: 2 });
  expect((await parlor.get(`${path}?format=text`)).text).toContain('Version 1 counts 4');
  const fork = (await parlor.post(`${path}/forks`, { turn: 1 }).expect(201)).body;
  expect(await parlor.play(fork, 'add')).toMatchObject({ rulesVersion: 1, counter: { count: 2 } });
  const imported = (await parlor.post('/v1/replays', replay).expect(201)).body;
  expect(essenceOf(imported)).toEqual(essenceOf(game));

  const newer = await parlor.play(await parlor.newGame({ kind: 'counter' }), 'add');
  expect(newer).toMatchObject({ rulesVersion: 10, counter: { count: 10 } });
  const { items } = (await parlor.get('/v1/kinds')).body;
  expect(items.filter(({ kind }) => kind === 'counter')).toMatchObject([{ rulesVersion: 10 }]);
});

test('a game never plays on under other rules, and is whole once its own are back', async () => {
  const replay = await replayOf(parlor, game);
  await release(counter(2));
  await expectProblem(parlor.post(`${path}/moves`, { move: 'add' }), 409, 'game-not-loaded');
  await expectProblem(parlor.post('/v1/replays', replay), 409, 'rules-changed');

  await release(counter(1));
  expect(await parlor.fetchGame(game)).toEqual(game);
  expect(await historyOf(parlor, game)).toHaveLength(3);
});

describe('where the rules changed and rulesVersion did not', () => {
  const changed = (hooks) => ({ ...counter(1), ...hooks });
  const expectChanged = (request) => expectProblem(request, 409, 'rules-changed');
  const importing = (replay) => parlor.post('/v1/replays', replay);
  const history = () => [
    parlor.get(`${path}?turn=2`),
    parlor.get(`/v1/watch/${game.watchId}?turn=2`),
    parlor.post(`${path}/forks`, { turn: 2 }),
    parlor.get(`${path}/replay`),
  ];
  const adding = (extra) => ({ play: ({ state }) => ({ state: state + 1, ...extra(state + 1) }) });

  test.each([
    ['a move is worth more', { play: ({ state }) => ({ state: state + 10 }) }],
    ['the start differs', { start: () => ({ state: 5 }) }],
    ['the options are refused', { start: () => refuse('high', 'No.') }],
    ['a move is refused', { play: () => refuse('too-many', 'No.') }],
    ['the game ends sooner', adding((n) => n === 2 && { ending: { status: 'won' } })],
    ['the last move wins', adding((n) => n === 3 && { ending: { status: 'won' } })],
    [
      'an upgrade comes with a new rule',
      { play: ({ state }) => ({ state: state + 10 }), stateUpgrades: [({ state }) => state] },
    ],
  ])('its history is refused if %s', async (_, hooks) => {
    const replay = await replayOf(parlor, game);
    await release(changed(hooks));
    for (const request of [...history(), importing(replay)])
      expect((await expectChanged(request)).detail).toContain('higher rulesVersion');
    expect(await parlor.fetchGame(game)).toEqual(game);
    expect(await historyOf(parlor, game)).toHaveLength(3);

    await release(counter(1));
    expect(await replayOf(parlor, game)).toEqual(replay);
  });

  test('it plays on, forks from the present, and imports once its replay is edited', async () => {
    const replay = await replayOf(parlor, game);
    await release(changed({ play: ({ state }) => ({ state: state + 10 }) }));
    expect((await parlor.play(game, 'add')).counter).toEqual({ count: 13 });
    expect((await parlor.post(`${path}/forks`).expect(201)).body.counter).toEqual({ count: 13 });
    await expectChanged(parlor.get(`${path}?turn=2`));
    for (const [edit, count] of [
      [{ checksum: undefined }, 30],
      [{ moves: ['add'] }, 10],
    ])
      expect((await importing({ ...replay, ...edit }).expect(201)).body.counter).toEqual({ count });
  });

  test('a secret or an event that differs is a change, and wording or a new field is not', async () => {
    const telling = (secret, event, hooks = {}) =>
      changed({
        start: () => ({ state: 0, layout: { secret } }),
        ...adding((n) => ({ events: [event(n)] })),
        ...hooks,
      });
    const added = (n) => ({ type: 'added', message: 'Added.', n });
    await release(telling(1, added));
    game = await parlor.newGame({ kind: 'counter', seed: 'old' });
    for (let turn = 0; turn < 3; turn++) game = await parlor.play(game, 'add');
    path = `/v1/games/${game.id}`;
    const replay = await replayOf(parlor, game);

    for (const rules of [telling(2, added), telling(1, (n) => added(Math.max(n, 2)))]) {
      await release(rules);
      for (const request of history()) await expectChanged(request);
    }
    const start = () => ({ state: 0, layout: { colour: 'red', secret: 1 } });
    await release(telling(1, (n) => ({ ...added(n), message: 'One more!', by: 1 }), { start }));
    for (const request of [...history(), importing(replay)]) expect((await request).ok).toBe(true);
  });

  test('an upgrade is no change, even where it has to guess at a hidden field', async () => {
    const replay = await replayOf(parlor, game);
    await release(
      changed({
        start: () => ({ state: { count: 0, adds: 0 } }),
        play: ({ state }) => ({ state: { count: state.count + 1, adds: state.adds + 1 } }),
        view: ({ state }) => ({ count: state.count }),
        stateUpgrades: [({ state }) => ({ count: state, adds: 0 })],
      }),
    );
    await parlor.play(game, 'add');
    for (const request of [...history(), importing(replay)]) expect((await request).ok).toBe(true);
  });
});

describe('where the stored state has a newer shape', () => {
  const box = ({ state }) => ({ boxed: state });

  /** The same game, with its state put in a box `depth` times, one for each upgrade. */
  function boxed(depth) {
    const pack = (state, times = depth) => (times ? pack(box({ state }), times - 1) : state);
    const unpack = (state, times = depth) => (times ? unpack(state.boxed, times - 1) : state);
    return {
      ...counter(1),
      start: () => ({ state: pack(0) }),
      play: ({ state }) => ({ state: pack(unpack(state) + 1) }),
      view: ({ state }) => ({ count: unpack(state) }),
      stateUpgrades: Array(depth).fill(box),
    };
  }

  test('an old game is upgraded as it is read, by each step once', async () => {
    await release(boxed(1));
    expect(await parlor.fetchGame(game)).toEqual(game);
    await parlor.play(game, 'add');
    const fork = (await parlor.post(`${path}/forks`).expect(201)).body;

    await release(boxed(3));
    for (const upgraded of [game, fork]) {
      await parlor.play(upgraded, 'add');
      expect((await parlor.fetchGame(upgraded)).counter).toEqual({ count: 5 });
    }
  });

  test('an older release does not guess at it', async () => {
    await release(boxed(1));
    await parlor.play(game, 'add');
    await release(counter(1));
    await expectProblem(parlor.get(path), 503, 'unavailable');
  });
});
