import type { Game } from '../../contract/games';
import { cancel } from '../../engines/kit/forfeits';
import { QUIT } from '../../engines/kit/rules';
import type { Change, SeatedGame } from '../../store/store';
import type { Decision } from '../commands/runner';
import { newId } from '../ids';
import { withGame, type LoadedGame } from '../play/loader';
import { openingOf, startAgain } from '../play/new-game';
import { holderOf } from '../play/opponents';
import { presentGame } from '../play/responses';
import { isEmpty, reseating, withOwnSeat } from '../play/seating';

/** Opens a seat of a waiting table again. The table goes with its last person. */
export function freeSeat(game: SeatedGame): Change {
  const freed = withOwnSeat(game, { isFree: true });
  const isDeserted = freed.seating.seats.every((seat) => seat.isBot ?? isEmpty(seat));
  return isDeserted ? { type: 'deleteSharedGame', game } : reseating(freed);
}

/**
 * The table waits on without one who quits it. Their id then names a cancelled game of their own,
 * with another seed, so that it tells nothing of the table's.
 */
export function quitTable(loaded: LoadedGame<SeatedGame>): Decision<Game> {
  const { game: table } = loaded;
  const { id, ownerId, playerName, label } = table.header;
  const start = startAgain(loaded, { id, ownerId, playerName, label });
  const { header, updatedAt } = start.game;
  const { moveSeconds, botLevel } = table.seating;
  const seats = table.seating.seats.map((seat, index) => {
    if (index + 1 === table.seat) return holderOf(header);
    return seat.isBot ? seat : { isFree: true };
  });
  const { seat } = table;
  const snapshot = cancel(start.game.snapshot);
  const seating = { moveSeconds, botLevel, seats, table: {} };
  const game = { ...start.game, snapshot, seat, seating, sharedId: newId('shared') };
  const { turn, events } = snapshot;
  const turns = [
    openingOf(start),
    { turn, events, at: updatedAt, move: QUIT.move, seat, isCancelled: true },
  ];
  return {
    answer: presentGame(withGame(start, game), turns),
    changes: [{ type: 'addGame', game, turns }, freeSeat(table)],
    about: { gameId: id },
  };
}
