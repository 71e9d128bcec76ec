import { sql } from 'kysely';
import { resultFor, seatNumbers } from '../../engines/kit/snapshot';
import { compile, compileOnce, db, guard, waking, type StatementsOf } from '../sql/builder';
import type { Statement } from '../sql/database';
import { formatHeader, formatStatus, type StatusRow } from './rows';
import { withSeat } from './seat-rows';
import { tablesOpenTo } from './tables';
import type { GameChange, SeatedGame, Turn } from './types';

const formatSeat = ({
  header,
  snapshot,
  sharedId,
  seat = 1,
  stateVersion,
  updatedAt,
}: SeatedGame) =>
  Object.assign(formatHeader(header), formatStatus(resultFor(snapshot, seat)), {
    watch_id: withSeat(header.watchId, seat),
    shared_id: sharedId,
    seat,
    turn: snapshot.turn,
    state_version: stateVersion,
    updated_at: updatedAt,
  });

/** One who leaves a table keeps their row, which then points to a cancelled game of their own. */
const putSeat = compileOnce((row: ReturnType<typeof formatSeat>) => {
  const { id, ...moved } = row;
  return db
    .insertInto('games')
    .values({ ...row, revision: 0, state: 'null', events: '[]' })
    .onConflict((conflict) => conflict.column('id').doUpdateSet(moved));
});

const insertSeatedPlayer = compileOnce((row: { player_id: string; shared_id: string }) =>
  db
    .insertInto('seated_players')
    .values(row)
    .onConflict((conflict) => conflict.doNothing()),
);

const holdGame = compileOnce(({ id, revision }: { id: string; revision: number }) =>
  db.updateTable('games').set({ revision }).where('id', '=', id).where('revision', '=', revision),
);

interface TurnRow {
  turn: number;
  updated_at: number;
}

const setSeatResult = compileOnce(
  ({ id, seat, ...result }: StatusRow & TurnRow & { id: string; seat: number }) =>
    db.updateTable('games').set(result).where('shared_id', '=', id).where('seat', '=', seat),
);

const notePlayers = ({ seating, sharedId }: SeatedGame): Statement[] =>
  seating.seats.flatMap(({ playerId }) =>
    playerId ? insertSeatedPlayer({ player_id: playerId, shared_id: sharedId }) : [],
  );

export const insertSeat = (game: SeatedGame): Statement[] => [
  putSeat(formatSeat(game)),
  ...notePlayers(game),
];

/** A seat's row is written only when the game ends for it. Its turn and age are read from the shared row. */
export function* updateSeats(game: SeatedGame, [first]: readonly Turn[]): Iterable<Statement> {
  const { snapshot, seating, sharedId: id, updatedAt } = game;
  if (!first) return;
  const turn = { id, turn: snapshot.turn, updated_at: updatedAt };
  const done =
    snapshot.status === 'playing'
      ? (snapshot.leavers ?? []).flatMap((leaver) => (leaver.turn >= first.turn ? leaver.seat : []))
      : seatNumbers(seating.seats.length);
  for (const seat of done) {
    yield setSeatResult({ seat, ...turn, ...formatStatus(resultFor(snapshot, seat)) });
  }
}

type SeatChange = Extract<
  GameChange,
  {
    type:
      'addSeat' | 'deleteSeat' | 'dealSeats' | 'openTable' | 'forgetPlayer' | 'deleteSharedGame';
  }
>;

export const seatChanges: StatementsOf<SeatChange> = {
  addSeat: ({ game }) => [
    guard(holdGame({ id: game.sharedId, revision: game.revision })),
    ...insertSeat(game),
  ],

  deleteSeat: ({ game }) => [
    compile(db.deleteFrom('games').where('id', '=', game.header.id)),
    ...(game.seating.table ? [] : notePlayers(game)),
  ],

  dealSeats({ game, order }) {
    const seat = sql<number>`cast(substr(${order.join('')}, seat, 1) as integer)`;
    return [compile(db.updateTable('games').set({ seat }).where('shared_id', '=', game.sharedId))];
  },

  openTable({ game: { header, sharedId }, key }) {
    const others = tablesOpenTo(key, header.ownerId ?? null).where('id', '<>', sharedId);
    const update = db
      .updateTable('games')
      .set({ table_key: key })
      .where('id', '=', sharedId)
      .where((eb) => eb.not(eb.exists(others)));
    return [{ ...guard(compile(update)), lock: key }];
  },

  forgetPlayer: ({ game: { sharedId }, playerId, playerName }) => [
    compile(db.updateTable('games').set({ player_name: playerName }).where('id', '=', sharedId)),
    compile(
      db
        .deleteFrom('seated_players')
        .where('player_id', '=', playerId)
        .where('shared_id', '=', sharedId),
    ),
  ],

  deleteSharedGame({ game: { header, sharedId, revision } }) {
    const shared = db.deleteFrom('games').where('id', '=', sharedId);
    return [waking(header.watchId, guard(compile(shared.where('revision', '=', revision))))];
  },
};
