import { hasLeft } from '../../engines/kit/snapshot';
import type { Change, SeatedGame, Store, StoredNotice } from '../../store/store';
import type { Command, Step } from '../commands/runner';
import { newId } from '../ids';

/** The notices that a step gives rise to, for its own commit. */
export function storeNotices({ before, after, turns }: Step, { caller }: Command): Change[] {
  const game = after?.game;
  if (!before.seating || !game?.seating || before.snapshot.status !== 'playing') return [];
  const { seats, botTurn } = before.seating;
  return playersIn(game).flatMap(({ seat, playerId, choiceSince, deadline }) => {
    if (hasLeft(before.snapshot, seat)) return [];
    if (game.snapshot.status !== 'playing' || hasLeft(game.snapshot, seat))
      return noticeFor(game, seat, 'ended');
    const hadMove =
      seats[seat - 1]?.choiceSince !== undefined && !turns.some((turn) => turn.seat === seat);
    const isOwnRequest = playerId === caller.player?.id || botTurn?.waiting.includes(seat);
    if (choiceSince === undefined || hadMove || isOwnRequest) return [];
    return noticeFor(game, seat, 'turn', deadline);
  });
}

/** A league stops its games and cancels its tables with no step, so those endings are found here. */
export const withLeagueNotices = (store: Store): Store => ({
  ...store,
  commit(changes) {
    const stopped = new Set(changes.map((one) => one.type === 'stopLeagueGame' && one.sharedId));
    const notices = changes.flatMap((change) => {
      if (change.type !== 'advanceGame' || !change.game.seating) return [];
      const { game, turns } = change;
      if (!stopped.has(game.sharedId) && !(game.header.origin === 'round' && turns[0]?.isCancelled))
        return [];
      return playersIn(game)
        .filter(({ seat }) => !hasLeft(game.snapshot, seat))
        .map(({ seat }) => noticeFor(game, seat, 'ended'));
    });
    return store.commit([...changes, ...notices]);
  },
});

const playersIn = ({ seating }: SeatedGame) =>
  seating.seats.flatMap((holder, index) =>
    holder.playerId && !holder.isBot ? { ...holder, seat: index + 1 } : [],
  );

const noticeFor = (
  { sharedId, snapshot: { turn } }: SeatedGame,
  seat: number,
  type: StoredNotice['type'],
  deadline?: number,
): Change => ({
  type: 'addNotice',
  notice: { id: newId('notice'), type, turn, deadline, createdAt: Date.now() },
  sharedId,
  seat,
});
