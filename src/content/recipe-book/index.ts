import type { RecipeBook } from '../../engines/subnautica/types';
import type { ContentFormat } from '../format';
import { reading } from '../report';
import { draftsOfCsv } from './csv';
import { draftsOfJson } from './json';
import { toBook } from './rules';

export { formatRecipeBook } from './csv';

export const recipeBookFormat: ContentFormat<RecipeBook> = {
  noun: 'recipe book',
  idPrefix: 'book',
  builtInFile: 'materials.csv',
  parse: (file) => reading((report) => toBook(draftsOfCsv(file, report), report)),
  check: (json) => reading((report) => toBook(draftsOfJson(json, report), report, true)),
};
