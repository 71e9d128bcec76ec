import { plural } from '../../common/text';
import type { NewGame } from '../../contract/games';
import type { Opponent } from '../../contract/seats';
import type { GameDefinition } from '../../engines/kit';
import type { GameRules } from '../../engines/kit/rules';
import type { Snapshot } from '../../engines/kit/snapshot';
import type { Seating, StoredGame, StoredSeat, Turn } from '../../store/store';
import { invalidField } from '../problem';
import { newInvite } from './invites';

const MOST_TURNS_TOLD = 1000;
const BOT: StoredSeat = { playerName: 'Bot', isBot: true };

/** Who sits beside the player who starts a game, where its kind has seats. */
export function opponentsIn(
  request: NewGame,
  { name, seats }: GameDefinition,
): Opponent[] | undefined {
  if (!seats) {
    const field = (['opponents', 'moveSeconds'] as const).find((one) => request[one] !== undefined);
    if (field) throw invalidField(field, `A ${name} game has one player; leave out ${field}.`);
    return undefined;
  }

  const [fewest, most] = [seats.min - 1, seats.max - 1];
  const { opponents = Array<Opponent>(fewest).fill('bot') } = request;
  if (opponents.length < fewest || opponents.length > most) {
    const count = `${fewest === most ? '' : `${fewest} to `}${plural(most, 'opponent')}`;
    throw invalidField('opponents', `A ${name} game takes ${count}, not ${opponents.length}.`);
  }
  if (opponents.includes('invite') && request.seed !== undefined) {
    throw invalidField(
      'seed',
      'Whoever knows the seed knows every secret, so a game with an invitation cannot be given one.',
    );
  }
  return opponents;
}

export const seatsFor = ({ header }: StoredGame, opponents: readonly Opponent[]): StoredSeat[] => [
  { playerName: header.playerName },
  ...opponents.map((opponent) =>
    opponent === 'bot' ? BOT : { invite: newInvite(header.watchId) },
  ),
];

/** In a fork or an import, bots play on for everyone else. */
export const botsBeside = (seat: number, seats: readonly { playerName?: string }[]): StoredSeat[] =>
  seats.map(({ playerName = BOT.playerName }, index) => ({
    playerName,
    isBot: index + 1 !== seat,
  }));

export const isFull = ({ seats }: Seating): boolean => seats.every(({ invite }) => !invite);

/** Those who are invited count too. */
export const countPeople = ({ seating }: StoredGame): number =>
  seating?.seats.filter(({ isBot }) => !isBot).length ?? 1;

export const hasOpponent = (game: StoredGame): boolean =>
  game.snapshot.status === 'playing' && countPeople(game) > 1;

export const ownSeat = ({ header, seating }: StoredGame): StoredSeat | undefined =>
  seating?.seats[(header.seat ?? 0) - 1];

interface Steps {
  readonly before: Snapshot;
  readonly snapshot: Snapshot;
  readonly turns: readonly Turn[];
  readonly at: number;
}

/** Notes who has moved, who has a choice to make now and since when, and when their time is up. */
export function seatingAfter(seating: Seating, rules: GameRules, steps: Steps): Seating {
  const { before, snapshot, turns, at } = steps;
  const { moveSeconds } = seating;
  const active = isFull(seating) ? rules.activeSeats(snapshot) : [];
  const choicesOf = (position: Snapshot, seat: number) =>
    JSON.stringify(rules.observe(position, seat).legalMoves);

  const seats = seating.seats.map(({ choiceSince, deadline, ...holder }, index): StoredSeat => {
    const seat = index + 1;
    const moved = turns.findLast((turn) => turn.seat === seat);
    const idle = { ...holder, lastTurn: moved?.turn ?? holder.lastTurn };
    if (!active.includes(seat)) return idle;
    if (holder.isBot) return { ...idle, choiceSince: snapshot.turn };

    const isStillChoosing = choiceSince !== undefined && !moved;
    const isSameChoice =
      isStillChoosing &&
      turns.every(({ sealed }) => sealed) &&
      choicesOf(before, seat) === choicesOf(snapshot, seat);
    return {
      ...idle,
      choiceSince: isSameChoice ? choiceSince : snapshot.turn,
      deadline: isStillChoosing ? deadline : moveSeconds && at + moveSeconds * 1000,
    };
  });
  return { moveSeconds, seats };
}

/** A seat is told all that has happened since its own last move, or else since the opening. */
export const firstUnseenTurn = (game: StoredGame): number =>
  Math.max(ownSeat(game)?.lastTurn ?? 0, game.snapshot.turn - MOST_TURNS_TOLD);

/** The seating that a game would have had after these turns, with no clock. */
export function seatingAt(seats: readonly StoredSeat[], rules: GameRules, steps: Steps): Seating {
  const holders = seats.map(({ playerName, isBot, invite }) => ({ playerName, isBot, invite }));
  return seatingAfter({ seats: holders }, rules, steps);
}
