import { at } from '../../common/lists';
import type { Game } from '../../contract/games';
import { cancel } from '../../engines/kit/forfeits';
import { Random } from '../../engines/kit/random';
import { QUIT } from '../../engines/kit/rules';
import { seatNumbers } from '../../engines/kit/snapshot';
import type { Change, GameHeader, SeatedGame } from '../../store/store';
import type { Command, Decision } from '../commands/runner';
import { newId } from '../ids';
import { advance, changesOf } from '../play/advance';
import { withGame, type LoadedGame } from '../play/loader';
import { openingOf, startAgain } from '../play/new-game';
import { holderOf } from '../play/opponents';
import { presentGame } from '../play/responses';
import { isEmpty, isFull, isUndealt, reseating, withOwnSeat } from '../play/seating';

export type Person = Pick<GameHeader, 'ownerId' | 'playerName' | 'label'>;

/** The new number of each seat of a table that has just filled. */
export type Deal = (game: SeatedGame) => readonly number[];

const atRandom: Deal = ({ header, seating }) =>
  Random.seeded(header.seed, 'seats').shuffle(seatNumbers(seating.seats.length));

/** Puts someone in an empty seat of a waiting game, however they found it. The last one begins it. */
export async function takeSeat(
  loaded: LoadedGame<SeatedGame>,
  command: Command,
  seat: number,
  person: Person,
  deal = atRandom,
): Promise<Decision<Game>> {
  const { game: shared } = loaded;
  const header = { ...shared.header, id: newId('game'), label: undefined, ...person };
  const taken = withOwnSeat({ ...shared, header, seat }, holderOf(header));
  const order = isFull(taken.seating) && isUndealt(taken) ? deal(taken) : undefined;
  const game = isFull(taken.seating) ? begun(taken, order) : taken;

  const advanced = await advance(withGame(loaded, game), command);
  const opening = await command.store.readTurns(game.sharedId, 0, 0);
  const dealing: Change[] = order ? [{ type: 'dealSeats', game, order }] : [];
  return {
    answer: presentGame(advanced, [...opening, ...advanced.turns]),
    changes: [{ type: 'addSeat', game: taken }, ...dealing, ...changesOf(advanced)],
    about: { gameId: header.id },
  };
}

function begun(
  game: SeatedGame,
  order = seatNumbers(game.seating.seats.length) as readonly number[],
): SeatedGame {
  const { table, ...seating } = game.seating;
  const seats = order.map((_, index) => at(seating.seats, order.indexOf(index + 1)));
  return { ...game, seat: at(order, (game.seat ?? 1) - 1), seating: { ...seating, seats } };
}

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
