import type { RoundResultList } from '../../contract/challenges';
import type { Replay } from '../../contract/replays';
import type { PageRequest, Store, StoredChallenge } from '../../store/store';
import { playerOf, type Caller } from '../caller';
import type { ReplayService } from '../games/replays';
import type { LongWork } from '../long-work';
import type { GameLoader } from '../play/loader';
import { Problem } from '../problem';
import { isOrganiser, type ChallengeLoader } from './loader';
import { presentResult } from './responses';
import { readSheet, ROWS_PER_PAGE } from './sheets';

export class ResultService {
  constructor(
    private readonly store: Store,
    private readonly games: GameLoader,
    private readonly replays: ReplayService,
    private readonly loader: ChallengeLoader,
    private readonly longWork: LongWork,
  ) {}

  async list(caller: Caller, id: string, page: PageRequest): Promise<RoundResultList> {
    const challenge = await this.loader.find(id);
    // A result holds a watchId, which would show an entrant a world that they have yet to play.
    const seesAll = challenge.isClosed || isOrganiser(caller, challenge);
    const entrantId = seesAll ? undefined : await this.ownEntrantId(caller, challenge);
    if (!caller.wantsWhole) return this.page(id, entrantId, page);
    return readSheet(this.longWork, caller, challenge, async (cursor) => {
      const rows = await this.page(id, entrantId, { limit: ROWS_PER_PAGE, cursor });
      // A challenge that is deleted meanwhile runs out of rows early, which must not pass for the end.
      if (!rows.nextCursor) await this.loader.find(id);
      return rows;
    });
  }

  async replay(caller: Caller, id: string, entrantId: string, round: number): Promise<Replay> {
    const challenge = await this.loader.find(id);
    if (!challenge.isClosed) {
      const detail = 'A replay would give away a seed; ask again once the challenge has closed.';
      throw new Problem('challenge-rules', detail);
    }
    await this.loader.findEntrant(challenge, entrantId);
    const result = await this.store.findResult(entrantId, round);
    if (!result) throw new Problem('not-found', `That entrant did not begin round ${round}.`);
    if (!result.watchId) throw new Problem('not-found', "That round's game has been deleted.");
    const loaded = await this.games.openWatched(result.watchId);
    const game = loaded.game.seating ? { ...loaded.game, seat: result.seat } : loaded.game;
    return this.replays.replayOf(caller, { ...loaded, game });
  }

  private async page(id: string, entrantId: string | undefined, page: PageRequest) {
    const { items, nextCursor } = await this.store.listResults(id, entrantId, page);
    return { items: items.map(presentResult), nextCursor };
  }

  private async ownEntrantId(caller: Caller, challenge: StoredChallenge) {
    playerOf(caller);
    const entrant = await this.loader.ownEntry(caller, challenge);
    if (entrant) return entrant.id;
    const detail = 'Until this challenge closes, only its organiser and entrants see results.';
    throw new Problem('not-entered', detail);
  }
}
