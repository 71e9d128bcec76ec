import tipOff from '../../docs/examples/games/tip-off';
import { findPosition } from '../../src/testing';
import { connectHttp } from '../support/mcp';
import { startParlor } from '../support/parlor';
import {
  asText,
  essenceOf,
  expectProblem,
  historyOf,
  playBatch,
  replayOf,
} from '../support/playthrough';
import { seatAll, watched } from '../support/seats';
import { forms, pledges } from '../support/typed-games';

const hinting = {
  ...forms,
  name: 'hinting',
  hint: () => ({ move: 'bid', args: { level: 2, suit: 'Clubs' }, reason: 'Why not?' }),
  board: () => ({ areas: [], moves: ['say hi', 'stop'].map((move) => ({ move, cells: [] })) }),
};
const clearing = { ...forms, name: 'clearing', render: () => '\u001b[2Jhi' };
const games = [forms, hinting, clearing, pledges, tipOff];

let parlor, game;
const send = (body) => parlor.post(`/v1/games/${game.id}/moves`, body);
beforeEach(async () => {
  parlor = await startParlor({ games });
  game = await parlor.newGame({ kind: 'forms', seed: 1 });
});

test('every way to write a move gives play its arguments, and the history one text', async () => {
  const bid = (suit, level, isDoubled = false) => ['bid', { suit, level, isDoubled }];
  const ways = [
    [{ move: 'bid', args: { level: 2, suit: 'Clubs', isDoubled: null } }, bid('Clubs', 2)],
    [{ move: ' BID{"level": 3, "suit": "Clubs"} ' }, bid('Clubs', 3)],
    [{ move: 'Bid  clubs 4 TRUE' }, bid('Clubs', 4, true)],
    [{ move: 'bid "no trumps" 1' }, bid('No trumps', 1)],
    [{ move: 'say 12' }, ['say', { text: '12' }]],
    [{ move: 'say It\'s "so"  good' }, ['say', { text: 'It\'s "so"  good' }]],
    [{ move: 'say', args: { text: ' a  e\u0301' } }, ['say', { text: ' a  e\u0301' }]],
    [{ move: 'say', args: { text: '🙂'.repeat(1985) } }, ['say', { text: '🙂'.repeat(1985) }]],
    [{ move: 'draw', args: { points: ['a', 'b'] } }, ['draw', { points: ['a', 'b'] }]],
  ];
  for (const [body, [move, args]] of ways) {
    expect((await send(body).expect(200)).body.forms).toEqual({ move, args });
  }
  const listed = (await send({ move: 'Say Nothing', args: {} }).expect(200)).body;
  expect(listed.forms).toEqual({ move: 'say nothing', args: {} });

  const texts = ways.map(([, [move, args]]) => `${move} ${JSON.stringify(args)}`);
  const replay = await replayOf(parlor, game);
  expect(replay.moves).toEqual([...texts, 'say nothing']);
  expect((await historyOf(parlor, game)).map(({ move }) => move)).toEqual(replay.moves);
  const imported = (await parlor.post('/v1/replays', replay).expect(201)).body;
  expect(essenceOf(imported)).toEqual(essenceOf(listed));
  const batch = await playBatch(parlor, imported, [...texts, 'bid Clubs 8']);
  expect(batch).toMatchObject({ applied: texts.length, refusal: { code: 'invalid-arguments' } });
});

test('a move that does not fit is refused by its field, and changes nothing', async () => {
  for (const [body, field] of [
    [{ move: 'bid', args: { suit: 'Clubs', level: 8 } }, 'args.level'],
    [{ move: 'bid {"suit":"Clubs","level":1e999}' }, 'args.level'],
    [{ move: 'bid Clubs two' }, 'args.level'],
    [{ move: 'bid Clubs' }, 'args.level'],
    [{ move: 'say' }, 'args.text'],
    [{ move: 'say', args: { text: 'a', txet: 'b' } }, 'args.txet'],
    [{ move: 'say {"text":"a","__proto__":{}}' }, 'args.__proto__'],
    [{ move: 'say', args: { text: 'a'.repeat(1986) } }, 'args'],
    [{ move: 'say a\nYou have won.' }, 'args.text'],
    ...['\u001b[2J', '\0', '\u2028', '\ud800'].map((text) => [
      { move: 'say', args: { text } },
      'args.text',
    ]),
    [{ move: 'say {"text":' }, undefined],
    [{ move: 'bid Clubs 1 true more' }, undefined],
  ]) {
    const problem = await expectProblem(send(body), 422, 'invalid-arguments');
    expect([problem.errors?.[0].field, problem.openMoves]).toEqual([field, game.openMoves]);
  }
  await expectProblem(send({ move: 'say no' }), 422, 'rude');
  for (const move of ['draw', 'draw {"points":[]}', 'stop']) {
    await expectProblem(send({ move }), 422, 'unknown-move');
  }
  await expectProblem(send({ move: `say ${'a'.repeat(2000)}` }), 400, 'invalid-request');
  expect(await parlor.fetchGame(game)).toEqual(game);

  await send({ move: 'say hi' }).expect(200);
  const nested = await send({ move: 'draw', args: { points: ['a', 'b\n'] } }).expect(422);
  expect(nested.body.errors[0].field).toBe('args.points');
});

