import { compile, compileOnce, db, guard, waking, type StatementsOf } from '../sql/builder';
import type { Statement } from '../sql/database';
import { EVERY_GAME } from '../sql/wakeups';
import { markDeleted } from './deletion';
import { lockChallenge, lockOpenChallenge } from './locks';
import { playerOnlyIn } from './outside';
import { recordResult, recordResultsOf, stopRounds } from './results';
import { formatChallenge, formatEntrant, formatName, NAMELESS } from './rows';
import type { ChallengeChange, RosterPlayer } from './types';

const challenge = (id: string) => db.updateTable('challenges').where('id', '=', id);

const lockOpen = compileOnce(({ id }: { id: string }) => lockOpenChallenge(id));

const insertRosterPlayer = compileOnce(({ id, name, tokenHash, createdAt }: RosterPlayer) =>
  db
    .insertInto('players')
    .values({ id, name, token_hash: tokenHash, created_at: createdAt, is_from_roster: 1 }),
);

const insertEntrant = compileOnce((row: ReturnType<typeof formatEntrant>) =>
  db
    .insertInto('entrants')
    .values(row)
    .onConflict((conflict) => conflict.doNothing()),
);

const insertRound = compileOnce(
  (values: { entrantId: string; round: number; gameId: string; at: number }) =>
    db
      .insertInto('rounds')
      .columns(['entrant_seq', 'challenge_id', 'round', 'game_id', 'updated_at'])
      .expression(
        db
          .selectFrom('entrants')
          .select((eb) => [
            'seq',
            'challenge_id',
            eb.val(values.round).as('round'),
            eb.val(values.gameId).as('game_id'),
            eb.val(values.at).as('updated_at'),
          ])
          .where('id', '=', values.entrantId)
          .where('is_removed', '=', 0),
      )
      .onConflict((conflict) => conflict.doNothing()),
);

const entrant = (id: string) =>
  db.updateTable('entrants').where('id', '=', id).where('is_removed', '=', 0);

export const challengeChanges: StatementsOf<ChallengeChange> = {
  addChallenge: (change) => [
    compile(db.insertInto('challenges').values(formatChallenge(change.challenge))),
  ],

  // The builder leaves out a column whose value is undefined.
  editChallenge: ({ challengeId, title, closesAt }) => [
    guard(compile(challenge(challengeId).set({ title, closes_at: closesAt }))),
  ],

  keepOpen: ({ challengeId }) => [guard(lockOpen({ id: challengeId }))],

  beginClosing({ challenge: { id, closesAt }, at }) {
    const update = challenge(id)
      .set({ is_closing: 1, closes_at: at })
      .where('is_closed', '=', 0)
      .where('is_deleted', '=', 0)
      .where('closes_at', '=', closesAt);
    return [guard(compile(update))];
  },

  stopRounds: ({ challengeId, rounds }) => stopRounds(challengeId, rounds),

  finishClosing({ challengeId }) {
    const inPlay = db
      .selectFrom('rounds')
      .select('round')
      .where('challenge_id', '=', challengeId)
      .where('status', 'is', null);
    const tables = db.selectFrom('games').select('id').where('table_key', '=', challengeId);
    const update = challenge(challengeId)
      .set({ is_closed: 1 })
      .where((eb) => eb.not(eb.exists(inPlay).or(eb.exists(tables))));
    return [waking(EVERY_GAME, guard(compile(update)))];
  },

  deleteChallenge: ({ challengeId }) => [
    guard(compile(markDeleted(challengeId).where('is_deleted', '=', 0))),
  ],

  *addEntrant(change) {
    if (change.rosterPlayer) yield insertRosterPlayer(change.rosterPlayer);
    yield guard(insertEntrant(formatEntrant(change.entrant)));
  },

  renameEntrant({ entrant: { id, challengeId }, name, watchId }) {
    const named = formatName(name);
    const namesake = db
      .selectFrom('entrants')
      .select('id')
      .where('challenge_id', '=', challengeId)
      .where('name_key', '=', named.name_key)
      .where('id', '<>', id);
    const update = entrant(id)
      .set(named)
      .where((eb) => eb.not(eb.exists(namesake)));
    return [compile(lockChallenge(challengeId)), waking(watchId ?? [], guard(compile(update)))];
  },

  removeEntrant: ({ entrantId }) => [
    guard(compile(entrant(entrantId).set({ ...NAMELESS, is_removed: 1 }))),
  ],

  keepOnlyIn({ challengeId, playerId }) {
    const update = db
      .updateTable('players')
      .set((eb) => ({ name: eb.ref('name') }))
      .where('id', 'in', playerOnlyIn(challengeId, playerId));
    return [guard(compile(update))];
  },

  *addRound({ entrantId, round, game: { header, snapshot } }) {
    yield guard(insertRound({ entrantId, round, gameId: header.id, at: header.createdAt }));
    // A game may be over as soon as it starts.
    if (snapshot.status !== 'playing') yield* recordResult(header.id);
  },
};

/**
 * For the commit that deletes a player: their challenges fall due, their rounds in play count as
 * quit, and a name of their own goes.
 */
export function leaveChallenges(playerId: string): Statement[] {
  const now = Date.now();
  const fallDue = db
    .updateTable('challenges')
    .set({ closes_at: now, is_closing: 1 })
    .where('organiser_id', '=', playerId)
    .where('is_closed', '=', 0)
    .where('closes_at', '>', now);
  const entered = db
    .selectFrom('entrants')
    .select('challenge_id')
    .where('player_id', '=', playerId);
  // So that nobody is just now sitting down to wait for them.
  const reviseLeagues = db
    .updateTable('challenges')
    .set((eb) => ({ revision: eb('revision', '+', 1) }))
    .where('id', 'in', entered)
    .where('pairing_system', 'is not', null);
  // Changing a unique column waits for the commits that refer to the row, and keeps out later ones.
  const lockPlayer = db
    .updateTable('players')
    .set({ token_hash: playerId })
    .where('id', '=', playerId);
  const forgetName = db
    .updateTable('entrants')
    .set(NAMELESS)
    .where('player_id', '=', playerId)
    .where('is_on_roster', '=', 0);
  // Challenges are locked first, as in every commit, and one made meanwhile is seen the second time.
  const locks = [fallDue, reviseLeagues, lockPlayer, fallDue].map((update) => compile(update));
  return [...locks, ...recordResultsOf(playerId), compile(forgetName)];
}
