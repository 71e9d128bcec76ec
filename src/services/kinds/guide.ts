import type { KindGuide, OptionGuide, Preset } from '../../contract/kinds';
import type { GameDefinition } from '../../engines/kit';
import { defaultNameOf } from '../../engines/kit/definition';
import { QUIT } from '../../engines/kit/rules';
import type { Schema } from '../../json-schema/schema';
import { optionsSchemaOf, type Kind } from './kind';

export const presetsOf = ({ presets }: GameDefinition): Preset[] =>
  Object.entries({ normal: {}, ...presets }).map(([difficulty, preset]) => ({
    difficulty,
    options: {},
    ...preset,
  }));

export function defaultInWords(option: Schema): string {
  const { default: value = 'none', 'x-default': words } = option;
  return words ?? (typeof value === 'string' ? value : JSON.stringify(value));
}

export function presentGuide({ name, rulesVersion, definition }: Kind): KindGuide {
  const { title, rules, moves = [], legend = [], seats } = definition;
  const optionsSchema = optionsSchemaOf(definition);
  const options = Object.entries(optionsSchema.properties ?? {}).map(
    ([name, option]): OptionGuide => ({
      name,
      description: option.description ?? '',
      default: defaultInWords(option),
    }),
  );
  return {
    kind: name,
    rulesVersion,
    title,
    rules,
    defaultPlayerName: defaultNameOf(definition),
    moves: [...moves, QUIT].map(({ move, aliases = [], description }) => ({
      move,
      aliases: [...aliases],
      description,
    })),
    legend: [...legend],
    options,
    optionsSchema: { ...optionsSchema },
    presets: presetsOf(definition),
    hasHints: definition.hint !== undefined || definition.sampleState !== undefined,
    hasBotLevels: seats !== undefined && definition.sampleState !== undefined,
    hasBoard: definition.board !== undefined,
    seats,
  };
}
