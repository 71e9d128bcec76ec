import { readSpec } from '../../src/api/spec';
import { guess } from '../support/games';
import { startParlor } from '../support/parlor';
import { gamesIn, streamPath } from '../support/spectators';

/** Two seats take cells in turn. Its board lists every cell as a move, taken or not. */
const cells = {
  name: 'cells',
  title: 'Cells',
  rules: 'Take a cell.',
  seats: { min: 2, max: 2 },
  options: { type: 'object', properties: { prize: { type: 'string', default: 'cake' } } },
  start: () => ({ state: [] }),
  activeSeats: ({ state }) => [(state.length % 2) + 1],
  play: ({ state, move }) => ({
    state: [...state, move],
    events: [{ type: 'taken', message: `${move} is taken.` }],
  }),
  view: ({ state }) => ({ taken: state }),
  legalMoves: ({ view }) => ['a', 'b', 'c'].filter((cell) => !view.taken.includes(cell)),
  render: ({ view, names }) => `${names.join(' v ')}: ${view.taken.join('')}`,
  briefing: ({ options, view }) => `Play for ${options.prize}; ${view.taken.length} gone.`,
  board({ view, seat, names }) {
    if (view.taken.includes('c')) throw new Error('a bug');
    const ids = ['a', 'b', 'c'];
    const label = seat ? names[seat - 1] : 'Onlooker';
    const row = ids.map((id) => ({ id, text: id, label: id }));
    return {
      areas: [{ label, style: 'squares', columns: 3, cells: row }],
      moves: ids.map((id) => ({ move: id, cells: [id] })),
    };
  },
};

const RULES =
  'Play for pie; 0 gone.\nThe game ends after turn 20000 at the latest. ' +
  'Progress runs from 0 to 100, and only a win is 100. It is 0 until a win.';
const ALL = '?include=gameText,rulesText&include=boardText,gameBoard';
const FIELDS = ['gameText', 'rulesText', 'boardText', 'gameBoard'];
const includedIn = (game) => FIELDS.filter((field) => field in game);
const movesOn = ({ gameBoard }) => gameBoard.moves.map(({ move }) => move);

test('every operation that answers with a game takes include', () => {
  const { paths, components } = readSpec();
  const holdsGame = (part, seen = []) =>
    [...JSON.stringify(part).matchAll(/#\/components\/schemas\/(\w+)/g)].some(
      ([, name]) =>
        ['Game', 'WatchedGame'].includes(name) ||
        (!seen.includes(name) && holdsGame(components.schemas[name], [...seen, name])),
    );
  const operations = Object.values(paths).flatMap((methods) => Object.values(methods));
  const idsOf = (test) => operations.filter(test).map(({ operationId }) => operationId);
  expect(idsOf(({ parameters }) => parameters.some(({ name }) => name === 'include'))).toEqual(
    idsOf(
      ({ responses, operationId }) =>
        holdsGame(responses) || /^stream(Watched)?Game$/.test(operationId),
    ),
  );
});

test('each seat, past turn and spectator gets its own text, rules and board', async () => {
  const parlor = await startParlor({ games: [cells] });
  const body = { kind: 'cells', playerName: 'Ann', opponents: ['invite'], cells: { prize: 'pie' } };
  const ann = (await parlor.post(`/v1/games${ALL}`, body).expect(201)).body;
  expect(movesOn(ann)).toEqual([]);
  const seat = { invite: ann.invites[0].code, playerName: 'Ben' };
  const ben = (await parlor.post(`/v1/seats${ALL}`, seat).expect(201)).body;
  expect(ben).toMatchObject({ rulesText: RULES, boardText: 'Ann v Ben: ' });
  expect(includedIn(await parlor.play(ann, 'a'))).toEqual([]);

  const get = async (path) => (await parlor.get(path).expect(200)).body;
  const now = await get(`/v1/games/${ben.id}${ALL}`);
  expect(now.gameText).toBe('a is taken.\nAnn v Ben: a\nMoves: b, c\nYour move:\n');
  expect([now.gameBoard.areas[0].label, movesOn(now)]).toEqual(['Ben', ['b', 'c']]);
  const then = await get(`/v1/games/${ann.id}${ALL}&turn=0`);
  expect([then.rulesText, movesOn(then)]).toEqual([RULES, ['a', 'b', 'c']]);
  const watched = await get(`/v1/watch/${ann.watchId}${ALL}`);
  expect([watched.gameBoard.areas[0].label, movesOn(watched)]).toEqual(['Onlooker', []]);

  await parlor.play(ben, 'quit');
  const streams = [ALL, '?include=boardText', ''].map(async (query) =>
    gamesIn((await parlor.get(streamPath(ann) + query).buffer()).text).map(includedIn),
  );
  expect(await Promise.all(streams)).toEqual([[FIELDS], [['boardText']], [[]]]);
});

test('a field that fails is an error in a read, and is left out once a move is on disk', async () => {
  const parlor = await startParlor({ games: [cells] });
  const game = await parlor.newGame({ kind: 'cells' });
  const moved = await parlor.post(`/v1/games/${game.id}/moves${ALL}`, { move: 'c' }).expect(200);
  expect(includedIn(moved.body)).toEqual(['gameText', 'rulesText', 'boardText']);
  const read = await parlor.get(`/v1/games/${game.id}${ALL}`).expect(500);
  expect(read.body.detail).toMatch(/The game cells has a bug/);
});

test('batches, many moves and repeats get what they ask for, and a wrong name plays nothing', async () => {
  const parlor = await startParlor({ games: [guess] });
  const game = await parlor.newGame({ kind: 'guess', seed: 1 });
  const batch = (query) =>
    parlor
      .post(`/v1/games/${game.id}/moves/batch${query}`, { moves: ['1', '2', 'x'] })
      .set('Idempotency-Key', 'once');

  const wrong = await batch('?include=gameText,rules').expect(400);
  expect(wrong.body.detail).toMatch(/include.*gameText.*rulesText.*boardText.*gameBoard/);
  const { body } = await batch(ALL).expect(200);
  expect(includedIn(body.game)).toEqual(['gameText', 'rulesText', 'boardText']);
  expect(body.game.rulesText).toContain(`${guess.title}. ${guess.rules}\nHow to move:\n`);
  expect(body.game.gameText).toBe((await batch('?format=text')).text);
  expect(body.game.gameText).toContain(body.events.map(({ message }) => message).join('\n'));
  expect(includedIn((await batch('?include=')).body.game)).toEqual([]);
  expect((await batch(ALL).expect('Idempotent-Replayed', 'true')).body).toEqual(body);
  expect((await batch('?format=text&include=rulesText')).text).toBe(
    `${body.game.rulesText}\n\n${body.game.gameText}`,
  );

  const moves = [game.id, 'game_0'].map((gameId) => ({ gameId, move: '3' }));
  const { items } = (await parlor.post('/v1/moves?include=gameText', { moves }).expect(200)).body;
  expect(items[0].game).toMatchObject({ turn: 3, gameText: expect.stringContaining('Moves:') });
  expect(items[1].problem.code).toBe('not-found');
});
