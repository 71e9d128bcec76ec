import type { Compilable, SelectQueryBuilder } from 'kysely';
import type { GameRound } from '../games/types';
import { db } from '../sql/builder';
import type { Tables } from '../sql/tables';

interface RoundRow {
  round: number | null;
  challenge_id: string | null;
  rounds: number | null;
  allows_hints: number | null;
  closes_at: number | null;
  is_closed: number | null;
  entrant_name: string | null;
}

/** Adds to a game's row its place in a challenge, in one query, so that the two agree. */
export const withRound = <Row>(
  game: SelectQueryBuilder<Tables, 'games', Row>,
  gameId: string,
): Compilable<Row & RoundRow> =>
  db
    .selectFrom(game.$castTo<object>().as('game'))
    .leftJoin('rounds', (join) => join.on('rounds.game_id', '=', gameId))
    .leftJoin('challenges', (join) =>
      join.onRef('challenges.id', '=', 'rounds.challenge_id').on('challenges.is_deleted', '=', 0),
    )
    .leftJoin('entrants', 'entrants.seq', 'rounds.entrant_seq')
    .selectAll('game')
    .select('entrants.name as entrant_name')
    .select(['rounds.round', 'challenges.id as challenge_id', 'challenges.rounds'])
    .select(['challenges.allows_hints', 'challenges.closes_at', 'challenges.is_closed'])
    .$castTo<Row & RoundRow>();

export function parseRound(row: RoundRow): GameRound | undefined {
  if (row.challenge_id === null) return undefined;
  return {
    challengeId: row.challenge_id,
    round: Number(row.round),
    rounds: Number(row.rounds),
    hints: row.allows_hints === 1,
    closesAt: Number(row.closes_at),
    isClosed: row.is_closed === 1,
    entrantName: row.entrant_name ?? undefined,
  };
}
