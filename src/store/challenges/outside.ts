import { sql } from 'kysely';
import { CANCELLED } from '../../engines/kit/snapshot';
import { db } from '../sql/builder';

/** The id of the player, if they have no account, and no game, saved diver or challenge outside this challenge. */
export function playerOnlyIn(challengeId: string, playerId: string) {
  const rounds = db
    .selectFrom('rounds')
    .select('round')
    .where('challenge_id', '=', challengeId)
    .where('game_id', '=', sql.ref<string>('own.id'));
  const games = db
    .selectFrom('games as own')
    .leftJoin('games as shared', 'shared.id', 'own.shared_id')
    .select('own.id')
    .where('own.owner_id', '=', playerId)
    // A league's table is no round while it waits, or once it is cancelled.
    .where('shared.table_key', 'is distinct from', challengeId)
    .where('own.end_reason', 'is distinct from', CANCELLED)
    .where((eb) => eb.not(eb.exists(rounds)));
  const outside = games
    .unionAll(db.selectFrom('divers').select('id').where('owner_id', '=', playerId))
    .unionAll(db.selectFrom('challenges').select('id').where('organiser_id', '=', playerId))
    .unionAll(
      db
        .selectFrom('entrants')
        .select('id')
        .where('player_id', '=', playerId)
        .where('challenge_id', '<>', challengeId),
    );
  return db
    .selectFrom('players')
    .select('id')
    .where('id', '=', playerId)
    .where('account_id', 'is', null)
    .where((eb) => eb.not(eb.exists(outside)));
}
