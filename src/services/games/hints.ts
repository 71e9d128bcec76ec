import { isRefusal, type Hint, type Refusal } from '../../engines/kit';
import { GAME_OVER, NOT_YOUR_TURN, type GameRules } from '../../engines/kit/rules';
import { resultFor, type Snapshot } from '../../engines/kit/snapshot';
import { searchFor } from '../../engines/search';
import type { Caller } from '../caller';
import type { LongWork } from '../long-work';
import type { GameLoader } from '../play/loader';
import { checkPermitted } from '../play/permissions';
import { queueOf, think } from '../play/search';
import { refused } from '../problem';

export const HINT_LEVEL = 2;

/** A game's own hint or, where it has none but can be searched, the search's. */
export class HintService {
  constructor(
    private readonly loader: GameLoader,
    private readonly longWork: LongWork,
  ) {}

  async get(caller: Caller, id: string): Promise<Hint> {
    const { game, rules } = await this.loader.open(caller, id);
    checkPermitted(game, 'hint');
    const { definition } = rules;
    const hint =
      !definition.hint && definition.sampleState
        ? await this.search(caller, rules, game.snapshot, game.seat)
        : rules.hint(game.snapshot, game.seat);
    if (isRefusal(hint)) throw refused(hint);
    return hint;
  }

  private async search(
    caller: Caller,
    rules: GameRules,
    at: Snapshot,
    seat?: number,
  ): Promise<Hint | Refusal> {
    if (resultFor(at, seat).status !== 'playing') return GAME_OVER;
    if (!rules.activeSeats(at).includes(seat ?? 1)) return NOT_YOUR_TURN;
    return this.longWork.inQueue(queueOf(HINT_LEVEL), caller, () =>
      think(searchFor(rules, at, seat, HINT_LEVEL), caller),
    );
  }
}
