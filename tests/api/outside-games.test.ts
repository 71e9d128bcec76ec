import { createApp } from '../../src';
import { refuse, RESERVED_CODES, RESERVED_NAMES } from '../../src/engines/kit';
import { clientOf } from '../support/client';
import { bisect, guess, lighthouse } from '../support/games';
import { kinds } from '../support/kinds';
import { startParlor } from '../support/parlor';
import { essenceOf, expectProblem, historyOf, playBatch } from '../support/playthrough';
import { playOn, replayOf } from '../support/playthrough';
import { spec } from '../support/spec';
import { spectate } from '../support/spectators';

const GUESS = { kind: 'guess', seed: 'seven', guess: { max: 100 } };

describe('a game from outside', () => {
  let parlor;
  beforeEach(async () => (parlor = await startParlor({ games: [guess, lighthouse] })));

  test('is played, watched, rewound, forked and replayed like any other', async () => {
    const start = await parlor.newGame(GUESS);
    const spectator = spectate(parlor.url, start);
    const answers = await playOn(parlor, start, bisect);
    const end = answers.at(-1);
    expect(answers.map(({ progress }) => progress)).toEqual([...Array(end.turn).fill(0), 100]);
    expect(JSON.stringify(answers)).not.toContain('secret');
    await spectator.reaches(end.turn);

    const history = await historyOf(parlor, end);
    expect(history[0].events).toEqual([
      { turn: 1, type: 'missed', message: expect.any(String), guess: 50 },
    ]);
    await parlor.get(`/v1/games/${end.id}?turn=1`).expect(200, answers[1]);
    const fork = (await parlor.post(`/v1/games/${end.id}/forks`, { turn: 0 }).expect(201)).body;
    const again = await playBatch(
      parlor,
      fork,
      history.map(({ move }) => move),
    );
    const imported = await parlor.post('/v1/replays', await replayOf(parlor, end)).expect(201);
    expect([again.game, imported.body].map(essenceOf)).toEqual([end, end].map(essenceOf));
  });

  test('has checked options with defaults, refusals, text and plain described moves', async () => {
    const game = await parlor.newGame({ kind: 'guess' });
    const path = `/v1/games/${game.id}`;
    expect(game).toMatchObject({ playerName: 'Player', guess: { low: 1, high: 20 } });
    for (const [options, field] of [
      [{ max: 101 }, 'guess.max'],
      [{ mx: 5 }, 'guess.mx'],
    ]) {
      const request = parlor.post('/v1/games', { kind: 'guess', guess: options });
      expect((await expectProblem(request, 400, 'invalid-request')).errors[0].field).toBe(field);
    }
    const refusal = await expectProblem(
      parlor.post(`${path}/moves`, { move: '21' }),
      422,
      'out-of-range',
    );
    expect(refusal).toMatchObject({ detail: 'Guess from 1 to 20.', legalMoves: game.legalMoves });
    await expectProblem(parlor.get(`${path}/hint`), 422, 'no-hint');
    expect((await parlor.get(`${path}?format=text`)).text).toMatch(
      /^Between 1 and 20\nMoves: 1, 2,/,
    );
    const { items } = (await parlor.get(`${path}/legal-moves`).expect(200)).body;
    expect(items[19]).toEqual({ move: '20', type: '20', label: '20' });
  });

  test("is in this server's kinds and spec, and in no other's", async () => {
    const { items } = (await parlor.get('/v1/kinds')).body;
    expect(items.find(({ kind }) => kind === 'guess')).toMatchObject({
      title: 'Guess the number',
      options: [{ name: 'max', default: '20' }],
      presets: [{ difficulty: 'normal' }],
      hasHints: false,
    });
    const { schemas } = (await parlor.get('/openapi.json')).body.components;
    expect(schemas.GuessOptions.properties.max).toMatchObject({ minimum: 2, maximum: 100 });

    const other = await startParlor();
    await expectProblem(other.post('/v1/games', GUESS), 400, 'invalid-request');
    await other.get('/openapi.json').expect(200, spec);
  });

  test('the adventure of the manual is won, in any letter case, on its hard preset', async () => {
    const walk = 'GO EAST,Search,go west,go north,search,go down,search,go up,go up,light'.split(
      ',',
    );
    const start = await parlor.newGame({ kind: 'lighthouse', difficulty: 'hard' });
    const { game } = await playBatch(parlor, start, walk);
    expect(game).toMatchObject({ status: 'won', maxTurns: 12, progress: 100 });
    expect((await historyOf(parlor, game))[0]).toMatchObject({
      move: 'go east',
      events: [{ to: 'shed' }],
    });
  });

  test('once no longer loaded, is listed and can be deleted, and is otherwise a 409', async () => {
    const { token } = await parlor.signUp();
    const game = await clientOf(parlor.url, token).newGame(GUESS);
    const { url } = await parlor.restart({ games: [] });
    const send = (method, path) =>
      fetch(`${url}/v1/${path}`, { method, headers: { Authorization: `Bearer ${token}` } });

    for (const path of ['', '/moves', '/hint', '/replay', '/legal-moves']) {
      const answer = await send('GET', `games/${game.id}${path}`);
      expect([answer.status, (await answer.json()).code]).toEqual([409, 'game-not-loaded']);
    }
    expect((await (await send('GET', 'games')).json()).items).toMatchObject([{ id: game.id }]);
    expect((await send('DELETE', `games/${game.id}`)).status).toBe(204);
  });
});

