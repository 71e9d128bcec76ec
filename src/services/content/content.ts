import { formatCount, type Fault } from '../../common/fault';
import { plural } from '../../common/text';
import type { ContentFormat, Reading } from '../../content/format';
import { formats } from '../../content/formats';
import type {
  ItemBankReport,
  MaterialPlan,
  RecipeBookReport,
  SpeciesList,
  TypeChart,
} from '../../contract/content';
import { isRefusal } from '../../engines/kit';
import type { ItemBank } from '../../engines/robotfindskitten/bank';
import type { RecipeBook } from '../../engines/subnautica/types';
import { bookMaterial, catalogOf } from '../../engines/subnautica/catalog';
import { planMaterial } from '../../engines/subnautica/plan';
import type { Caller } from '../caller';
import type { CommandRunner } from '../commands/runner';
import { Problem } from '../problem';
import { withId, type StoredContent, type ContentRepository } from './repository';

export class ContentService {
  constructor(
    private readonly commands: CommandRunner,
    private readonly contents: ContentRepository,
  ) {}

  addBook(caller: Caller, file: Uint8Array): Promise<RecipeBookReport> {
    return this.add(caller, formats.recipeBook, file, reportBook);
  }

  async book(id: string): Promise<RecipeBookReport> {
    const stored = await this.contents.find('recipeBook', id);
    const reading = formats.recipeBook.check(stored.content);
    // A book that an earlier release accepted stays readable, even if the checks have tightened.
    return reportBook(stored, reading.ok ? reading.warnings : reading.faults);
  }

  async material(bookId: string, nameOrNumber: string): Promise<MaterialPlan> {
    const catalog = catalogOf((await this.contents.find('recipeBook', bookId)).content);
    const entry = catalog.find(nameOrNumber);
    if (isRefusal(entry)) throw new Problem('not-found', entry.detail);
    return planMaterial(catalog, entry);
  }

  addBank(caller: Caller, file: Uint8Array): Promise<ItemBankReport> {
    return this.add(caller, formats.itemBank, file, reportBank);
  }

  async bank(id: string): Promise<ItemBankReport> {
    return reportBank(await this.contents.find('itemBank', id), []);
  }

  async species(): Promise<SpeciesList> {
    return { items: (await this.contents.find('pokedex', 'default')).content.species };
  }

  async typeChart(): Promise<TypeChart> {
    return (await this.contents.find('pokedex', 'default')).content.typeChart;
  }

  private add<Content, Report>(
    caller: Caller,
    format: ContentFormat<Content>,
    file: Uint8Array,
    report: (stored: StoredContent<Content>, warnings: Fault[]) => Report,
  ) {
    return this.commands.create(caller, () => {
      const { content, warnings } = accepted(format, format.parse(file));
      const stored = withId(format, content);
      return { answer: report(stored, warnings), changes: [{ type: 'addContent', ...stored }] };
    });
  }
}

export function accepted<Content>({ noun }: ContentFormat<Content>, reading: Reading<Content>) {
  if (reading.ok) return reading;
  const { faults: errors, faultCount } = reading;
  const mend =
    faultCount > errors.length
      ? `it has ${formatCount(faultCount)} faults, of which the first ${errors.length} are listed`
      : `mend the ${plural(faultCount, 'fault')} listed`;
  throw new Problem('invalid-content', `This ${noun} cannot be used; ${mend}.`, { errors });
}

function reportBook(
  { id, content }: StoredContent<RecipeBook>,
  warnings: Fault[],
): RecipeBookReport {
  const { entries, reachableDepth } = catalogOf(content);
  return { id, materials: entries.map(bookMaterial), reachableDepth, warnings };
}

const reportBank = (
  { id, content }: StoredContent<ItemBank>,
  warnings: Fault[],
): ItemBankReport => ({
  id,
  count: content.descriptions.length,
  warnings,
});
