import { Chess } from 'chess.js';
import { Random } from '../../src/engines/kit/random';
import { GameRules } from '../../src/engines/kit/rules';
import { checkGame } from '../../src/testing';

const [chess, connectFour, tricks] = ['chess', 'connect-four', 'tricks'].map((name) =>
  require(`../../docs/examples/games/${name}.js`),
);

const start = (game) =>
  GameRules.start(game, {
    playerName: 'Ann',
    seed: '1',
    maxTurns: 200,
    options: {},
    seats: game.seats.min,
  });

function playOn({ rules, snapshot }, moves) {
  const play = (at, move) => rules.play(at, move, rules.activeSeats(at)[0]).snapshot;
  return moves.split(' ').reduce(play, snapshot);
}

test('Connect Four and Tricks pass the check', () => {
  for (const game of [connectFour, tricks])
    expect(checkGame(game, { playouts: 2 }).playouts).toBe(2);
});

test.each([
  ['1 2 1 2 1 2 1', [1]],
  ['1 4 1 5 2 6 2 7', [2]],
  ['1 2 2 3 3 4 3 4 4 7 4', [1]],
  ['7 6 6 5 5 4 5 4 4 1 4', [1]],
  ['1 6 1 7 2 1 3 2 5 2 6 5 7', undefined],
])('Connect Four after %s has the winners %j', (moves, winners) => {
  expect(playOn(start(connectFour), moves).winners).toEqual(winners);
});

test('in Tricks a spade beats the suit led, and a leaver takes their card with them', () => {
  const { rules, snapshot } = start(tricks);
  const hands = [
    ['AH', '7C'],
    ['7S', '8C'],
    ['KH', '9C'],
    ['8S', '7H'],
  ];
  const three = playOn(
    { rules, snapshot: { ...snapshot, state: { ...snapshot.state, hands } } },
    'AH 7S KH',
  );
  expect(rules.play(three, '8S', 4).code).toBe('follow-suit');
  const end = playOn({ rules, snapshot: three }, '7h 8C 9C 8S 7C');
  expect(end).toMatchObject({ scores: [0, 1, 0, 1], winners: [2, 4] });
  const left = playOn({ rules, snapshot: rules.leave(three, [2], 'quit') }, '7H');
  expect(left.state.table).toMatchObject({ scores: [1, 0, 0, 0], next: 1 });
});

describe('chess', () => {
  const { rules, snapshot } = start(chess);
  const at = (fen) => ({ ...snapshot, state: { fen, positions: [] } });
  const BOTH = '4k3/8/8/8/8/2p5/1P1B4/4K3 w - - 0 1';
  const BUSY = 'r3k3/1P6/8/3pP3/8/8/8/RN2KN1R w KQq d6 0 1';

  test.each([
    [BOTH, 'bxc3', 'b2c3'],
    [BOTH, 'Bxc3', 'd2c3'],
    [BOTH, 'B2C3', 'b2c3'],
    [BOTH, 'c3', 'illegal-move'],
    [BOTH.replace('1P1B4', '1P6'), 'Bxc3', 'illegal-move'],
    [BOTH.replace('1P1B4', '3B4'), 'bxc3', 'illegal-move'],
    [BUSY, 'Nd2', 'ambiguous-move'],
    [BUSY, 'Nbd2', 'b1d2'],
    [BUSY, 'nc3!?', 'b1c3'],
    [BUSY, 'exd6 e.p.', 'e5d6'],
    [BUSY, 'bxa8=N', 'b7a8n'],
    [BUSY, 'b8Q+', 'b7b8q'],
    [BUSY, 'b8', 'illegal-move'],
    [BUSY, 'O-O', 'illegal-move'],
    [BUSY.replace('KN1R', 'K2R'), '0-0', 'e1g1'],
    ['r3k3/8/8/8/8/8/8/4K3 b q - 0 1', 'O-O-O', 'e8c8'],
    [BUSY, '--', 'illegal-move'],
  ])('in %s, %s is %s', (fen, typed, meant) => {
    const played = rules.play(at(fen), typed, rules.activeSeats(at(fen))[0]);
    expect(played.move ?? played.code).toBe(meant);
  });

  test("lists chess.js's moves in its order, which a seeded bot relies on, and reads its notation", () => {
    const game = new Chess('r3k2r/pPppqpb1/bn2pnp1/3PN3/4P3/2N2Q1p/PpPBBPPP/R3K2R w KQkq - 0 1');
    const random = Random.seeded('1', 'chess');
    for (let turn = 0; turn < 4; turn++) {
      const [position, seat, moves] = [
        at(game.fen()),
        1 + (turn % 2),
        game.moves({ verbose: true }),
      ];
      const listed = moves.map(({ lan }) => lan);
      expect(rules.observe(position, seat).legalMoves).toEqual(listed);
      expect(moves.map(({ san }) => rules.play(position, san, seat).move)).toEqual(listed);
      game.move(random.pick(moves));
    }
  });

  test('says how it ended, and faces its player', () => {
    const mate = playOn({ rules, snapshot }, 'f3 e5 g4 Qh4#');
    expect(mate).toMatchObject({ winners: [2], detail: 'Checkmate' });
    const repeated = playOn({ rules, snapshot }, 'Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8');
    expect(repeated).toMatchObject({ winners: [], detail: 'Threefold repetition' });
    const corner = (seat) =>
      chess.board({ view: rules.observe(mate, seat).view, seat }).areas[0].cells[56];
    expect([1, 2].map((seat) => corner(seat).label)).toEqual(['a1, white rook', 'h8, black rook']);
  });
});
