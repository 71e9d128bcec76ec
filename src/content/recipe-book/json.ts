import { hasFields, isList, isTextList } from '../json-shape';
import { type Report, Unreadable } from '../report';
import { tidyUntrusted } from '../stored-text';
import { checkBoost, readType } from './cells';
import { type Draft, MAX_MATERIALS } from './draft';
import { tooManyMaterials } from './table';

/** Lines are those of the CSV export, where a header comes first. */
const FIRST_LINE = 2;

export function draftsOfJson(json: unknown, report: Report): Draft[] {
  if (!hasFields(json, 'materials') || !isList(json.materials)) {
    throw new Unreadable('A recipe book must be an object with only "materials", a list.');
  }
  if (json.materials.length > MAX_MATERIALS) throw tooManyMaterials();
  return json.materials.map((material, index) => toDraft(material, FIRST_LINE + index, report));
}

function toDraft(json: unknown, line: number, report: Report): Draft {
  if (
    !hasFields(json, 'name', 'type', 'ingredients', 'boost') ||
    typeof json.name !== 'string' ||
    typeof json.type !== 'string' ||
    typeof json.boost !== 'number' ||
    !isTextList(json.ingredients) ||
    json.ingredients.length > 2
  ) {
    throw new Unreadable(
      'A material must have only "name" and "type" (texts), "ingredients" (up to two texts) and "boost" (a number).',
      line,
    );
  }
  return {
    line,
    name: tidyUntrusted(json.name),
    type: readType(tidyUntrusted(json.type), line, report),
    ingredients: json.ingredients.map(tidyUntrusted),
    boost: checkBoost(json.boost, String(json.boost), line, report),
  };
}
