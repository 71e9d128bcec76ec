import { cancel } from '../../../engines/kit/forfeits';
import {
  isLeague,
  type Change,
  type RoundInPlay,
  type SeatedGame,
  type Store,
} from '../../../store/store';
import { stopping } from '../../play/closing';
import { isWaiting } from '../../play/seating';

// A move may be waiting for these in its game's queue, so they go by revisions and join no queue.

const TABLES_PER_COMMIT = 100;

export function cancelling(game: SeatedGame): Change {
  const snapshot = cancel(game.snapshot);
  const at = Date.now();
  const seating = { ...game.seating, table: {} };
  return {
    type: 'advanceGame',
    game: { ...game, snapshot, seating, revision: game.revision + 1, updatedAt: at },
    turns: [{ turn: snapshot.turn, move: '', events: snapshot.events, at, isCancelled: true }],
  };
}

export async function stoppingRounds(
  store: Store,
  rounds: readonly RoundInPlay[],
): Promise<Change[]> {
  const sharedIds = new Set(rounds.flatMap(({ sharedId }) => sharedId ?? []));
  const changes = [...sharedIds].map(async (sharedId): Promise<Change[]> => {
    const game = await store.findGame(sharedId);
    if (game?.seating && game.snapshot.status === 'playing') return stopping(game);
    // However the game went, its rounds must end, or the closing never would.
    return [{ type: 'stopLeagueGame', sharedId, turn: game?.snapshot.turn ?? 0 }];
  });
  return (await Promise.all(changes)).flat();
}

/** Cancels all of a league's waiting tables. */
export async function cancelTables(store: Store, challengeId: string): Promise<void> {
  for (let ids; (ids = await store.listLeagueTables(challengeId, TABLES_PER_COMMIT)).length > 0;) {
    await Promise.all(ids.map((id) => cancelTable(store, id)));
  }
}

/** Cancels the tables of those who have nobody left to play, now that an entrant has gone. */
export async function releaseStranded(store: Store, challengeId: string): Promise<void> {
  const challenge = await store.findChallenge(challengeId);
  if (!challenge || !isLeague(challenge) || challenge.entry !== 'roster') return;
  for (const { entrantId, sharedId } of await store.listWaiting(challengeId)) {
    if (!(await store.hasOpponentsLeft(challenge, entrantId))) await cancelTable(store, sharedId);
  }
}

async function cancelTable(store: Store, sharedId: string): Promise<void> {
  const game = await store.findGame(sharedId);
  if (!game?.seating || !isWaiting(game)) return;
  if ((await store.commit([cancelling(game)])) !== 'committed') await cancelTable(store, sharedId);
}
