import { at, minBy } from '../../common/lists';
import { paths } from '../kit';
import type { Position, Random } from '../kit';
import type { Cell, FloorPlan } from './floor-plan';
import { COMPASS } from './moves';

/** Where everything lies, before it is decided which thing is which. */
export interface Placement {
  readonly robot: Cell;
  readonly keys: Cell[];
  /** In reading order. */
  readonly things: Cell[];
}

/** Places the items and two things more, to be the kitten and the teleporter. */
export function placeInRooms(plan: FloorPlan, items: number, random: Random): Placement {
  const rooms = plan.rooms.map((room) => {
    const floor = plan.floorOf(room);
    const drawn = random.sample(floor, 3);
    // The landing stays empty. A robot with the teleporter gets no spare keys, so a room too
    // full to land in could be shut to it for good.
    const [key, item, landing] = [at(drawn, 0), at(drawn, 1), at(drawn, 2)];
    return { key, item, landing, free: floor.filter((cell) => !drawn.includes(cell)) };
  });
  const free = rooms.flatMap((room) => room.free);
  const scattered = random.sample(free, items - rooms.length + 2);
  return {
    robot: random.pick(rooms).landing,
    keys: rooms.map(({ key }) => key),
    things: inReadingOrder([...rooms.map(({ item }) => item), ...scattered]),
  };
}

/** Places the items and one thing more, to be the kitten. */
export function placeInTheOpen(plan: FloorPlan, items: number, random: Random): Placement {
  const floor = plan.floorOf(0);
  const things = inReadingOrder(random.sample(floor, items + 1));
  // Solid things can cut a crowded floor into pockets, and a small one would make a poor game.
  const widest = minBy(clearings(plan, floor, new Set(things)), ({ length }) => -length);
  return { robot: random.pick(widest ?? []), keys: [], things };
}

/** Every floor cell that the robot can stand on or bump into, where things are solid. */
export function cellsInReach(plan: FloorPlan, start: Cell, things: ReadonlySet<Cell>): Set<Cell> {
  const isClear = (to: Position) => plan.isFloor(to) && !things.has(plan.cellAt(to));
  const reached = new Set([start]);
  for (const { to } of paths(plan.positionOf(start), COMPASS, isClear)) {
    if (plan.isFloor(to)) reached.add(plan.cellAt(to));
  }
  return reached;
}

function* clearings(plan: FloorPlan, floor: Cell[], things: ReadonlySet<Cell>): Generator<Cell[]> {
  const unvisited = new Set(floor.filter((cell) => !things.has(cell)));
  for (const start of unvisited) {
    const clearing = [...cellsInReach(plan, start, things)].filter((cell) => !things.has(cell));
    for (const cell of clearing) unvisited.delete(cell);
    yield clearing;
  }
}

const inReadingOrder = (cells: Cell[]) => cells.sort((a, b) => a - b);
