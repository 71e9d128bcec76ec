import type { Material } from '../../engines/subnautica/types';
import { record, type Schema } from '../../json-schema/schema';
import { type Report, Unreadable } from '../report';
import { firstFaultIn } from '../shape';
import { tidyUntrusted } from '../stored-text';
import { checkBoost, readType } from './cells';
import { type Draft, MAX_MATERIALS } from './draft';
import { tooManyMaterials } from './table';

/** Lines are those of the CSV export, where a header comes first. */
const FIRST_LINE = 2;

const bookFault = firstFaultIn(record({ materials: { type: 'array' } }));

const materialFault = firstFaultIn(
  record({
    name: { type: 'string' },
    type: { type: 'string' },
    ingredients: { type: 'array', maxItems: 2, items: { type: 'string' } },
    boost: { type: 'number' },
  } satisfies Record<keyof Material, Schema>),
);

export function draftsOfJson(json: unknown, report: Report): Draft[] {
  const fault = bookFault(json, 'content');
  if (fault) throw new Unreadable(fault.message);
  const { materials } = json as { materials: unknown[] };
  if (materials.length > MAX_MATERIALS) throw tooManyMaterials();
  return materials.map((material, index) => toDraft(material, index, report));
}

function toDraft(json: unknown, index: number, report: Report): Draft {
  const line = FIRST_LINE + index;
  const fault = materialFault(json, `content.materials[${index}]`);
  if (fault) throw new Unreadable(fault.message, line);
  const { name, type, ingredients, boost } = json as Material;
  return {
    line,
    name: tidyUntrusted(name),
    type: readType(tidyUntrusted(type), line, report),
    ingredients: ingredients.map(tidyUntrusted),
    boost: checkBoost(boost, String(boost), line, report),
  };
}
