import { plural } from '../../common/text';
import { formatRecipeBook } from '../../content/recipe-book';
import type { ItemBankReport, RecipeBookReport } from '../../contract/content';
import type { Diver, MaterialList, Score } from '../../contract/divers';
import type { Game, GameEvent, Hint, WatchedGame } from '../../contract/games';
import type { BatchRefusal, BatchResult } from '../../contract/moves';
import type { Credentials } from '../../contract/players';
import type { Fault, ProblemDocument } from '../../contract/problem';
import { progressMeaningOf } from '../../engines/kit/briefing';
import { formatMaterials } from '../../engines/subnautica/render';
import { formatScore } from '../../engines/subnautica/score';
import type { Kinds } from '../../services/kinds/kinds';
import type { FormatContext, Formatter } from '../policy';
import { moveLines } from './move-text';
import { seatLines } from './seat-text';

export const lines = (...parts: (string | undefined)[]) => `${parts.filter(Boolean).join('\n')}\n`;

export const fields = (values: Record<string, string | number | boolean | undefined>) =>
  lines(
    ...Object.entries(values).flatMap(([name, value]) =>
      value === undefined ? [] : `${name}: ${value}`,
    ),
  );

const formatFault = ({ line, message }: Fault) => (line ? `line ${line}: ${message}` : message);

/** With more turns left than this, a line about the limit would only cost tokens. */
const NEAR_LIMIT = 1000;

function limitLine(game: WatchedGame & { seat?: number }, kinds: Kinds) {
  const { turn, maxTurns, progress, seats, seat } = game;
  if (maxTurns - turn > NEAR_LIMIT) return undefined;
  const limit = `Turn ${turn} of at most ${maxTurns}.`;
  const isSpectator = seats && seat === undefined;
  if (isSpectator) return limit;
  return `${limit} Progress ${progress} (${progressMeaningOf(kinds.definitionOf(game))}).`;
}

export function formatGame(
  game: WatchedGame,
  kinds: Kinds,
  events: GameEvent[] = game.events,
  note?: string,
) {
  const text = lines(
    ...events.map(({ message }) => message),
    note,
    kinds.renderCompact(game),
    limitLine(game, kinds),
    ...seatLines(game),
    game.deadline && `Time runs out at ${game.deadline}.`,
    ...moveLines(game),
    game.prompt,
  );
  return printableLines(text);
}

export const rulesOf = ({ rulesText }: WatchedGame) =>
  rulesText ? `${printableLines(rulesText.trimEnd())}\n\n` : '';

export const invitesText = ({ invites = [] }: Game) =>
  invites.map(({ code }) => fields({ invite: code })).join('');

export const refusalNote = (refusal?: BatchRefusal) =>
  refusal && printable(`Stopped after ${plural(refusal.index, 'move')}: ${refusal.detail}`);

export const gameText: Formatter<Game> = (game, context) =>
  (context.isNew ? `${fields({ id: game.id, watchId: game.watchId, seat: game.seat })}\n` : '') +
  invitesText(game) +
  watchedGameText(game, context);

export const watchedGameText = (game: WatchedGame, { services }: FormatContext) =>
  rulesOf(game) + formatGame(game, services.kinds);

export const batchText: Formatter<BatchResult> = ({ game, events, refusal }, { services }) =>
  rulesOf(game) + formatGame(game, services.kinds, events, refusalNote(refusal));

export const hintText = ({ move, reason }: Hint) => lines(move, reason);

export const materialsText = ({ items }: MaterialList) => lines(formatMaterials(items));

export const scoreText = (score: Score) => lines(formatScore(score));

export const diverText = ({ id, name, label, depth }: Diver) => fields({ id, name, label, depth });

export const credentialsText = ({ id, token, name }: Credentials) => fields({ id, token, name });

/** An answer that release 1.0.0 kept for a retry may have none. */
const warningLines = (warnings: Fault[] = []) =>
  warnings.map((warning) => fields({ warning: formatFault(warning) })).join('');

export const bankText = ({ id, count, warnings }: ItemBankReport) =>
  fields({ id, count }) + warningLines(warnings);

export const bookText = ({ id, materials, reachableDepth, warnings }: RecipeBookReport) =>
  fields({ id, materials: materials.length, reachableDepth }) + warningLines(warnings);

export const bookCsv = (book: RecipeBookReport) => formatRecipeBook(book);

export function formatProblem({ detail, errors = [], ...offer }: ProblemDocument): string {
  const others = errors.filter(({ message }) => message !== detail).map(formatFault);
  return lines(...[detail, ...others, ...moveLines(offer)].map(printable));
}

/** An error may quote what was sent, which must not reach a terminal as control codes. */
const printable = (text: string) => text.replace(/[\p{Cc}\p{Zl}\p{Zp}]/gu, '\uFFFD');

/** An outside game may show what a player typed. */
const printableLines = (text: string) => text.split('\n').map(printable).join('\n');
