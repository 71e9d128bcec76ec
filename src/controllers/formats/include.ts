import { TimeSlicer } from '../../common/time-slicer';
import type { GameEvent, WatchedGame } from '../../contract/games';
import type { BatchResult, ManyMovesResult } from '../../contract/moves';
import type { Feed } from '../../services/games/watch';
import { MB, type IncludeContext, type IncludedField, type Includer } from '../policy';
import { formatGame, refusalNote } from './text';

/** A large recipe book, told 256 times over, would not fit in memory. */
const MOST_INCLUDED = 16 * MB;

interface Told {
  readonly events?: GameEvent[];
  readonly note?: string;
}

type Included = Pick<WatchedGame, IncludedField>;

const FIELDS: {
  [Field in IncludedField]: (
    game: WatchedGame,
    context: IncludeContext,
    told: Told,
  ) => Included[Field] | Promise<Included[Field]>;
} = {
  gameText: (game, { services }, { events, note }) =>
    formatGame(game, services.kinds, events, note),
  rulesText: (game, { services }) => services.briefings.of(game),
  boardText: (game, { services }) => services.kinds.render(game),
  gameBoard: (game, { services }) => services.kinds.board(game),
};

export const INCLUDED_FIELDS = Object.keys(FIELDS) as IncludedField[];

async function includedFor(game: WatchedGame, context: IncludeContext, told: Told = {}) {
  const included: Partial<Record<IncludedField, unknown>> = {};
  for (const field of context.fields) {
    try {
      included[field] = await FIELDS[field](game, context, told);
    } catch (error) {
      if (!context.mustAnswer) throw error;
      context.services.logger?.error({ err: error }, `left ${field} out of an answer`);
    }
  }
  return included as Included;
}

export const inGame: Includer<WatchedGame> = async (game, context) => ({
  ...game,
  ...(await includedFor(game, context)),
});

/** Its text tells of every move that was played, where the game's own events are of the last. */
export const inBatch: Includer<BatchResult> = async (batch, context) => {
  const { game, events, refusal } = batch;
  const included = await includedFor(game, context, { events, note: refusalNote(refusal) });
  return { ...batch, game: { ...game, ...included } };
};

export const inManyGames: Includer<ManyMovesResult> = async (result, context) => {
  const slicer = new TimeSlicer();
  const items = [...result.items];
  let size = 0;
  for (const [index, { game }] of items.entries()) {
    if (!game || size > MOST_INCLUDED) continue;
    if (slicer.isDue) await slicer.rest();
    const included = await includedFor(game, context);
    size += JSON.stringify(included).length;
    items[index] = { game: { ...game, ...included } };
  }
  return { items };
};

/** Feeds share their news, and so those that ask for the same fields share these too. */
const widenedNews = new WeakMap<WatchedGame, Map<string, Promise<WatchedGame>>>();

export const inFeed: Includer<Feed> = (feed, context) => ({
  ...feed,
  async next() {
    const news = await feed.next();
    if (typeof news === 'string') return news;
    const key = context.fields.join();
    const byFields = widenedNews.get(news) ?? new Map<string, Promise<WatchedGame>>();
    const widened = byFields.get(key) ?? Promise.resolve(inGame(news, context));
    widenedNews.set(news, byFields.set(key, widened));
    return widened;
  },
});
