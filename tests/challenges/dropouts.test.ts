import { ROUND_ROBIN, startLeague } from '../support/leagues';

async function start() {
  const league = await startLeague({ ...ROUND_ROBIN, gamesPerPair: 1 });
  const { organiser, path, meet, board } = league;
  const [a, b, c, d] = await league.enrol('A', 'B', 'C', 'D');
  return {
    ...{ ...league, a, b, c, d },
    beat: (winner, loser) => meet([winner, 2], [loser, 1]),
    remove: ({ entrantId }) => organiser.delete(`${path}/entrants/${entrantId}`).expect(204),
    rounds: async () => (await organiser.get(path)).body.rounds,
    lines: async () =>
      (await board()).map((row) => `${row.rank} ${row.name} ${row.points}/${row.played}`),
  };
}

test('none of the games counts of one who had played fewer than half', async () => {
  const { a, b, c, d, beat, remove, lines, rounds, results, board } = await start();
  await beat(a, d);
  await remove(d);
  expect((await board())[0]).toMatchObject({ won: 0, meanProgress: 0, totalTurns: 0 });
  await beat(b, a);
  await beat(b, c);
  await beat(a, c);
  expect([await rounds(), ...(await lines())]).toEqual([2, '1 B 2/2', '2 A 1/2', '3 C 0/2']);
  expect((await results(a)).map(({ points }) => points)).toEqual([undefined, 0, 1]);
});

test('a draw is annulled too, as is the game in play at the removal', async () => {
  const { a, b, d, meet, seat, remove, lines, board } = await start();
  await meet([a, 1], [d, 1]);
  const [game] = await seat(b, d);
  await remove(d);
  expect((await b.fetchGame(game)).status).toBe('won');
  expect(await lines()).toEqual(['1 A 0/0', '1 B 0/0', '1 C 0/0']);
  expect((await board()).map(({ drawn, lost }) => [drawn, lost])).toEqual(Array(3).fill([0, 0]));
});

test.each([false, true])(
  'one who had played half forfeits the rest, once each, where one is in play: %s',
  async (isInPlay) => {
    const { a, b, c, d, beat, seat, remove, lines, rounds, enrol } = await start();
    await beat(a, d);
    await beat(d, b);
    if (isInPlay) await seat(c, d);
    await remove(d);
    expect([await rounds(), ...(await lines())]).toEqual([3, '1 A 1/1', '1 C 1/1', '3 B 0/1']);

    const [e] = await enrol('E');
    await beat(e, c);
    expect([await rounds(), ...(await lines())]).toEqual([
      4,
      ...['1 E 2/2', '2 A 1/1', '2 C 1/2', '4 B 0/1'],
    ]);
  },
);

test('exactly half is enough for the games to stand', async () => {
  const { a, c, d, beat, remove, lines } = await start();
  await remove(c);
  await beat(d, a);
  await remove(d);
  expect(await lines()).toEqual(['1 B 1/1', '2 A 0/1']);
});

test('deleting their own player is leaving, and a removal after it changes nothing', async () => {
  const { a, b, d, beat, remove, lines, rounds } = await start();
  await beat(a, d);
  await beat(b, d);
  await d.delete('/v1/players/me').expect(204);
  const others = ['1 A 1/1', '1 B 1/1', '1 C 1/1'];
  expect(await lines()).toEqual([...others, '4 D 0/3']);
  await remove(d);
  expect([await rounds(), ...(await lines())]).toEqual([3, ...others]);
});

test("a closed league's points are final", async () => {
  const { organiser, path, a, d, beat, remove, lines } = await start();
  await beat(a, d);
  await organiser.post(`${path}/close`).expect(200);
  await remove(d);
  expect(await lines()).toEqual(['1 A 1/1', '2 B 0/0', '2 C 0/0']);
});
