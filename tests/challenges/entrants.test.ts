import { organise, rowsOfCsv, startChallenge } from '../support/challenges';
import { clientOf } from '../support/client';
import { oneTo } from '../support/dives';
import { rowsOf } from '../support/inspection';
import { expectProblem } from '../support/playthrough';

test('only those on a roster play, and a roster is added whole or not at all', async () => {
  const { parlor, organiser, path, enrol, begin, entrants, close } = await startChallenge({
    entry: 'roster',
  });
  const [ann] = await enrol('Ann');
  expect((await begin(ann, { name: 'Other' })).playerName).toBe('Ann');
  await expectProblem((await parlor.signUp()).post(`${path}/games`), 403, 'not-entered');

  const add = (...names) => organiser.post(`${path}/entrants`, { names });
  const { body } = await add('Bob', 'ann', 'Cy', ' BOB').expect(409);
  expect(body.errors.map(({ field }) => field)).toEqual(['names[1]', 'names[3]']);
  expect(await entrants()).toMatchObject([{ name: 'Ann', isOnRoster: true }]);
  await close();
  await expectProblem(add('Bob'), 409, 'challenge-closed');
});

test('500 names fit in one request with sign-up closed, and are charged afterwards', async () => {
  const { parlor, organiser, path } = await startChallenge();
  const later = await parlor.restart({ signup: 'closed', rateLimit: 600 });
  const teacher = clientOf(later.url, organiser.token);
  const names = oneTo(500).map((number) => `${number}`.padStart(3, '0') + '🐈'.repeat(37));
  await teacher.post(`${path}/entrants`, { names: [...names, 'One more'] }).expect(400);
  const { text } = await teacher
    .post(`${path}/entrants`, { names })
    .set({ Accept: 'text/csv', 'Idempotency-Key': 'roster' })
    .expect(201);
  const rows = rowsOfCsv(text);
  expect(rows.map(({ name }) => name)).toEqual(names);
  expect(await rowsOf(later.databaseUrl, 'receipts')).toEqual([]);

  await clientOf(later.url, rows[499].token).post(`${path}/games`).expect(201);
  await teacher.post(`${path}/entrants`, { names: ['Late'] }).expect(429);
  const page = (await teacher.get(`${path}/entrants?limit=499`)).body;
  const rest = (await teacher.get(`${path}/entrants?cursor=${page.nextCursor}`)).body;
  expect([...page.items, ...rest.items].map(({ id }) => id)).toEqual(rows.map(({ id }) => id));
});

test('a new token stops the old and a pending one, and gains no player of another roster', async () => {
  const { parlor, organiser, path, enrol, begin } = await startChallenge();
  const [ann] = await enrol('Ann');
  const game = await begin(ann);
  const pending = (await ann.post('/v1/players/me/token').expect(201)).body;
  const { body } = await organiser.post(`${path}/entrants/${ann.entrantId}/token`).expect(201);
  for (const { token } of [ann, pending]) {
    await clientOf(parlor.url, token).get('/v1/players/me').expect(401);
  }
  const renewed = clientOf(parlor.url, body.token);
  await renewed.fetchGame(game);

  const thief = await parlor.signUp();
  const trap = await organise(thief);
  await trap.begin(renewed);
  const [{ id }] = await trap.entrants();
  await expectProblem(thief.post(`${trap.path}/entrants/${id}/token`), 403, 'forbidden');
  await thief.post(`${trap.path}/entrants/${ann.entrantId}/token`).expect(404);
});

test.each([{}, { kind: 'duel', maxTurns: undefined }])(
  'an entry by name is restored, unless its player has anything elsewhere: %j',
  async (terms) => {
    const { parlor, organiser, path, begin, entrants } = await startChallenge(terms);
    const restore = ({ id }) => organiser.post(`${path}/entrants/${id}/token`);
    const newest = async () => (await entrants()).at(-1);
    const ann = await parlor.signUp('Ann');
    await ann.play(await begin(ann), 'quit');
    const game = await begin(ann);
    const { token } = (await restore(await newest()).expect(201)).body;
    await ann.get('/v1/players/me').expect(401);
    await clientOf(parlor.url, token).fetchGame(game);

    const other = await organise(organiser);
    const elsewhere = {
      game: (player) => player.newGame({ kind: 'subnautica' }),
      seat: (player) => player.newGame({ kind: 'duel', opponents: ['open'] }),
      entry: (player) => other.begin(player),
      challenge: (player) => organise(player),
      async diver(player) {
        const { id } = await parlor.newGame({ kind: 'subnautica' });
        await player.post('/v1/divers', { gameId: id }).expect(201);
      },
    };
    for (const [name, make] of Object.entries(elsewhere)) {
      const player = await parlor.signUp(name);
      await begin(player);
      await make(player);
      await expectProblem(restore(await newest()), 403, 'forbidden');
      await player.get('/v1/players/me').expect(200);
    }
  },
);

