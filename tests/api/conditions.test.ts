import { DIVE, movesOf, saveDiver, SEARCH, times } from '../support/dives';
import { startParlor } from '../support/parlor';

let parlor, game, path;
const etagOf = async (path, type = 'json') => (await parlor.get(path).accept(type)).get('ETag');

beforeEach(async () => {
  parlor = await (await startParlor()).signUp();
  game = await parlor.newGame(DIVE);
  path = `/v1/games/${game.id}`;
});

test.each(['json', 'text'])('a DELETE goes ahead only with the present %s ETag', async (type) => {
  const stale = await etagOf(path, type);
  await parlor.play(game, 'search');
  await parlor
    .delete(path)
    .set('If-Match', stale)
    .expect(412, /precondition-failed/);
  await parlor
    .delete(path)
    .set('If-Match', `${stale}, ${await etagOf(path, type)}`)
    .expect(204);
  await parlor.delete(path).set('If-Match', stale).expect(404);
});

test.each(['include=gameText', 'include=rulesText,boardText', 'include=gameText&format=text'])(
  'the ETag of ?%s serves as If-Match, and as If-None-Match only for its own form',
  async (query) => {
    const stale = await etagOf(`${path}?${query}`);
    await parlor.play(game, 'search');
    await parlor.delete(path).set('If-Match', stale).expect(412);
    const etag = await etagOf(`${path}?${query}`);
    await parlor.get(`${path}?${query}`).set('If-None-Match', etag).expect(304);
    await parlor.get(path).set('If-None-Match', etag).expect(200);
    await parlor.delete(path).set('If-Match', etag).expect(204);
  },
);

test('If-Match: * asks only that it exists', async () => {
  await parlor.delete(path).set('If-Match', '*').expect(204);
});

test('of a move and a DELETE that race, only one succeeds', async () => {
  await times(10, async () => {
    const raced = await parlor.newGame(DIVE);
    const etag = await etagOf(`/v1/games/${raced.id}`);
    const answers = await Promise.all([
      parlor.post(movesOf(raced), SEARCH),
      parlor.delete(`/v1/games/${raced.id}`).set('If-Match', etag),
    ]);
    expect(['200,412', '404,204']).toContain(answers.map(({ status }) => status).join());
  });
});

test('a diver and a player are guarded in the same way', async () => {
  const diver = `/v1/divers/${(await saveDiver(parlor, game)).id}`;
  const [stale, stalePlayer] = [await etagOf(diver), await etagOf('/v1/players/me')];
  const overwrite = () => parlor.put(diver, { gameId: game.id, label: 'new' });
  await overwrite().set('If-Match', stale).expect(200);
  await overwrite().set('If-Match', stale).expect(412);
  await parlor.delete(diver).set('If-Match', stale).expect(412);
  await parlor.newGame(DIVE);
  await parlor.delete('/v1/players/me').set('If-Match', stalePlayer).expect(412);
});
