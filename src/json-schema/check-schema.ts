import { Ajv } from 'ajv';
import { distance } from 'fastest-levenshtein';
import { compilerFor } from './compile';
import { normalize } from './normalize';
import { allSubschemas } from './subschemas';

const KEYWORDS = [
  ...['type', 'enum', 'const', 'nullable', 'title', 'description', 'default', 'example'],
  ...['examples', 'minimum', 'maximum', 'exclusiveMinimum', 'exclusiveMaximum', 'multipleOf'],
  ...['format', 'pattern', 'minLength', 'maxLength', 'items', 'additionalItems', 'prefixItems'],
  ...['minItems', 'maxItems', 'uniqueItems', 'contains', 'minContains', 'maxContains'],
  ...['properties', 'required', 'additionalProperties', 'patternProperties', 'propertyNames'],
  ...['minProperties', 'maxProperties', 'allOf', 'anyOf', 'oneOf'],
];

/** Knows the schema of schemas. */
let ajv: Ajv | undefined;

/** Throws if a game's schema is not sound. */
export function checkSchema(written: object): void {
  if ('safeParse' in written) throw new Error('it is zod’s own; give z.toJSONSchema(schema)');
  const schema = normalize(written);
  for (const key of allSubschemas(schema).flatMap((part) => Object.keys(part))) {
    const meant = keywordMeantBy(key);
    if (meant)
      throw new Error(`there is no keyword "${key}"; write ${meant}, or x-${key} for a note`);
  }
  ajv ??= new Ajv({ validateFormats: false });
  const { $defs: definitions = {}, ...rest } = schema;
  if (!ajv.validateSchema({ ...rest, definitions })) {
    throw new Error(ajv.errorsText(ajv.errors, { dataVar: 'schema' }));
  }
  compilerFor({}, true, 'game')(schema);
}

/** Any other key is a note, as zod's `meta` and TypeBox's options may add. */
function keywordMeantBy(key: string): string | undefined {
  if (KEYWORDS.includes(key) || key.startsWith('x-')) return undefined;
  const typed = key.toLowerCase().replace(/^(min|max)$/, '$1imum');
  const letters = (word: string) => Array.from(word.toLowerCase()).sort().join('');
  return KEYWORDS.find(
    (keyword) => distance(typed, keyword.toLowerCase()) <= 1 || letters(typed) === letters(keyword),
  );
}
