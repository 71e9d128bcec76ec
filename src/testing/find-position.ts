import type { Api } from '../api/api';
import type { Input } from '../api/operation';
import { openBackend } from '../backend';
import { moveText, plural } from '../common/text';
import type { Game, NewGame } from '../contract/games';
import type { Replay } from '../contract/replays';
import type { ChosenMove, GameDefinition, Hint } from '../engines/kit';
import { demand } from '../engines/kit/faults';
import { randomMove } from '../engines/kit/open-moves';
import { Random } from '../engines/kit/random';
import { seenIn } from '../services/kinds/kinds';
import { Problem } from '../services/problem';

/** A game of your own has its name as `kind`, and its options or view under that name. */
type OfAnyKind<Shape> = Omit<Shape, 'kind'> & { kind: string; [kind: string]: unknown };

export interface FindOptions {
  /** As for `createApp`. */
  readonly games?: readonly GameDefinition[];
  /** As for `createApp`. */
  readonly contentDir?: string;
  /** How many of the player's own moves to take back. The default is 0. */
  readonly back?: number;
  /** Chooses each move, as a bot of `parlor eval` does. */
  readonly bot?: (game: OfAnyKind<Game>) => ChosenMove | Promise<ChosenMove>;
  /** How many seeds to try, from 1 up. The default is 20. */
  readonly tries?: number;
}

/** Where a try is given up, unless the game has a `maxTurns` of its own. */
const MOST_TURNS = 1000;

/**
 * Plays a game over seeds in a fixed order until `isWanted` holds, and gives its replay, for
 * `POST /v1/replays`. With no `bot`, it goes through the seeds by hints, and then again at random.
 */
export async function findPosition(
  setup: OfAnyKind<NewGame>,
  isWanted: (game: OfAnyKind<Game>) => unknown,
  { back = 0, tries = 20, bot, games, contentDir }: FindOptions = {},
): Promise<Replay> {
  demand(Number.isInteger(back) && back >= 0, 'back must be a whole number from 0 up.');
  demand(Number.isInteger(tries) && tries >= 1, 'tries must be a whole number from 1 up.');
  const { api, close } = await openBackend({ databaseUrl: ':memory:', games, contentDir });
  try {
    const ways = bot ? [byBot(bot)] : hasHints(api, setup) ? [BY_HINTS, AT_RANDOM] : [AT_RANDOM];
    for (const way of ways) {
      // Hints play a given seed the same way every time.
      const count = way === BY_HINTS && setup.seed !== undefined ? 1 : tries;
      for (let number = 1; number <= count; number++) {
        const replay = await search({ api, setup, isWanted, back }, way, String(number));
        if (replay) return replay;
      }
    }
    const how = ways.map(({ name }) => name).join(' and ');
    throw new Error(
      `No game of ${setup.kind} reached the position in ${tries} ${tries === 1 ? 'try' : 'tries'} ` +
        `${how}, of up to ${plural(setup.maxTurns ?? MOST_TURNS, 'turn')} each; ` +
        'give more tries, a higher maxTurns, or a bot that aims for it.',
    );
  } finally {
    await close();
  }
}

/** A way to choose moves. */
interface Way {
  readonly name: string;
  /** What it needs of a game beyond the usual fields. */
  readonly include?: string[];
  readonly choose: (
    game: OfAnyKind<Game>,
    random: Random,
    api: Api,
  ) => ChosenMove | Promise<ChosenMove>;
}

const BY_HINTS: Way = {
  name: 'by hints',
  choose: ({ id }, _, api) => call<Hint>(api, 'getHint', { parameters: { id } }),
};

const AT_RANDOM: Way = {
  name: 'at random',
  choose: (game, random, { services }) =>
    randomMove(services.kinds.newest(game.kind).definition, seenIn(game), game, random),
};

const byBot = (bot: NonNullable<FindOptions['bot']>): Way => ({
  name: 'by the bot',
  include: ['gameText', 'rulesText'],
  choose: (game) => bot(game),
});

const hasHints = (api: Api, { kind, hints }: OfAnyKind<NewGame>) =>
  hints !== false &&
  api.services.kinds.list().items.some((one) => one.kind === kind && one.hasHints);

interface Search {
  readonly api: Api;
  readonly setup: OfAnyKind<NewGame>;
  readonly isWanted: (game: OfAnyKind<Game>) => unknown;
  readonly back: number;
}

async function search({ api, setup, isWanted, back }: Search, way: Way, seed: string) {
  const { include } = way;
  const random = Random.seeded(seed, 'find-position');
  // Bots take every other seat, as they do when the replay is imported.
  const body = { ...setup, seed: setup.seed ?? seed, opponents: setup.opponents?.map(() => 'bot') };
  let game = await call<OfAnyKind<Game>>(api, 'createGame', { body, parameters: { include } });
  const { id } = game;
  for (let moves = 0; moves < back || !(await isWanted(game)); moves++) {
    if (game.status !== 'playing' || game.turn >= (setup.maxTurns ?? MOST_TURNS)) {
      await api.call('deleteGame', CLIENT, { parameters: { id } });
      return undefined;
    }
    const move = moveText(await way.choose(game, random, api));
    try {
      game = await call(api, 'playMove', { body: { move }, parameters: { id, include } });
    } catch (cause) {
      if (!(cause instanceof Problem)) throw cause;
      const where = `turn ${game.turn} of seed ${body.seed}`;
      throw new Error(`The move "${move}" was refused at ${where}: ${cause.message}`, { cause });
    }
  }
  return takeBack(await call<Replay>(api, 'exportReplay', { parameters: { id } }), back);
}

/** With seats, what the others did after those moves goes too. */
function takeBack(replay: Replay, back: number): Replay {
  const { moves, movedBy, seat } = replay;
  const own = [...moves.keys()].filter((index) => movedBy?.[index] === seat);
  const end = own[own.length - back];
  return {
    ...replay,
    moves: moves.slice(0, end),
    ...(movedBy && { movedBy: movedBy.slice(0, end) }),
  };
}

const CLIENT = { address: 'local', signal: new AbortController().signal };

/** Through JSON, so that each side gets what it would over HTTP. */
async function call<Result>(api: Api, operationId: string, input: Input): Promise<Result> {
  const copy = (value: unknown): unknown => JSON.parse(JSON.stringify(value));
  const { answer } = await api.call(operationId, CLIENT, copy(input) as Input);
  return copy(answer) as Result;
}
