import type { WatchedGame } from '../contract/games';
import { formatLimit, formatRules } from '../engines/kit/briefing';
import { callHook, demand } from '../engines/kit/faults';
import type { GameRules } from '../engines/kit/rules';
import type { GameLoader } from './play/loader';

/** All that is needed to play this game, with its options and content. */
export const briefingOf = (rules: GameRules, game: WatchedGame): string =>
  `${ownBriefingOf(rules, game).trimEnd()}\n${formatLimit(rules.definition, game.maxTurns)}`;

function ownBriefingOf({ definition, terms }: GameRules, game: WatchedGame): string {
  if (!definition.briefing) return formatRules(definition);
  const view: unknown = Reflect.get(game, game.kind);
  return callHook(definition, 'briefing', () => {
    const briefing = definition.briefing?.({ options: terms.options, view });
    demand(typeof briefing === 'string', 'it must give a text');
    return briefing;
  });
}

export class BriefingService {
  constructor(private readonly loader: GameLoader) {}

  /** For a game that was answered, which holds neither its options nor its content. */
  async of(game: WatchedGame): Promise<string> {
    return briefingOf((await this.loader.openWatched(game.watchId)).rules, game);
  }
}
