import { newId } from '../../src/services/ids';
import { openStore } from '../../src/store/open';
import { StoreUnavailable } from '../../src/store/store';
import { afterThisTest } from '../support/cleanup';
import { freshDatabase } from '../support/databases';
import { aDiver, advance, aGame, aPlayer, turnsFrom } from '../support/records';

let url, store;

async function open() {
  const opened = await openStore(url);
  afterThisTest(() => opened.close());
  return opened;
}

beforeEach(async () => {
  url = await freshDatabase();
  store = await open();
});

const commit = async (...changes) => expect(await store.commit(changes)).toBe('committed');

async function addGame(game = aGame(), turns = []) {
  await commit({ type: 'addGame', game, turns });
  return game;
}

async function addPlayer(tokenHash = newId('hash')) {
  const player = { ...aPlayer(), tokenHash };
  await commit({ type: 'addPlayer', player });
  return player;
}

const addReceipt = (receipt, since = 0) => ({
  type: 'addReceipt',
  receipt: { keyHash: 'key', requestHash: 'body', createdAt: 10, answer: { ok: 1 }, ...receipt },
  since,
});

async function batchesOf(deleting) {
  const sizes = [];
  for await (const size of deleting) sizes.push(size);
  return sizes.filter(Boolean);
}

describe('games', () => {
  test('come back as they were stored, by either id, in another connection too', async () => {
    const game = await addGame();
    const other = await open();
    expect(await other.findGame(game.header.id)).toEqual(game);
    expect(await other.findWatchedGame(game.header.watchId)).toEqual(game);
    expect(await other.findGame(game.header.watchId)).toBeUndefined();
  });

  test('are never read stale after another connection moves or deletes them', async () => {
    const game = await addGame();
    const other = await open();
    await other.findGame(game.header.id);

    const quit = advance(game, 1, { status: 'ended', endReason: 'quit' });
    await commit(quit);
    expect(await other.findGame(game.header.id)).toEqual(quit.game);
    await commit({ type: 'deleteGame', game });
    expect(await other.findGame(game.header.id)).toBeUndefined();
    expect(await other.readTurns(game.header.id, 1, 1)).toEqual([]);
  });

  test('take only one of several writes based on one revision', async () => {
    const game = await addGame();
    const stores = [store, store, await open()];
    const results = await Promise.all(stores.map((one, i) => one.commit([advance(game, i + 1)])));

    expect(results.toSorted()).toEqual(['committed', 'conflict', 'conflict']);
    const played = results.indexOf('committed') + 1;
    expect((await store.findGame(game.header.id)).snapshot.turn).toBe(played);
    expect(await store.readTurns(game.header.id, 1, 3)).toEqual(turnsFrom(1, played));
  });

  test('remember the turn of their first fork, which also moves their revision', async () => {
    const game = await addGame();
    await commit({ type: 'markForked', game });
    expect(await store.commit([advance(game)])).toBe('conflict');

    await commit(advance(await store.findGame(game.header.id), 2), { type: 'markForked', game });
    expect(await store.findGame(game.header.id)).toMatchObject({ forkedAtTurn: 0, revision: 3 });
  });

  test('keep their progress, in lists too', async () => {
    const { id: ownerId } = await addPlayer();
    const game = await addGame(aGame({ ownerId }, { progress: 0 }));
    expect((await store.findGame(game.header.id)).progress).toBe(0);
    await commit(advance({ ...game, progress: 40 }));
    expect((await store.listGames(ownerId, {}, { limit: 1 })).items[0].progress).toBe(40);
  });

  test('remember the fork that continued them, and wake their watchers for it', async () => {
    const game = await addGame();
    const wake = jest.fn();
    store.watch(game.header.watchId, wake);
    await commit({ type: 'markForked', game, continuedAs: 'watch_next' });
    expect(wake).toHaveBeenCalled();

    await commit({ type: 'markForked', game });
    expect((await store.findGame(game.header.id)).continuedAs).toBe('watch_next');
  });

  test.each([
    [1, 1],
    [1, 2503],
    [999, 1002],
    [2000, 2001],
    [2501, 2501],
    [2502, 2503],
  ])('give turns %i to %i, however they were written', async (from, to) => {
    const snapshot = { turn: 2500, status: 'playing', state: {}, events: [] };
    const game = await addGame(aGame({}, { snapshot }), turnsFrom(1, 2500));
    const single = advance(game);
    await commit(single, advance(single.game, 2));
    expect(await store.readTurns(game.header.id, from, to)).toEqual(turnsFrom(from, to - from + 1));
  });

  test('are listed newest first, by owner and filter, in pages, and counted', async () => {
    const { id: ownerId } = await addPlayer();
    const first = await addGame(aGame({ ownerId, label: 'week 3' }));
    const second = await addGame(aGame({ ownerId, kind: 'subnautica' }));
    const fork = await addGame(aGame({ ownerId, origin: 'fork' }));
    await addGame(aGame({ ownerId: (await addPlayer()).id, label: 'week 3' }));
    await commit(advance(first, 1, { status: 'won' }), advance(fork, 1, { status: 'won' }));

    const list = async (filter, page = { limit: 10 }) => {
      const { items, nextCursor } = await store.listGames(ownerId, filter, page);
      return [items.map(({ header }) => header), nextCursor];
    };
    const [newest, cursor] = await list({}, { limit: 2 });
    expect(newest).toEqual([fork.header, second.header]);
    expect(await list({}, { limit: 1, cursor })).toEqual([[first.header], undefined]);
    expect(await list({ label: 'week 3' })).toEqual([[first.header], undefined]);
    expect(await list({ kind: 'subnautica', status: 'won' })).toEqual([[], undefined]);
    expect(await list({ status: 'playing' })).toEqual([[second.header], undefined]);
    expect((await store.countGames(ownerId)).toSorted((a, b) => b.won - a.won)).toEqual([
      { kind: 'pokemon', played: 1, won: 1 },
      { kind: 'subnautica', played: 1, won: 0 },
    ]);
  });

  test('wake their watchers in another connection', async () => {
    const game = await addGame();
    const other = await open();
    let wake = () => {};
    afterThisTest(other.watch(game.header.watchId, () => wake()));
    const nextWake = () => new Promise((resolve) => (wake = resolve));

    // Twice, since a store also wakes everyone when it first starts to listen.
    for (const turn of [1, 2]) {
      const before = await other.findGame(game.header.id);
      await Promise.all([nextWake(), commit(advance(before))]);
      expect((await other.findGame(game.header.id)).snapshot.turn).toBe(turn);
    }
  });
});

