import { formatRules } from '../kit/briefing';
import { guide } from './guide';
import { DIRECTIONS } from './moves';
import { COMPACT_UNSEEN, FLOOR, ROBOT, UNSEEN, WALL } from './symbols';
import type { RobotfindskittenSettings } from './types';

const GOAL =
  'You are a robot, and one of the things on the grid is a kitten. Step on it to win. Things ' +
  'look alike until you touch them, and most are items with a description to read.';

const ROOMS =
  'You walk over items. Every room has a key, a locked door costs one key and then stays open, ' +
  'and one thing is a teleporter. If you run out of keys with no way on, a spare appears. The ' +
  'prompt shows how many keys you hold, and T once you have the teleporter.';

const CLASSIC = 'Moving into an item examines it and leaves you in place.';

const HIDDEN_ROOMS = 'A room is shown once you enter it or its doorway.';

const CLUES =
  'Each item also tells its distance from the kitten: columns plus rows, whatever is in the ' +
  'way. x counts columns and y rows, from 0 at the top left.';

const UNSEEN_ENTRY = {
  symbol: COMPACT_UNSEEN,
  meaning: `not seen yet (${UNSEEN} in the view's grid)`,
};

const ONE_ROOM = {
  moves: DIRECTIONS.map((move) => ({
    move,
    description: `Takes one step ${move}. A wall stops it.`,
  })),
  legend: [
    { symbol: ROBOT, meaning: 'the robot' },
    { symbol: WALL, meaning: 'a wall' },
    { symbol: FLOOR, meaning: 'the floor' },
    { symbol: 'other', meaning: 'a thing: an item or the kitten' },
  ],
};

export function briefing({ mode, sight, clues }: RobotfindskittenSettings): string {
  const isClassic = mode === 'classic';
  // One room is always in sight.
  const hidesRooms = !isClassic && sight === 'visited';
  const rules = [GOAL, isClassic ? CLASSIC : ROOMS, hidesRooms && HIDDEN_ROOMS, clues && CLUES];
  return formatRules({
    ...guide,
    rules: rules.filter(Boolean).join(' '),
    legend: guide.legend.flatMap((entry) =>
      entry.symbol !== UNSEEN ? entry : hidesRooms ? UNSEEN_ENTRY : [],
    ),
    ...(isClassic && ONE_ROOM),
  });
}