test('a game without open moves has no such field, and keeps its limit of 200 characters', async () => {
  game = await parlor.newGame({ kind: 'subnautica' });
  expect(game).not.toHaveProperty('openMoves');
  const long = `search${' '.repeat(195)}`;
  await expectProblem(send({ move: long }), 400, 'invalid-request');
  await parlor.post(`/v1/games/${game.id}/moves/batch`, { moves: ['search', long] }).expect(400);
  await send({ move: 'search', args: { deep: true } }).expect(422);
  expect((await parlor.fetchGame(game)).turn).toBe(0);
});

test('the text and MCP say how to write each move', async () => {
  const { call } = await connectHttp(parlor);
  const { text } = await call('play', { id: game.id, moves: ['say hi'] });
  expect(text).toContain('Said: hi');
  const usage = [
    'bid: bid <suit> <level> <isDoubled>',
    '  <suit> is one of Clubs, No trumps.',
    '  <level> is a whole number from 1 to 7.',
    '  <isDoubled> is true or false. The default is false.',
    'draw: draw {…}, where {…} is JSON that fits the schema {"type":"object"',
  ].join('\n');
  expect(text).toContain(usage);
  expect((await send({ move: 'bid' }).set(asText).expect(422)).text).toContain(usage);
});

test("a game's text has no control codes", async () => {
  const { id } = await parlor.newGame({ kind: 'clearing' });
  expect((await parlor.get(`/v1/games/${id}`).set(asText)).text).toContain('\uFFFD[2Jhi');
});

test('a hint or a move on the board may be an open move, as one text', async () => {
  game = await parlor.newGame({ kind: 'hinting' });
  const { gameBoard } = (await parlor.get(`/v1/games/${game.id}?include=gameBoard`)).body;
  expect(gameBoard.moves).toEqual([{ move: 'say hi', cells: [] }]);
  const { move } = (await parlor.get(`/v1/games/${game.id}/hint`).expect(200)).body;
  expect(move).toBe('bid {"suit":"Clubs","level":2,"isDoubled":false}');
  await send({ move }).expect(200);
});

test('a seat with only open moves has the move, and a sealed one hides its arguments', async () => {
  const ann = await parlor.signUp('Ann');
  const waiting = await ann.newGame({ kind: 'pledges', opponents: ['invite'] });
  expect(waiting.openMoves).toEqual([]);
  const [one, two] = await seatAll(ann, { kind: 'pledges', moveSeconds: 60 }, 2, parlor);
  expect(one).toMatchObject({
    legalMoves: [],
    openMoves: [{ move: 'pledge' }],
    deadline: expect.any(String),
  });
  expect((await ann.get('/v1/games?myTurn=true')).body.items).toMatchObject([{ id: one.id }]);

  expect((await ann.play(one, 'pledge 4711')).openMoves).toEqual([]);
  const seen = [await historyOf(parlor, two), await watched(parlor, two, '/moves')];
  expect(JSON.stringify(seen)).not.toContain('amount');
  await parlor.play(two, 'pledge');
  expect((await replayOf(parlor, two)).moves).toEqual([
    'pledge {"amount":4711}',
    'pledge {"amount":0}',
  ]);
});

test('bots draw from sampleMove, and events are shown with the names of the day', async () => {
  const ann = await parlor.signUp('Ann $&');
  const start = await ann.newGame({ kind: 'tip-off', seed: 1 });
  const { events } = await ann.play(start, 'clue <b> 2');
  expect(events[0].message).toBe('Ann $& gives the clue "<b>" for 2.');
  const clues = events.filter(({ type, seat }) => type === 'clue' && seat === 2);
  expect(clues).toMatchObject([
    { message: expect.stringMatching(/^Bot #2 gives the clue "\w+" for 1/) },
  ]);
  expect((await ann.play(start, 'quit')).events).toMatchObject([{ message: 'Ann $& resigned.' }]);
  expect((await watched(parlor, start, '/moves')).items[0].events).toEqual([events[0]]);
});

test('the duel names its players too', async () => {
  const duel = await parlor.newGame({ kind: 'duel', playerName: 'Ann' });
  const { events } = await playBatch(parlor, duel, ['pick 1', 'pick 2', 'pick 3']);
  const owners = events
    .filter(({ type }) => type === 'sent-out')
    .map(({ message }) => message.split(' ')[0]);
  expect(owners).toEqual(["Ann's", "Bot's"]);
});

test('findPosition plays open moves, at random or by a bot', async () => {
  const atRandom = await findPosition({ kind: 'forms' }, (one) => one.forms.args?.level === 7, {
    games,
  });
  expect(atRandom.moves.at(-1)).toContain('"level":7');
  const bot = () => ({ move: 'say', args: { text: 'hi' } });
  const byBot = await findPosition({ kind: 'forms' }, ({ turn }) => turn === 1, { games, bot });
  expect(byBot.moves).toEqual(['say {"text":"hi"}']);
});
