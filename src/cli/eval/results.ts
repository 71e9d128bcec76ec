import { at, mean, sum } from '../../common/lists';
import type { Status } from '../../engines/kit/types';
import type { Conduct } from './play-round';
import { differenceInterval, meansByRound, median, standardError } from './statistics';

/** How one game went for one bot. */
export interface Performance extends Conduct {
  readonly status: Status;
  readonly endReason?: string;
  readonly progress: number;
  readonly turns: number;
  /** In a game with seats. */
  readonly place?: number;
  readonly score?: number;
  readonly team?: number;
}

export interface BotPerformance extends Performance {
  readonly bot: string;
}

/** One game of a round. */
export interface GameRecord {
  readonly round: number;
  /** In the order of their seats. */
  readonly players: readonly BotPerformance[];
}

export interface BotResult {
  readonly bot: string;
  readonly rounds: number;
  /** More than `rounds` where a bot meets several others in each. */
  readonly games: number;
  readonly meanProgress: number;
  readonly standardError: number;
  readonly won: number;
  readonly medianTurns: number;
  readonly refused: number;
  readonly failures: { readonly round: number; readonly reason: string }[];
  /** From the first bot's progress. */
  readonly difference?: Difference;
}

/** One bot's progress minus another's, round by round. One round gives no interval. */
interface Difference {
  readonly mean: number;
  readonly standardError: number;
  readonly interval?: [number, number];
}

export interface PairedDifference extends Difference {
  readonly bot: string;
  readonly baseline: string;
}

/** `records` are in the order of their rounds, and every bot has played in each. */
export function summarise(bots: readonly string[], records: readonly GameRecord[]): BotResult[] {
  const baseline = progressByRound(gamesOf(at(bots, 0), records));
  return bots.map((bot, index) => {
    const games = gamesOf(bot, records);
    const progress = progressByRound(games);
    return {
      bot,
      rounds: progress.length,
      games: games.length,
      meanProgress: mean(progress),
      standardError: standardError(progress),
      won: games.filter(({ status }) => status === 'won').length,
      medianTurns: median(games.map(({ turns }) => turns)),
      refused: sum(games.map(({ refused }) => refused)),
      failures: games.flatMap(({ round, failure: reason }) => (reason ? { round, reason } : [])),
      difference: index > 0 ? differenceOf(progress, baseline) : undefined,
    };
  });
}

/** Each bot against each that comes before it. */
export function pairedDifferences(
  bots: readonly string[],
  records: readonly GameRecord[],
): PairedDifference[] {
  const all = bots.map((bot) => ({ bot, progress: progressByRound(gamesOf(bot, records)) }));
  return all.flatMap((baseline, index) =>
    all.slice(index + 1).map(({ bot, progress }) => ({
      bot,
      baseline: baseline.bot,
      ...differenceOf(progress, baseline.progress),
    })),
  );
}

const gamesOf = (name: string, records: readonly GameRecord[]) =>
  records.flatMap(({ round, players }) =>
    players.filter(({ bot }) => bot === name).map((one) => ({ round, ...one })),
  );

const progressByRound = (games: readonly { round: number; progress: number }[]) =>
  meansByRound(games, ({ progress }) => progress);

function differenceOf(progress: readonly number[], baseline: readonly number[]): Difference {
  const differences = progress.map((value, round) => value - at(baseline, round));
  return {
    mean: mean(differences),
    standardError: standardError(differences),
    interval: differences.length > 1 ? differenceInterval(differences) : undefined,
  };
}
