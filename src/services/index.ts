import type { Logger } from 'pino';
import type { Health } from '../contract/common';
import type { Store } from '../store/store';
import { AccountService } from './accounts';
import { Activity } from './activity';
import { BriefingService } from './briefings';
import { ChallengeService } from './challenges/challenges';
import { ChallengeCloser } from './challenges/closer';
import { EntrantService } from './challenges/entrants';
import { LeaderboardService } from './challenges/leaderboard';
import { LeagueService } from './challenges/leagues/leagues';
import { scoreLeagueGame } from './challenges/leagues/scoring';
import { ChallengeLoader } from './challenges/loader';
import { ResultService } from './challenges/results';
import { RoundGames } from './challenges/round-games';
import { RoundService } from './challenges/rounds';
import { CommandRunner } from './commands/runner';
import { ContentService } from './content/content';
import type { ContentRepository } from './content/repository';
import { BatchService } from './games/batches';
import { BotReplies } from './games/bot-replies';
import { BotTurns } from './games/bot-turns';
import { MoveClock } from './games/clock';
import { GameFeeds } from './games/feeds/game-feeds';
import { PlayerFeeds } from './games/feeds/player-feeds';
import { ForkService } from './games/forks';
import { GameService } from './games/games';
import { HintService } from './games/hints';
import { GameLog, HistoryService } from './games/history';
import { LeavingService } from './games/leaving';
import { ManyMovesService } from './games/many-moves';
import { MoveService } from './games/moves';
import { ReplayService } from './games/replays';
import { Rewinder } from './games/rewind';
import { WaitService } from './games/wait';
import { WatchService } from './games/watch';
import type { Kinds } from './kinds/kinds';
import { LongWork } from './long-work';
import { NoticeDelivery, type Receiver } from './notices/delivery';
import { storeNotices, withLeagueNotices } from './notices/follower';
import { GameLoader } from './play/loader';
import { PlayerService } from './players';
import { CraftingService } from './subnautica/crafting';
import { DiverService } from './subnautica/saved-divers';
import { cancelAbandonedRematch, RematchService, withdrawRematchOffer } from './tables/rematches';
import { SeatService } from './tables/seats';
import { TableLimit } from './tables/table-limit';
import { TableService } from './tables/tables';

export type Services = ReturnType<typeof createServices>;

export function createServices(
  plainStore: Store,
  contents: ContentRepository,
  kinds: Kinds,
  logger?: Logger,
  receivers: readonly Receiver[] = [],
) {
  const hasNotices = receivers.length > 0;
  const store = hasNotices ? withLeagueNotices(plainStore) : plainStore;
  const activity = new Activity();
  const longWork = new LongWork();
  const followers = [
    scoreLeagueGame,
    withdrawRematchOffer,
    cancelAbandonedRematch,
    ...(hasNotices ? [storeNotices] : []),
  ];
  const commands = new CommandRunner(store, activity, longWork, followers);
  const closer = new ChallengeCloser(store);
  const challenges = new ChallengeLoader(store, closer);
  const loader = new GameLoader(store, kinds, contents, closer);
  const log = new GameLog(store);
  const waits = new WaitService(store, loader, longWork);
  const botTurns = new BotTurns(store, commands, loader, longWork, logger);
  const botReplies = new BotReplies(commands, loader, log, waits, botTurns.due.signal);
  const moves = new MoveService(commands, loader, log, activity, botReplies);
  const crafting = new CraftingService(loader, contents, moves);
  const divers = new DiverService(store, commands, loader);
  const rewinder = new Rewinder(log, longWork);
  const leaving = new LeavingService(store, commands, loader, logger);
  const replays = new ReplayService(commands, loader, log, rewinder, kinds, longWork);
  const roundGames = new RoundGames(kinds, loader);
  const leagues = new LeagueService(store, commands, roundGames, loader, log, leaving);
  const prepare = divers.prepareGame.bind(divers);
  const games = new GameService(store, commands, kinds, loader, log, rewinder, leaving, prepare);
  const tableLimit = new TableLimit(store);
  const notices = hasNotices ? new NoticeDelivery(store, commands, receivers, logger) : undefined;
  const gameFeeds = new GameFeeds(store, loader, log, longWork);
  return {
    kinds,
    logger,
    activity,
    longWork,
    moves,
    batches: new BatchService(moves, botReplies, loader, log),
    manyMoves: new ManyMovesService(store, commands, moves, logger),
    crafting,
    divers,
    games,
    hints: new HintService(loader, longWork),
    tables: new TableService(store, commands, loader, games, tableLimit),
    seats: new SeatService(store, commands, loader, tableLimit),
    rematches: new RematchService(commands, loader, log, kinds),
    waits,
    botReplies,
    /** What a server does of its own accord, between `start` and `stop`. */
    jobs: [
      new MoveClock(store, commands, leaving, logger),
      botTurns,
      ...(notices ? [notices] : []),
    ],
    notices,
    forks: new ForkService(commands, loader, log, rewinder, longWork),
    history: new HistoryService(loader, log),
    replays,
    watch: new WatchService(loader, log, rewinder, gameFeeds),
    gameFeeds,
    playerFeeds: new PlayerFeeds(store, games),
    briefings: new BriefingService(loader),
    closer,
    challenges: new ChallengeService(store, commands, kinds, loader, challenges, prepare),
    entrants: new EntrantService(store, commands, challenges, leagues),
    rounds: new RoundService(store, commands, roundGames, loader, challenges, leagues),
    leaderboards: new LeaderboardService(store, challenges, longWork),
    results: new ResultService(store, loader, replays, challenges, longWork),
    content: new ContentService(commands, contents),
    accounts: new AccountService(store),
    players: new PlayerService(store, commands, kinds, leaving),
    readiness: (): Promise<Health> => store.ping().then(() => ({ status: 'ok' })),
  };
}
