import { DIVE, movesOf, saveDiver, SEARCH } from '../support/dives';
import { startParlor } from '../support/parlor';
import {
  furnish,
  furnishFor,
  needsToken,
  jsonSchemaOf,
  PATH_PARAMETER,
  resolve,
  sampleOf,
  successStatusOf,
} from '../support/samples';
import { operations } from '../support/spec';

/** Each place where a request names something, and what with an owner it names there, if anything. */
const PLACES = new Map([
  ['games/{id}', 'game'],
  ['divers/{id}', 'diver'],
  ['gameId', 'game'],
  ['diverId', 'diver'],
  ['watch/{watchId}', undefined],
  // Who may do what in a challenge is tested in challenges/fairness.test.ts.
  ['challenges/{id}', undefined],
  ['entrants/{entrantId}', undefined],
  ['rounds/{round}', undefined],
  ['recipe-books/{id}', undefined],
  ['materials/{material}', undefined],
  ['item-banks/{id}', undefined],
  ['recipeBookId', undefined],
  ['itemBankId', undefined],
  ['Last-Event-ID', undefined],
]);

function fieldsOf(given) {
  const { properties = {}, items, anyOf = [] } = resolve(given);
  const inner = [...Object.values(properties), ...anyOf, ...(items ? [items] : [])];
  return [...Object.keys(properties), ...inner.flatMap(fieldsOf)];
}

function placesOf(operation) {
  const names = [
    ...operation.parameters.filter((one) => one.in !== 'path').map(({ name }) => name),
    ...fieldsOf(jsonSchemaOf(operation) ?? {}),
  ];
  const ids = names.filter((name) => /(^id|Id|ID)s?$/.test(name));
  return [...(operation.path.match(PATH_PARAMETER) ?? []), ...ids];
}

// Many moves are refused one by one, in a 200, which many-moves.test.ts tests.
const guarded = operations
  .filter(({ path }) => path !== '/v1/moves')
  .flatMap((operation) =>
    placesOf(operation)
      .filter((place) => PLACES.get(place))
      .map((place) => ({ ...operation, place, thing: PLACES.get(place) })),
  );

test('the ids that the spec takes are exactly those that this suite knows', () => {
  expect(new Set(operations.flatMap(placesOf))).toEqual(new Set(PLACES.keys()));
});

test.each(guarded)(
  '$operationId: the $thing in $place is for its owner only',
  async (operation) => {
    const parlor = await startParlor();
    const [owner, stranger] = [await parlor.signUp(), await parlor.signUp()];
    // All else is open to anyone, so that only this one id can be the reason for a refusal.
    const [open, owned] = [
      await furnish(parlor, operation.path),
      await furnish(owner, operation.path),
    ];
    const attempt = (client, thing) => {
      const { path, body } = sampleOf(operation, { ...open, [operation.thing]: thing });
      return client.call(operation.method)(path, body);
    };
    const thing = owned[operation.thing];
    const fetchThing = () => owner.get(`/v1/${operation.thing}s/${thing.id}`).expect(200);
    const before = (await fetchThing()).body;

    const missing = { id: `${operation.thing}_${'0'.repeat(32)}` };
    const { body: notFound } = await attempt(owner, missing).expect(404);
    if (!needsToken(operation)) await attempt(parlor, thing).expect(404, notFound);
    await attempt(stranger, thing).expect(404, notFound);
    await fetchThing().expect(before);

    await attempt(owner, thing).expect(successStatusOf(operation));
    await attempt(stranger, open[operation.thing]).expect(successStatusOf(operation));
  },
);

test('a bad token is 401 on every operation', async () => {
  const parlor = await startParlor();
  const things = await furnish(parlor);
  for (const operation of operations) {
    const { path, body } = sampleOf(operation, things);
    await parlor
      .call(operation.method)(path, body)
      .auth(`token_${'0'.repeat(32)}`, { type: 'bearer' })
      .expect('WWW-Authenticate', 'Bearer')
      .expect(401);
  }
});

test('an Authorization header of any other form is refused, not ignored', async () => {
  const parlor = await startParlor();
  const { token } = await parlor.signUp();
  for (const header of ['', 'Bearer', 'Bearer undefined', token, `Basic ${token}`]) {
    await parlor.post('/v1/games', DIVE).set('Authorization', header).expect(401);
  }
  await parlor.get('/v1/games').set('Authorization', `bearer  ${token}`).expect(200);
});

test('requireAuth closes every creation but signing up, and nothing else', async () => {
  const before = await startParlor();
  const things = await furnish(before);
  const parlor = await before.restart({ requireAuth: true });
  const player = await parlor.signUp();
  const creations = operations.filter((operation) => successStatusOf(operation) === 201);
  for (const operation of creations) {
    const isOwn = needsToken(operation) || operation.path.endsWith('/rematch');
    const own = isOwn && (await furnishFor(operation, player));
    const { path, body } = sampleOf(operation, own || things);
    await parlor.post(path, body).expect(operation.operationId === 'createPlayer' ? 201 : 401);
    await player.post(path, body).expect(201);
  }
  await parlor.play(things.game, 'search');
});

test("a watch id opens none of a game's own routes", async () => {
  const parlor = await startParlor();
  const { watchId } = await parlor.newGame(DIVE);
  await parlor.post(movesOf({ id: watchId }), SEARCH).expect(404);
  await parlor.post('/v1/divers', { gameId: watchId }).expect(404);
});

test('a fork or a save belongs to whoever made it, though its source has no owner', async () => {
  const parlor = await startParlor();
  const player = await parlor.signUp();
  const game = await parlor.newGame(DIVE);
  const fork = (await player.post(`/v1/games/${game.id}/forks`).expect(201)).body;
  const diver = await saveDiver(player, game);
  await parlor.get(`/v1/games/${fork.id}`).expect(404);
  await parlor.get(`/v1/divers/${diver.id}`).expect(404);
  await parlor.fetchGame(game);
});
