import { sql } from 'kysely';
import { at } from '../../common/lists';
import { compile, compileOnce, db } from '../sql/builder';
import type { Database } from '../sql/database';
import type { League, LeagueQueries } from './league-types';
import { parseEntrant } from './rows';

/** Enough to balance by, and few enough that a long ladder costs no more for each game. */
const SEATS_REMEMBERED = 100;

type OfEntrant = { entrantId: string };

const seqOf = (entrantId: string) =>
  db.selectFrom('entrants').select('seq').where('id', '=', entrantId);

/** A row for each of the entrant's rounds and each opponent in it. */
const meetings = (entrantId: string) =>
  db
    .selectFrom('rounds as own')
    .innerJoin('rounds as other', (join) =>
      join.onRef('other.shared_id', '=', 'own.shared_id').onRef('other.seat', '<>', 'own.seat'),
    )
    .where('own.entrant_seq', '=', seqOf(entrantId));

const selectWaiting = compileOnce(({ challengeId }: { challengeId: string }) =>
  db
    .selectFrom('games as shared')
    .innerJoin('games as seat', 'seat.shared_id', 'shared.id')
    .innerJoin('entrants', (join) =>
      join.onRef('player_id', '=', 'seat.owner_id').onRef('challenge_id', '=', 'shared.table_key'),
    )
    .select(['entrants.id as entrantId', 'seat.id as gameId', 'shared.id as sharedId'])
    .select(['entrants.player_id as playerId', 'entrants.rating', 'shared.created_at as since'])
    .$narrowType<{ playerId: string; rating: number }>()
    .where('shared.table_key', '=', challengeId)
    .orderBy('shared.seq'),
);

const selectLastRound = compileOnce(({ entrantId }: OfEntrant) =>
  db
    .selectFrom('rounds')
    .select(['round', 'status', 'game_id'])
    .where('entrant_seq', '=', seqOf(entrantId))
    .orderBy('round', 'desc')
    .limit(sql.lit(1)),
);

const selectSeats = compileOnce(({ entrantId }: OfEntrant) =>
  db
    .selectFrom('rounds')
    .select('seat')
    .$narrowType<{ seat: number }>()
    .where('entrant_seq', '=', seqOf(entrantId))
    .orderBy('round', 'desc')
    .limit(sql.lit(SEATS_REMEMBERED)),
);

const selectMeetings = compileOnce(
  ({ entrantId, afterRound }: OfEntrant & { afterRound: number }) =>
    meetings(entrantId)
      .innerJoin('entrants', 'entrants.seq', 'other.entrant_seq')
      .select(['entrants.id as opponentId', 'own.seat'])
      .$narrowType<{ seat: number }>()
      .where('own.round', '>', afterRound)
      .orderBy('own.round', 'desc'),
);

const selectSeated = compileOnce(({ sharedId }: { sharedId: string }) =>
  db
    .selectFrom('rounds')
    .innerJoin('entrants', 'entrants.seq', 'rounds.entrant_seq')
    .selectAll('entrants')
    .select('rounds.seat')
    .$narrowType<{ seat: number }>()
    .where('shared_id', '=', sharedId)
    .orderBy('entrants.seq'),
);

function selectOpponentsLeft({ id, rounds, league }: League, entrantId: string) {
  const others = db
    .selectFrom('entrants')
    .select('seq')
    .where('challenge_id', '=', id)
    .where('is_removed', '=', 0)
    .where('player_id', 'is not', null)
    .where('id', '<>', entrantId)
    .limit(league.seatCount - 1);
  if (league.gamesPerPair === undefined) {
    const lastRound = sql`SELECT 1 FROM rounds WHERE entrant_seq = entrants.seq AND round = ${rounds}`;
    return others.where(sql<boolean>`NOT EXISTS (${lastRound})`);
  }
  const done = meetings(entrantId)
    .select('other.entrant_seq')
    .groupBy('other.entrant_seq')
    .having(({ fn }) => fn.countAll(), '>=', league.gamesPerPair);
  return others.where('seq', 'not in', done);
}

export const leagueQueries = (database: Database): LeagueQueries => ({
  async listLeagueTables(challengeId, limit) {
    const select = db.selectFrom('games').select('id').where('table_key', '=', challengeId);
    return (await database.query(compile(select.orderBy('seq').limit(limit)))).map(({ id }) => id);
  },

  listWaiting: (challengeId) => database.query(selectWaiting({ challengeId })),

  async findLastRound(entrantId) {
    const [row] = await database.query(selectLastRound({ entrantId }));
    return row && { round: row.round, gameId: row.status ? undefined : (row.game_id ?? undefined) };
  },

  listMeetings: (entrantId, afterRound) =>
    database.query(selectMeetings({ entrantId, afterRound })),

  async hasOpponentsLeft(challenge, entrantId) {
    const rows = await database.query(compile(selectOpponentsLeft(challenge, entrantId)));
    return rows.length === challenge.league.seatCount - 1;
  },

  async listSeated(sharedId) {
    const rows = await database.query(selectSeated({ sharedId }));
    return rows.map((row) => ({ ...parseEntrant(row), seat: row.seat }));
  },

  async listSeats(entrantId) {
    return (await database.query(selectSeats({ entrantId }))).map(({ seat }) => seat);
  },

  async rosterIndexOf(challengeId, entrantId) {
    const select = db
      .selectFrom('entrants')
      .select(({ fn }) => fn.countAll<number>().as('count'))
      .where('challenge_id', '=', challengeId)
      .where('seq', '<', seqOf(entrantId))
      .where('dropout', 'is distinct from', 'withdrawn');
    return (await database.query(compile(select)))[0]?.count ?? 0;
  },

  async countRoster(challengeId) {
    const select = db
      .selectFrom('entrants')
      .select(({ fn }) => [
        fn.countAll<number>().filterWhere('dropout', 'is', null).as('present'),
        fn.countAll<number>().filterWhere('dropout', '=', 'forfeited').as('forfeited'),
      ])
      .where('challenge_id', '=', challengeId);
    return at(await database.query(compile(select)), 0);
  },

  async hasBegun(challengeId) {
    const select = db
      .selectFrom('entrants')
      .innerJoin('rounds', 'rounds.entrant_seq', 'entrants.seq')
      .select('round')
      .where('entrants.challenge_id', '=', challengeId);
    return (await database.query(compile(select.limit(1)))).length > 0;
  },

  async listPlayerless(challengeId) {
    const select = db
      .selectFrom('entrants')
      .select('id')
      .where('challenge_id', '=', challengeId)
      .where('player_id', 'is', null)
      .where('dropout', 'is', null);
    return (await database.query(compile(select))).map(({ id }) => id);
  },

  async findRosterOf(playerId) {
    const select = db
      .selectFrom('entrants')
      .select('challenge_id')
      .where('player_id', '=', playerId)
      .where('is_on_roster', '=', 1);
    return (await database.query(compile(select)))[0]?.challenge_id;
  },
});
