import {
  ascending,
  checkedTurn,
  DIVE,
  diveWith,
  movesOf,
  oneTo,
  SEARCH,
  times,
} from '../support/dives';
import { rowsOf } from '../support/inspection';
import { startParlor } from '../support/parlor';

const statusesOf = (answers) => ascending(answers.map(({ status }) => status));

describe.each([1, 2])('with %i server(s) on one database', (count) => {
  async function startServers() {
    const first = await startParlor();
    const { databaseUrl } = first;
    const servers = [first, ...(await times(count - 1, () => startParlor({ databaseUrl })))];
    const atOnce = (requests, send) => times(requests, (n) => send(servers[n % count], n));
    return { parlor: first, atOnce };
  }

  test('50 moves at once give 50 consecutive turns', async () => {
    const { parlor, atOnce } = await startServers();
    const game = await parlor.newGame(DIVE);
    const answers = await atOnce(50, (server) => server.play(game, 'search'));
    expect(ascending(answers.map(({ turn }) => turn))).toEqual(oneTo(50));
    expect(await checkedTurn(parlor, game)).toBe(50);
  });

  test('two merges at once cannot spend the same ingredient', async () => {
    const { parlor, atOnce } = await startServers();
    const game = await parlor.newGame(diveWith('Quartz', 3));
    const merge = { first: 'Quartz', second: 'Quartz' };
    const answers = await atOnce(2, (server) => server.post(`/v1/games/${game.id}/merges`, merge));
    expect(answers.map(({ body }) => body.code).sort()).toEqual(['not-enough', undefined]);
    expect((await parlor.fetchGame(game)).subnautica.inventory).toMatchObject([
      { name: 'Quartz', quantity: 1 },
      { name: 'Glass', quantity: 1 },
    ]);
  });

  test('of two moves with one expectedTurn, one is played and the other is told so', async () => {
    const { parlor, atOnce } = await startServers();
    const game = await parlor.newGame(DIVE);
    const move = { ...SEARCH, expectedTurn: 0 };
    const answers = await atOnce(2, (server) => server.post(movesOf(game), move));
    expect(statusesOf(answers)).toEqual([200, 409]);
    expect(answers.find(({ ok }) => !ok).body).toMatchObject({ code: 'turn-conflict', turn: 1 });
    expect(await checkedTurn(parlor, game)).toBe(1);
  });

  test('batches at once are not interleaved', async () => {
    const { parlor, atOnce } = await startServers();
    const game = await parlor.newGame(DIVE);
    const batch = { moves: Array(100).fill('search') };
    const answers = await atOnce(4, (server) => server.post(`${movesOf(game)}/batch`, batch));
    expect(ascending(answers.map(({ body }) => body.game.turn))).toEqual([100, 200, 300, 400]);
    expect(await checkedTurn(parlor, game)).toBe(400);
  });

  test('one key sent ten times at once makes one game, and one move', async () => {
    const { parlor, atOnce } = await startServers();
    const repeat = async (path, body) => {
      const answers = await atOnce(10, (server) =>
        server.post(path, body).set('Idempotency-Key', 'sixteen-letters!'),
      );
      expect(new Set(answers.map(({ text }) => text)).size).toBe(1);
      expect(answers.filter((answer) => answer.get('Idempotent-Replayed'))).toHaveLength(9);
      return answers[0].body;
    };
    const game = await repeat('/v1/games', DIVE);
    await repeat(movesOf(game), { ...SEARCH, expectedTurn: 0 });
    expect(await rowsOf(parlor.databaseUrl, 'games')).toHaveLength(1);
    expect(await checkedTurn(parlor, game)).toBe(1);
  });

  test('a game deleted amid moves stays deleted, and leaves nothing', async () => {
    const { parlor, atOnce } = await startServers();
    const game = await parlor.newGame(DIVE);
    const answers = await atOnce(20, (server, n) =>
      n === 10 || n === 11
        ? server.delete(`/v1/games/${game.id}`)
        : server.post(movesOf(game), SEARCH).set('Idempotency-Key', `${n}`),
    );
    expect(statusesOf(answers).filter((status) => ![200, 404].includes(status))).toEqual([204]);
    for (const table of ['games', 'turns', 'receipts']) {
      expect(await rowsOf(parlor.databaseUrl, table)).toEqual([]);
    }
  });
});
