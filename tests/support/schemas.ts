const SAFE = { minimum: -Number.MAX_SAFE_INTEGER, maximum: Number.MAX_SAFE_INTEGER };
const closed = (properties, required = Object.keys(properties)) => ({
  type: 'object',
  properties,
  required,
  additionalProperties: false,
});

/** In the forms that zod 4 writes. */
const ZOD = {
  $schema: 'https://json-schema.org/draft/2020-12/schema',
  $ref: '#/$defs/Root',
  $defs: {
    Root: closed(
      {
        size: {
          default: 3,
          type: 'integer',
          minimum: 2,
          maximum: 9,
          examples: [4],
          widget: 'dial',
        },
        rate: { default: 1, type: 'number', exclusiveMinimum: 0, multipleOf: 0.1 },
        lives: { default: 5, anyOf: [{ type: 'integer', ...SAFE }, { type: 'null' }] },
        colour: { default: 'red', description: 'Of the board.', $ref: '#/$defs/A colour~1hue' },
        motto: { type: ['string', 'null'] },
        code: { type: 'string', format: 'regex', pattern: '^[\\w-.]+$' },
        at: {
          readOnly: true,
          type: 'array',
          prefixItems: [{ type: 'integer' }, { type: 'string' }],
          items: false,
          minItems: 2,
        },
        shape: {
          oneOf: [
            closed({
              is: { type: 'string', const: 'ring' },
              radius: { default: 1, type: 'number' },
            }),
            closed({ is: { type: 'string', const: 'dot' } }),
          ],
        },
        trees: {
          type: 'object',
          propertyNames: { type: 'string', maxLength: 3 },
          additionalProperties: { $ref: '#/$defs/__schema0' },
        },
      },
      ['size', 'rate', 'lives', 'colour'],
    ),
    'A colour/hue': { type: 'string', enum: ['red', 'green'] },
    __schema0: closed(
      {
        age: { default: 0, type: 'integer' },
        limbs: { type: 'array', items: { $ref: '#/$defs/__schema0' } },
      },
      ['age'],
    ),
  },
};

const SPOT = {
  $id: 'Spot',
  type: 'object',
  required: ['x'],
  properties: { x: { type: 'integer' } },
};

/** In the forms that TypeBox writes. */
const TYPEBOX = {
  allOf: [
    {
      type: 'object',
      required: ['side'],
      properties: {
        side: { default: 'a', anyOf: ['a', 'b'].map((side) => ({ const: side, type: 'string' })) },
        at: { type: 'array', items: [{ type: 'number' }, SPOT], additionalItems: false },
        none: { type: 'array', items: [], additionalItems: false },
        box: { type: 'object', properties: { wide: { type: 'integer' } } },
      },
    },
    {
      type: 'object',
      properties: {
        box: closed({ wide: { minimum: 1 }, high: { type: 'integer' } }),
        from: SPOT,
        to: { $ref: 'Spot' },
        counts: { type: 'object', patternProperties: { '^(.*)$': { type: 'number' } } },
        ones: { type: 'array', contains: { const: 1 }, minContains: 2 },
        list: { $id: 'T0', type: 'object', properties: { next: { $ref: 'T0' } } },
      },
    },
  ],
  unevaluatedProperties: false,
};

const OPENAPI = {
  type: 'object',
  properties: {
    rate: { type: 'number', minimum: 0, exclusiveMinimum: true, nullable: true, example: 2 },
  },
};

/** A game whose view and first event are its options, all three under one schema. */
const mirror = (name, schema) => ({
  name,
  title: name,
  rules: 'Say go.',
  options: schema,
  schemas: { view: schema, events: { set: schema } },
  start: ({ options }) => ({
    state: options,
    events: [{ ...options, type: 'set', message: 'Set.' }],
  }),
  play: ({ state }) => ({ state, ending: { status: 'won' } }),
  view: ({ state }) => state,
  legalMoves: () => ['go'],
  render: ({ view }) => JSON.stringify(view),
});

export const mirrors = [mirror('zod', ZOD), mirror('typebox', TYPEBOX), mirror('oas', OPENAPI)];
