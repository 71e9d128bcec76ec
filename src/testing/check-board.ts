import { isRefusal, type GameBoard } from '../engines/kit';
import { callHook, demand } from '../engines/kit/faults';
import { checkArguments, readMove, type Offer } from '../engines/kit/open-moves';
import type { GameRules } from '../engines/kit/rules';
import { seatNumbers, type Snapshot } from '../engines/kit/snapshot';
import { Validator } from '../json-schema/validator';

const text = { type: 'string' };
const flag = { type: 'boolean' };
const listOf = (needed: object, optional = {}) => ({
  type: 'array',
  items: fields(needed, optional),
});
const fields = (needed: object, optional = {}) => ({
  type: 'object',
  properties: { ...needed, ...optional },
  required: Object.keys(needed),
  additionalProperties: false,
});

const colour = { enum: ['red', 'orange', 'yellow', 'green', 'blue', 'purple', 'black', 'white'] };
const cells = listOf({ id: text, text, label: text }, { colour, fill: colour, isMarked: flag });
const checkShape = new Validator().checkFor(
  fields({
    areas: listOf(
      { label: text, style: { enum: ['squares', 'cards'] }, cells },
      { columns: { type: 'integer', minimum: 1 }, isChequered: flag },
    ),
    moves: listOf({ move: text, cells: { type: 'array', items: text } }),
  }),
);

/** Checks the board of each seat, and a spectator's. */
export function checkBoards(rules: GameRules, at: Snapshot): void {
  const { definition, names } = rules;
  const { seats = 0, playerName } = rules.terms;
  if (!definition.board) return;
  for (const seat of [undefined, ...seatNumbers(seats)]) {
    const { view, ...offer } = rules.observe(at, seat);
    const draw = () => definition.board?.({ view, playerName, seat, names }) as GameBoard;
    checkBoard(callHook(definition, 'board', draw), offer);
  }
}

function checkBoard(board: GameBoard, offer: Offer): void {
  const [fault] = checkShape(board, 'board');
  demand(!fault, fault?.message ?? '');

  const ids = new Set<string>();
  for (const { label, style, columns, cells } of board.areas) {
    demand(style !== 'squares' || columns, `the squares of the board's "${label}" need columns`);
    for (const { id } of cells) {
      demand(!ids.has(id), `the board has two cells with the id "${id}"`);
      ids.add(id);
    }
  }
  const legal = new Set(offer.legalMoves);
  for (const { move, cells } of board.moves) {
    if (!legal.has(move) && !isOpenMove(move, offer)) {
      // Whoever has no legal move is sent none of these.
      demand(legal.size === 0, `the board's move "${move}" is not in legalMoves`);
      continue;
    }
    for (const id of cells) {
      demand(ids.has(id), `the board's move "${move}" needs the cell "${id}", which is in no area`);
    }
  }
}

function isOpenMove(move: string, offer: Offer): boolean {
  const read = offer.openMoves?.length ? readMove(move, offer) : undefined;
  if (!read || isRefusal(read) || !read.open) return false;
  const refusal = checkArguments(read);
  demand(!refusal, `in the board's move "${move}", ${refusal?.detail ?? ''}`);
  return true;
}
