import type { StoredContent } from '../../content/built-in';
import type { Fault } from '../../contract/problem';
import type { GameDefinition, JsonSchema } from '../../engines/kit';
import { rulesVersionOf } from '../../engines/kit/definition';
import { withDefaults } from '../../engines/kit/options';
import type { BuiltInGame } from '../../engines/registry';
import { Validator, type Check } from '../../json-schema/validator';

const validator = new Validator();

/** A mistyped option is refused, unless the game's schema says otherwise. */
export const optionsSchemaOf = ({ options }: GameDefinition): JsonSchema => ({
  type: 'object',
  properties: {},
  additionalProperties: false,
  ...options,
});

/** One version of one game's rules, as a server holds it. */
export class Kind {
  readonly name: string;
  readonly rulesVersion: number;
  readonly stateVersion: number;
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
    this.check = validator.checkFor(optionsSchemaOf(definition));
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

  /** The faults are named from `field` down. */
  checkOptions(options: unknown, field: string): Fault[] {
    return this.check(withDefaults(this.definition.options, options), field, Infinity);
  }
}
