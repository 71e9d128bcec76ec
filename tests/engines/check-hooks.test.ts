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