test('start may refuse an option by name, and a preset may give one that is required', async () => {
  const picky = {
    ...guess,
    options: { type: 'object', required: ['max'], properties: { max: { type: 'integer' } } },
    presets: { hard: { options: { max: 90 }, maxTurns: 5 } },
    start: (setup) => (setup.options.max === 13 ? refuse('max', 'Not 13.') : guess.start(setup)),
  };
  const parlor = await startParlor({ games: [picky] });
  const faultOf = async (body) =>
    (
      await expectProblem(
        parlor.post('/v1/games', { kind: 'guess', ...body }),
        400,
        'invalid-request',
      )
    ).errors[0];

  expect(await faultOf({ guess: { max: 13 } })).toEqual({ field: 'guess.max', message: 'Not 13.' });
  expect((await faultOf({})).field).toBe('guess.max');
  expect((await faultOf({ difficulty: 'easy' })).message).toContain('normal, hard');
  const hard = { kind: 'guess', difficulty: 'hard' };
  expect(await parlor.newGame(hard)).toMatchObject({ maxTurns: 5, guess: { high: 90 } });
  const given = await parlor.newGame({ ...hard, maxTurns: 9, guess: { max: 4 } });
  expect(given).toMatchObject({ maxTurns: 9, guess: { high: 4 } });
});

test('a null in a list of options reaches the game, given or by default', async () => {
  const row = { type: 'array', items: { type: 'string', nullable: true }, default: [null] };
  const echo = { ...guess, options: { properties: { row } }, view: ({ options }) => options };
  const parlor = await startParlor({ games: [{ ...echo, start: () => ({ state: 0 }) }] });
  expect((await parlor.newGame({ kind: 'guess' })).guess).toEqual({ row: [null] });
  const given = { row: ['x', null] };
  expect((await parlor.newGame({ kind: 'guess', guess: given })).guess).toEqual(given);
});

test("moves and hints that are not texts are the game's bug, and not Parlor's", async () => {
  const games = [
    { ...guess, name: 'numbers', legalMoves: () => [1, 2] },
    { ...guess, hint: () => '1' },
  ];
  const parlor = await startParlor({ games });
  await parlor.post('/v1/games', { kind: 'numbers' }).expect(500, /The game numbers has a bug/);
  const { id } = await parlor.newGame(GUESS);
  await parlor.get(`/v1/games/${id}/hint`).expect(500, /The game guess has a bug/);
});

