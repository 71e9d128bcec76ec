import { quote } from '../../common/fault';
import { sum } from '../../common/lists';
import { type Report } from '../report';
import type { Draft } from './draft';

const MAX_RAW = 1e9;
/** What is made from uniques alone takes no more raw materials, however often it doubles. */
const MAX_MERGES = 1e12;
const MAX_CYCLE_SHOWN = 4;

/** Every material, in the book's order, with those of its ingredients that exist. */
export type Recipes = ReadonlyMap<Draft, readonly Draft[]>;

export function checkGraph(recipes: Recipes, report: Report): void {
  const ordered = ingredientsFirst(recipes, report);
  checkNeeds(ordered, report);
  warnOfDeadEnds(ordered, report);
}

/** The same recipes, each after its ingredients but where it closes a cycle. */
function ingredientsFirst(recipes: Recipes, report: Report): Recipes {
  const ordered = new Map<Draft, readonly Draft[]>();
  const path: Draft[] = [];
  const placesInPath = new Map<Draft, number>();
  const inReportedCycle = new Set<Draft>();
  const visit = (draft: Draft): void => {
    if (ordered.has(draft)) return;
    const place = placesInPath.get(draft);
    if (place !== undefined) {
      if (!inReportedCycle.has(draft)) reportCycle(draft, path.slice(place + 1), report);
      inReportedCycle.add(draft);
      return;
    }
    const ingredients = recipes.get(draft) ?? [];
    placesInPath.set(draft, path.push(draft) - 1);
    for (const ingredient of ingredients) visit(ingredient);
    path.pop();
    ordered.set(draft, ingredients);
  };
  for (const draft of recipes.keys()) visit(draft);
  return ordered;
}

function reportCycle(draft: Draft, through: readonly Draft[], report: Report): void {
  const steps = through
    .slice(0, MAX_CYCLE_SHOWN)
    .map((it) => `${quote(it.name)} (line ${it.line})`);
  if (through.length > steps.length) steps.push(`and ${through.length - steps.length} more`);
  const route = steps.length > 0 ? `, through ${steps.join(', ')}` : '';
  report.fault(
    `${quote(draft.name)} is made from itself${route}; change an ingredient.`,
    draft.line,
  );
}

interface Needs {
  /** What one more takes, once the uniques on the way to it are held. */
  readonly raw: number;
  readonly merges: number;
  /** Those uniques, a bit for each. They are kept, so each is paid for once. */
  readonly uniques: bigint;
}

/** Reports where a limit is first passed, and not all that is made from there on. */
function checkNeeds(ordered: Recipes, report: Report): void {
  const asIngredient = new Map<Draft, Needs>();
  const rawOfUniques: number[] = [];
  let rawOfAllUniques = 0;
  const rawOfThese = (uniques: bigint): number =>
    sum(rawOfUniques.filter((_, bit) => (uniques >> BigInt(bit)) & 1n));

  for (const [draft, ingredients] of ordered) {
    const parts = ingredients.flatMap((ingredient) => asIngredient.get(ingredient) ?? []);
    if (parts.length < ingredients.length) continue;
    const raw = draft.type === 'raw' ? 1 : sum(parts.map((part) => part.raw));
    const merges = draft.type === 'raw' ? 0 : 1 + sum(parts.map((part) => part.merges));
    const uniques = parts.reduce((all, part) => all | part.uniques, 0n);
    // The first test spares nearly every book the second, which looks at every unique.
    const tooManyRaw = raw + rawOfAllUniques > MAX_RAW && raw + rawOfThese(uniques) > MAX_RAW;
    if (tooManyRaw || merges > MAX_MERGES) {
      const excess = tooManyRaw ? 'a billion raw materials' : 'a trillion merges';
      report.fault(
        `${quote(draft.name)} needs over ${excess}; make it from simpler ones.`,
        draft.line,
      );
    } else if (draft.type === 'unique') {
      const itself = 1n << BigInt(rawOfUniques.push(raw) - 1);
      rawOfAllUniques += raw;
      asIngredient.set(draft, { raw: 0, merges: 0, uniques: uniques | itself });
    } else asIngredient.set(draft, { raw, merges, uniques });
  }
}

function warnOfDeadEnds(ordered: Recipes, report: Report): void {
  const useful = new Set<Draft>();
  for (const [draft, ingredients] of [...ordered].reverse()) {
    if (draft.type === 'unique' || useful.has(draft)) {
      for (const ingredient of ingredients) useful.add(ingredient);
    } else {
      report.warn(
        `${quote(draft.name)} leads to no unique, so it never helps a diver.`,
        draft.line,
      );
    }
  }
}
