import { at, minBy } from '../../common/lists';
import type { Game } from '../../contract/games';
import { Random } from '../../engines/kit/random';
import { seatNumbers } from '../../engines/kit/snapshot';
import { teamOf } from '../../engines/kit/teams';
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
import { presentGathered } from '../play/responses';
import { isFull, isUndealt, withOwnSeat } from '../play/seating';

export type Person = Pick<GameHeader, 'ownerId' | 'playerName' | 'label'>;

/** The new number of each seat of a table that has just filled. */
export type Deal = (game: SeatedGame) => readonly number[];

/** At random, except that those whom the host invited fill the host's team first. */
const atRandom: Deal = ({ header, seating: { seats }, snapshot: { teams } }) => {
  const random = Random.seeded(header.seed, 'seats');
  const numbers = seatNumbers(seats.length);
  const drawn = random.shuffle(numbers);
  if (!teams || !seats.some(({ isInvited }) => isInvited)) return drawn;

  const rankOf = (seat: number) => {
    const { isHost, isInvited } = at(seats, seat - 1);
    return isHost ? 0 : isInvited ? 1 : 2;
  };
  const people = random.shuffle(numbers).sort((a, b) => rankOf(a) - rankOf(b));
  const party = people.filter((seat) => rankOf(seat) < 2).length;
  const unseated = (seat: number) => Math.max(0, party - teamOf(teams, seat).length);
  const own = teamOf(teams, minBy(drawn, unseated) ?? 1);
  const places = drawn.toSorted((a, b) => Number(own.includes(b)) - Number(own.includes(a)));
  return numbers.map((seat) => at(places, people.indexOf(seat)));
};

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
  const isInvited = shared.seating.seats[seat - 1]?.invite === undefined ? undefined : true;
  const taken = withOwnSeat({ ...shared, header, seat }, { ...holderOf(header), isInvited });
  const order = isFull(taken.seating) && isUndealt(taken) ? deal(taken) : undefined;
  const game = isFull(taken.seating) ? begun(taken, order) : taken;

  const advanced = await advance(withGame(loaded, game), command);
  const opening = await command.store.readTurns(game.sharedId, 0, 0);
  const dealing: Change[] = order ? [{ type: 'dealSeats', game, order }] : [];
  return {
    answer: await presentGathered(advanced, [...opening, ...advanced.turns]),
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