describe('a commit', () => {
  test('that fails leaves nothing of itself, and spoils none beside it', async () => {
    const [stale, fresh] = [await addGame(), await addGame()];
    const [halfMade, orphan] = [aGame(), aGame({ ownerId: 'player_gone' })];
    const results = await Promise.all([
      store.commit([
        { type: 'addGame', game: halfMade, turns: [] },
        advance({ ...stale, revision: 7 }),
      ]),
      store.commit([advance(fresh)]),
      store.commit([{ type: 'addGame', game: orphan, turns: [] }]),
    ]);

    expect(results).toEqual(['conflict', 'committed', 'orphaned']);
    expect(await store.findGame(halfMade.header.id)).toBeUndefined();
    expect((await store.findGame(fresh.header.id)).snapshot.turn).toBe(1);
  });

  test('that breaks a constraint fails alone, and not as an outage', async () => {
    const [taken, before, after] = [await addGame(), await addGame(), await addGame()];
    const [first, offender, last] = await Promise.allSettled([
      store.commit([advance(before)]),
      store.commit([{ type: 'addGame', game: taken, turns: [] }]),
      store.commit([advance(after)]),
    ]);

    expect([first.value, last.value]).toEqual(['committed', 'committed']);
    expect(offender.reason.message).toMatch(/unique/i);
    expect(offender.reason).not.toBeInstanceOf(StoreUnavailable);
    expect(await store.readTurns(before.header.id, 1, 9)).toEqual(turnsFrom(1, 1));
  });

  test('among 256 at once has its own result, as each read has its own row', async () => {
    const games = await Promise.all(Array.from({ length: 256 }, () => addGame()));
    const isStale = (index) => index % 50 === 7;
    const results = await Promise.all(
      games.map((game, i) =>
        store.commit([advance({ ...game, revision: isStale(i) ? 3 : 0 }, i + 1)]),
      ),
    );

    expect(results).toEqual(games.map((_, i) => (isStale(i) ? 'conflict' : 'committed')));
    const found = await Promise.all(games.map(({ header }) => store.findGame(header.id)));
    expect(found.map(({ snapshot }) => snapshot.turn)).toEqual(
      games.map((_, i) => (isStale(i) ? 0 : i + 1)),
    );
  });

  test('that is under way when the store closes still lands', async () => {
    const closing = await openStore(url);
    const game = aGame();
    const committing = closing.commit([{ type: 'addGame', game, turns: turnsFrom(1, 20_000) }]);
    await closing.close();
    expect(await committing).toBe('committed');
    expect(await store.findGame(game.header.id)).toEqual(game);
  });
});

