import assert from 'node:assert/strict';
import { once } from 'node:events';
import { createRequire } from 'node:module';
import { test } from 'node:test';
import { createApp } from 'parlor-server';
import * as imported from 'parlor-server/client';

const ways = {
  import: () => imported,
  require: () => createRequire(import.meta.url)('parlor-server/client'),
  async '/client.js'(url) {
    const code = await (await fetch(`${url}/client.js`)).text();
    return import(`data:text/javascript,${encodeURIComponent(code)}`);
  },
};

for (const [way, load] of Object.entries(ways)) {
  test(`the client plays both seats of a duel, by ${way}`, async (t) => {
    const { app, close } = await createApp({ databaseUrl: ':memory:' });
    const server = app.listen(0, '127.0.0.1');
    t.after(() => close().then(() => server.close()));
    await once(server, 'listening');
    const url = `http://127.0.0.1:${server.address().port}`;
    const { connect, ParlorError } = await load(url);

    async function play() {
      const game = await connect(url).start({ kind: 'duel', opponents: ['open'], maxTurns: 8 });
      while ((await game.myTurn()).status === 'playing') await game.move(game.state.legalMoves[0]);
      await assert.rejects(game.move('pick 1'), ParlorError);
      return game.state.turn;
    }
    assert.deepEqual(await Promise.all([play(), play()]), [8, 8]);
  });
}
