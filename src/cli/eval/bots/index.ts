import { at } from '../../../common/lists';
import type { GameDefinition } from '../../../engines/kit';
import type { BotSource, EvalSettings } from '../settings';
import type { Setup } from '../setup';
import { BotFailure, BUILT_IN_BOTS, type Bot } from './bot';
import { CommandBot } from './command';
import { namesOf } from './labels';
import { ModuleBot } from './module';

export interface NamedBot {
  readonly name: string;
  readonly bot: Bot;
}

const opened = new Set<NamedBot>();

/** Starts one copy of each bot. */
export async function openBots({ bots, botTimeout }: EvalSettings, setup?: Setup) {
  const named = namesOf(bots).map((name, index): NamedBot => ({
    name,
    bot: botFrom(at(bots, index), botTimeout, setup),
  }));
  for (const one of named) opened.add(one);
  for (const { name, bot } of named) {
    if (!(bot instanceof ModuleBot)) continue;
    await bot.start().catch((error: unknown) => {
      if (!(error instanceof BotFailure)) throw error;
      throw new Error(`Cannot load the bot ${name}: it ${error.message}`);
    });
  }
  return named;
}

/** Stops every bot that was opened. */
export function stopBots(): void {
  for (const { bot } of opened) bot.stop?.();
}

const builtInNames = ({ bots }: EvalSettings) =>
  bots.flatMap(({ type, source }) => (type === 'bot' && isBuiltIn(source) ? source : []));

export const usesHints = (settings: EvalSettings): boolean =>
  builtInNames(settings).includes('hints');

export const usesRandom = (settings: EvalSettings): boolean =>
  builtInNames(settings).includes('random');

export const usesSearch = (settings: EvalSettings): boolean =>
  builtInNames(settings).some((name) => name.startsWith('search:'));

export function checkSearchable(definition: GameDefinition): void {
  if (definition.sampleState) return;
  const { name } = definition;
  throw new Error(`The game ${name} has no sampleState, which a search needs; choose another bot.`);
}

const isBuiltIn = (name: string): name is keyof typeof BUILT_IN_BOTS =>
  Object.hasOwn(BUILT_IN_BOTS, name);

function botFrom({ type, source }: BotSource, botTimeout: number, setup?: Setup): Bot {
  if (type === 'command') return new CommandBot(source, botTimeout);
  if (isBuiltIn(source)) return BUILT_IN_BOTS[source];
  if (source.startsWith('search:')) {
    throw new Error(`There is no bot ${source}; choose search:1, search:2 or search:3.`);
  }
  return new ModuleBot(source, botTimeout, setup);
}
