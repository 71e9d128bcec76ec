import { checkGame } from '../../src/testing';

const tricks = require('../../docs/examples/games/tricks.js');

const boardWith = (change) => ({
  board: (seen) => ({ ...tricks.board(seen), ...change(tricks.board(seen)) }),
});
const areasWith = (fields) =>
  boardWith(({ areas }) => ({ areas: areas.map((area) => ({ ...area, ...fields })) }));
const sampleWith = (change) => ({
  sampleState: (known) => ({ state: change(tricks.sampleState(known).state) }),
});

test.each([
  [/move "pass" is not in legalMoves/, boardWith(() => ({ moves: [{ move: 'pass', cells: [] }] }))],
  [/needs the cell "\w+", which is in no area/, areasWith({ cells: [] })],
  [/two cells with the id "a"/, areasWith({ cells: [{ id: 'a', text: '', label: '' }] })],
  [/need columns/, areasWith({ style: 'squares' })],
  [/board.areas\[0\].style/, areasWith({ style: 'hexes' })],
  [/sampleState: it must return \{ state \}/, { sampleState: ({ view }) => view }],
  [
    /what sampleState gave seat 1, the view is/,
    sampleWith((state) => ({ ...state, hands: state.hands.toReversed() })),
  ],
  [/what sampleState gave seat 1, .* failed in view/, sampleWith(({ table }) => ({ table }))],
  [/needs a seat to move[^]*(timedOut|"quit")/, { leave: ({ state }) => ({ state }) }],
  [/leave: it changed/, { leave: (turn) => (turn.state.hands.pop(), turn) }],
  [
    /two different games/,
    {
      leave: (turn) => ({
        ...tricks.leave(turn),
        events: [{ type: 'x', message: `${Math.random()}` }],
      }),
    },
  ],
])('checkGame finds %s', (words, change) => {
  expect(() => checkGame({ ...tricks, ...change }, { playouts: 1 })).toThrow(words);
});

const tipOff = require('../../docs/examples/games/tip-off.js');

const offering = (open) => ({
  openMoves: (seen) => tipOff.openMoves(seen).map((one) => ({ ...one, ...open })),
});

test('the word game passes', () => expect(checkGame(tipOff, { playouts: 2 }).playouts).toBe(2));

test.each([
  [/openMoves and sampleMove go together/, { sampleMove: undefined }],
  [/legalMoves is empty, and so is openMoves/, { openMoves: () => [] }],
  [/named by one word/, offering({ move: 'give clue' })],
  [/schema of clue is wrong: .*"maxLenght"/, offering({ args: { maxLenght: 1 } })],
  [/"clue" is on offer twice/, { legalMoves: () => ['Clue'] }],
  [/from sampleMove, but refused: args.word is missing/, { sampleMove: () => ({ move: 'clue' }) }],
  [/sampleMove: it must give/, { sampleMove: () => ({ word: 'sea' }) }],
  [/the hint, but refused: args.count/, { hint: () => ({ move: 'clue sea 9', reason: '' }) }],
  [
    /board's move "clue sea 9", args.count/,
    { board: () => ({ areas: [], moves: [{ move: 'clue sea 9', cells: [] }] }) },
  ],
  [/the default move, but refused/, { defaultMove: () => 'pass' }],
  [
    /teams: .* each seat from 1 to 4 once/,
    {
      teams: () => [
        [1, 3],
        [3, 4],
      ],
    },
  ],
  [/"clue" has no message/, { describeEvent: () => undefined }],
  [/failed in describeEvent/, { describeEvent: ({ event }) => event.giver.name }],
  [/must have a type and a message/, { describeEvent: undefined }],
  [
    /is sealed, but an event tells it/,
    {
      activeSeats: () => [1, 2],
      sampleMove: () => 'clue sea',
      play: (turn) => ({ ...tipOff.play(turn), sealed: true }),
    },
  ],
])('checkGame finds %s in a word game', (words, change) => {
  expect(() => checkGame({ ...tipOff, ...change }, { playouts: 1 })).toThrow(words);
});
