import { startParlor } from '../support/parlor';
import { asText, byHints, playOn, replayOf, upload } from '../support/playthrough';

const SCORE = '***The Diver***\nThe Great Diver JD\nMaximum Depth: 1000\nCurrent Depth: 0\n';
const PROMPT = 'What would you like to do?\n';

let parlor, game, path;
beforeEach(async () => {
  parlor = await startParlor();
  const subnautica = { inventory: [{ material: 'Quartz', quantity: 2 }] };
  game = await parlor.newGame({ kind: 'subnautica', playerName: 'JD', seed: 'text', subnautica });
  path = `/v1/games/${game.id}`;
});

const textOf = async (request, status = 200) =>
  (await request.set(asText).expect(status).expect('Content-Type', 'text/plain; charset=utf-8'))
    .text;

const MERGED =
  'Quartz combined with Quartz to make Glass!\nYour diver has built Glass.\n' +
  `${SCORE}\nInventory:\n28. Glass 1\nMoves: search\n${PROMPT}`;

test('a game is its messages, score, moves and prompt, however it is reached', async () => {
  expect(await textOf(parlor.post(`${path}/merges`, { first: 7, second: 7 }))).toBe(MERGED);
  expect(await textOf(parlor.get(path))).toBe(MERGED);
  expect(await textOf(parlor.get(`/v1/watch/${game.watchId}`))).toBe(MERGED);
  expect(await textOf(parlor.post(`${path}/moves`, { move: 'quit' }))).toMatch(
    /^JD quit the game\.\n[^]*Glass 1\nThe game is over\.\n$/,
  );
  expect(await textOf(parlor.get(`${path}?turn=1`))).toBe(MERGED);
});

test('a game with seats says who is waited for, and then how it came out', async () => {
  const table = await startParlor({ games: [require('../../docs/examples/games/tricks.js')] });
  const opponents = ['invite', 'bot', 'bot'];
  const ann = await table.newGame({ kind: 'tricks', playerName: 'Ann', opponents });
  const watched = () => textOf(table.get(`/v1/watch/${ann.watchId}`));
  expect(await watched()).toContain('\nIt starts when all seats are taken: 1 seat to go.\n');
  let ben = (await table.post('/v1/seats', { invite: ann.invites[0].code, playerName: 'Ben' }))
    .body;
  expect(await watched()).toContain('\nTo move: Ann (seat 1)\n');
  expect(await textOf(table.get(`/v1/games/${ann.id}`))).not.toContain('To move');

  await table.play(ann, 'quit');
  ben = await table.fetchGame(ben);
  while (ben.status === 'playing') ben = await table.play(ben, ben.legalMoves[0]);
  await table.post(`/v1/games/${ben.id}/rematch`).expect(201);
  const text = await watched();
  const { place, score } = ben.seats[1];
  expect(text).toContain(`\n${ben.endDetail}.\nPlace 1: `);
  expect(text).toContain(`\nPlace ${place}: Ben (seat 2), score ${score}\n`);
  expect(text).toMatch(/\nPlace 4: Ann \(seat 1\).*, left\nAsked for a rematch: Ben \(seat 2\)\n/);
});

test('robotfindskitten shows its grid', async () => {
  const { id, events, legalMoves, robotfindskitten } = await parlor.newGame({
    kind: 'robotfindskitten',
  });
  expect((await textOf(parlor.get(`/v1/games/${id}`))).split('\n')).toEqual([
    events[0].message,
    ...robotfindskitten.grid,
    `Moves: ${legalMoves.join(', ')}`,
    'R.O.B. [0]>',
    '',
  ]);
});

