import { draw } from '../kit';
import type { ItemBank } from './bank';
import { formatClues } from './clues';
import { hasFlag } from './flags';
import { sceneryOf } from './scenery';
import { KITTEN, planOf } from './state';
import type { Layout, State } from './state';
import { COMPACT_DASH, COMPACT_UNSEEN, ROBOT, UNSEEN } from './symbols';
import type { RobotfindskittenView } from './types';

export function view(bank: ItemBank, layout: Layout, state: State): RobotfindskittenView {
  const { options, grid: bare, doors, things, examined } = sceneryOf(bank, layout, state);
  const robot = planOf(layout).positionOf(state.robot);
  const grid = [...bare];
  draw(grid, robot, ROBOT);
  const { keysHeld: keys, hasTeleporter } = state;
  const seen = { options, grid, robot, keys, hasTeleporter, doors, things, examined };
  const isFound = hasFlag(state.thingsTouched, layout.identities.indexOf(KITTEN));
  return isFound ? { ...seen, kittenName: layout.kittenName } : seen;
}

/** Half the share of things examined. The options say how many there are, so it tells no secret. */
export function progress({ options, examined, hasTeleporter }: RobotfindskittenView): number {
  const teleporters = options.mode === 'rooms' && !hasTeleporter ? 1 : 0;
  return (50 * examined.length) / (options.items + 1 + teleporters);
}

export const render = (view: RobotfindskittenView): string =>
  [...view.grid, ...(view.options.clues ? formatClues(view) : [])].join('\n');

export function renderCompact(view: RobotfindskittenView): string {
  const { sight, mode } = view.options;
  if (sight !== 'visited' || mode === 'classic') return render(view);
  const grid = view.grid.map((row) =>
    row.replaceAll(COMPACT_UNSEEN, COMPACT_DASH).replaceAll(UNSEEN, COMPACT_UNSEEN),
  );
  return render({ ...view, grid });
}

export const prompt = ({ keys, hasTeleporter }: RobotfindskittenView, playerName: string): string =>
  `${playerName} [${keys}]${hasTeleporter ? 'T' : ''}>`;
