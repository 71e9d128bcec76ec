import { isBlank } from '../../src/common/names';
import { adminOf } from '../support/admin';
import { ladder, organise } from '../support/challenges';
import { connectHttp } from '../support/mcp';
import { startParlor } from '../support/parlor';

const BLANK = '\u2800\u200B';

test('a name is blank if nothing of it shows', () => {
  const blank = [
    ...['', ' \u00A0\u3000', '\u200B', '\u200C\u200D', '\u2060\uFEFF\u00AD', '\u202E\u2066'],
    ...['\u115F\u1160', '\u3164', '\uFFA0', '\u2800', '\u180E', '\u17B4', '\u034F', '\uFFFC'],
    ...['\u0301', '\uFE0F', '\u{E0100}', '\u{E0067}\u{E007F}', '\u{1D159}', '\u200B \u3164'],
  ];
  const shown = [
    ...['👩\u200D💻', '❤\uFE0F', '1\uFE0F\u20E3', '🏴\u{E0067}\u{E0062}\u{E007F}', '.', '⠁'],
    ...['علی\u200Cرضا', 'ශ්\u200Dරී', '한', '\u115F\u1161', 'e\u0301', '\u200BA', '\u06DD'],
  ];
  expect(blank.filter((name) => !isBlank(name))).toEqual([]);
  expect(shown.filter(isBlank)).toEqual([]);
});

test('a blank name, title or label is refused wherever one is typed', async () => {
  const parlor = await startParlor({ games: [ladder] });
  const player = await parlor.signUp('👩\u200D💻');
  const { path } = await organise(player);
  const [entrant] = (await player.post(`${path}/entrants`, { names: ['Ada'] })).body.items;
  const game = await player.newGame({ kind: 'subnautica' });
  const [{ invite }] = (await player.newGame({ kind: 'duel', opponents: ['invite'] })).invites;
  const kitten = { kind: 'robotfindskitten', robotfindskitten: { kittenName: BLANK } };

  for (const [method, route, body, field] of [
    ['post', '/v1/players', { name: BLANK }, 'name'],
    ['post', '/v1/games', { kind: 'pokemon', playerName: BLANK }, 'playerName'],
    ['post', '/v1/games', { kind: 'pokemon', label: BLANK }, 'label'],
    ['post', '/v1/games', kitten, 'robotfindskitten.kittenName'],
    ['post', '/v1/seats', { invite, playerName: BLANK }, 'playerName'],
    ['post', '/v1/divers', { gameId: game.id, label: BLANK }, 'label'],
    ['post', '/v1/challenges', { kind: 'ladder', title: BLANK }, 'title'],
    ['patch', path, { title: BLANK }, 'title'],
    ['post', `${path}/games`, { name: BLANK }, 'name'],
    ['post', `${path}/entrants`, { names: ['Bo', BLANK] }, 'names[1]'],
    ['patch', `${path}/entrants/${entrant.id}`, { name: BLANK }, 'name'],
  ]) {
    const { errors } = (await player[method](route, body).expect(400)).body;
    expect(errors).toEqual([{ field, message: expect.stringContaining('blank') }]);
  }

  const { call } = await connectHttp(player);
  expect((await call('start_game', { kind: 'pokemon', playerName: BLANK })).text).toMatch(/blank/);
  await expect(adminOf(parlor).run('create-player', BLANK)).rejects.toThrow('blank');
  const book = `${BLANK},raw,0,0,0\nFins,unique,${BLANK},${BLANK},1\n`;
  const { errors } = (await player.post('/v1/recipe-books', book).expect(422)).body;
  expect(errors).toEqual([{ line: 1, message: expect.stringContaining('is blank') }]);
});

test('a replay with the blank names that 1.1 took is imported, opened and exported', async () => {
  const player = await (await startParlor()).signUp();
  const materials = [
    { name: BLANK, type: 'raw', ingredients: [], boost: 0 },
    { name: 'Fins', type: 'unique', ingredients: [BLANK, BLANK], boost: 1000 },
  ];
  const seats = [1, 2].map((seat) => ({ seat, playerName: BLANK, isBot: seat === 2 }));
  for (const [kind, changes] of [
    ['robotfindskitten', { options: { kittenName: BLANK } }],
    ['subnautica', { options: {}, content: { materials } }],
    ['duel', { seats }],
  ]) {
    const { id } = await player.newGame({ kind, seed: 1 });
    const { body: replay } = await player.get(`/v1/games/${id}/replay`).expect(200);
    const stored = { ...replay, ...changes, playerName: BLANK };
    const { body: game } = await player.post('/v1/replays', stored).expect(201);
    expect((await player.fetchGame(game)).playerName).toBe(BLANK);
    const { body: again } = await player.get(`/v1/games/${game.id}/replay`).expect(200);
    await player.post('/v1/replays', again).expect(201);
  }
});
