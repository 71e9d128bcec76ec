import { organise, startChallenge } from '../support/challenges';
import { diveWith } from '../support/dives';
import { rowsOf } from '../support/inspection';
import { expectProblem } from '../support/playthrough';
import { furnish, sampleOf } from '../support/samples';
import { operations } from '../support/spec';

const REFUSED_WHILE_OPEN = [
  'askForRematch',
  'deleteGame',
  'exportReplay',
  'forkGame',
  'getHint',
  'overwriteDiver',
  'saveDiver',
];

/** All that a round allows. A new route on a game goes in one of these lists, after some thought. */
const ALLOWED = [
  'getGame',
  'getScore',
  'listLegalMoves',
  'listMaterials',
  'listMoves',
  'mergeMaterials',
  'playBatch',
  'playMove',
  'streamGame',
];

const takesGame = ({ path, requestBody }) =>
  path.includes('games/{id}') || JSON.stringify(requestBody ?? '').includes('DiverSave');

async function startDive() {
  const started = await startChallenge({ ...diveWith('Quartz', 1000), maxTurns: 100 });
  const [ann] = await started.enrol('Ann');
  const game = await started.begin(ann);
  const things = { ...(await furnish(ann)), game, challenge: started.challenge };
  return { ...started, ann, game, things: { ...things, entrant: { id: ann.entrantId } } };
}

/** The operations on a game that are refused by the rules of its challenge, and the others. */
async function tryAll(client, things) {
  const [refused, others] = [[], []];
  for (const operation of operations.filter(takesGame)) {
    const { path, body } = sampleOf(operation, things);
    const answer = await client.call(operation.method)(path, body);
    (answer.body.code === 'challenge-rules' ? refused : others).push(operation.operationId);
  }
  return [refused.sort(), others.sort()];
}

test('a round permits the same in play, once over and once removed, until the close', async () => {
  const { organiser, path, ann, game, things, close } = await startDive();
  expect(await tryAll(ann, things)).toEqual([REFUSED_WHILE_OPEN, ALLOWED]);
  await ann.play(game, 'quit');
  await organiser.delete(`${path}/entrants/${ann.entrantId}`).expect(204);
  expect(await tryAll(ann, things)).toEqual([REFUSED_WHILE_OPEN, ALLOWED]);
  await close();
  expect((await tryAll(ann, things))[0]).toEqual(['askForRematch', 'deleteGame']);
});

test('hints are given where the terms allow them', async () => {
  const { organiser, begin } = await startChallenge({ hints: true });
  await organiser.get(`/v1/games/${(await begin(organiser)).id}/hint`).expect(200);
});

test('until the close, no answer to anyone holds a seed or the key to them', async () => {
  const { parlor, organiser, ann, game, things, close } = await startDive();
  const quit = () =>
    ann.post(`/v1/games/${game.id}/moves`, { move: 'quit' }).set('Idempotency-Key', 'quit');
  const said = [game, await ann.play(game, 'search'), await quit(), await quit()];
  const reads = operations.filter(({ method, path }) => method === 'get' && path.startsWith('/v1'));
  const paths = [
    ...reads.map((read) => sampleOf(read, things).path),
    `/v1/games/${game.id}?turn=1`,
  ];
  for (const client of [ann, organiser]) {
    for (const path of paths) {
      for (const accept of ['application/json', 'text/*']) {
        const { headers, text } = await client.get(path).accept(accept);
        said.push({ headers, text });
      }
    }
  }
  said.push(await rowsOf(parlor.databaseUrl, 'receipts'));

  await close();
  const { seed } = await ann.fetchGame(game);
  const [{ secret }] = await rowsOf(parlor.databaseUrl, 'challenges');
  for (const hidden of [seed, secret]) {
    expect(hidden).toMatch(/^[0-9a-f]{32}$/);
    expect(JSON.stringify(said)).not.toContain(hidden);
  }
  expect((await ann.get(`/v1/games/${game.id}?turn=0`)).body.seed).toBe(seed);
});

test("a spectator never learns a challenge's id", async () => {
  const { parlor, challenge, ann, game, things, close } = await startDive();
  await ann.play(game, 'search');
  await close();
  for (const operation of operations.filter(({ path }) => path.includes('{watchId}'))) {
    const { text } = await parlor.get(sampleOf(operation, things).path).expect(200);
    expect(text).not.toContain(challenge.id.split('_').pop());
  }
});

test("while it is open, results and replays show nobody another entrant's game", async () => {
  const { parlor, organiser, path, enrol, playRounds, results, close } = await startChallenge();
  const [ann, bob] = await enrol('Ann', 'Bob');
  await playRounds(ann, ['win'], ['30']);
  await playRounds(bob, ['5']);
  const namesFor = async (client) => (await results(client)).map(({ name }) => name);
  expect(await namesFor(organiser)).toEqual(['Ann', 'Ann', 'Bob']);
  expect(await namesFor(bob)).toEqual(['Bob']);
  expect((await bob.get(`${path}/results?format=csv`).expect(200)).text).not.toContain('Ann');
  await parlor.get(`${path}/results`).expect(401);
  await expectProblem((await parlor.signUp()).get(`${path}/results`), 403, 'not-entered');
  const replay = `entrants/${ann.entrantId}/rounds/1/replay`;
  await expectProblem(organiser.get(`${path}/${replay}`), 409, 'challenge-rules');

  const decoy = await organise(await parlor.signUp());
  await decoy.close();
  await parlor.get(`${decoy.path}/${replay}`).expect(404);
  await close();
  expect(await namesFor(parlor)).toEqual(['Ann', 'Ann', 'Bob']);
});

test('what is for the organiser is refused to an entrant', async () => {
  const { ann, things } = await startDive();
  const forAll = [
    'getChallenge',
    'getLeaderboard',
    'listResults',
    'nextRound',
    'exportRoundReplay',
  ];
  const guarded = operations.filter(
    ({ path, operationId }) => path.includes('challenges/{id}') && !forAll.includes(operationId),
  );
  expect(guarded).toHaveLength(8);
  for (const operation of guarded) {
    const { path, body } = sampleOf(operation, things);
    await expectProblem(ann.call(operation.method)(path, body), 403, 'forbidden');
  }
});
