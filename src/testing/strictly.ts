import type { GameDefinition } from '../engines/kit';
import { checkJson, demand } from '../engines/kit/faults';

const MAY_GIVE_NOTHING = ['teams', 'defaultMove', 'describeEvent'];

/** The same game, but each hook gets its data by way of JSON, must leave it be, and must give JSON. */
export function strictly(definition: GameDefinition): GameDefinition {
  const watch =
    (name: string, hook: (argument: object) => unknown) =>
    ({ random, ...data }: { random?: unknown }) => {
      const before = JSON.stringify(data);
      const copy = JSON.parse(before) as object;
      const result = hook.call(definition, { ...copy, random });
      demand(JSON.stringify(copy) === before, 'it changed what it was given');
      if (result !== undefined || !MAY_GIVE_NOTHING.includes(name)) checkJson(result, 'the result');
      return result;
    };
  const fields = Object.entries(definition).map(([name, field]: [string, unknown]) => [
    name,
    typeof field === 'function' ? watch(name, field as (argument: object) => unknown) : field,
  ]);
  return Object.fromEntries(fields) as GameDefinition;
}
