import { db } from '../sql/builder';

// Every commit locks a challenge before a game, a round and an entrant, so that none deadlock.

/** Changes nothing, but makes the commits that start with it take turns. */
export const lockChallenge = (id: string) =>
  db
    .updateTable('challenges')
    .set((eb) => ({ title: eb.ref('title') }))
    .where('id', '=', id);

export const lockOpenChallenge = (id: string) =>
  lockChallenge(id).where('is_closing', '=', 0).where('is_closed', '=', 0);
