import { types } from 'node:util';
import type { GameDefinition, JsonSchema } from '../../engines/kit';
import { rulesVersionOf } from '../../engines/kit/definition';
import { demand, isCode } from '../../engines/kit/faults';
import { RESERVED_CODES, RESERVED_NAMES } from '../../engines/kit/reserved';
import { checkSchema } from '../../json-schema/check-schema';
import type { Schema } from '../../json-schema/schema';
import { Validator } from '../../json-schema/validator';
import { Kind, partialOptionsSchemaOf } from './kind';

const NEEDED_HOOKS = ['start', 'play', 'view', 'legalMoves', 'render'] as const;
const OPTIONAL_HOOKS = [
  'renderCompact',
  'prompt',
  'hint',
  'progress',
  'describeMove',
  'activeSeats',
  'leave',
  'briefing',
  'board',
  'sampleState',
  'openMoves',
  'sampleMove',
  'defaultMove',
  'teams',
  'describeEvent',
] as const;
export const HOOKS = [...NEEDED_HOOKS, ...OPTIONAL_HOOKS];

const text = { type: 'string', minLength: 1 };
const object = { type: 'object' };
const whole = (minimum: number, maximum: number) => ({ type: 'integer', minimum, maximum });
const listOf = (items: object) => ({ type: 'array', items });
const fields = (properties: object, ...required: string[]) => ({
  ...object,
  properties,
  required,
  additionalProperties: false,
});

const validator = new Validator();
const checkShape = validator.checkFor(
  fields(
    {
      name: { ...text, maxLength: 40 },
      title: text,
      rules: text,
      rulesVersion: whole(1, 1e9),
      defaultPlayerName: { type: 'string', format: 'stored-name' },
      options: object,
      presets: {
        ...object,
        additionalProperties: fields({ options: object, maxTurns: whole(1, 20_000) }),
      },
      seats: fields({ min: whole(2, 8), max: whole(2, 8) }, 'min', 'max'),
      moves: listOf(
        fields({ move: text, aliases: listOf(text), description: text }, 'move', 'description'),
      ),
      legend: listOf(fields({ symbol: text, meaning: text }, 'symbol', 'meaning')),
      progressMeaning: text,
      refusals: listOf(text),
      schemas: fields({ view: object, events: { ...object, additionalProperties: object } }),
      stateUpgrades: listOf({}),
      search: fields({
        scale: { type: 'number', minimum: 0.001, maximum: 10 },
        playoutTurns: whole(0, 20_000),
      }),
      ...Object.fromEntries(HOOKS.map((hook) => [hook, {}])),
    },
    'name',
    'title',
    'rules',
  ) as Schema,
);

/** Throws one line, about the first thing that keeps these games from being served together. */
export function checkDefinitions(definitions: readonly GameDefinition[]): void {
  const seen = new Set<string>();
  for (const definition of definitions) {
    checkDefinition(definition);
    const { name } = definition;
    const version = `${name} with rulesVersion ${rulesVersionOf(definition)}`;
    demand(!RESERVED_NAMES.includes(name), `The game name "${name}" is reserved; choose another.`);
    demand(!seen.has(version), `Two games are named ${version}; rename one, or load it once.`);
    seen.add(version);
  }
}

export function checkDefinition(definition: GameDefinition): void {
  const given: unknown = definition;
  demand(typeof given === 'object' && given, 'A game must be the object that defineGame gives.');
  try {
    checkFields(definition);
    checkSchemas(definition);
  } catch (cause) {
    const which = typeof definition.name === 'string' ? `The game "${definition.name}"` : 'A game';
    throw new Error(`${which} cannot be loaded: ${(cause as Error).message}`, { cause });
  }
}

function checkFields(definition: GameDefinition) {
  const [fault] = checkShape(definition);
  demand(!fault, fault?.message ?? '');
  const { name, seats, presets = {}, refusals = [], stateUpgrades = [] } = definition;
  demand(isCode(name), 'name must be a lower-case letter, then such letters, digits or hyphens.');

  const given = OPTIONAL_HOOKS.filter((hook) => definition[hook] !== undefined);
  for (const hook of [...NEEDED_HOOKS, ...given]) {
    demand(typeof definition[hook] === 'function', `${hook} must be a function.`);
    // Nothing would await it, so its first throw would end the process.
    demand(!types.isAsyncFunction(Reflect.get(definition, hook)), `${hook} cannot be async.`);
  }
  const upgrades: unknown[] = [...stateUpgrades];
  demand(
    upgrades.every((one) => typeof one === 'function'),
    'stateUpgrades must be functions.',
  );
  demand(!seats === !definition.activeSeats, 'seats and activeSeats go together; give both.');
  for (const hook of ['leave', 'teams', 'defaultMove'] as const) {
    demand(seats ?? !definition[hook], `${hook} is for a game with seats.`);
  }
  demand(
    !definition.openMoves === !definition.sampleMove,
    'openMoves and sampleMove go together; give both.',
  );
  demand(!seats || seats.min <= seats.max, 'seats.min must not be above seats.max.');
  demand(
    !('normal' in presets),
    'presets cannot have normal, which is the game with its defaults.',
  );
  const taken = refusals.find((code) => RESERVED_CODES.includes(code));
  demand(!taken, `the code "${taken ?? ''}" is the server's own; choose another.`);
}

function checkSchemas(definition: GameDefinition) {
  const { options = {}, presets = {}, schemas = {} } = definition;
  const named: Record<string, JsonSchema> = {
    options,
    view: schemas.view ?? {},
    ...schemas.events,
  };
  for (const [name, schema] of Object.entries(named)) {
    try {
      checkSchema(schema);
    } catch (cause) {
      throw new Error(`the schema of ${name} is wrong: ${(cause as Error).message}`, { cause });
    }
  }
  const partial = partialOptionsSchemaOf(definition);
  demand(partial.type === 'object', 'options must be the schema of an object.');

  // A request may give what the defaults or a preset leave out.
  const kind = new Kind({ ...definition, options: partial as JsonSchema });
  const [fault] = [
    ...kind.checkStoredOptions({}, 'the default of options'),
    ...Object.entries(presets).flatMap(([difficulty, preset]) =>
      kind.checkStoredOptions(preset.options ?? {}, `presets.${difficulty}.options`),
    ),
  ];
  demand(!fault, fault?.message ?? '');
}
