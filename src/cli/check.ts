import { createReadStream, existsSync, statSync } from 'node:fs';
import { extname } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { getSystemErrorMap } from 'node:util';
import { plural } from '../common/text';
import { type ContentFormat, contentId, formatFault, formatFaults } from '../content/format';
import { itemBankFormat } from '../content/item-bank';
import { recipeBookFormat } from '../content/recipe-book';
import { MAX_FILE_BYTES } from '../content/text-file';
import { checkDefinitions } from '../services/kinds/check-definition';
import { checkGame, type CheckOptions } from '../testing/check-game';
import { loadGames } from './load-games';

/** `parlor check FILE`: prints what it finds, and gives the exit code. */
export function check(file: string, settings: CheckOptions = {}): Promise<number> {
  if (isCode(file)) return checkGames(file, settings);
  if ((settings.playouts ?? settings.maxTurns) === undefined) return checkContent(file);
  throw new Error(`--playouts and --max-turns are for games, and ${file} is none.`);
}

/** A script, a package's folder, or a name that can only be a package's. */
function isCode(file: string): boolean {
  if (/^\.[cm]?[jt]s$/.test(extname(file))) return true;
  if (!existsSync(file)) return /^(@[\w.-]+\/)?[\w-]+$/.test(file);
  return statSync(file).isDirectory() && existsSync(`${file}/package.json`);
}

async function checkGames(source: string, settings: CheckOptions): Promise<number> {
  const games = await loadGames([source]);
  checkDefinitions(games);
  for (const game of games) {
    const { playouts, turns } = checkGame(game, settings);
    console.log(
      `${source}: ${game.name} passed ${plural(playouts, 'playout')}, ${plural(turns, 'turn')} in all`,
    );
  }
  return 0;
}

async function checkContent(file: string): Promise<number> {
  let bytes: Buffer;
  try {
    // `end` is inclusive: one byte past the limit is enough to refuse a file of any size.
    bytes = await buffer(createReadStream(file, { end: MAX_FILE_BYTES }));
  } catch (error) {
    console.error(formatFault(file, { message: `The file cannot be read: ${causeOf(error)}.` }));
    return 1;
  }
  return /\.nki$/i.test(file)
    ? print(file, bytes, itemBankFormat, (bank) => plural(bank.descriptions.length, 'description'))
    : print(file, bytes, recipeBookFormat, (book) => plural(book.materials.length, 'material'));
}

function causeOf(error: unknown): string {
  const { errno = 0, message } = error as NodeJS.ErrnoException;
  return getSystemErrorMap().get(errno)?.[1] ?? message;
}

function print<Content>(
  file: string,
  bytes: Uint8Array,
  format: ContentFormat<Content>,
  sizeOf: (content: Content) => string,
): number {
  const reading = format.parse(bytes);
  if (!reading.ok) {
    for (const line of formatFaults(file, reading)) console.error(line);
    return 1;
  }
  for (const warning of reading.warnings) {
    console.error(formatFault(file, { ...warning, message: `warning: ${warning.message}` }));
  }
  const { content } = reading;
  console.log(`${file}: ${format.noun} ${contentId(format, content)}, ${sizeOf(content)}`);
  return 0;
}
