// What a change to its roster does to a league.
import { isLeague, type Change, type Dropout, type League, type Store } from '../../../store/store';
import { roundsWith } from './terms';

/** For the commit that adds these entrants, after it has added them. */
export async function joining(store: Store, league: League, ids: string[]): Promise<Change[]> {
  const { present, forfeited } = await store.countRoster(league.id);
  const rounds = roundsWith(league, present + forfeited + ids.length);
  // They win the games that all the others have won by forfeit.
  const games = forfeited * (league.league.gamesPerPair ?? 0);
  const awards = ids.map((entrantId): Change => ({
    type: 'awardForfeits',
    league,
    entrantId,
    games,
  }));
  return [{ type: 'reviseLeague', league, rounds }, ...(games > 0 ? awards : [])];
}

/**
 * For the commit in which an entrant leaves, around the `ending` of their table or game. That is
 * decided first, so that a game which ends meanwhile is counted here or fails the commit.
 */
export async function leaving(
  store: Store,
  league: League,
  entrantId: string,
  ending: readonly Change[] = [],
): Promise<Change[]> {
  const dropout = await dropoutOf(store, league, entrantId);
  if (!dropout) return [{ type: 'reviseLeague', league }, ...ending];
  const { present, forfeited } = await store.countRoster(league.id);
  const rounds = roundsWith(league, present + forfeited - Number(dropout !== 'forfeited'));
  return [
    { type: 'reviseLeague', league, rounds },
    ...ending,
    { type: 'dropOut', league, entrantId, dropout },
  ];
}

/** The usual rule of chess tournaments. A closed league's results are final. */
async function dropoutOf(store: Store, league: League, id: string): Promise<Dropout | undefined> {
  const { isClosing, isClosed, rounds } = league;
  if (league.league.pairingSystem !== 'round-robin' || isClosing || isClosed) return undefined;
  const entrant = await store.findEntrant(league.id, id);
  if (!entrant || entrant.dropout) return undefined;
  if (2 * entrant.played >= rounds) return 'forfeited';
  return (await store.hasBegun(league.id)) ? 'annulled' : 'withdrawn';
}

/** Treats the entrants whose players have been deleted as having left. */
export async function dropDeleted(store: Store, challengeId: string): Promise<void> {
  for (const id of await store.listPlayerless(challengeId)) await drop(store, challengeId, id);
}

async function drop(store: Store, challengeId: string, entrantId: string): Promise<void> {
  const league = await store.findChallenge(challengeId);
  if (!league || !isLeague(league) || league.league.pairingSystem !== 'round-robin') return;
  const result = await store.commit(await leaving(store, league, entrantId));
  if (result === 'conflict') await drop(store, challengeId, entrantId);
}
