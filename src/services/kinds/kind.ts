import type { StoredContent } from '../../content/built-in';
import type { Fault } from '../../contract/problem';
import type { GameDefinition } from '../../engines/kit';
import { rulesVersionOf } from '../../engines/kit/definition';
import { withDefaults } from '../../engines/kit/options';
import type { BuiltInGame } from '../../engines/registry';
import { normalize } from '../../json-schema/normalize';
import { dropNulls } from '../../json-schema/nulls';
import { closedObject, flattened } from '../../json-schema/objects';
import type { Schema } from '../../json-schema/schema';
import { mapSubschemas } from '../../json-schema/subschemas';
import { gameValidator, type Check } from '../../json-schema/validator';

export const optionsSchemaOf = ({ options = {} }: Pick<GameDefinition, 'options'>): Schema =>
  closedObject(normalize(options));

/** For options that are not yet whole: those of a preset, or those that are laid over one. */
export function partialOptionsSchemaOf(definition: GameDefinition): Schema {
  const { required, ...schema } = flattened(optionsSchemaOf(definition));
  return schema;
}

/** One version of one game's rules, as a server holds it. */
export class Kind {
  readonly name: string;
  readonly rulesVersion: number;
  readonly stateVersion: number;
  private readonly optionsSchema: Schema;
  private readonly check: Check;
  private readonly byContent = new WeakMap<StoredContent, GameDefinition>();

  constructor(
    /** For a built-in game, with the built-in content. */
    readonly definition: GameDefinition,
    /** Where a built-in game's content comes from, if it has any. */
    readonly builtIn?: BuiltInGame & { readonly content: StoredContent },
    readonly isBuiltIn = builtIn !== undefined,
  ) {
    this.name = definition.name;
    this.rulesVersion = rulesVersionOf(definition);
    this.stateVersion = (definition.stateUpgrades?.length ?? 0) + 1;
    this.optionsSchema = optionsSchemaOf(definition);
    this.check = gameValidator.checkFor(this.optionsSchema);
    if (builtIn) this.byContent.set(builtIn.content, definition);
  }

  definitionFor(content?: StoredContent): GameDefinition {
    if (!content || !this.builtIn) return this.definition;
    let definition = this.byContent.get(content);
    if (!definition)
      this.byContent.set(content, (definition = this.builtIn.define(content.content as never)));
    return definition;
  }

  /** The id of the content that these options ask for, if they can and do. */
  contentIdIn(options: object): string | undefined {
    const option = this.builtIn?.option;
    return option === undefined ? undefined : (options as Partial<Record<string, string>>)[option];
  }

  /** Removes each `null` that stands for an option left out. */
  dropNulls(options: unknown): void {
    dropNulls(options, { ...this.optionsSchema, required: [] });
  }

  /** The faults are named from `field` down. */
  checkOptions(options: unknown, field: string, check = this.check): Fault[] {
    const whole = withDefaults(this.definition.options, options);
    // To find every fault in a union that contains itself can take twice as long for each level.
    const bytes = this.optionsSchema.$defs ? Infinity : JSON.stringify(whole).length;
    return check(whole, field, bytes);
  }

  /** For those of a replay or a definition, which an earlier release may have taken. */
  checkStoredOptions(options: unknown, field: string): Fault[] {
    const check = gameValidator.checkFor(withStoredNames(this.optionsSchema));
    return this.checkOptions(options, field, check);
  }
}

const withStoredNames = (schema: Schema): Schema => ({
  ...mapSubschemas(schema, withStoredNames),
  ...(schema.format === 'name' && { format: 'stored-name' }),
});
