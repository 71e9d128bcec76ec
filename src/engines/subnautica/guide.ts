export const MERGE = {
  move: 'merge Quartz + Quartz',
  aliases: ['merge 7 + 7', 'merge 7 7'],
  description:
    'Merges two materials, by name or number, in either order. The pair must have a recipe, ' +
    'you must hold both, and the result must not be a unique that you already have.',
};

export const guide = {
  title: 'Subnautica',
  rules:
    'Search for raw materials and merge them in pairs, by the recipes of a book, into advanced ' +
    'materials and unique equipment. A merge uses up its ingredients, but never a unique. You ' +
    'can hold one of each unique, and your depth is the sum of their boosts. Reach the goal ' +
    'depth to win. With biomes, each raw material lies in just one biome, you learn which by ' +
    'searching them, and the deeper ones open as your depth grows.',
  defaultPlayerName: 'Diver',
  moves: [
    {
      move: 'search',
      aliases: [],
      description:
        'Finds one raw material, each as likely as any other. Always allowed, unless the game has biomes.',
    },
    {
      move: 'search Kelp Forest',
      aliases: ['search 2'],
      description:
        'With biomes: finds one of the raw materials of an open biome, given by name or number, ' +
        'each as likely as any other.',
    },
    MERGE,
  ],
  legend: [],
  refusals: [
    'unknown-move',
    'unknown-material',
    'no-recipe',
    'not-enough',
    'already-built',
    'unknown-biome',
    'too-deep',
  ],
  schemas: {
    events: {
      started: {},
      'material-found': { required: ['material'], properties: { biome: {} } },
      'materials-merged': { required: ['first', 'second', 'material'] },
      'material-built': { required: ['material', 'depth'] },
      'biome-opened': { required: ['biome'] },
      won: {},
    },
  },
};
