import type { ContentFormat, Reading } from '../content/format';
import { formats } from '../content/formats';
import { isRefusal } from '../engines/core/engine';
import { plural } from '../engines/core/text';
import type { ItemBank } from '../engines/robotfindskitten/bank';
import type { RecipeBook } from '../engines/subnautica/book';
import { bookMaterial, catalogOf } from '../engines/subnautica/catalog';
import { planMaterial } from '../engines/subnautica/plan';
import type {
  ItemBankReport,
  MaterialPlan,
  RecipeBookReport,
  SpeciesList,
  TypeChart,
} from '../wire/content';
import type { Fault } from '../wire/problem';
import type { Caller } from './caller';
import type { Ledger } from './ledger';
import { hold, type Held, type Library } from './library';
import { Problem } from './problem';

export class ContentService {
  constructor(
    private readonly ledger: Ledger,
    private readonly library: Library,
  ) {}

  addBook(caller: Caller, file: Uint8Array): Promise<RecipeBookReport> {
    return this.add(caller, formats.recipeBook, file, reportBook);
  }

  async book(id: string): Promise<RecipeBookReport> {
    const held = await this.library.get('recipeBook', id);
    const reading = formats.recipeBook.check(held.content);
    // A book that an earlier release accepted stays readable, even if the checks have tightened.
    return reportBook(held, 'warnings' in reading ? reading.warnings : reading.faults);
  }

  async material(bookId: string, nameOrNumber: string): Promise<MaterialPlan> {
    const catalog = catalogOf((await this.library.get('recipeBook', bookId)).content);
    const entry = catalog.find(nameOrNumber);
    if (isRefusal(entry)) throw new Problem('not-found', entry.detail);
    return planMaterial(catalog, entry);
  }

  addBank(caller: Caller, file: Uint8Array): Promise<ItemBankReport> {
    return this.add(caller, formats.itemBank, file, reportBank);
  }

  async bank(id: string): Promise<ItemBankReport> {
    return reportBank(await this.library.get('itemBank', id));
  }

  async species(): Promise<SpeciesList> {
    return { items: (await this.library.get('pokedex', 'default')).content.species };
  }

  async typeChart(): Promise<TypeChart> {
    return (await this.library.get('pokedex', 'default')).content.typeChart;
  }

  private add<Content, Report>(
    caller: Caller,
    format: ContentFormat<Content>,
    file: Uint8Array,
    report: (held: Held<Content>, warnings: Fault[]) => Report,
  ) {
    return this.ledger.create(caller, () => {
      const { content, warnings } = accepted(format, format.parse(file));
      const held = hold(format, content);
      return { answer: report(held, warnings), changes: [{ type: 'addContent', ...held }] };
    });
  }
}

export function accepted<Content>({ noun }: ContentFormat<Content>, reading: Reading<Content>) {
  if (!('faults' in reading)) return reading;
  const errors = reading.faults;
  const detail = `This ${noun} cannot be used; mend the ${plural(errors.length, 'fault')} listed.`;
  throw new Problem('invalid-content', detail, { errors });
}

function reportBook({ id, content }: Held<RecipeBook>, warnings: Fault[]): RecipeBookReport {
  const { entries, reachableDepth } = catalogOf(content);
  return { id, materials: entries.map(bookMaterial), reachableDepth, warnings };
}

const reportBank = ({ id, content }: Held<ItemBank>): ItemBankReport => ({
  id,
  count: content.descriptions.length,
});
