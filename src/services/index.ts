import type { Store } from '../store/store';
import type { Health } from '../wire/common';
import { ContentService } from './content';
import { DiverService } from './divers';
import { DivingService } from './diving';
import { GameService } from './games';
import { Ledger } from './ledger';
import type { Library } from './library';
import { GameLog } from './log';
import { MoveService } from './moves';
import { PlayerService } from './players';
import { ReplayService, type OptionsCheck } from './replays';
import { Tables } from './tables';
import { TimelineService } from './timeline';
import { WatchService } from './watch';

export type Services = ReturnType<typeof createServices>;

export function createServices(store: Store, library: Library, checkOptions: OptionsCheck) {
  const ledger = new Ledger(store);
  const tables = new Tables(store, library);
  const log = new GameLog(store);
  const moves = new MoveService(ledger, tables);
  const diving = new DivingService(tables, library, moves);
  const divers = new DiverService(store, ledger, diving);
  return {
    moves,
    diving,
    divers,
    games: new GameService(store, ledger, tables, {
      subnautica: (caller, request) => divers.prepareGame(caller, request),
    }),
    timeline: new TimelineService(ledger, tables, log),
    replays: new ReplayService(ledger, tables, log, checkOptions),
    watch: new WatchService(store, tables, log),
    content: new ContentService(ledger, library),
    players: new PlayerService(store),
    readiness: (): Promise<Health> => store.ping().then(() => ({ status: 'ok' })),
  };
}
