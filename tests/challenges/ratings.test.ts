import fc from 'fast-check';
import { rate, rating } from 'openskill';
import { FIRST_RATING, ratingsAfter } from '../../src/services/challenges/leagues/ratings';
import { startLeague } from '../support/leagues';

test('two who share first place are rated above the third', async () => {
  const { enrol, meet, board } = await startLeague({ seatCount: 4 });
  const [ann, bob, cat, dan] = await enrol('Ann', 'Bob', 'Cat', 'Dan');
  await meet([ann, 9], [bob, 9], [cat, 5], [dan, 3]);
  expect((await board()).map((row) => `${row.rank} ${row.name} ${Math.round(row.rating)}`)).toEqual(
    ['1 Ann 1816', '1 Bob 1816', '3 Cat 1342', '4 Dan 1026'],
  );
});

test('among equals, ratings are in the order of the places', () =>
  fc.assert(
    fc.asyncProperty(fc.array(fc.nat(5), { minLength: 2, maxLength: 8 }), async (scores) => {
      const places = scores.map((own) => 1 + scores.filter((score) => score > own).length);
      const after = await ratingsAfter(Array(places.length).fill(FIRST_RATING), places);
      const above = (own) => after.filter((other) => other.rating > own.rating).length;
      expect(after.map((own) => 1 + above(own))).toEqual(places);
    }),
    { seed: 1 },
  ));

test.each([
  [1, 2],
  [2, 1],
  [1, 1],
])("two players in places %i and %i are rated as by openskill's default", async (...rank) => {
  const before = [FIRST_RATING, { rating: 1800, deviation: 120 }];
  const expected = rate([[rating()], [{ mu: 30, sigma: 2 }]], { rank }).flat();
  expect(await ratingsAfter(before, rank)).toEqual(
    expected.map(({ mu, sigma }) => ({
      rating: expect.closeTo(60 * mu, 6),
      deviation: expect.closeTo(60 * sigma, 6),
    })),
  );
});
