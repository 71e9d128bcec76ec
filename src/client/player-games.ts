import { ParlorError } from './errors';
import { stageOf, type Server } from './games';
import { callListener } from './signals';
import { follow, messagesIn } from './streams';
import type { GameSummary } from './types';

const PAGE_SIZE = 200;
const MOST_KNOWN = 10_000;

/** Tells of each game in play, and then of every change to a player's games, until the signal aborts. */
export function followPlayer(
  { api, transport }: Server,
  listener: (game: GameSummary) => void,
  signal: AbortSignal,
): Promise<void> {
  const known = new Map<string, GameSummary>();
  let hasBegun = false;

  function take(game: GameSummary) {
    const before = known.get(game.id);
    if (before && stageOf(game) < stageOf(before)) return;
    known.set(game.id, game);
    if (known.size > MOST_KNOWN) forgetOldestFinished();
    const isNews = hasBegun
      ? JSON.stringify(game) !== JSON.stringify(before)
      : isInPlay(game) && !before;
    if (isNews && !signal.aborted) callListener(() => listener(game));
  }

  function forgetOldestFinished() {
    for (const [id, game] of known) if (!isInPlay(game)) return void known.delete(id);
  }

  /** The stream tells only of what happens while it is open. */
  async function catchUp(signal: AbortSignal) {
    const list = async (status?: 'playing', cursor?: string) => {
      const query = { status, cursor, limit: PAGE_SIZE };
      return (await api.GET('/v1/games', { params: { query }, signal })).data;
    };
    const { items: games, nextCursor } = await list();
    for (let cursor, hasMore = Boolean(nextCursor); hasMore; hasMore = Boolean(cursor)) {
      const page = await list('playing', cursor);
      games.push(...page.items);
      cursor = page.nextCursor;
    }
    games.toReversed().forEach(take);
    hasBegun = true;

    const listed = new Set(games.map(({ id }) => id));
    for (const [id, game] of known) {
      if (listed.has(id)) continue;
      const ended = isInPlay(game) && (await fetchGame(id, signal));
      if (ended) take(ended);
      known.delete(id);
    }
  }

  const fetchGame = (id: string, signal: AbortSignal) =>
    api.GET('/v1/games/{id}', { params: { path: { id } }, signal }).then(
      ({ data }) => data,
      (error: unknown) => {
        if (!(error instanceof ParlorError && error.status === 404)) throw error;
      },
    );

  async function read(signal: AbortSignal, isBrief: boolean) {
    const init = { parseAs: 'stream' as const, signal };
    const stream = isBrief ? undefined : await api.GET('/v1/players/me/stream', init);
    await catchUp(signal);
    if (stream)
      for await (const game of messagesIn<GameSummary>(stream.response, signal)) take(game);
    return false;
  }

  return follow(transport.url, read, signal);
}

const isInPlay = ({ status }: GameSummary) => status === 'playing';
