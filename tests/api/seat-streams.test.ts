import { range } from '../../src/common/lists';
import { adminOf } from '../support/admin';
import { startParlor } from '../support/parlor';
import { playBatch, searches } from '../support/playthrough';
import { join, seatAll } from '../support/seats';
import { openStream } from '../support/spectators';
import { expectSchema } from '../support/spec';

/** Each seat is dealt a secret, and says `next` in its turn. */
const relay = {
  name: 'relay',
  title: 'Relay',
  rules: 'Say next in your turn.',
  seats: { min: 2, max: 3 },
  start: ({ seats, random }) => {
    const secrets = range(seats).map(() => random.between(1000, 9999));
    const dealt = secrets.map((secret, index) => ({
      type: 'dealt',
      message: `Secret ${secret}.`,
      seenBy: [index + 1],
    }));
    return { state: { secrets, moves: 0 }, events: [{ type: 'began', message: 'Go.' }, ...dealt] };
  },
  activeSeats: ({ state }) => [(state.moves % state.secrets.length) + 1],
  view: ({ state, seat }) => ({ moves: state.moves, secret: state.secrets[seat - 1] }),
  legalMoves: () => ['next'],
  render: ({ view }) => JSON.stringify(view),
  play: ({ state, seat }) => ({
    state: { ...state, moves: state.moves + 1 },
    events: [
      { type: 'moved', message: 'A move.' },
      { type: 'whispered', message: `For seat ${seat}.`, seenBy: [seat] },
    ],
  }),
};

const follow = (client, { id }, query = '', headers?) =>
  openStream(client, `/v1/games/${id}/stream${query}`, headers);

const eventsOf = (stream) => stream.messages.flatMap(({ data }) => data.events);

async function twoPlayers() {
  const parlor = await startParlor({ games: [relay] });
  const [ann, bob] = [await parlor.signUp('Ann'), await parlor.signUp('Bob')];
  return { parlor, ann, bob };
}

describe("a game's stream", () => {
  test('tells a one-player game from its present state to its end', async () => {
    const parlor = await startParlor();
    const game = await parlor.newGame({ kind: 'subnautica' });
    const stream = await follow(parlor, game);
    expect(await stream.shows(() => true)).toEqual(game);

    await Promise.all([
      ...range(20).map(() => parlor.play(game, 'search')),
      playBatch(parlor, game, searches(100)),
    ]);
    const last = await parlor.play(game, 'quit');
    await stream.ended;
    expect(eventsOf(stream).map(({ turn }) => turn)).toEqual(range(122));
    expect(stream.messages.at(-1)).toEqual({ id: '121', data: last });
    for (const { data } of stream.messages) expectSchema('Game', data);
    await parlor.get(`/v1/games/${game.id}/stream`).set('Last-Event-ID', '121').expect(204);
  });

  test.each([
    ['this server', async (parlor) => parlor],
    ['another server', ({ databaseUrl }) => startParlor({ databaseUrl, games: [relay] })],
  ])('shows a seat on %s what a GET does, with each event once', async (_where, serverFor) => {
    const { parlor, ann, bob } = await twoPlayers();
    const [first, second] = await seatAll(ann, { kind: 'relay' }, 2, bob);
    const stream = await follow({ ...bob, url: (await serverFor(parlor)).url }, second);

    for (const [turn, [client, game]] of [
      [ann, first],
      [bob, second],
      [ann, first],
    ].entries()) {
      await client.play(game, 'next');
      const { events, ...shown } = await stream.shows((game) => game.turn === turn + 1);
      expect(await bob.fetchGame(second)).toEqual({ ...shown, events: expect.any(Array) });
    }
    expect(eventsOf(stream).map(({ turn, message }) => `${turn} ${message}`)).toEqual([
      '0 Go.',
      `0 Secret ${second.relay.secret}.`,
      '1 A move.',
      '2 A move.',
      '2 For seat 2.',
      '3 A move.',
    ]);
  });

  test('tells of a table filling, with the opening of the seat that was dealt', async () => {
    const { ann, bob } = await twoPlayers();
    const table = await ann.newGame({ kind: 'relay', opponents: ['open'] });
    const stream = await follow(ann, table);
    await stream.shows(({ isWaiting }) => isWaiting);
    await bob.newGame({ kind: 'relay', opponents: ['open'] });

    const begun = await stream.shows(({ isWaiting }) => !isWaiting);
    expect(begun).toEqual(await ann.fetchGame(table));
    expect(stream.messages.map(({ id }) => id)).toEqual([undefined, '0']);
    expect(eventsOf(stream).map(({ type }) => type)).toEqual(['began', 'dealt']);
  });

  test('tells of an invitation taken, a leaver and a rematch offer', async () => {
    const { ann, bob } = await twoPlayers();
    const game = await ann.newGame({ kind: 'relay', opponents: ['invite'] });
    const stream = await follow(ann, game);
    const guest = await join(bob, game.invites[0]);
    await stream.shows(({ legalMoves }) => legalMoves.length > 0);
    await bob.play(guest, 'quit');
    await stream.shows(({ status }) => status === 'won');
    await bob.post(`/v1/games/${guest.id}/rematch`).expect(201);
    const offered = await stream.shows(({ seats }) => seats[1].wantsRematch);
    expect(offered.events).toEqual([]);
    expect(eventsOf(stream).map(({ type }) => type)).toEqual(['began', 'dealt', 'ended']);
  });

  test('starts after Last-Event-ID, and has the fields that are asked for', async () => {
    const parlor = await startParlor();
    const game = await parlor.newGame({ kind: 'subnautica' });
    await playBatch(parlor, game, searches(5));
    for (const [seen, turns] of [
      [2, [3, 4, 5]],
      [5, []],
    ]) {
      const stream = await follow(parlor, game, '?include=gameText', { 'Last-Event-ID': seen });
      const { events, gameText } = await stream.shows(({ turn }) => turn === 5);
      expect(events.map(({ turn }) => turn)).toEqual(turns);
      expect(gameText).toContain('search');
    }
  });

  test("is refused for another's game, and ends when its seat is deleted", async () => {
    const { parlor, ann, bob } = await twoPlayers();
    const [first] = await seatAll(ann, { kind: 'relay' }, 2, bob);
    await bob.get(`/v1/games/${first.id}/stream`).expect(404);
    await parlor.get(`/v1/games/${first.id}/stream`).expect(404);
    await parlor.get(`/v1/games/${first.id}/stream?token=${ann.token}`).expect(400);

    const stream = await follow(ann, first);
    await ann.delete(`/v1/games/${first.id}`).expect(204);
    await stream.ended;
    expect(stream.messages).toHaveLength(1);
  });
});