describe('players', () => {
  test('keep their old token until the next is adopted', async () => {
    const player = await addPlayer('old');
    await commit({ type: 'offerToken', player, tokenHash: 'new' });
    expect(await store.findPlayer('old')).toEqual(player);
    expect(await store.findPlayer('new')).toEqual(player);

    await commit({ type: 'adoptToken', playerId: player.id, tokenHash: 'new' });
    expect(await store.findPlayer('old')).toBeUndefined();
    expect(await store.findPlayer('new')).toEqual({ ...player, tokenHash: 'new' });
    expect(await store.commit([{ type: 'offerToken', player, tokenHash: 'late' }])).toBe(
      'conflict',
    );
  });

  test('take all that they own with them, and nothing else', async () => {
    const { id: ownerId } = await addPlayer();
    const [own, other] = [await addGame(aGame({ ownerId })), await addGame()];
    const diver = aDiver('book', { ownerId });
    await commit(
      { type: 'addContent', id: 'book', content: { materials: [] } },
      { type: 'addDiver', diver },
      addReceipt({ ownerId }),
    );

    await commit({ type: 'deletePlayer', playerId: ownerId });
    expect(await store.findGame(own.header.id)).toBeUndefined();
    expect(await store.findDiver(diver.id)).toBeUndefined();
    expect(await store.findReceipt('key', 0)).toBeUndefined();
    expect(await store.findGame(other.header.id)).toEqual(other);
    expect(await store.findContent('book')).toEqual({ materials: [] });
  });
});

test('a diver is saved, listed, replaced and deleted', async () => {
  const { id: ownerId } = await addPlayer();
  const diver = aDiver('book', { ownerId });
  const book = { type: 'addContent', id: 'book', content: {} };
  await commit(book, book, { type: 'addDiver', diver });
  expect(await store.listDivers(ownerId, { limit: 1 })).toEqual({ items: [diver] });

  const deeper = { ...diver, depth: 300, label: 'later' };
  await commit({ type: 'replaceDiver', diver: deeper });
  expect(await store.findDiver(diver.id)).toEqual(deeper);

  await commit({ type: 'deleteDiver', diverId: diver.id });
  expect(await store.commit([{ type: 'replaceDiver', diver }])).toBe('conflict');
});

describe('a receipt', () => {
  test('holds its key until it is too old', async () => {
    await commit(addReceipt({}));
    expect(await store.commit([addReceipt({ answer: 2 }, 10)])).toBe('conflict');
    expect(await store.findReceipt('key', 10)).toMatchObject({ answer: { ok: 1 } });
    expect(await store.findReceipt('key', 11)).toBeUndefined();

    await commit(addReceipt({ answer: 3, createdAt: 20 }, 11));
    expect(await store.findReceipt('key', 11)).toMatchObject({ answer: 3 });
  });

  test('goes with its game', async () => {
    const game = await addGame();
    await commit(addReceipt({ gameId: game.header.id }));
    await commit({ type: 'deleteGame', game });
    expect(await store.findReceipt('key', 0)).toBeUndefined();
  });
});

test('what has expired is deleted in small batches, and the rest stays', async () => {
  const games = Array.from({ length: 450 }, (_, i) =>
    aGame({}, { updatedAt: i % 100 === 0 ? 1 : 9 }),
  );
  await commit(
    ...games.map((game) => ({ type: 'addGame', game, turns: [] })),
    ...games.map((_, i) => addReceipt({ keyHash: `key ${i}`, createdAt: i })),
  );

  expect(await batchesOf(store.deleteIdleGames(5))).toEqual([1, 1, 1, 1, 1]);
  expect(await store.findGame(games[400].header.id)).toBeUndefined();
  expect(await store.findGame(games[401].header.id)).toEqual(games[401]);
  expect(await batchesOf(store.deleteReceipts(449))).toEqual([200, 200, 49]);
  expect(await store.findReceipt('key 449', 0)).toBeDefined();
});
