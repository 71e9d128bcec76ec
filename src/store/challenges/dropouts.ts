import { sql, type RawBuilder } from 'kysely';
import { compile, db, guard } from '../sql/builder';
import type { Statement } from '../sql/database';
import type { League } from './league-types';
import type { Dropout } from './types';

const seqOf = (entrantId: string) => sql`(SELECT seq FROM entrants WHERE id = ${entrantId})`;

const gamesOf = (entrantId: string) =>
  sql`SELECT shared_id FROM rounds WHERE entrant_seq = ${seqOf(entrantId)}`;

/** `changes` has a row for each entrant: their `seq`, and what to add to each of their totals. */
function addToTotals(changes: RawBuilder<unknown>): Statement {
  const plus = (column: string) =>
    sql<number>`entrants.${sql.ref(column)} + more.${sql.ref(column)}`;
  const totals = ['played', 'won', 'drawn', 'progress_sum', 'progress_squares', 'turns_saved'];
  const update = db
    .updateTable('entrants')
    .from(sql`(${changes})`.as('more'))
    .set(Object.fromEntries(totals.map((column) => [column, plus(column)])))
    .set('score', sql<number>`entrants.score + more.won + more.drawn / 2.0`)
    .where(sql<boolean>`more.seq = entrants.seq`);
  return compile(update);
}

/** `owed` has a `seq` and a number of `games`, each of which is won in no turns. */
const awardWins = ({ maxTurns }: League, owed: RawBuilder<unknown>) =>
  addToTotals(sql`
    SELECT seq, games AS played, games AS won, 0 AS drawn, 100 * games AS progress_sum,
      10000 * games AS progress_squares, ${sql.lit(maxTurns)} * games AS turns_saved
    FROM (${owed}) owed WHERE games > 0`);

function forfeit(league: League, entrantId: string): Statement[] {
  const owed = sql`
    SELECT seq, ${sql.lit(league.league.gamesPerPair ?? 0)} - COALESCE(met.games, 0) AS games
    FROM entrants LEFT JOIN (
      SELECT entrant_seq, COUNT(*) AS games FROM rounds
      WHERE shared_id IN (${gamesOf(entrantId)}) GROUP BY entrant_seq
    ) met ON met.entrant_seq = entrants.seq
    WHERE challenge_id = ${league.id} AND dropout IS NULL`;
  const lose = db
    .updateTable('entrants')
    .set({ played: league.rounds })
    .where('id', '=', entrantId);
  return [awardWins(league, owed), compile(lose.where('played', '<', league.rounds))];
}

function annul({ maxTurns }: League, entrantId: string): Statement[] {
  const counted = sql<boolean>`shared_id IN (${gamesOf(entrantId)}) AND place IS NOT NULL`;
  const turnsSaved = sql`${sql.lit(maxTurns)} - turn`;
  const taken = sql`
    SELECT entrant_seq AS seq, -COUNT(*) AS played,
      -COUNT(*) FILTER (WHERE status = 'won') AS won,
      -COUNT(*) FILTER (WHERE status = 'ended') AS drawn,
      -SUM(progress) AS progress_sum, -SUM(progress * progress) AS progress_squares,
      -SUM(CASE WHEN status = 'won' AND ${turnsSaved} > 0 THEN ${turnsSaved} ELSE 0 END) AS turns_saved
    FROM rounds WHERE ${counted} GROUP BY entrant_seq`;
  return [
    addToTotals(taken),
    compile(db.updateTable('rounds').set({ place: null }).where(counted)),
  ];
}

/** In SQL, so that it takes in the game which the same commit has just made them resign. */
export function dropOut(league: League, entrantId: string, dropout: Dropout): Statement[] {
  const mark = db
    .updateTable('entrants')
    .set({ dropout })
    .where('id', '=', entrantId)
    .where('dropout', 'is', null);
  const settle = dropout === 'forfeited' ? forfeit : annul;
  return [guard(compile(mark)), ...settle(league, entrantId)];
}

export const awardForfeits = (league: League, entrantId: string, games: number): Statement =>
  awardWins(league, sql`SELECT ${seqOf(entrantId)} AS seq, ${sql.lit(games)} AS games`);
