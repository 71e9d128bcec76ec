import { deserialize, serialize } from 'node:v8';
import { at } from '../../common/lists';
import type { Leaderboard, LeaderboardRow } from '../../contract/challenges';
import type { PageRequest, Store, StoredChallenge, StoredEntrant } from '../../store/store';
import type { Caller } from '../caller';
import type { LongWork } from '../long-work';
import { pointsOf } from './leagues/ratings';
import type { ChallengeLoader } from './loader';
import { readSheet, ROWS_PER_PAGE } from './sheets';

const EVERYONE: PageRequest = { limit: 1e9 };

export class LeaderboardService {
  constructor(
    private readonly store: Store,
    private readonly loader: ChallengeLoader,
    private readonly longWork: LongWork,
  ) {}

  async get(caller: Caller, id: string, page: PageRequest): Promise<Leaderboard> {
    const challenge = await this.loader.find(id);
    if (!caller.wantsWhole) return this.page(challenge, page);
    let pages: Buffer[] | undefined;
    return readSheet(this.longWork, caller, challenge, async (cursor) => {
      pages ??= await this.snapshot(challenge);
      const index = Number(cursor ?? 0);
      const items = deserialize(at(pages, index)) as LeaderboardRow[];
      return { items, nextCursor: pages[index + 1] && String(index + 1) };
    });
  }

  /**
   * In one read, since between two an entrant could move from one page to another. The pages wait
   * for their reader as bytes, outside the heap.
   */
  private async snapshot(challenge: StoredChallenge) {
    const { items } = await this.page(challenge, EVERYONE);
    // One that is being deleted has lost some of its entrants.
    await this.loader.find(challenge.id);
    const pages = [];
    do pages.push(serialize(items.splice(0, ROWS_PER_PAGE)));
    while (items.length > 0);
    return pages;
  }

  /** A cursor is the number of entrants before its page. */
  private async page(challenge: StoredChallenge, { limit, cursor }: PageRequest) {
    const offset = Number(cursor ?? 0);
    const entrants = await this.store.rankEntrants(challenge, offset, limit + 1);
    const [first] = entrants;
    // A page may start in the middle of a tie.
    let rank = first && offset > 0 ? 1 + (await this.store.countEntrantsAhead(first)) : 1;
    const items = entrants.slice(0, limit).map((entrant, index) => {
      const above = entrants[index - 1];
      if (above && !areTied(above, entrant)) rank = offset + index + 1;
      return presentRow(challenge, entrant, rank);
    });
    return { items, nextCursor: entrants.length > limit ? String(offset + limit) : undefined };
  }
}

const areTied = (a: StoredEntrant, b: StoredEntrant) =>
  a.standing
    ? a.standing.score === b.standing?.score
    : a.progressSum === b.progressSum && a.turnsSaved === b.turnsSaved;

function presentRow(
  challenge: StoredChallenge,
  entrant: StoredEntrant,
  rank: number,
): LeaderboardRow {
  const { played, won, drawn, standing } = entrant;
  // In a league `rounds` is only a limit, which few may reach.
  const rounds = standing ? played : challenge.rounds;
  return {
    rank: entrant.isRanked ? rank : undefined,
    entrantId: entrant.id,
    name: entrant.name,
    played,
    won,
    ...(standing && {
      drawn,
      lost: played - won - drawn,
      points: pointsOf(entrant),
      rating: standing.rating,
      ratingDeviation: standing.deviation,
    }),
    meanProgress: entrant.progressSum / Math.max(1, rounds),
    standardError: standardError(entrant, rounds),
    totalTurns: rounds * challenge.maxTurns - entrant.turnsSaved,
  };
}

/** The sample's standard deviation over the root of its size, in whole numbers until the end. */
function standardError({ progressSum, progressSquares }: StoredEntrant, rounds: number) {
  if (rounds <= 1) return 0;
  return Math.sqrt((rounds * progressSquares - progressSum ** 2) / (rounds - 1)) / rounds;
}
