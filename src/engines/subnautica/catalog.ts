import { at, sum } from '../../common/lists';
import { nameIndex, nearestName, visible } from '../../common/names';
import { tidy } from '../../common/text';
import { refuse } from '../kit';
import type { Refusal } from '../kit';
import type { BookMaterial, MaterialStack, RecipeBook } from './types';

const USUAL_GOAL = 1000;

/** A material, linked to what it is made from and what it makes. */
export interface Entry extends Readonly<Omit<BookMaterial, 'ingredients'>> {
  readonly ingredients: Entry[];
  readonly usedIn: Entry[];
}

/** A book that has passed its checks, indexed for play. */
export class Catalog {
  /** In the book's order. */
  readonly entries: readonly Entry[];
  readonly raws: readonly Entry[];
  /** Every material comes after its ingredients. */
  readonly buildOrder: readonly Entry[];
  readonly reachableDepth: number;
  /** The goal of a game that sets none. */
  readonly usualGoal: number;
  private readonly named: (name: string) => Entry | undefined;
  private readonly byPair = new Map<number, Entry>();

  constructor({ materials }: RecipeBook) {
    this.entries = materials.map((material, index) => {
      return { number: index + 1, ...material, ingredients: [], usedIn: [] };
    });
    this.named = nameIndex(this.entries);
    materials.forEach(({ ingredients }, index) => this.link(at(this.entries, index), ingredients));
    this.raws = this.entries.filter(({ type }) => type === 'raw');
    this.buildOrder = inBuildOrder(this.raws);
    this.reachableDepth = sum(materials.map(({ boost }) => boost));
    this.usualGoal = Math.min(USUAL_GOAL, this.reachableDepth);
  }

  /** The material with a number that the caller knows to exist. */
  numbered(number: number): Entry {
    return at(this.entries, number - 1);
  }

  /** The material that a player means. A number may be written as text. */
  find(nameOrNumber: string | number): Entry | Refusal {
    if (typeof nameOrNumber === 'number') return this.findNumber(nameOrNumber);
    const named = this.named(nameOrNumber);
    if (named) return named;
    const text = tidy(visible(nameOrNumber));
    if (/^-?\d+$/.test(text)) return this.findNumber(text);
    const nearest = nearestName(
      text,
      this.entries.map(({ name }) => name),
    );
    const advice = nearest ? `; did you mean ${nearest}?` : '.';
    return refuse('unknown-material', `No material is called "${text}"${advice}`);
  }

  /** What two materials make, in either order. */
  productOf(first: Entry, second: Entry): Entry | undefined {
    return this.byPair.get(this.pairKey(first, second));
  }

  private findNumber(number: string | number): Entry | Refusal {
    const range = `numbers run from 1 to ${this.entries.length}`;
    return (
      this.entries[Number(number) - 1] ??
      refuse('unknown-material', `There is no material ${number}; ${range}.`)
    );
  }

  private link(product: Entry, names: readonly string[]): void {
    product.ingredients.push(...names.flatMap((name) => this.named(name) ?? []));
    for (const ingredient of new Set(product.ingredients)) ingredient.usedIn.push(product);
    if (product.type !== 'raw') this.byPair.set(this.pairKey(...recipeOf(product)), product);
  }

  private pairKey({ number: a }: Entry, { number: b }: Entry): number {
    return Math.min(a, b) * this.entries.length + Math.max(a, b);
  }
}

function inBuildOrder(raws: readonly Entry[]): Entry[] {
  // A Set's iterator also visits what is added along the way.
  const placed = new Set(raws);
  for (const { usedIn } of placed) {
    for (const product of usedIn) {
      if (product.ingredients.every((ingredient) => placed.has(ingredient))) placed.add(product);
    }
  }
  return [...placed];
}

const catalogs = new WeakMap<RecipeBook, Catalog>();

export function catalogOf(book: RecipeBook): Catalog {
  const catalog = catalogs.get(book) ?? new Catalog(book);
  catalogs.set(book, catalog);
  return catalog;
}

/** The two ingredients of a material that is not raw. */
export const recipeOf = ({ ingredients }: Entry): [Entry, Entry] => [
  at(ingredients, 0),
  at(ingredients, 1),
];

export function bookMaterial({ usedIn, ...entry }: Entry): BookMaterial {
  return { ...entry, ingredients: entry.ingredients.map(({ name }) => name) };
}

export function stackOf({ number, name, type }: Entry, quantity: number): MaterialStack {
  return { number, name, type, quantity };
}
