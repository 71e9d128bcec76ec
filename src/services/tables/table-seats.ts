import { at } from '../../common/lists';
import type { Game } from '../../contract/games';
import { Random } from '../../engines/kit/random';
import { seatNumbers } from '../../engines/kit/snapshot';
import {
  isOpenToStrangers,
  type Change,
  type GameHeader,
  type SeatedGame,
} from '../../store/store';
import type { Command, Decision } from '../commands/runner';
import { newId } from '../ids';
import { advance, changesOf } from '../play/advance';
import { withGame, type LoadedGame } from '../play/loader';
import { holderOf } from '../play/opponents';
import { presentGame } from '../play/responses';
import { isFull, isUndealt, withOwnSeat } from '../play/seating';

export type Person = Pick<GameHeader, 'ownerId' | 'playerName' | 'label'>;

/** The new number of each seat of a table that has just filled. */
export type Deal = (game: SeatedGame) => readonly number[];

const atRandom: Deal = ({ header, seating }) =>
  Random.seeded(header.seed, 'seats').shuffle(seatNumbers(seating.seats.length));

export function seatForStranger({ seating }: SeatedGame): number | undefined {
  if (!seating.table?.key || !isOpenToStrangers(seating)) return undefined;
  return seating.seats.findIndex(({ isFree }) => isFree) + 1;
}

export const isSeatedAt = ({ seating }: SeatedGame, playerId?: string): boolean =>
  playerId !== undefined && seating.seats.some((seat) => seat.playerId === playerId);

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
