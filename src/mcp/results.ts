import type { CallToolResult } from '@modelcontextprotocol/server';
import type { Game } from '../contract/games';
import type { KindList } from '../contract/kinds';
import type { BatchResult } from '../contract/moves';
import type { ProblemDocument } from '../contract/problem';
import type { TableList } from '../contract/tables';
import { fields, formatProblem, invitesText, rulesOf } from '../controllers/formats/text';

// A client may give its model only the text or only the data, so each says all that is needed.

export const resultOf = (text: string, data: object, isError = false): CallToolResult => ({
  content: [{ type: 'text', text }],
  structuredContent: { ...data },
  isError,
});

export const problemResult = (problem: ProblemDocument): CallToolResult =>
  resultOf(`${problem.code}: ${formatProblem(problem)}`, problem, true);

const NO_MOVE_DETAIL = 'You have no move in any game. Ask again with a wait of 25.';
export const NO_MOVE = resultOf(`${NO_MOVE_DETAIL}\n`, { detail: NO_MOVE_DETAIL });

interface Extras {
  readonly watchId?: string;
  /** The ids of other games. */
  readonly alsoMyTurn?: readonly string[];
}

export const gameResult = (game: Game, extras: Extras = {}): CallToolResult =>
  resultOf(textOf(game, extras), { ...summaryOf(game), ...extras });

export const batchResult = ({ game, applied, refusal }: BatchResult): CallToolResult =>
  resultOf(textOf(game), { ...summaryOf(game), applied, refusal }, refusal !== undefined);

/** The game without what its `gameText` shows. */
const summaryOf = (game: Game): object =>
  Object.fromEntries(
    Object.entries(game).filter(([field]) => ![game.kind, 'events', 'prompt'].includes(field)),
  );

function textOf(game: Game, { watchId, alsoMyTurn = [] }: Extras = {}): string {
  const { id, progress, turn, maxTurns, status, seat, challenge, gameBoard, gameText = '' } = game;
  const heading = fields({
    id,
    progress,
    turn: `${turn} of at most ${maxTurns}`,
    status,
    seat,
    moveSeconds: game.moveSeconds,
    round: challenge && `${challenge.round} of ${challenge.rounds}`,
    watchId,
    alsoMyTurn: alsoMyTurn.join(', ') || undefined,
    gameBoard: gameBoard && JSON.stringify(gameBoard),
  });
  return `${heading}\n${rulesOf(game)}${invitesText(game)}${gameText}`;
}

export function kindsResult({ items }: KindList, { items: tables }: TableList): CallToolResult {
  const kinds = items.map(
    ({ kind, title, rules, presets, seats, hasHints, hasBotLevels, optionsSchema }) => ({
      ...{ kind, title, rules, hasHints, hasBotLevels, seats, optionsSchema },
      difficulties: presets.map(({ difficulty }) => difficulty),
    }),
  );
  const kindEntries = kinds.map(({ difficulties, seats, optionsSchema, ...named }) =>
    fields({
      ...named,
      difficulties: difficulties.join(', '),
      players: seats && [...new Set([seats.min, seats.max])].join(' to '),
      optionsSchema: JSON.stringify(optionsSchema),
    }),
  );
  const tableEntries = tables.map(({ watchId, ...terms }) =>
    fields({ table: watchId, terms: JSON.stringify(terms) }),
  );
  return resultOf([...kindEntries, ...tableEntries].join('\n'), { items: kinds, tables });
}
