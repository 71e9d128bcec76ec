import { mean } from '../../common/lists';
import type { RoundResult } from '../server-client';
import type { GameRecord } from './results';
import { meansByRound, shareInterval } from './statistics';

/** Two who sat in one game. */
export interface Meeting {
  readonly round: number;
  readonly bot: string;
  readonly opponent: string;
  /** The bot's. */
  readonly points: number;
}

export interface HeadToHead {
  readonly bot: string;
  readonly opponent: string;
  readonly won: number;
  readonly drawn: number;
  readonly lost: number;
  /** The bot's share of the points, from 0 to 1. */
  readonly score: number;
  /** Of that share, at 95%, with each seed as one sample. */
  readonly interval: [number, number];
}

/** At a table of any size, one beats another by taking a better place. */
const pointsAgainst = (place: number, otherPlace: number): number =>
  (Math.sign(otherPlace - place) + 1) / 2;

/** Each pair once, in the order of `bots`. Teammates do not meet. */
export function meetingsIn(bots: readonly string[], records: readonly GameRecord[]): Meeting[] {
  return bots.flatMap((bot, index) =>
    bots.slice(index + 1).flatMap((opponent) =>
      records.flatMap(({ round, players }) => {
        const seatsOf = (name: string) =>
          players.flatMap(({ bot, place, team }) => (bot === name && place ? { place, team } : []));
        return seatsOf(bot).flatMap(({ place, team }) =>
          seatsOf(opponent)
            .filter((other) => team === undefined || other.team !== team)
            .map((other) => ({ round, bot, opponent, points: pointsAgainst(place, other.place) })),
        );
      }),
    ),
  );
}

/** A game has no places while the others play on after a leaver, or if the closing ended it. */
export function meetingsInLeague(
  bot: string,
  results: readonly RoundResult[],
  seats: readonly { team?: number }[] = [],
): Meeting[] {
  const teamOf = (seat = 0) => seats[seat - 1]?.team;
  return results.flatMap(({ round, status, seat, place, opponents = [] }) =>
    opponents
      .filter((other) => teamOf(seat) === undefined || teamOf(other.seat) !== teamOf(seat))
      .flatMap(({ name: opponent = '(removed)', place: other }) => {
        if (place && other) return { round, bot, opponent, points: pointsAgainst(place, other) };
        return status === 'lost' ? { round, bot, opponent, points: 0 } : [];
      }),
  );
}

export function compare(meetings: readonly Meeting[]): HeadToHead[] {
  const pairs = new Map<string, { bot: string; opponent: string; games: Meeting[] }>();
  for (const meeting of meetings) {
    const { bot, opponent } = meeting;
    const key = JSON.stringify([bot, opponent]);
    const pair = pairs.get(key) ?? { bot, opponent, games: [] };
    pair.games.push(meeting);
    pairs.set(key, pair);
  }
  return [...pairs.values()].map(({ games, ...pair }) => {
    const count = (points: number) => games.filter((game) => game.points === points).length;
    const shares = meansByRound(games, ({ points }) => points);
    const tally = { won: count(1), drawn: count(0.5), lost: count(0) };
    return { ...pair, ...tally, score: mean(shares), interval: shareInterval(shares) };
  });
}
