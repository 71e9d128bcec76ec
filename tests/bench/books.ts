import { range } from '../../src/common/lists';
import { formatRecipeBook, recipeBookFormat } from '../../src/content/recipe-book';
import { subnautica } from '../../src/engines/subnautica';
import { catalogOf } from '../../src/engines/subnautica/catalog';
import { planMaterial } from '../../src/engines/subnautica/plan';
import { chainBook, doublingBook, wideBook } from '../support/books';
import { table } from '../support/engines';
import { median } from './measure';

const ROUNDS = 9;
const ROUND_MS = 30;

function microseconds(action) {
  const rounds = range(ROUNDS).map(() => {
    const start = performance.now();
    let calls = 0;
    for (; performance.now() - start < ROUND_MS; calls++) action();
    return ((performance.now() - start) * 1000) / calls;
  });
  return Number(median(rounds).toPrecision(3));
}

function timings(makeBook, materials) {
  const book = makeBook(materials);
  const file = Buffer.from(formatRecipeBook(book));
  const catalog = catalogOf(book);
  const engine = subnautica(book);
  const inventory = catalog.raws.map(({ number }) => ({ material: number, quantity: 1000 }));
  const { view } = table(engine, { options: { inventory } }).scene;
  return {
    book: makeBook.name,
    materials,
    check: microseconds(() => recipeBookFormat.parse(file)),
    plan: microseconds(() => planMaterial(catalog, catalog.buildOrder.at(-1))),
    legalMoves: microseconds(() => engine.legalMoves({ view })),
    hint: microseconds(() => engine.hint({ view, turnsLeft: 20_000 })),
  };
}

export function books() {
  console.log(`Microseconds a call, as the median of ${ROUNDS} rounds:`);
  console.table(
    [chainBook, doublingBook, wideBook].flatMap((makeBook) =>
      [100, 1000].map((materials) => timings(makeBook, materials)),
    ),
  );
}
