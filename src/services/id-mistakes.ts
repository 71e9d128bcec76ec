import { visible } from '../common/names';
import { isId } from './ids';

/** What each sort of id is called, by its prefix. */
const NAMES = new Map([
  ['game', "a game's id"],
  ['watch', "a game's watchId"],
  ['diver', "a saved diver's id"],
  ['player', "a player's id"],
  ['token', 'a token'],
  ['book', "a recipe book's id"],
  ['bank', "an item bank's id"],
  ['dex', "a pokedex's id"],
]);

/** As manuals write one, or as a variable that was never set prints. */
const PLACEHOLDER =
  /^[{<$:%[]|…|\.\.\.|^(undefined|null|none|nil|string|)$|^(your|my)[-_ ]|^[a-z]*[-_ ]?id$/i;
const QUOTED = /^\\?["'`“‘„].*["'`”’“]$/s;

const nameOf = (prefix: string) => NAMES.get(prefix) ?? `the id of a ${prefix}`;

/**
 * Why a text cannot be an id with this prefix, if it cannot. Only its form is looked at, so this
 * tells nothing of what is stored, and it is never repeated, since it may be a token.
 */
export function idMistake(text: string, prefix: string): string | undefined {
  const wanted = `${nameOf(prefix)}, which is ${prefix}_ and 32 hexadecimal digits`;
  const bare = visible(text).trim();
  if (isId(bare)) {
    const given = bare.slice(0, bare.indexOf('_'));
    if (given !== prefix) return `That is ${nameOf(given)}; use ${wanted}.`;
    if (bare !== text) return 'That id has a space or an invisible character in it; take that out.';
    return undefined;
  }
  if (QUOTED.test(bare)) return 'That id is in quotes; leave them off, as `jq -r` does.';
  if (PLACEHOLDER.test(bare)) return `That is a placeholder; in its place put ${wanted}.`;
  return `That is not ${wanted}.`;
}
