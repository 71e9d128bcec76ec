import { recordResult } from '../challenges/results';
import { compile, compileOnce, db, guard, waking, type StatementsOf } from '../sql/builder';
import { formatEntries, TURNS_PER_ROW, type LogRow } from './log';
import { seqOfGame } from './queries';
import {
  formatGame,
  formatMove,
  formatSetup,
  formatStatus,
  type SetupRow,
  type StatusRow,
} from './rows';
import { formatSeating, type SeatingRow } from './seat-rows';
import { insertSeat, seatChanges, updateSeats } from './seats';
import { stateIdOf, type GameChange, type StoredGame, type Turn } from './types';

const insertGameRow = compileOnce((row: ReturnType<typeof formatGame>) =>
  db.insertInto('games').values(row),
);

const insertSetup = compileOnce(({ id, ...setup }: SetupRow & { id: string }) =>
  db.insertInto('setups').values({ game_seq: seqOfGame(id), ...setup }),
);

type MoveValues = ReturnType<typeof formatMove> & { id: string; expectedRevision: number };

const moveUpdate = ({ id, expectedRevision, ...move }: MoveValues) =>
  db.updateTable('games').set(move).where('id', '=', id).where('revision', '=', expectedRevision);

const updateSoloGame = compileOnce<MoveValues, unknown>(moveUpdate);
const updateSharedGame = compileOnce<MoveValues & SeatingRow, unknown>(moveUpdate);
const updateFinishedGame = compileOnce<MoveValues & SeatingRow & StatusRow, unknown>(moveUpdate);

/** Names no column that it need not, since SQLite rewrites the index of any that is named. */
function updateOf(game: StoredGame, isFinishing: boolean) {
  const where = { id: stateIdOf(game), expectedRevision: game.revision - 1 };
  const move = Object.assign(formatMove(game), where);
  if (isFinishing)
    return updateFinishedGame(
      Object.assign(move, formatSeating(game), formatStatus(game.snapshot)),
    );
  return game.seating
    ? updateSharedGame(Object.assign(move, formatSeating(game)))
    : updateSoloGame(move);
}

const insertTurns = compileOnce(({ gameId, first_turn, entries }: LogRow & { gameId: string }) =>
  db.insertInto('turns').values({ game_seq: seqOfGame(gameId), first_turn, entries }),
);

/** Its spectators, and its players, who may be waiting on their lists of games. */
const listenersOf = ({ header, seating }: StoredGame): string[] => [
  header.watchId,
  ...(seating?.seats ?? [{ playerId: header.ownerId, isBot: false }]).flatMap(
    ({ playerId, isBot }) => (isBot ? [] : (playerId ?? [])),
  ),
];

export const gameChanges: StatementsOf<GameChange> = {
  ...seatChanges,

  *addGame({ game, turns }) {
    const id = stateIdOf(game);
    const row = formatGame(game);
    // A shared row is nobody's, and a table's host shows no label to strangers.
    if (game.seating)
      Object.assign(row, { id, owner_id: null }, game.seating.table && { label: null });
    yield waking(game.header.ownerId ?? [], insertGameRow(row));
    yield insertSetup({ id, ...formatSetup(game.setup) });
    if (game.seating) yield* insertSeat(game);
    yield* appendTurns(id, turns);
  },

  *advanceGame({ game, turns }) {
    const id = stateIdOf(game);
    const isFinishing = game.snapshot.status !== 'playing' && turns.length > 0;
    yield waking(listenersOf(game), guard(updateOf(game, isFinishing)));
    if (isFinishing && game.round && !game.seating) yield* recordResult(id);
    if (game.seating) yield* updateSeats(game, turns);
    yield* appendTurns(id, turns);
  },

  markForked({ game, continuedAs }) {
    const update = db
      .updateTable('games')
      .set((eb) => ({
        forked_at_turn: eb.fn.coalesce('forked_at_turn', 'turn'),
        revision: eb('revision', '+', 1),
        // The builder leaves out a column whose value is undefined.
        continued_as: continuedAs,
      }))
      .where('id', '=', stateIdOf(game));
    const statement = guard(compile(update));
    return [continuedAs === undefined ? statement : waking(game.header.watchId, statement)];
  },

  deleteGame({ game: { header, round }, revision }) {
    const any = db.deleteFrom('games').where('id', '=', header.id);
    const deletion = revision === undefined ? any : any.where('revision', '=', revision);
    return [
      ...(round ? recordResult(header.id) : []),
      waking(header.watchId, guard(compile(deletion))),
    ];
  },
};

function* appendTurns(gameId: string, turns: readonly Turn[]) {
  for (let start = 0, first = turns[0]; first; start += TURNS_PER_ROW, first = turns[start]) {
    const entries = formatEntries(turns.slice(start, start + TURNS_PER_ROW));
    yield insertTurns({ gameId, first_turn: first.turn, entries });
  }
}
