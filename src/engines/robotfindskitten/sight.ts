import { at } from '../../common/lists';
import { symbolAt } from '../kit';
import type { Position } from '../kit';
import { hasFlag, withFlag } from './flags';
import type { Flags } from './flags';
import type { FloorPlan } from './floor-plan';
import { planOf } from './state';
import type { Layout, State } from './state';
import { UNSEEN } from './symbols';
import type { Floor } from './types';

/** A doorway counts as both of its rooms, so that no step is taken blind. */
export function lookAround(layout: Layout, state: State): State {
  if (!state.roomsVisited) return state;
  const rooms = planOf(layout).roomsAt(state.robot);
  return { ...state, roomsVisited: rooms.reduce(withFlag, state.roomsVisited) };
}

/** The part of a view that lies in those rooms and their walls. */
export function keepToRooms(plan: FloorPlan, rooms: Flags, whole: Floor): Floor {
  const grid = whole.grid.map(({ length }) => UNSEEN.repeat(length));
  for (const room of plan.rooms.filter((room) => hasFlag(rooms, room))) {
    const [from, to] = plan.boundsOf(room);
    for (let y = from.y; y <= to.y; y++) {
      const [row, shown] = [at(grid, y), at(whole.grid, y).slice(from.x, to.x + 1)];
      grid[y] = row.slice(0, from.x) + shown + row.slice(to.x + 1);
    }
  }
  const isSeen = (place: Position) => symbolAt(grid, place) !== UNSEEN;
  return { ...whole, grid, doors: whole.doors.filter(isSeen), things: whole.things.filter(isSeen) };
}
