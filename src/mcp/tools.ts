import type { CallToolResult, Tool } from '@modelcontextprotocol/server';
import type { Result } from '../api/api';
import { refuseFaults } from '../api/operation';
import type { Game, GameList, GameSummary } from '../contract/games';
import type { KindList } from '../contract/kinds';
import type { BatchResult } from '../contract/moves';
import type { TableList } from '../contract/tables';
import type { Schema } from '../json-schema/schema';
import { batchResult, gameResult, kindsResult, NO_MOVE, resultOf } from './results';

export type Values = Record<string, unknown>;

/** The tools, wherever the server that runs them is. */
export interface Tools {
  list(): Tool[] | Promise<Tool[]>;
  call(name: string, values: Values, signal: AbortSignal): Promise<CallToolResult>;
}

/** The API, for one call of a tool. */
export interface Operations {
  /** `values` are as the tool takes them, and `query` is beside them. By default it is the tool's own. */
  perform(values: Values, query?: Values, operationId?: string): Promise<Result>;
  textOf(result: Result): Promise<string>;
}

/** A tool is one of the API's operations, described for a model. */
export interface ToolDefinition {
  readonly name: string;
  readonly operationId: string;
  readonly description: string;
  /** The query parameters that it takes, beside those of the path and the fields of the body. */
  readonly query?: readonly string[];
  /** Optional inputs, beside the operation's or in place of them. */
  readonly inputs?: Readonly<Record<string, Schema>>;
  /** Whether it can end a game or lose something for good. */
  readonly isDestructive?: boolean;
  readonly run: (values: Values, api: Operations) => Promise<CallToolResult>;
}

/** By default a client gives up on a call after 60 s, so the answer must be out by 50. */
export const LONGEST_WAIT = 49;
const TABLES_LISTED = 20;

export const INSTRUCTIONS =
  'Turn-based text games. Call list_kinds to see them, start_game to get an id and the rules, ' +
  'then play with one of the listed moves until the game is over. progress runs from 0 to 100, ' +
  'and only a win is 100.';

export const TOOLS: readonly ToolDefinition[] = [
  {
    name: 'list_kinds',
    operationId: 'listKinds',
    description:
      'Lists the games that can be played here, with their rules, difficulties and options, and ' +
      'the tables at which someone waits for an opponent.',
    run: listKinds,
  },
  {
    name: 'start_game',
    operationId: 'createGame',
    description:
      'Starts a game, and gives its id, rules, board and legal moves. Only kind is needed. A ' +
      "kind's own options, which list_kinds describes, go in an object named after it.",
    inputs: { kind: { type: 'string', description: 'Which game to play, from list_kinds.' } },
    run: enter,
  },
  {
    name: 'play',
    operationId: 'playBatch',
    description:
      'Plays one or more moves in order, and gives what happened, the board and the legal moves. ' +
      'It stops at the first move that is refused; those before it are kept. "quit" gives up.',
    isDestructive: true,
    run: async (values, api) =>
      batchResult((await api.perform(values, { include: ['gameText'] })).answer as BatchResult),
  },
  {
    name: 'get_game',
    operationId: 'getGame',
    query: ['wait', 'include'],
    description:
      "Shows a game as it stands, and costs no turn. When it is another player's move, give a " +
      'wait of 25 to get a response as soon as it is yours. To read the rules again, give an ' +
      'include of ["rulesText"].',
    inputs: {
      id: {
        type: 'string',
        description:
          "The game's id. With a player's token, leave it out for a game in which you have a move.",
      },
    },
    run: getGame,
  },
  {
    name: 'get_hint',
    operationId: 'getHint',
    description:
      'Suggests a next move, with the reason. It costs no turn. A game or challenge may forbid it.',
    run: asItIs,
  },
  {
    name: 'join_game',
    operationId: 'joinGame',
    description:
      "Takes a seat in someone else's game, and gives your own id for it. Give an invite code, a " +
      'table from list_kinds, or rematch.',
    inputs: {
      rematch: {
        type: 'string',
        description: 'Your id for a finished game, to play the same people again once all ask.',
      },
    },
    run: joinGame,
  },
  {
    name: 'play_challenge',
    operationId: 'nextRound',
    description:
      'Enters a challenge or league, and gives the game of your next round, or of the round in ' +
      'play. Finish that game with play, then call this again. In a league, wait for your ' +
      "opponent and your turn with get_game. The connection must have a player's token.",
    run: enter,
  },
  {
    name: 'get_leaderboard',
    operationId: 'getLeaderboard',
    query: ['limit', 'cursor'],
    description: "Ranks a challenge's entrants: by mean progress or, in a league, by results.",
    run: asItIs,
  },
];

async function asItIs(values: Values, api: Operations) {
  const result = await api.perform(values);
  return resultOf(await api.textOf(result), result.answer as object);
}

async function listKinds(values: Values, api: Operations) {
  const kinds = (await api.perform(values)).answer as KindList;
  return kindsResult(
    kinds,
    (await api.perform({}, { limit: TABLES_LISTED }, 'listTables')).answer as TableList,
  );
}

async function enter(values: Values, api: Operations, operationId?: string) {
  const include = ['gameText', 'rulesText'];
  const game = (await api.perform(values, { include }, operationId)).answer as Game;
  return gameResult(game, { watchId: game.watchId });
}

async function joinGame({ rematch, ...values }: Values, api: Operations) {
  if (rematch === undefined) return enter(values, api);
  if (typeof rematch !== 'string' || Object.keys(values).length > 0) {
    refuseFaults([
      { field: 'rematch', message: 'Give rematch alone, as the id of your finished game.' },
    ]);
  }
  return enter({ id: rematch }, api, 'askForRematch');
}

async function getGame({ id, wait: asked, include: more = [] }: Values, api: Operations) {
  const wait = asked === undefined ? undefined : Math.min(asked as number, LONGEST_WAIT);
  const include = ['gameText', ...(more as string[])];
  if (id !== undefined)
    return gameResult((await api.perform({ id, wait, include })).answer as Game);

  const { items } = (await api.perform({}, { myTurn: true, wait }, 'listGames')).answer as GameList;
  const [first, ...others] = items.toSorted(byUrgency).map((game) => game.id);
  if (!first) return NO_MOVE;
  const game = (await api.perform({ id: first, include })).answer as Game;
  return gameResult(game, { alsoMyTurn: others });
}

/** The clock that runs out first, and then the game that has waited longest. */
const byUrgency = (a: GameSummary, b: GameSummary) =>
  deadlineOf(a) - deadlineOf(b) || Date.parse(a.updatedAt) - Date.parse(b.updatedAt);

const deadlineOf = ({ deadline }: GameSummary) =>
  deadline ? Date.parse(deadline) : Number.MAX_SAFE_INTEGER;
