import { quote } from '../../common/fault';
import { at } from '../../common/lists';
import { isBlank, nameIndex, nearestName, visible } from '../../common/names';
import { fold, plural } from '../../common/text';
import type { Material, RecipeBook } from '../../engines/subnautica/types';
import { type Report, Unreadable } from '../report';
import { textFlaw } from '../stored-text';
import { meansNothing } from './cells';
import { type Draft, MAX_NAME_LENGTH } from './draft';
import { checkGraph, type Recipes } from './graph';

/** Each suggestion is a search through every name. */
const MAX_SUGGESTIONS = 10;

/**
 * Reports every broken rule. The book that it gives is sound only if there was none. One that
 * `wasStored` may have a name that only shows as blank, which releases up to 1.1 took.
 */
export function toBook(drafts: readonly Draft[], report: Report, wasStored = false): RecipeBook {
  if (drafts.length === 0) {
    throw new Unreadable('The book has no materials; write one a row, such as Gold,raw,0,0,0.');
  }
  for (const draft of drafts) checkMaterial(draft, report, wasStored);
  const recipes = findIngredients(drafts, nameIndex(withOwnNames(drafts, report)), report);
  checkPairs(recipes, report);
  checkGraph(recipes, report);
  checkPlayable(drafts, report);
  // The order of the fields is hashed into the book's id, so both readers must give the same one.
  const materials = [...recipes].map(([{ line, ...material }, ingredients]) => ({
    ...(material as Material),
    ingredients: ingredients.map(({ name }) => name),
  }));
  return { materials };
}

function nameFlaw(name: string, wasStored = false): string | undefined {
  if (wasStored ? visible(name) === '' : isBlank(name)) return 'is blank; give the material a name';
  if (/^\d+$/.test(name)) return "is all digits, like a material's number; add a letter";
  if (meansNothing(name)) return 'is a way to write "no ingredient"; choose another';
  if (name.includes('+')) return 'holds a +, which separates the names in a merge; remove it';
  return textFlaw(name, MAX_NAME_LENGTH);
}

function checkMaterial(draft: Draft, report: Report, wasStored: boolean): void {
  const { line, name, type, ingredients, boost } = draft;
  if (!type && name === '') return;
  const flaw = nameFlaw(name, wasStored);
  if (flaw) report.fault(`The name ${quote(name)} ${flaw}.`, line);
  if (!type) return;
  if (type === 'raw' && ingredients.length > 0) {
    report.fault(
      `${quote(name)} is raw but has ingredients; write 0 for both, or make it advanced.`,
      line,
    );
  }
  if (type !== 'raw' && ingredients.length !== 2) {
    report.fault(
      `${quote(name)} is ${type} but has ${plural(ingredients.length, 'ingredient')}; name two, or the same one twice.`,
      line,
    );
  }
  if (type !== 'unique' && boost) {
    report.fault(`${quote(name)} is ${type} but has a boost; write 0, or make it unique.`, line);
  }
}

function withOwnNames(drafts: readonly Draft[], report: Report): Iterable<Draft> {
  const byName = new Map<string, Draft>();
  for (const draft of drafts.filter(({ name }) => name !== '')) {
    const key = fold(draft.name);
    const earlier = byName.get(key);
    if (earlier) {
      report.fault(
        `The name ${quote(draft.name)} is already used on line ${earlier.line}; rename or delete one of them.`,
        draft.line,
      );
    } else byName.set(key, draft);
  }
  return byName.values();
}

function findIngredients(
  drafts: readonly Draft[],
  named: (name: string) => Draft | undefined,
  report: Report,
): Recipes {
  let suggestions = 0;
  const suggest = (unknown: string, user: Draft): string => {
    if (++suggestions > MAX_SUGGESTIONS || unknown.length > 2 * MAX_NAME_LENGTH) return '';
    const others = drafts.filter((draft) => draft !== user && !nameFlaw(draft.name));
    const nearest = nearestName(
      unknown,
      others.map(({ name }) => name),
    );
    return nearest ? ` (the nearest is ${quote(nearest)})` : '';
  };
  const ingredientsOf = (draft: Draft): Draft[] => {
    if (draft.type === 'raw') return [];
    for (const name of new Set(draft.ingredients)) {
      if (named(name)) continue;
      report.fault(
        `The ingredient ${quote(name)} is not a material${suggest(name, draft)}; mend its spelling, or give it a row.`,
        draft.line,
      );
    }
    return draft.ingredients.flatMap((name) => named(name) ?? []);
  };
  return new Map(drafts.map((draft) => [draft, ingredientsOf(draft)]));
}

function checkPairs(recipes: Recipes, report: Report): void {
  const byPair = new Map<string, Draft>();
  for (const [draft, ingredients] of recipes) {
    if (ingredients.length !== 2) continue;
    const [first, second] = [at(ingredients, 0), at(ingredients, 1)];
    if (first === second && first.type === 'unique') {
      report.fault(
        `${quote(draft.name)} takes two of ${quote(first.name)}, but a diver holds only one of a unique; change one ingredient.`,
        draft.line,
      );
    }
    const pair = [first.line, second.line].sort((a, b) => a - b).join();
    const earlier = byPair.get(pair);
    if (earlier) {
      report.fault(
        `${quote(first.name)} and ${quote(second.name)} already make ${quote(earlier.name)} on line ${earlier.line}; give ${quote(draft.name)} another pair.`,
        draft.line,
      );
    } else byPair.set(pair, draft);
  }
}

/** A type or boost that could not be read may be the one that is missing. */
function checkPlayable(drafts: readonly Draft[], report: Report): void {
  if (drafts.every(({ type }) => type && type !== 'raw')) {
    report.fault('The book has no raw material, so a search finds nothing; add one.');
  }
  if (drafts.every(({ boost }) => boost === 0)) {
    report.fault('The book has no boost, so a diver cannot go down; give one to a unique.');
  }
}
