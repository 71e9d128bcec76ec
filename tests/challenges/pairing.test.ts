import { LadderQueue } from '../../src/services/challenges/leagues/ladder';
import { LeagueService } from '../../src/services/challenges/leagues/leagues';
import { afterThisTest } from '../support/cleanup';
import { oneTo } from '../support/dives';
import { namesAt, ROUND_ROBIN, startLeague } from '../support/leagues';
import { until } from '../support/until';

/** Gives a way to send requests in order, of which none is seated until the ladder has them all. */
function holdSeating() {
  const { seat } = LeagueService.prototype;
  const arrivals = jest.spyOn(LadderQueue.prototype, 'seekerOf');
  const checks = jest.spyOn(LeagueService.prototype, 'needsSeat');
  let sent;
  const held = jest.spyOn(LeagueService.prototype, 'seat').mockImplementation(async function (
    ...values
  ) {
    await sent;
    return seat.apply(this, values);
  });
  afterThisTest(() => [arrivals, checks, held].forEach((spy) => spy.mockRestore()));

  return async (requests) => {
    const answers = [];
    sent = (async () => {
      for (const request of requests) {
        arrivals.mockClear();
        checks.mockClear();
        answers.push(Promise.resolve(request()));
        await until(() => checks.mock.results.length > 0);
        if (!(await checks.mock.results[0].value)) continue;
        await until(() => arrivals.mock.results.length > 0);
        await arrivals.mock.results[0].value;
      }
    })();
    await sent;
    return Promise.all(answers);
  };
}

test('a ladder holds a rematch back while a new opponent may come', async () => {
  const { enrol, begin, meet, seat } = await startLeague({ rounds: 9 });
  const [ann, bob, cat, dan, eve, fay] = await enrol('Ann', 'Bob', 'Cat', 'Dan', 'Eve', 'Fay');
  await meet([ann, 2], [bob, 1]);
  await seat(eve, fay);
  await begin(ann);
  const held = begin(bob);
  await bob.get('/v1/players/me');
  const game = await begin(cat);
  expect(namesAt(game)).toEqual(['Ann', 'Cat']);
  expect(await held).toMatchObject({ isWaiting: true });
  expect(namesAt(await begin(dan))).toEqual(['Bob', 'Dan']);
});

test('of the requests in hand, a ladder seats the nearest rating first, and the rest together', async () => {
  const { enrol, next, meet, results } = await startLeague({ rounds: 3 });
  const names = ['Ann', 'Bob', 'Cat', 'Dan', 'Eve', 'Fay', 'Gus', 'Hal'];
  const [ann, bob, cat, dan, eve, fay, gus, hal] = await enrol(...names);
  await meet([ann, 2], [bob, 1]);
  await meet([cat, 2], [dan, 1]);
  await meet([eve, 2], [fay, 1]);
  const keyed = (client, index) => next(client).set('Idempotency-Key', `${index}`);

  const ask = holdSeating();
  const askers = [bob, dan, gus, cat, eve, hal, gus];
  const [table, ...answers] = await ask(
    [ann, ...askers].map((client, index) => () => keyed(client, index)),
  );
  expect(answers.map(({ body }) => namesAt(body).join())).toEqual(
    'Bob,Dan Bob,Dan Gus,Hal Ann,Cat Eve, Gus,Hal Gus,Hal'.split(' '),
  );
  expect([table, ...answers].map(({ status }) => status)).toEqual(Array(8).fill(201).with(3, 200));
  const [bobs, dans] = answers.map(({ body }) => body);
  expect(bobs).toMatchObject({ playerName: 'Bob', moveSeconds: 300, challenge: { round: 2 } });
  expect([await bob.fetchGame(bobs), await dan.fetchGame(dans)]).toEqual([bobs, dans]);
  await bob.play(bobs, '2');
  await dan.play(dans, '1');
  expect((await results(bob))[1]).toMatchObject({ place: 1, seat: bobs.seat });

  // A retry, and one who is in play, are seated with nobody.
  const again = await ask([
    () => next(cat),
    () => next(fay),
    () => keyed(bob, 1),
    () => next(hal),
    () => next(dan),
  ]);
  expect(again.map(({ status, body }) => `${status} ${namesAt(body)}`)).toEqual([
    '200 Ann,Cat',
    '201 Fay,',
    '201 Bob,Dan',
    '200 Gus,Hal',
    '201 Dan,Eve',
  ]);
});

test.each([
  ['ladder', { seatCount: 3 }, 4],
  ['round-robin', ROUND_ROBIN, 6],
])('requests that race on two servers fill every table of a %s', async (_, terms, count) => {
  const { enrol, next, addServer, entrants, results } = await startLeague(terms);
  const onEither = await addServer();
  const clients = await enrol(...oneTo(13).map((number) => `Bot ${number}`));
  const answers = await Promise.all(
    clients.flatMap((client, index) => [0, 1].map((twin) => next(onEither(client, index + twin)))),
  );
  expect(answers.filter(({ status }) => status === 201)).toHaveLength(13);
  expect(new Set(answers.map(({ body }) => body.id)).size).toBe(13);
  expect(new Set((await results()).map(({ watchId }) => watchId)).size).toBe(count);
  expect((await entrants()).filter(({ waitingSince }) => waitingSince)).toHaveLength(1);
});

test('a request that cannot end at a table does not join the queue', async () => {
  const { parlor, enrol, next, meet, seat } = await startLeague({ rounds: 1, entry: 'roster' });
  const [ann, bob, cat, dan, eve, fay] = await enrol('Ann', 'Bob', 'Cat', 'Dan', 'Eve', 'Fay');
  await meet([ann, 2], [bob, 1]);
  await seat(cat, dan, eve);
  const queued = jest.spyOn(LadderQueue.prototype, 'inTurn');
  afterThisTest(() => queued.mockRestore());

  const askers = [await parlor.signUp('Outsider'), ann, cat, eve];
  const responses = await Promise.all(askers.map(next));
  expect(responses.map(({ status }) => status)).toEqual([403, 409, 200, 200]);
  expect(queued).toHaveBeenCalledTimes(0);
  await next(fay).expect(201);
  expect(queued).toHaveBeenCalledTimes(1);
});

test('a repeat gets its stored response, though its sender has since been removed', async () => {
  const { organiser, path, enrol, next } = await startLeague();
  const [ann] = await enrol('Ann', 'Bob');
  const ask = () => next(ann).set('Idempotency-Key', 'a').expect(201);
  const { body } = await ask();
  await organiser.delete(`${path}/entrants/${ann.entrantId}`).expect(204);
  await ask().expect(body);
});
