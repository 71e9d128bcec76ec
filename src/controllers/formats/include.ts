import { TimeSlicer } from '../../common/time-slicer';
import type { GameEvent, WatchedGame } from '../../contract/games';
import type { BatchResult, ManyMovesResult } from '../../contract/moves';
import type { Feed, Message } from '../../services/games/feeds/feed';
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
      context.services.logger?.error({ err: error }, `left ${field} out of a response`);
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

type GameMessage = Message<WatchedGame>;

/** Feeds share their messages, and so those that ask for the same fields share these too. */
const widenedMessages = new WeakMap<GameMessage, Map<string, Promise<GameMessage>>>();

function inMessage(message: GameMessage, context: IncludeContext) {
  const key = context.fields.join();
  const byFields = widenedMessages.get(message) ?? new Map<string, Promise<GameMessage>>();
  const widen = async () => ({ ...message, data: await inGame(message.data, context) });
  const widened = byFields.get(key) ?? widen();
  widenedMessages.set(message, byFields.set(key, widened));
  return widened;
}

export const inFeed: Includer<Feed<WatchedGame>> = (feed, context) => ({
  ...feed,
  async next() {
    const news = await feed.next();
    return news === 'gone' ? news : Promise.all(news.map((one) => inMessage(one, context)));
  },
});
