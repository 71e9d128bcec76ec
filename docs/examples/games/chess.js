const { Chess, SQUARES } = require('chess.js');
const { defineGame, refuse } = require('parlor-server/game');

const SIDES = ['White', 'Black'];
const PIECES = {
  p: { name: 'pawn', sign: '♟\uFE0E', value: 1 },
  n: { name: 'knight', sign: '♞', value: 3 },
  b: { name: 'bishop', sign: '♝', value: 3 },
  r: { name: 'rook', sign: '♜', value: 5 },
  q: { name: 'queen', sign: '♛', value: 9 },
  k: { name: 'king', sign: '♚', value: 10 },
};

/** Both g1f3 and Nf3. A small b is always the file, since bxc3 and Bxc3 are different moves. */
const NOTATION = /^([KQRBNkqrn]?)([a-h]?)([1-8]?)[x-]?([a-h][1-8])=?([QRBNqrbn]?)$/;

const seatToMove = (fen) => (fen.split(' ')[1] === 'w' ? 1 : 2);
/** A FEN without its two counters: what must be the same for a position to repeat. */
const positionOf = (fen) => fen.split(' ').slice(0, 4).join(' ');
const piecesOf = (game) => game.board().flat().filter(Boolean);
const spell = ({ from, to, promotion }) => from + to + promotion;

/** Without check marks and comments, and with castling as the king's move. */
function plain(text, game) {
  const rank = game.turn() === 'w' ? 1 : 8;
  return text
    .replace(/[+#!?]|\s?e\.p\./g, '')
    .replace(/^[O0]-[O0](-[O0])?$/i, (_, long) => `Ke${rank}${long ? 'c' : 'g'}${rank}`);
}

/** Square by square, because `moves({ verbose: true })` is too slow to search with. */
function movesOf(game, isWanted = () => true) {
  const pieces = piecesOf(game).filter((piece) => piece.color === game.turn() && isWanted(piece));
  const moves = pieces.flatMap(({ square: from }) =>
    game.moves({ square: from }).map((san) => {
      const [, , , , to, promotion] = NOTATION.exec(plain(san, game));
      return { from, to, promotion: promotion.toLowerCase(), castles: san.startsWith('O') };
    }),
  );
  return moves.sort((a, b) => a.castles - b.castles);
}

function movesMeant(game, text) {
  const [, letter, file, rank, to, promotion] = NOTATION.exec(plain(text, game)) ?? [];
  if (!to) return [];
  const isMeant = ({ type, square }) =>
    (letter ? type === letter.toLowerCase() : rank || type === 'p') &&
    square.startsWith(letter ? file : file || to[0]) &&
    square.endsWith(rank);
  return movesOf(game, isMeant).filter(
    (move) => move.to === to && move.promotion === promotion.toLowerCase(),
  );
}

function endingOf(game, positions, seat) {
  if (game.isCheckmate()) return { winners: [seat], detail: 'Checkmate' };
  const repeats = positions.filter((position) => position === positions.at(-1)).length;
  const detail =
    (game.isStalemate() && 'Stalemate') ||
    (game.isInsufficientMaterial() && 'Too few pieces to mate') ||
    (game.isDrawByFiftyMoves() && 'Fifty moves without a capture or a pawn move') ||
    (repeats >= 3 && 'Threefold repetition');
  return detail ? { winners: [], detail } : undefined;
}

/** White's lead in pawns, once the side to move has made its best capture. */
function leadOf(game) {
  const valueAt = (square) => PIECES[game.get(square).type].value;
  let [lead, bestCapture] = [0, 0];
  for (const { square, color } of piecesOf(game)) {
    lead += color === 'w' ? valueAt(square) : -valueAt(square);
    const attackers = color === game.turn() ? [] : game.attackers(square);
    if (attackers.length === 0) continue;
    const cost = game.isAttacked(square, color) ? Math.min(...attackers.map(valueAt)) : 0;
    bestCapture = Math.max(bestCapture, valueAt(square) - cost);
  }
  return lead + (game.turn() === 'w' ? bestCapture : -bestCapture);
}

module.exports = defineGame({
  name: 'chess',
  title: 'Chess',
  rules: 'Chess, with seat 1 as White. A draw by repetition or by fifty moves needs no claim.',
  seats: { min: 2, max: 2 },
  moves: [
    {
      move: 'g1f3',
      aliases: ['Nf3'],
      description: 'From one square to another, or in standard algebraic notation.',
    },
    { move: 'e1g1', aliases: ['O-O'], description: 'Castles, by moving the king.' },
    { move: 'e7e8q', aliases: ['e8=Q'], description: 'Promotes a pawn to q, r, b or n.' },
  ],

  start() {
    const fen = new Chess().fen();
    return { state: { fen, positions: [positionOf(fen)] } };
  },

  activeSeats: ({ state }) => [seatToMove(state.fen)],

  play({ state, move, seat }) {
    const game = new Chess(state.fen);
    const meant = movesMeant(game, move);
    if (meant.length === 0)
      return refuse('illegal-move', 'That is not a legal move; write one like g1f3 or Nf3.');
    if (meant.length > 1)
      return refuse('ambiguous-move', `That could be ${meant.map(spell).join(' or ')}; say which.`);

    const { from, to, san, lan, piece, captured } = game.move(meant[0]);
    const fen = game.fen();
    // No position from before a capture or a pawn's move can come back.
    const positions = [...(captured || piece === 'p' ? [] : state.positions), positionOf(fen)];
    return {
      state: { fen, positions, lastMove: [from, to] },
      events: [{ type: 'moved', seat, san, from, to }],
      ending: endingOf(game, positions, seat),
      move: lan,
    };
  },

  view: ({ state: { fen, lastMove } }) => ({ fen, lastMove }),
  legalMoves: ({ view }) => movesOf(new Chess(view.fen)).map(spell),
  render: ({ view }) => new Chess(view.fen).ascii(),
  prompt: ({ seat }) => `${SIDES[seat - 1]} to move:`,

  describeEvent: ({ event: { seat, san }, names }) => seat && `${names[seat - 1]} plays ${san}.`,

  describeMove({ move }) {
    const promotion = PIECES[move[4]];
    return promotion ? { label: `${move}: promote to a ${promotion.name}` } : {};
  },

  board({ view, seat }) {
    const game = new Chess(view.fen);
    const cells = (seat === 2 ? SQUARES.toReversed() : SQUARES).map((id) => {
      const { type, color } = game.get(id) ?? {};
      const colour = { w: 'white', b: 'black' }[color];
      const label = `${id}, ${type ? `${colour} ${PIECES[type].name}` : 'empty'}`;
      return {
        id,
        text: PIECES[type]?.sign ?? '',
        label,
        colour,
        isMarked: view.lastMove?.includes(id),
      };
    });
    return {
      areas: [{ label: 'Board', style: 'squares', columns: 8, isChequered: true, cells }],
      moves: movesOf(game).map((move) => ({ move: spell(move), cells: [move.from, move.to] })),
    };
  },

  // Random chess says little of who is winning, so the bot plays nothing out and counts pieces.
  sampleState: ({ view }) => ({ state: { ...view, positions: [positionOf(view.fen)] } }),
  progress: ({ view, seat }) => 50 + (seat === 1 ? 4 : -4) * leadOf(new Chess(view.fen)),
  search: { scale: 0.03, playoutTurns: 0 },
});