test('a faulty play stores nothing, and is a 500 whose log line names the game', async () => {
  const circle = [];
  circle.push(circle);
  const faults = {
    throws: () => {
      throw Object.assign(new Error('Oh no'), { status: 404 });
    },
    // Not strict, as in a plain CommonJS file.
    mutates: new Function('{ state }', 'state.low++; return { state };'),
    map: () => ({ state: { seen: new Map() } }),
    nan: () => ({ state: { low: NaN } }),
    hole: () => ({ state: [undefined] }),
    circle: () => ({ state: circle }),
    bigint: ({ state }) => ({ state, events: [{ type: 'a', message: 'b', size: 1n }] }),
    nothing: () => undefined,
    promise: async ({ state }) => ({ state }),
    wordless: ({ state }) => ({ state, events: [{ type: 'a' }] }),
    ending: ({ state }) => ({ state, ending: { status: 'victory' } }),
    reserved: () => refuse('not-found', 'No.'),
  };
  const lines = [];
  const parlor = await startParlor({
    games: [{ ...guess, play: (turn) => (faults[turn.move] ?? guess.play)(turn) }],
    logLevel: 'error',
    logStream: { write: (line) => lines.push(line) },
  });
  const game = await parlor.newGame(GUESS);

  for (const move of Object.keys(faults)) {
    const { detail } = await expectProblem(
      parlor.post(`/v1/games/${game.id}/moves`, { move }),
      500,
      'internal-error',
    );
    expect(detail).toContain('guess');
    expect(lines.pop()).toContain('The game guess failed in play');
  }
  await parlor.post(`/v1/games/${game.id}/moves/batch`, { moves: ['1', 'throws'] }).expect(500);
  expect(await parlor.fetchGame(game)).toEqual(game);
});

test.each([
  [[undefined], 'defineGame'],
  [[{ ...guess, name: 'Guess' }], 'lower-case'],
  [[{ ...guess, name: 'status' }], '"status" is reserved'],
  [[{ ...guess, name: 'pokemon' }], '"pokemon" is reserved'],
  [[guess, guess], 'Two games are named guess'],
  [[{ ...guess, render: undefined }], 'render must be a function'],
  [[{ ...guess, play: async (turn) => guess.play(turn) }], 'play cannot be async'],
  [[{ ...guess, options: { properties: { max: { $ref: 'other.json' } } } }], 'points to nothing'],
  [[{ ...guess, options: { properties: { max: { type: 'Date' } } } }], 'max/type must be'],
  [[{ ...guess, options: { type: 'object', safeParse() {} } }], 'z.toJSONSchema'],
  [[{ ...guess, title: undefined }], 'title is missing'],
  [[{ ...guess, hnit: () => 0 }], 'hint'],
  [[{ ...guess, seats: { min: 2, max: 9 } }], 'seats.max'],
  [[{ ...guess, seats: { min: 2, max: 2 } }], 'activeSeats'],
  [[{ ...guess, refusals: ['game-over'] }], "server's own"],
  [[{ ...guess, options: { properties: { max: { maximun: 3 } } } }], 'maximun'],
  [
    [{ ...guess, options: { properties: { max: { type: 'integer', default: 'a' } } } }],
    'max must be',
  ],
  [[{ ...guess, presets: { hard: { options: { max: 500 } } } }], 'presets.hard.options.max'],
])('start-up stops with one line: %#, %s', async (games, words) => {
  const { message } = await createApp({ databaseUrl: ':memory:', games }).catch((error) => error);
  expect(message).toContain(words);
  expect(message).not.toContain('\n');
});

test('every name that a field beside a view or options could clash with is reserved', () => {
  const fields = Object.values(spec.components.schemas)
    .filter(({ properties }) => properties?.pokemon)
    .flatMap(({ properties }) => Object.keys(properties));
  const possible = [...fields, ...kinds.names].filter((name) => /^[a-z][a-z0-9-]*$/.test(name));
  expect(possible.filter((name) => !RESERVED_NAMES.includes(name))).toEqual([]);
  const refusals = kinds.names.flatMap((name) => kinds.newest(name).definition.refusals);
  expect(refusals.filter((code) => RESERVED_CODES.includes(code))).toEqual([]);
});

test('an unknown option of createApp is refused, with the nearest', async () => {
  await expect(createApp({ databaseUrl: ':memory:', requireAuht: true })).rejects.toThrow(
    /"requireAuht".*requireAuth/,
  );
});
