import { ALIASES, DIRECTIONS } from './moves';
import { DOOR, FLOOR, KEY, ROBOT, UNSEEN, WALL } from './symbols';

export const guide = {
  title: 'robotfindskitten',
  rules:
    'You are a robot, and one of the things on the grid is a kitten. Step on it to win; there is ' +
    'no way to lose. Things look alike until you touch them, and most are items with a ' +
    'description to read. In rooms mode you walk over items, every room has a key, a locked door ' +
    'costs one key and then stays open, and one thing is a teleporter. If you run out of keys ' +
    'with no way on, a spare appears. Classic mode is one open room with no doors, keys or ' +
    'teleporter, where moving into an item examines it and leaves you in place. With sight ' +
    '"visited", a room is shown once you enter it or its doorway. With clues, each item also ' +
    'tells its distance from the kitten: columns plus rows, whatever is in the way.',
  defaultPlayerName: 'R.O.B.',
  moves: [
    ...DIRECTIONS.map((move) => ({
      move,
      aliases: [ALIASES[move]],
      description: `Takes one step ${move}. A wall stops it, as does a locked door without a key.`,
    })),
    {
      move: 'teleport',
      aliases: [ALIASES.teleport],
      description: 'Jumps to a random empty cell. Needs the teleporter, and does not use it up.',
    },
  ],
  legend: [
    { symbol: ROBOT, meaning: 'the robot' },
    { symbol: WALL, meaning: 'a wall' },
    { symbol: DOOR, meaning: 'a locked door' },
    { symbol: KEY, meaning: 'a key' },
    { symbol: FLOOR, meaning: 'the floor, or an open door' },
    { symbol: UNSEEN, meaning: 'not seen yet' },
    { symbol: 'other', meaning: 'a thing: an item, the kitten or the teleporter' },
  ],
  refusals: ['unknown-move', 'blocked', 'door-locked', 'no-teleporter'],
  schemas: {
    events: {
      started: {},
      moved: { required: ['from', 'to'] },
      'item-examined': { required: ['position'], properties: { distance: {} } },
      'key-found': { required: ['position'] },
      'door-opened': { required: ['position'] },
      'teleporter-found': { required: ['position'] },
      'spare-key-dropped': { required: ['position'] },
      teleported: { required: ['from', 'to'] },
      'kitten-found': { required: ['position'] },
    },
  },
};
