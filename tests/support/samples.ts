import { DIVE, diveWith, saveDiver, SEARCH } from './dives';
import { spec } from './spec';

export const BOOK = 'Ore,raw,0,0,0\nHelmet,unique,Ore,Ore,10\n';

const CHALLENGE = { title: 'Sample', ...DIVE };

/** One of each thing that has an id, made by this client. */
export async function furnish(client, path = '') {
  if (path.endsWith('/rematch')) {
    return { game: await client.play(await client.newGame({ kind: 'duel' }), 'quit'), diver: {} };
  }
  const game = await client.newGame({ ...diveWith('Quartz', 1000), seed: 'sample' });
  await client.play(game, 'search');
  const replay = (await client.get(`/v1/games/${game.id}/replay`).expect(200)).body;
  const { invites } = (await client.post('/v1/games', { kind: 'duel', opponents: ['invite'] }))
    .body;
  return { game, replay, invite: invites?.[0].code, diver: await saveDiver(client, game) };
}

/** The same, with a challenge that this player organises where the operation takes one. */
export async function furnishFor({ path }, player) {
  const things = await furnish(player, path);
  if (!path.includes('challenges/')) return things;
  const challenge = (await player.post('/v1/challenges', CHALLENGE).expect(201)).body;
  const roster = player.post(`/v1/challenges/${challenge.id}/entrants`, { names: ['Ann'] });
  return { ...things, challenge, entrant: (await roster.expect(201)).body.items[0] };
}

const missing = (noun) => ({ id: `${noun}_${'0'.repeat(32)}` });

const pathValues = ({
  game,
  diver,
  challenge = missing('challenge'),
  entrant = missing('entrant'),
}) => ({
  'challenges/{id}': challenge.id,
  'entrants/{entrantId}': entrant.id,
  'rounds/{round}': 1,
  'games/{id}': game.id,
  'divers/{id}': diver.id,
  'watch/{watchId}': game.watchId,
  'recipe-books/{id}': 'default',
  'item-banks/{id}': 'default',
  'materials/{material}': 'Glass',
});

const bodies = ({ game, diver, replay, invite }) => ({
  createGame: { ...DIVE, subnautica: { diverId: diver.id } },
  playMove: SEARCH,
  playBatch: { moves: ['search', 'search'] },
  mergeMaterials: { first: 'Quartz', second: 7 },
  joinGame: { invite },
  playInManyGames: { moves: [{ gameId: game.id, ...SEARCH }] },
  forkGame: { turn: 0 },
  importReplay: replay,
  createPlayer: { name: 'Ash' },
  saveDiver: { gameId: game.id },
  overwriteDiver: { gameId: game.id },
  createChallenge: { ...CHALLENGE, subnautica: { diverId: diver.id } },
  editChallenge: { title: 'Edited' },
  nextRound: {},
  addEntrants: { names: ['Bob'] },
  renameEntrant: { name: 'Cy' },
  uploadRecipeBook: BOOK,
  uploadItemBank: 'A sock.\n',
});

export const PATH_PARAMETER = /([\w-]+)\/\{\w+\}/g;

/** A request that succeeds for the owner of `things`. Throws for an operation that needs adding. */
export function sampleOf({ operationId, path, requestBody }, things) {
  const known = (value, what) => {
    if (value === undefined) throw new Error(`Add ${what} to tests/support/samples.ts`);
    return value;
  };
  return {
    path: path.replace(
      PATH_PARAMETER,
      (place, collection) => `${collection}/${known(pathValues(things)[place], place)}`,
    ),
    body: requestBody && known(bodies(things)[operationId], `a body for ${operationId}`),
  };
}

export function resolve(schema) {
  const name = (schema.$ref ?? schema.allOf?.[0].$ref)?.split('/').pop();
  return name ? resolve(spec.components.schemas[name]) : schema;
}

export const jsonSchemaOf = ({ requestBody }) => requestBody?.content['application/json']?.schema;

export const successStatusOf = ({ path, responses }) =>
  path.endsWith('/stream')
    ? 200
    : Math.max(
        ...Object.keys(responses)
          .map(Number)
          .filter((status) => status < 300),
      );

export const needsToken = ({ security }) => security.every((way) => 'token' in way);
