import { sql, type Expression, type SqlBool } from 'kysely';
import { CHALLENGE_CLOSED, CLOSING } from '../games/types';
import { compile, compileOnce, db } from '../sql/builder';
import type { Statement } from '../sql/database';
import type { RoundInPlay } from './types';

/** Copies each game's standing into its round. One that is still in play counts as quit. */
const copyResults = (which: Expression<SqlBool>) =>
  db
    .updateTable('rounds')
    .from('games')
    .set({
      status: sql`CASE games.status WHEN 'playing' THEN 'ended' ELSE games.status END`,
      end_reason: sql`CASE games.status WHEN 'playing' THEN 'quit' ELSE games.end_reason END`,
      progress: sql`games.progress`,
      turn: sql`games.turn`,
      turns_saved: sql`CASE games.status WHEN 'won' THEN games.max_turns - games.turn ELSE 0 END`,
      updated_at: sql`games.updated_at`,
    })
    .whereRef('games.id', '=', 'rounds.game_id')
    .where('rounds.status', 'is', null)
    .where(which);

const sumResults = (which: Expression<SqlBool>) =>
  db
    .updateTable('entrants')
    .set(
      sql`(played, won, progress_sum, progress_squares, turns_saved)`,
      sql`(
        SELECT COUNT(*), COUNT(*) FILTER (WHERE status = 'won'),
          SUM(progress), SUM(progress * progress), SUM(rounds.turns_saved)
        FROM rounds WHERE entrant_seq = entrants.seq AND status IS NOT NULL
      )`,
    )
    .where(which);

const HAS_UNCOUNTED = sql`EXISTS (
  SELECT 1 FROM rounds
  WHERE entrant_seq = entrants.seq AND round = entrants.played + 1 AND status IS NOT NULL
)`;

type OfGame = { gameId: string };

const copyResult = compileOnce(({ gameId }: OfGame) =>
  copyResults(sql`rounds.game_id = ${gameId}`),
);

const sumForGame = compileOnce(({ gameId }: OfGame) =>
  sumResults(sql`seq = (SELECT entrant_seq FROM rounds WHERE game_id = ${gameId})`),
);

/** For the commit that ends a round's game, or deletes it. */
export const recordResult = (gameId: string): Statement[] => [
  copyResult({ gameId }),
  sumForGame({ gameId }),
];

/** For the rounds that a player began while their other games were being deleted. */
export const recordResultsOf = (playerId: string): Statement[] => [
  compile(copyResults(sql`games.owner_id = ${playerId} AND rounds.seat IS NULL`)),
  compile(sumResults(sql`player_id = ${playerId} AND score IS NULL AND ${HAS_UNCOUNTED}`)),
];

/** Adds no turn, so that a replay is all moves. The new revision fails any move under way. */
export function stopRounds(challengeId: string, rounds: readonly RoundInPlay[]): Statement[] {
  if (rounds.length === 0) return [];
  const piece = sql`BETWEEN ${rounds[0]?.entrantSeq} AND ${rounds.at(-1)?.entrantSeq}`;
  const inPlay = sql<SqlBool>`rounds.challenge_id = ${challengeId} AND rounds.status IS NULL
    AND rounds.entrant_seq ${piece}`;
  const ending = { status: 'ended', end_reason: CHALLENGE_CLOSED } as const;
  const endGames = db
    .updateTable('games')
    .set((eb) => ({ ...ending, events: JSON.stringify(CLOSING), revision: eb('revision', '+', 1) }))
    .where('id', 'in', db.selectFrom('rounds').select('game_id').where(inPlay))
    .where('status', '=', 'playing');
  // Release 1.1 left a round with no game, where its player was deleted just as they began it.
  const endGameless = db.updateTable('rounds').set(ending).where(inPlay);
  const wasStopped = sql<SqlBool>`challenge_id = ${challengeId} AND seq ${piece} AND ${HAS_UNCOUNTED}`;
  return [
    compile(endGames),
    compile(copyResults(inPlay)),
    compile(endGameless),
    compile(sumResults(wasStopped)),
  ];
}
