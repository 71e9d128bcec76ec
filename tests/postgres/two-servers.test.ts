import { execSync } from 'node:child_process';
import { clientOf } from '../support/client';
import { freshDatabase, queryPostgres } from '../support/databases';
import { spawnServer } from '../support/processes';
import { describeOnPostgres, spectate, until } from './support';

describeOnPostgres('two processes on one PostgreSQL database', () => {
  let url, a, b, game;

  const search = (server, { id } = game) =>
    server.post(`/v1/games/${id}/moves`, { move: 'search' });
  const either = (index) => (index % 2 ? a : b);
  const times = (count, make) => Promise.all(Array.from({ length: count }, (_, i) => make(i)));

  beforeEach(async () => {
    url = await freshDatabase();
    [a, b] = await times(2, () => spawnServer(url));
    game = await a.newGame({ kind: 'subnautica' });
  });

  test('give consecutive turns to moves sent to both', async () => {
    const answers = await times(50, (i) => search(either(i)).expect(200));
    const turns = answers.map(({ body }) => body.turn).sort((x, y) => x - y);
    expect(turns).toEqual(Array.from({ length: 50 }, (_, i) => i + 1));
  });

  test('apply one Idempotency-Key once', async () => {
    const key = { 'Idempotency-Key': 'one key for both servers' };
    const moves = await times(10, (i) =>
      either(i)
        .post(`/v1/games/${game.id}/moves`, { move: 'search', expectedTurn: 0 })
        .set(key)
        .expect(200),
    );
    const games = await times(10, (i) =>
      either(i).post('/v1/games', { kind: 'pokemon' }).set(key).expect(201),
    );

    for (const answers of [moves, games]) {
      expect(new Set(answers.map(({ text }) => text)).size).toBe(1);
      expect(answers.filter((answer) => answer.get('Idempotent-Replayed'))).toHaveLength(9);
    }
    expect((await b.fetchGame(game)).turn).toBe(1);
    expect(await queryPostgres(url, 'SELECT id FROM games')).toHaveLength(2);
  });

  test('never answer from stale state', async () => {
    for (let turn = 1; turn <= 6; turn++) {
      const played = await either(turn).play(game, 'search');
      expect(await either(turn + 1).fetchGame(game)).toEqual(played);
    }
    await b.post(`/v1/games/${game.id}/forks`).expect(201);
    expect((await a.fetchGame(game)).aids).toEqual(['forked']);
    await b.delete(`/v1/games/${game.id}`).expect(204);
    await a.get(`/v1/games/${game.id}`).expect(404);
    await a.get(`/v1/watch/${game.watchId}`).expect(404);
  });

  test('never honour a revoked token', async () => {
    const old = await a.signUp();
    await old.get('/v1/players/me').expect(200);
    const { token } = (await old.post('/v1/players/me/token').expect(201)).body;
    await clientOf(b.url, token).get('/v1/players/me').expect(200);
    await old.get('/v1/players/me').expect(401);

    await clientOf(a.url, token).get('/v1/players/me').expect(200);
    await clientOf(b.url, token).delete('/v1/players/me').expect(204);
    await clientOf(a.url, token).get('/v1/players/me').expect(401);
  });

  test('stream the moves of the other, also after their listening connections are cut', async () => {
    const turns = await spectate(a, game);
    await b.play(game, 'search');
    await until(() => turns.includes(1));

    const cut = await queryPostgres(
      url,
      `SELECT pg_terminate_backend(pid) FROM pg_stat_activity
       WHERE application_name = 'parlor' AND query ~ 'LISTEN|pg_notify'`,
    );
    expect(cut).toHaveLength(2);
    for (const turn of [2, 3]) {
      await b.play(game, 'search');
      await until(() => turns.includes(turn));
    }
    expect(turns).toEqual([0, 1, 2, 3]);
  });

  test('lose no acknowledged move when one is killed under load', async () => {
    const games = await times(8, () => b.newGame({ kind: 'subnautica' }));
    const acknowledged = games.map(() => []);
    const load = times(games.length, async (i) => {
      for (let sent = 0; sent < 5000; sent++) {
        const answer = await search(a, games[i]).catch(() => undefined);
        if (!answer) return;
        acknowledged[i].push(answer.body.events[0]);
      }
    });
    await until(() => acknowledged.every((events) => events.length >= 10));
    await a.kill('SIGKILL');
    await load;

    for (const [i, events] of acknowledged.entries()) {
      const { items } = (await b.get(`/v1/games/${games[i].id}/moves?limit=1000`)).body;
      expect(items.flatMap((item) => item.events).slice(0, events.length)).toEqual(events);
      expect((await b.play(games[i], 'search')).turn).toBe(items.length + 1);
    }
  });

  const pgCtl = process.env.TEST_PG_CTL;
  (pgCtl ? test : test.skip)('answer 503 while PostgreSQL is down, and then recover', async () => {
    const turns = await spectate(a, game);
    await b.play(game, 'search');
    await until(() => turns.includes(1));

    execSync(`${pgCtl} stop -m fast`, { stdio: 'ignore' });
    try {
      for (const server of [a, b]) {
        expect((await search(server).expect(503)).body.code).toBe('unavailable');
        await server.get(`/v1/games/${game.id}`).expect(503);
        await server.get('/readyz').expect(503);
        await server.get('/healthz').expect(200);
      }
    } finally {
      execSync(`${pgCtl} start`, { stdio: 'ignore' });
    }

    expect((await a.play(game, 'search')).turn).toBe(2);
    expect((await b.play(game, 'search')).turn).toBe(3);
    await until(() => turns.includes(3));
    expect(await Promise.all([a.kill('SIGTERM'), b.kill('SIGTERM')])).toEqual([0, 0]);
  });
});
