import { formatList, formatRules } from '../kit/briefing';
import { guide, MERGE } from './guide';
import type { RecipeBook, SubnauticaView } from './types';

const MERGING =
  'Search for raw materials and merge them in pairs, by the recipes below, into advanced ' +
  'materials and unique equipment. A merge uses up its ingredients, but never a unique. You can ' +
  'hold one of each unique, and your depth is the sum of their boosts, given in metres.';

const BIOMES =
  'Each raw material lies in just one biome, you learn which by searching them, and the deeper ' +
  'ones open as your depth grows.';

const SEARCH = {
  move: 'search',
  description: 'Finds one raw material, each as likely as any other.',
};

const searchIn = (biome: string) => ({
  move: `search ${biome}`,
  description:
    'Finds one of the raw materials of an open biome, given by name or number, each as likely ' +
    'as any other.',
});

export function briefing({ materials }: RecipeBook, { options, biomes }: SubnauticaView): string {
  const raws = materials.filter(({ type }) => type === 'raw');
  const made = materials.filter(({ type }) => type !== 'raw');
  const [biome] = biomes ?? [];
  const [example] = made;
  const rules = [MERGING, `Reach a depth of ${options.goalDepth} m to win.`, biome && BIOMES];
  const moves = [
    biome ? searchIn(biome.name) : SEARCH,
    ...(example ? [{ ...MERGE, move: `merge ${example.ingredients.join(' + ')}` }] : []),
  ];
  const recipes = made.map(({ name, type, ingredients, boost }) => {
    const gain = type === 'unique' ? ` (+${boost} m)` : '';
    return `${name} = ${ingredients.join(' + ')}${gain}`;
  });
  return formatRules({ ...guide, rules: rules.filter(Boolean).join(' '), moves }, [
    `Raw materials: ${raws.map(({ name }) => name).join(', ')}`,
    ...formatList('Recipes:', recipes),
  ]);
}