test.each([
  ['robotfindskitten', 55, 'half the percentage of things examined'],
  ['pokemon', 160, 'the percentage of wild Pokémon captured'],
  ['subnautica', 65, 'the depth as a percentage of the goal'],
])(
  'at hard, the text of %s gives the turn limit and what progress is',
  async (kind, limit, meaning) => {
    const { body } = await parlor.post('/v1/games?include=gameText,rulesText', {
      kind,
      difficulty: 'hard',
    });
    expect(body.rulesText).toMatch(new RegExp(`after turn ${limit} .* It is ${meaning}\\.$`));
    expect(body.gameText).toContain(`\nTurn 0 of at most ${limit}. Progress 0 (${meaning}).\n`);
    expect(await textOf(parlor.get(`/v1/games/${body.id}`))).toBe(body.gameText);
  },
);

test('unseen cells are dashes in the text, where no thing is a dash, and the board keeps its own', async () => {
  const drawn = [];
  for (let seed = 0; !drawn.some((glyph) => glyph === '-'); seed++) {
    const start = {
      kind: 'robotfindskitten',
      difficulty: 'hard',
      seed,
      robotfindskitten: { items: 150 },
    };
    const { body } = await parlor.post('/v1/games?include=gameText,boardText', start).expect(201);
    const { grid, things } = body.robotfindskitten;
    expect(body.boardText).toContain(grid.join('\n'));
    expect(body.gameText).not.toContain('░');
    expect(body.gameText.replaceAll('-', '░').replaceAll('÷', '-')).toContain(grid.join('\n'));
    drawn.push(...things.map(({ glyph }) => glyph));
  }
});

test("at hard, Pokémon's text gives places while walking, and the party's moves when one is chosen", async () => {
  const start = await parlor.newGame({ kind: 'pokemon', difficulty: 'hard', seed: 'text' });
  const { trainer, unmet, party } = start.pokemon;
  const [{ species, types, hp, stats, moves }] = party;
  const walking = await textOf(parlor.get(`/v1/games/${start.id}`));
  expect(walking).toContain(`at x,y ${trainer.x},${trainer.y}\nWild: ${unmet[0].x},${unmet[0].y} `);
  expect(walking).toContain(`\n1. ${species} ${types.join('/')} L25 ${hp}/${hp}\nTurn 0`);
  await playOn(parlor, start, (at) => (at.pokemon.battle ? undefined : byHints(parlor)(at)));
  const choosing = await textOf(parlor.get(`/v1/games/${start.id}`));
  expect(choosing).toContain(`Speed ${stats.speed}\n ${moves[0].name} (`);
});

test("a battle shows both Pokémon's HP and the three choices", async () => {
  const start = await parlor.newGame({ kind: 'pokemon', seed: 'text' });
  const untilBattle = (at) => (at.pokemon.phase === 'battling' ? undefined : byHints(parlor)(at));
  const { party, battle } = (await playOn(parlor, start, untilBattle)).at(-1).pokemon;
  const text = await textOf(parlor.get(`/v1/games/${start.id}`));
  for (const { species, hp } of [party[0], battle.wild]) {
    expect(text).toMatch(new RegExp(`${species}.* ${hp}/${hp} HP`));
  }
  expect(text).toMatch(/Run Away.*Attack.*Change Pokemon/);
});

test('a batch tells all that happened, and where it stopped', async () => {
  const moves = ['merge 7 7', 'merge 7 7', 'search'];
  const stop =
    'Stopped after 1 move: You do not have enough Quartz or Quartz to attempt that merge\n';
  expect(await textOf(parlor.post(`${path}/moves/batch`, { moves }))).toBe(
    MERGED.replace(SCORE, stop + SCORE),
  );
});

test('the score, the materials and a hint', async () => {
  expect(await textOf(parlor.get(`${path}/score`))).toBe(SCORE);
  const materials = (await textOf(parlor.get(`${path}/materials`))).trimEnd().split('\n');
  expect(materials).toHaveLength(50);
  expect([materials[0], materials[6]]).toEqual(['1. Cave Sulfur 0', '7. Quartz 2']);
  const { move, reason } = (await parlor.get(`${path}/hint`)).body;
  expect(await textOf(parlor.get(`${path}/hint`))).toBe(`${move}\n${reason}\n`);
});

