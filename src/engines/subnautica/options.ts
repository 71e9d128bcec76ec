import type { OptionsOf } from '../kit';

const startingMaterial = {
  title: 'StartingMaterial',
  description:
    "A material that the diver starts with. Give either `material` or `name`. An item of a game's or a diver's `inventory` can be sent as it is.",
  type: 'object',
  required: ['quantity'],
  additionalProperties: false,
  properties: {
    material: {
      description: "The material's name, in any letter case, or its number in the book.",
      anyOf: [
        { type: 'string', format: 'text', minLength: 1, maxLength: 200 },
        {
          type: 'integer',
          format: 'int64',
          minimum: Number.MIN_SAFE_INTEGER,
          maximum: Number.MAX_SAFE_INTEGER,
        },
      ],
    },
    quantity: {
      type: 'integer',
      format: 'int32',
      minimum: 1,
      maximum: 1_000_000_000,
      description: 'How many the diver holds. For a unique material, it must be 1.',
    },
    name: {
      type: 'string',
      format: 'text',
      minLength: 1,
      maxLength: 200,
      description: "The material's name, in place of `material`.",
    },
    number: {
      type: 'integer',
      format: 'int32',
      description: 'Ignored, since the book decides it.',
    },
    type: {
      type: 'string',
      enum: ['raw', 'advanced', 'unique'],
      description: 'Ignored, since the book decides it.',
    },
  },
} as const;

export const options = {
  type: 'object',
  properties: {
    recipeBookId: {
      type: 'string',
      maxLength: 100,
      description: 'The id of an uploaded recipe book.',
      'x-default': 'the built-in book, whose id is `default`',
    },
    goalDepth: {
      type: 'integer',
      format: 'int32',
      minimum: 1,
      maximum: 1_000_000_000,
      description: 'The depth that wins, in metres, from 1 to what the book can reach.',
      'x-default': '1000, or all that the book can reach where that is less',
    },
    inventory: {
      type: 'array',
      items: startingMaterial,
      maxItems: 1000,
      description:
        'The materials that the diver starts with: a list of {material, quantity}, or the `inventory` of another game or diver.',
      'x-default': 'empty',
    },
    diverId: {
      type: 'string',
      maxLength: 100,
      description:
        'A saved diver, whose name, inventory, book and goal the game starts from. It cannot be ' +
        'given with `recipeBookId` or `inventory`.',
    },
    biomes: {
      type: 'boolean',
      description: 'Whether the raw materials are dealt among biomes, which are searched by name.',
      'x-default': 'false',
    },
  },
} as const;

export type SubnauticaOptions = OptionsOf<typeof options>;
