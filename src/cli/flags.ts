// Flags of the commands that play games.
import { InvalidArgumentError, Option } from 'commander';
import type { JsonSchema } from '../engines/kit';
import type { Schema } from '../json-schema/schema';
import { branchesOf, mapValues, valuesOf } from '../json-schema/subschemas';
import { optionsSchemaOf } from '../services/kinds/kind';
import { wholeNumber } from './settings';

export const TOKEN_VARIABLE = 'PARLOR_TOKEN';

/** A game's options as they were typed, by name. */
export type TypedOptions = Readonly<Record<string, string>>;

function serverUrl(text: string): string {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (!url || !/^https?:$/.test(url.protocol) || url.href !== url.origin + url.pathname) {
    throw new InvalidArgumentError(
      'It must be like http://localhost:3000 or https://a.example/parlor, with no user or query.',
    );
  }
  return url.href.replace(/\/+$/, '');
}

export const serverFlag = (help: string) => new Option('--server <url>', help).argParser(serverUrl);

export const tokenFlag = () =>
  new Option('--token <token>', "a player's token").env(TOKEN_VARIABLE);

export const idOf = (noun: string) => (text: string) => {
  if (/^\w+$/.test(text)) return text;
  throw new InvalidArgumentError(`It must be a ${noun}'s id, like ${noun}_….`);
};

export const difficultyFlag = () =>
  new Option('--difficulty <level>', "one of the game's presets, such as hard");

export const maxTurnsFlag = () =>
  new Option('--max-turns <number>', 'the game ends at this turn').argParser(
    wholeNumber(1, 20_000),
  );

export const optionFlag = () =>
  new Option('--option <name=value>', "one of the game's options; may be repeated").argParser(
    (text, earlier: TypedOptions | undefined) => {
      const [, name, value = ''] = /^([^=]+)=(.*)$/s.exec(text) ?? [];
      if (!name) throw new InvalidArgumentError('It must be a name and a value, like clues=true.');
      return { ...earlier, [name.trim()]: value.trim() };
    },
  );

/** Gives each value the type that the schema wants. Checking it is left to whoever starts the game. */
export function parseOptions(typed: TypedOptions, options: JsonSchema | undefined) {
  const { properties = {} } = optionsSchemaOf({ options });
  return mapValues(typed, (text, name) => parseValue(text, properties[name] ?? {}));
}

function parseValue(text: string, schema: Schema): unknown {
  const branches = branchesOf(schema).filter(({ type }) => type !== 'null');
  const isListed = branches.some((branch) => valuesOf(branch)?.includes(text));
  if (isListed || branches.every(({ type }) => type === 'string')) return text;
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}
