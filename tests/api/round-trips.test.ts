import { diveWith, saveDiver } from '../support/dives';
import { startParlor } from '../support/parlor';
import { spec } from '../support/spec';

/** The fields of a response that a request also has, with the kind's options in the request's place. */
function requestFrom(response, schemaName, options) {
  const fields = Object.keys(spec.components.schemas[schemaName].properties);
  const shared = Object.entries(response).filter(([field]) => fields.includes(field));
  return { ...Object.fromEntries(shared), [response.kind]: options };
}

const SETUPS = [
  { kind: 'robotfindskitten' },
  { kind: 'robotfindskitten', difficulty: 'hard', robotfindskitten: { mode: 'classic' } },
  { kind: 'pokemon' },
  { kind: 'pokemon', difficulty: 'hard', pokemon: { starter: 'eevee' } },
  { kind: 'subnautica', difficulty: 'hard' },
];

test("a game's or a diver's inventory starts a new game, whose replay has the usual form", async () => {
  const parlor = await startParlor();
  const game = await parlor.newGame(diveWith('Quartz', 3));
  for (const { inventory, options } of [game.subnautica, await saveDiver(parlor, game)]) {
    const next = await parlor.newGame({
      kind: 'subnautica',
      seed: 1,
      subnautica: { ...options, inventory },
    });
    expect(next.subnautica).toEqual(game.subnautica);
    const { body: replay } = await parlor.get(`/v1/games/${next.id}/replay`).expect(200);
    expect(replay.options.inventory).toEqual([{ material: 'Quartz', quantity: 3 }]);
  }
});

test("a plan's raw materials and merges build its material", async () => {
  const parlor = await startParlor();
  const { body: plan } = await parlor.get('/v1/recipe-books/default/materials/Beacon');
  const { id } = await parlor.newGame({
    kind: 'subnautica',
    subnautica: { inventory: plan.rawMaterials },
  });
  const [{ first, second }] = plan.merges;
  const { body } = await parlor.post(`/v1/games/${id}/merges`, { first, second }).expect(200);
  expect(body.subnautica.inventory).toMatchObject([{ name: 'Beacon' }]);
});

test.each([{}, { number: 4 }, { material: 'Gold', name: 'Lead' }])(
  'an item with %j is refused',
  async (item) => {
    const setup = { kind: 'subnautica', subnautica: { inventory: [{ ...item, quantity: 1 }] } };
    const { body } = await (await startParlor()).post('/v1/games', setup).expect(400);
    expect(body.errors).toEqual([
      {
        field: 'subnautica.inventory',
        message: expect.stringContaining('either material or name'),
      },
    ]);
  },
);

test("a game's fields and options make the same game again", async () => {
  const parlor = await startParlor();
  const duel = { kind: 'duel', seat: 2, moveSeconds: 60, hints: false };
  for (const setup of [...SETUPS, duel]) {
    const game = await parlor.newGame({ ...setup, seed: 7, label: 'Again' });
    const again = await parlor.newGame(requestFrom(game, 'NewGame', game[game.kind].options));
    expect(again[game.kind]).toEqual(game[game.kind]);
  }
});

test("a challenge's fields and options make a like challenge", async () => {
  const organiser = await (await startParlor()).signUp();
  const leagues = ['ladder', 'round-robin'].map((pairingSystem) => ({
    kind: 'duel',
    pairingSystem,
  }));
  for (const setup of [...SETUPS, diveWith('Quartz', 3), ...leagues]) {
    const { body: first } = await organiser
      .post('/v1/challenges', { ...setup, title: 'Test' })
      .expect(201);
    const request = requestFrom(first, 'NewChallenge', first[first.kind]);
    // A round-robin's rounds are not a setting: they follow from its roster.
    if (first.pairingSystem === 'round-robin') delete request.rounds;
    const { body: again } = await organiser.post('/v1/challenges', request);
    expect(again).toEqual({ ...first, id: expect.any(String), createdAt: expect.any(String) });
  }
});