test('a name that holds a token is refused, and one on the roster is sent for its token', async () => {
  const { parlor, path, enrol, begin, entrants } = await startChallenge();
  const [{ token }] = await enrol('Quill, Ada', 'Bo Reed');
  const guest = await parlor.signUp('Tokens of a Bold Fellow');
  const slips = [
    token,
    token.toUpperCase().replace('_', ' '),
    token.replace(/0/g, 'O').slice(0, 30),
  ];
  for (const name of [...slips, `Ada ${token}`]) {
    for (const [route, body] of [
      [`${path}/games`, { name }],
      ['/v1/players', { name }],
      ['/v1/games', { kind: 'subnautica', playerName: name }],
    ]) {
      expect((await guest.post(route, body).expect(400)).body.detail).toMatch(/holds a token/);
    }
  }
  for (const name of ['bo reed', 'Ada Quill', 'Quill Ada']) {
    const { body } = await guest.post(`${path}/games`, { name }).expect(409);
    expect(body).toMatchObject({ code: 'name-taken', detail: expect.stringMatching(/the token/) });
  }
  await begin(guest, { name: 'Ada B Quill' });
  expect(await entrants()).toHaveLength(3);
});

test('an entrant is renamed everywhere ahead, and a removed one cannot come back', async () => {
  const { organiser, path, enrol, begin, playRounds, board, results } = await startChallenge();
  const [rude] = await enrol('Rude', 'Bob');
  await playRounds(rude, ['win']);
  const entrant = `${path}/entrants/${rude.entrantId}`;
  await expectProblem(organiser.patch(entrant, { name: 'bob' }), 409, 'name-taken');
  for (const name of ['ann', 'Ann']) await organiser.patch(entrant, { name }).expect(200);
  expect([(await board())[0].name, (await begin(rude)).playerName]).toEqual(['Ann', 'Ann']);
  expect((await rude.get('/v1/players/me')).body.name).toBe('Ann');

  await organiser.delete(entrant).expect(204);
  expect((await rude.get(path)).body.wasRemoved).toBe(true);
  await organiser.delete(entrant).expect(404);
  await expectProblem(rude.post(`${path}/games`, { name: 'New' }), 403, 'not-entered');
  await rude.get('/v1/challenges').expect({ items: [] });
  expect([await board(), await results()]).toMatchObject([[{ name: 'Bob', rank: 1 }], []]);
  await enrol('Ann');
});

test('a new name reaches the rounds already begun, which still replay as they were', async () => {
  const { parlor, organiser, path, enrol, begin, close } = await startChallenge({
    kind: 'pokemon',
  });
  const [rude] = await enrol('Rude');
  const game = await begin(rude);
  await rude.play(game, game.legalMoves[0]);
  await organiser.patch(`${path}/entrants/${rude.entrantId}`, { name: 'Ann' }).expect(200);

  const watch = `/v1/watch/${game.watchId}`;
  for (const shown of [watch, `${watch}?format=text`, `/v1/games/${game.id}`, '/v1/games']) {
    const { text } = await rude.get(shown).expect(200, /Ann/);
    expect(text).not.toContain('Rude');
  }
  expect((await rude.get(`/v1/games/${game.id}?turn=0`)).body.events).toEqual(game.events);
  await close();
  const replay = await parlor.get(`${path}/entrants/${rude.entrantId}/rounds/1/replay`);
  expect(replay.body.playerName).toBe('Rude');
});

test('deleted players stay on the board, and a deleted organiser closes the challenge', async () => {
  const { parlor, organiser, path, enrol, playRounds, board, results } = await startChallenge();
  const [ann, cy] = await enrol('Ann', 'Cy');
  const bob = await parlor.signUp('Bob');
  await playRounds(ann, ['win'], ['50']);
  const [game] = await playRounds(bob, ['20', 'quit']);
  const [inPlay] = await playRounds(cy, ['4']);
  for (const client of [ann, bob]) await client.delete('/v1/players/me').expect(204);
  await parlor.get(`/v1/watch/${game.watchId}`).expect(404);
  await organiser.post(`${path}/entrants/${ann.entrantId}/token`).expect(404);

  await organiser.delete('/v1/players/me').expect(204);
  expect((await cy.fetchGame(inPlay)).endReason).toBe('challenge-closed');
  expect((await board(parlor)).map(({ name, meanProgress }) => [name, meanProgress])).toEqual([
    ['Ann', 75],
    [undefined, 10],
    ['Cy', 2],
  ]);
  expect((await results(parlor)).map(({ status, watchId }) => [status, watchId])).toEqual([
    ['won', undefined],
    ['ended', undefined],
    ['ended', inPlay.watchId],
    ['ended', undefined],
  ]);
  await parlor.get(`${path}/entrants/${ann.entrantId}/rounds/1/replay`).expect(404);
});
