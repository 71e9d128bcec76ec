import { plural } from '../../common/text';
import type { NewGame } from '../../contract/games';
import type { Opponent } from '../../contract/seats';
import type { GameDefinition } from '../../engines/kit';
import { Random } from '../../engines/kit/random';
import type { GameHeader, Seating, StoredSeat, Turn } from '../../store/store';
import { invalidField } from '../problem';
import { newInvite } from './invites';

const SEAT_FIELDS = ['opponents', 'moveSeconds', 'seat', 'botLevel'] as const;
const BOT: StoredSeat = { playerName: 'Bot', isBot: true };

/** Who sits beside the player who starts a game, where its kind has seats. */
export function opponentsIn(request: NewGame, definition: GameDefinition): Opponent[] | undefined {
  const { name, seats } = definition;
  if (!seats) {
    const field = SEAT_FIELDS.find((one) => request[one] !== undefined);
    if (!field) return undefined;
    const needs = field === 'botLevel' ? ', and no sampleState hook' : '';
    throw invalidField(field, `A ${name} game has one player${needs}; leave out ${field}.`);
  }

  const [fewest, most] = [seats.min - 1, seats.max - 1];
  const { opponents = Array<Opponent>(fewest).fill('bot'), seat, seed, botLevel } = request;
  if (opponents.length < fewest || opponents.length > most) {
    const count = `${fewest === most ? '' : `${fewest} to `}${plural(most, 'opponent')}`;
    throw invalidField('opponents', `A ${name} game takes ${count}, not ${opponents.length}.`);
  }
  if (seed !== undefined && opponents.some((opponent) => opponent !== 'bot')) {
    const detail =
      'Whoever knows the seed knows every secret, so a game with an invitation or an open seat cannot be given one.';
    throw invalidField('seed', detail);
  }
  if (seat !== undefined && opponents.includes('open')) {
    throw invalidField('seat', 'An open table deals its seats at random; leave out seat.');
  }
  if (typeof seat === 'number' && seat > opponents.length + 1) {
    throw invalidField(
      'seat',
      `This game has seats 1 to ${opponents.length + 1}, and no seat ${seat}.`,
    );
  }
  if (botLevel !== undefined && !definition.sampleState) {
    throw invalidField(
      'botLevel',
      `The game ${name} has no sampleState hook, so its bot cannot search; leave out botLevel.`,
    );
  }
  return opponents;
}

export const holderOf = ({ playerName, ownerId }: GameHeader): StoredSeat => ({
  playerName,
  playerId: ownerId,
});

/** The seats of a new game, and which of them is its host's. */
export function seatsFor(
  header: GameHeader,
  opponents: readonly Opponent[],
  { seat: chosen = 1, moveSeconds, botLevel }: Pick<NewGame, 'seat' | 'moveSeconds' | 'botLevel'>,
): { seat: number; seating: Seating } {
  const others = opponents.map((opponent) => {
    if (opponent === 'bot') return BOT;
    return opponent === 'open' ? { isFree: true } : { invite: newInvite(header.watchId) };
  });
  const seat =
    chosen === 'random' ? Random.seeded(header.seed, 'seat').between(1, others.length + 1) : chosen;
  const seats = others.toSpliced(seat - 1, 0, { ...holderOf(header), isHost: true });
  return { seat, seating: { moveSeconds, botLevel, seats } };
}

/** In a fork or an import, bots play on for everyone else, under the same names. */
export const botsBeside = (
  header: GameHeader,
  own: number,
  seats: readonly StoredSeat[],
  turns: readonly Turn[],
): StoredSeat[] =>
  seats.map(({ playerName = BOT.playerName, playerId }, index) => ({
    ...(index + 1 === own ? holderOf(header) : { playerName, playerId, isBot: true }),
    lastTurn: turns.findLast(({ seat }) => seat === index + 1)?.turn,
  }));
