import type { Status } from '../../engines/kit/types';
import type { Conduct } from './play-round';
import { confidenceInterval, mean, meansByRound, median, standardError, sum } from './statistics';

/** How one game went for one bot. */
export interface Performance extends Conduct {
  readonly status: Status;
  readonly endReason?: string;
  readonly progress: number;
  readonly turns: number;
  /** In a game with seats. */
  readonly place?: number;
  readonly score?: number;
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
  /** From the first bot's progress, round by round. One round gives no interval. */
  readonly difference?: { mean: number; standardError: number; interval?: [number, number] };
}

/** `records` are in the order of their rounds, and every bot has played in each. */
export function summarise(bots: readonly string[], records: readonly GameRecord[]): BotResult[] {
  const all = records.flatMap(({ round, players }) => players.map((one) => ({ round, ...one })));
  const gamesOf = (name?: string) => all.filter(({ bot }) => bot === name);
  const baseline = progressByRound(gamesOf(bots[0]));

  return bots.map((bot, index) => {
    const games = gamesOf(bot);
    const progress = progressByRound(games);
    const differences = progress.map((value, round) => value - (baseline[round] ?? 0));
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
      difference: index > 0 ? describeDifferences(differences) : undefined,
    };
  });
}

const progressByRound = (games: readonly { round: number; progress: number }[]) =>
  meansByRound(games, ({ progress }) => progress);

const describeDifferences = (differences: readonly number[]) => ({
  mean: mean(differences),
  standardError: standardError(differences),
  interval: differences.length > 1 ? confidenceInterval(differences) : undefined,
});