describe("a player's stream", () => {
  const followAll = (client) => openStream(client, '/v1/players/me/stream');

  test.each([
    ['this server', async (parlor) => parlor],
    ['another server', ({ databaseUrl }) => startParlor({ databaseUrl, games: [relay] })],
  ])('on %s tells of their games alone, as the list does', async (_where, serverFor) => {
    const { parlor, ann, bob } = await twoPlayers();
    await ann.newGame({ kind: 'pokemon' });
    const stream = await followAll({ ...ann, url: (await serverFor(parlor)).url });
    await bob.newGame({ kind: 'pokemon' });

    const dive = await ann.newGame({ kind: 'subnautica' });
    const [first, second] = await seatAll(ann, { kind: 'relay' }, 2, bob);
    await ann.play(dive, 'search');
    await stream.shows(({ id, turn }) => id === dive.id && turn === 1);
    await bob.play(second, 'quit');
    await stream.shows(({ status }) => status === 'won');
    await bob.post(`/v1/games/${second.id}/rematch`).expect(201);
    const offered = await stream.shows(({ seats }) => seats?.[1].wantsRematch);

    expect(offered).toEqual((await ann.get('/v1/games')).body.items[0]);
    const told = new Set(stream.messages.map(({ data }) => data.id));
    expect(told).toEqual(new Set([dive.id, first.id]));
  });

  test('tells of the end of a game that has 200 newer ones', async () => {
    const { ann } = await twoPlayers();
    const old = await ann.newGame({ kind: 'subnautica' });
    await Promise.all(range(200).map(() => ann.newGame({ kind: 'relay' })));
    const stream = await followAll(ann);
    await ann.play(old, 'quit');
    expect(await stream.shows(() => true)).toMatchObject({ id: old.id, status: 'ended' });
  });

  test('needs a token', async () => {
    await (await startParlor()).get('/v1/players/me/stream').expect(401);
  });
});

test.each([
  [
    'their new token is first used',
    async (_parlor, ann) => {
      const { token } = (await ann.post('/v1/players/me/token').expect(201)).body;
      await ann.get('/v1/players/me').set('Authorization', `Bearer ${token}`).expect(200);
    },
  ],
  ['the operator resets their token', (parlor) => adminOf(parlor).run('reset-token', 'Ann')],
  ['they are deleted', (_parlor, ann) => ann.delete('/v1/players/me').expect(204)],
])("a player's streams end when %s", async (_when, replace) => {
  const { parlor, ann, bob } = await twoPlayers();
  const unowned = await parlor.newGame({ kind: 'pokemon' });
  const streams = [await follow(ann, unowned), await openStream(ann, '/v1/players/me/stream')];
  const others = await follow(bob, unowned);

  await replace(parlor, ann);
  await Promise.all(streams.map(({ ended }) => ended));
  await parlor.play(unowned, 'quit');
  await others.shows(({ status }) => status === 'ended');
  expect(streams.map(({ messages }) => messages.length)).toEqual([1, 0]);
});
