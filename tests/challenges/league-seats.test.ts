import { Random } from '../../src/engines/kit/random';
import { oneTo } from '../support/dives';
import { ROUND_ROBIN, startLeague } from '../support/leagues';

const firstSeatsIn = (results) => {
  const names = [...new Set(results.map(({ name }) => name))];
  return names.map((name) => results.filter((one) => one.name === name && one.seat === 1).length);
};

test('two who always meet in a ladder take turns, whoever asks first', async () => {
  const { enrol, meet, results } = await startLeague({ rounds: 8 });
  const [ann, bob] = await enrol('Ann', 'Bob');
  for (const round of oneTo(8)) {
    await (round % 3 ? meet([ann, 2], [bob, 1]) : meet([bob, 1], [ann, 2]));
  }
  expect((await results(ann)).map(({ seat }) => seat).join('')).toMatch(/^(12){4}$|^(21){4}$/);
});

test('a newcomer does not keep the first seat until they have caught up', async () => {
  const { enrol, meet, results } = await startLeague({ rounds: 20 });
  const [ann, bob, cat] = await enrol('Ann', 'Bob', 'Cat');
  for (const other of [...Array(6).fill(bob), ...Array(4).fill(cat)]) {
    await meet([ann, 2], [other, 1]);
  }
  expect((await results(cat)).map(({ seat }) => seat)).toEqual([1, 2, 1, 2]);
});

test('a ladder of three seats gives each the first in turn', async () => {
  const { enrol, meet, results } = await startLeague({ rounds: 6, seatCount: 3 });
  const clients = await enrol('Ann', 'Bob', 'Cat');
  for (let round = 0; round < 6; round++) await meet(...clients.map((client) => [client, 1]));
  expect(firstSeatsIn(await results())).toEqual([2, 2, 2]);
});

test('of seven in a round-robin, each has the first seat three times', async () => {
  const league = await startLeague({ ...ROUND_ROBIN, gamesPerPair: 1 });
  const clients = await league.enrol(...'ABCDEFGH');
  const [absent] = clients.splice(3, 1);
  await league.organiser.delete(`${league.path}/entrants/${absent.entrantId}`).expect(204);

  const random = Random.seeded('order', 'test');
  const pairs = clients.flatMap((one, index) =>
    clients.slice(0, index).map((other) => [one, other]),
  );
  for (const pair of random.shuffle(pairs)) {
    await league.meet(...random.shuffle(pair).map((client) => [client, 1]));
  }
  expect(firstSeatsIn(await league.results())).toEqual(Array(7).fill(3));
});
