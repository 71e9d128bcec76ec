import { sql, type Expression, type SelectQueryBuilder } from 'kysely';
import type { GameRound, ListedGame } from '../games/types';
import { db } from '../sql/builder';
import { IS_NOT_DELETED } from './deletion';

interface RoundRow {
  round: number | null;
  challenge_id: string | null;
  rounds: number | null;
  allows_round_hints: number | null;
  closes_at: number | null;
  is_closed: number | null;
  pairing_system: GameRound['pairingSystem'] | null;
  entrant_name: string | null;
  seat_names: string | null;
}

/** A value, or a column of the `game` that `withRound` is given. */
type Id = string | Expression<string>;

export const isRoundOfGame = sql<boolean>`(rounds.game_id = games.id OR rounds.shared_id = games.id)`;

/** A league's table has no rounds until it fills, and then they point to its seats. */
const challengeIdOf = (stateId: Id) => sql<string>`COALESCE(
  rounds.challenge_id,
  (SELECT table_key FROM games WHERE id = ${stateId}),
  (SELECT challenge_id FROM rounds WHERE shared_id = ${stateId} AND seat = 1)
)`;

/** At a waiting table, the round that will begin. */
const roundOf = (gameId: Id) => sql`COALESCE(rounds.round, (
  SELECT COALESCE(MAX(round), 0) + 1 FROM rounds WHERE entrant_seq = (
    SELECT seq FROM entrants
    WHERE challenge_id = challenges.id AND player_id = (SELECT owner_id FROM games WHERE id = ${gameId})
  )
))`;

/** A line for each, since a name holds no line break. */
const seatNamesOf = (stateId: Id) => sql`(
  SELECT string_agg(seated.player_id || ' ' || COALESCE((
    SELECT name FROM entrants WHERE player_id = seated.player_id AND challenge_id = challenges.id
  ), ''), ${sql.lit('\n')})
  FROM seated_players seated WHERE seated.shared_id = ${stateId}
)`;

/** Adds to a game's row its place in a challenge, in one query, so that the two agree. */
export const withRound = <Database, Table extends keyof Database, Row>(
  game: SelectQueryBuilder<Database, Table, Row>,
  gameId: Id,
  stateId: Id = gameId,
) =>
  db
    .selectFrom(game.$castTo<{ seq: number }>().as('game'))
    .leftJoin('rounds', (join) => join.on('rounds.game_id', '=', gameId))
    .leftJoin('challenges', (join) =>
      join.on('challenges.id', '=', challengeIdOf(stateId)).on(IS_NOT_DELETED),
    )
    .leftJoin('entrants', 'entrants.seq', 'rounds.entrant_seq')
    .selectAll('game')
    .select(['entrants.name as entrant_name', seatNamesOf(stateId).as('seat_names')])
    .select([roundOf(gameId).as('round'), 'challenges.id as challenge_id', 'challenges.rounds'])
    .select(['challenges.allows_hints as allows_round_hints', 'challenges.pairing_system'])
    .select(['challenges.closes_at', 'challenges.is_closed'])
    .$castTo<Row & RoundRow>();

function parseRound(row: RoundRow): GameRound | undefined {
  if (row.challenge_id === null) return undefined;
  return {
    challengeId: row.challenge_id,
    round: Number(row.round),
    // A round-robin grows shorter when an entrant is removed, and the games against them stand.
    rounds: Math.max(Number(row.rounds), Number(row.round)),
    hints: row.allows_round_hints === 1,
    closesAt: Number(row.closes_at),
    isClosed: row.is_closed === 1,
    pairingSystem: row.pairing_system ?? undefined,
    entrantName: row.entrant_name ?? undefined,
  };
}

/** For a game that was just parsed. Its seats take the names that their entrants have now. */
export function asRound<Game extends ListedGame>(game: Game, row: RoundRow | object): Game {
  if (!('challenge_id' in row)) return game;
  const round = parseRound(row);
  for (const line of (round && row.seat_names?.split('\n')) ?? []) {
    const gap = line.indexOf(' ');
    const seat = game.seating?.seats.find(({ playerId }) => playerId === line.slice(0, gap));
    if (seat) Object.assign(seat, { playerName: line.slice(gap + 1) || undefined });
  }
  return Object.assign(game, { round });
}