test('an error is its sentence, then its faults or the moves on offer', async () => {
  expect(await textOf(parlor.post(`${path}/moves`, { move: 'merge 1 2' }), 422)).toBe(
    'No recipe merges Cave Sulfur with Copper Ore.\nMoves: search, merge Quartz + Quartz\n',
  );
  const book = 'Sand,raw,0,0,0\nMask,unique,Snad,Sand,5\n';
  expect(await textOf(upload(parlor, 'recipe-books', book), 422)).toMatch(
    /^.+\nline 2: .*Snad.*\n$/,
  );
});

test('what a player sent never comes back as control codes', async () => {
  const move = '\u001b[2Jdance\u0007';
  const refused = await textOf(parlor.post(`${path}/moves`, { move }), 422);
  const stopped = await textOf(parlor.post(`${path}/moves/batch`, { moves: [move] }));
  for (const text of [refused, stopped]) {
    expect(text).toContain('dance');
    expect(text.replaceAll('\n', '')).not.toMatch(/\p{Cc}/u);
  }
});

test('every creation starts with its id', async () => {
  const replay = await replayOf(parlor, game);
  const player = await parlor.signUp();
  const creations = [
    [() => parlor.post('/v1/games', { kind: 'pokemon' }), 'watchId'],
    [() => parlor.post(`${path}/forks`), 'watchId'],
    [() => parlor.post('/v1/replays', replay), 'watchId'],
    [() => parlor.post('/v1/players', { name: 'Ash' }), 'token'],
    [() => player.post('/v1/players/me/token'), 'token'],
    [() => parlor.post('/v1/divers', { gameId: game.id }), 'name'],
    [() => upload(parlor, 'recipe-books', 'A,raw,0,0,0\nB,unique,A,A,1\n'), 'materials'],
    [() => upload(parlor, 'item-banks', 'A sock.\n'), 'count'],
  ];
  for (const [create, second] of creations) {
    expect(await textOf(create(), 201)).toMatch(new RegExp(`^id: \\w+_\\w{32}\n${second}: \\w+\n`));
  }
});

test.each([
  ['*/*', 'application/json'],
  ['application/json, text/plain', 'application/json'],
  ['text/plain, application/json', 'application/json'],
  ['application/json, text/plain, */*', 'application/json'],
  ['text/plain; charset=utf-8, application/json', 'application/json'],
  ['text/plain;q=0.5, */*', 'application/json'],
  ['text/plain;q=0', 'application/json'],
  ['text/html,application/xhtml+xml,*/*;q=0.8', 'application/json'],
  ['text/csv', 'application/json'],
  ['text/plain', 'text/plain'],
  ['TEXT/PLAIN', 'text/plain'],
  ['text/plain; charset=UTF-8', 'text/plain'],
  ['text/*', 'text/plain'],
  ['text/plain, */*; q=0.01', 'text/plain'],
  ['application/json;q=0.9, text/plain', 'text/plain'],
])('Accept: %s gives %s', async (accept, type) => {
  const response = await parlor
    .get(path)
    .set('Accept', accept)
    .expect('Vary', /Accept/);
  expect(response.type).toBe(type);
});

test('the format parameter outranks Accept, and what has no text form stays JSON', async () => {
  await parlor.get(`${path}/score?format=text`).accept('json').expect(200, SCORE);
  await parlor.get(`${path}?format=json`).set(asText).expect(200, game);
  await parlor.get(`${path}/moves?format=text`).expect(200, { items: [] });
});

test('an error is JSON where its own type ties with text', async () => {
  const accept = 'text/plain, application/problem+json';
  await parlor
    .get('/v1/games/none')
    .accept(accept)
    .expect('Content-Type', /problem/)
    .expect(404);
});
