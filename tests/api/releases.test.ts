import { kinds } from '../../src/engines/registry';
import { afterThisTest } from '../support/cleanup';
import { startParlor } from '../support/parlor';
import { essenceOf, expectProblem, historyOf, playBatch } from '../support/playthrough';
import { replayOf, searches } from '../support/playthrough';

const today = kinds.subnautica;

let parlor, game, path;
beforeEach(async () => {
  parlor = await startParlor();
  const start = await parlor.newGame({ kind: 'subnautica', seed: 'old' });
  ({ game } = await playBatch(parlor, start, searches(3)));
  path = `/v1/games/${game.id}`;
  afterThisTest(() => (kinds.subnautica = today));
});

async function release(changes) {
  kinds.subnautica = { ...today, ...changes };
  parlor = await parlor.restart();
}

describe('under newer rules, an old game', () => {
  beforeEach(() => release({ rulesVersion: 2 }));

  test('opens, plays on, and forks where it stands', async () => {
    await parlor.get(`${path}?turn=3`).expect(200, game);
    expect(await parlor.play(game, 'search')).toMatchObject({ turn: 4, rulesVersion: 1 });
    expect(await historyOf(parlor, game)).toHaveLength(4);
    const fork = await parlor.post(`${path}/forks`).expect(201);
    expect(fork.body).toMatchObject({ turn: 4, rulesVersion: 1 });
    expect((await parlor.newGame({ kind: 'subnautica' })).rulesVersion).toBe(2);
  });

  test('is never played again from the start', async () => {
    const replay = await replayOf(parlor, game);
    await expectProblem(parlor.get(`${path}?turn=2`), 409, 'rules-changed');
    await expectProblem(parlor.post(`${path}/forks`, { turn: 0 }), 409, 'rules-changed');
    await expectProblem(parlor.post('/v1/replays', replay), 409, 'rules-changed');
    expect(await parlor.fetchGame(game)).toEqual(game);
  });
});

describe('where the stored state has a newer shape', () => {
  const box = (state) => ({ boxed: state });

  /** Today's game, with its state put in a box `depth` times, one for each upgrade. */
  function boxed(depth) {
    const pack = (state, times = depth) => (times ? pack(box(state), times - 1) : state);
    const unpack = (state, times = depth) => (times ? unpack(state.boxed, times - 1) : state);
    const packed = (step) => (step.state ? { ...step, state: pack(step.state) } : step);
    const createEngine = (book) => {
      const engine = today.createEngine(book);
      return {
        start: (setup) => packed(engine.start(setup)),
        play: (layout, state, move) => packed(engine.play(layout, unpack(state), move)),
        view: (layout, state) => engine.view(layout, unpack(state)),
        prompt: (view, name) => engine.prompt(view, name),
        legalMoves: (view) => engine.legalMoves(view),
      };
    };
    return { createEngine, stateUpgrades: Array(depth).fill(box) };
  }

  test('an old game is upgraded as it is read, by each step once', async () => {
    const twin = await parlor.newGame({ kind: 'subnautica', seed: 'old' });
    const expected = essenceOf((await playBatch(parlor, twin, searches(5))).game);

    await release(boxed(1));
    expect(await parlor.fetchGame(game)).toEqual(game);
    await parlor.play(game, 'search');
    const fork = (await parlor.post(`${path}/forks`).expect(201)).body;

    await release(boxed(3));
    for (const upgraded of [game, fork]) await parlor.play(upgraded, 'search');
    for (const upgraded of [game, fork, twin]) {
      expect(essenceOf(await parlor.fetchGame(upgraded))).toEqual(expected);
    }
  });

  test('an older release does not guess at it', async () => {
    await release(boxed(1));
    await parlor.play(game, 'search');
    await release({});
    await expectProblem(parlor.get(path), 503, 'unavailable');
  });
});

test('a game made under newer rules is kept as it is until the server is upgraded again', async () => {
  await release({ rulesVersion: 2 });
  const newer = await parlor.newGame({ kind: 'subnautica' });
  await release({});
  await expectProblem(
    parlor.post(`/v1/games/${newer.id}/moves`, { move: 'search' }),
    503,
    'unavailable',
  );
  await release({ rulesVersion: 2 });
  expect(await parlor.fetchGame(newer)).toEqual(newer);
});
