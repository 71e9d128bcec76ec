import { LRUCache } from 'lru-cache';
import { at, sum } from '../../common/lists';
import type { ItemBank } from './bank';
import { clueFrom } from './clues';
import { hasFlag, sameFlags } from './flags';
import { isOnFloor, keysOnFloor } from './occupancy';
import { keepToRooms } from './sight';
import { KITTEN, planOf } from './state';
import type { Layout, State } from './state';
import { DOOR, FLOOR, KEY } from './symbols';
import type { ExaminedItem, Floor, Scenery, Thing } from './types';

const CACHED_BYTES = 16_000_000;
const BYTES_PER_THING = 100;

/** The latest of each game, with the state that it was drawn from. Most moves change only the robot's place. */
const latest = new LRUCache<Layout, { state: State; scenery: Scenery }>({
  maxSize: CACHED_BYTES,
  sizeCalculation: ({ scenery: { grid, doors, things, examined } }) =>
    BYTES_PER_THING * (doors.length + things.length) +
    2 *
      sum([...grid, ...examined.map(({ description }) => description)].map(({ length }) => length)),
});

export function sceneryOf(bank: ItemBank, layout: Layout, state: State): Scenery {
  const known = latest.get(layout);
  const hasFloor = known && isSameFloor(known.state, state);
  if (hasFloor && sameFlags(known.state.thingsTouched, state.thingsTouched)) return known.scenery;

  const { options, grid, doors, things } = hasFloor ? known.scenery : visibleFloor(layout, state);
  const scenery = {
    options,
    grid,
    doors,
    things,
    examined: examinedItems(bank, layout, state),
  };
  latest.set(layout, { state, scenery });
  return scenery;
}

const isSameFloor = (a: State, b: State) =>
  a.hasTeleporter === b.hasTeleporter &&
  a.spareKey === b.spareKey &&
  sameFlags(a.keysTaken, b.keysTaken) &&
  sameFlags(a.doorsOpened, b.doorsOpened) &&
  sameFlags(a.roomsVisited, b.roomsVisited);

function visibleFloor(layout: Layout, state: State): Floor {
  const whole = drawFloor(layout, state);
  return state.roomsVisited ? keepToRooms(planOf(layout), state.roomsVisited, whole) : whole;
}

function drawFloor(layout: Layout, state: State): Floor {
  const plan = planOf(layout);
  const { mode, roomsWide, roomsHigh, roomWidth, roomHeight, items, itemBankId, ...hiding } =
    layout.settings;
  const things: Thing[] = [];
  layout.things.forEach((cell, thing) => {
    const { x, y } = plan.positionOf(cell);
    if (isOnFloor(layout, state, thing)) things.push({ x, y, glyph: layout.glyphs.charAt(thing) });
  });
  const doors = plan.doors.map(({ cell }, door) => {
    const { x, y } = plan.positionOf(cell);
    return { x, y, open: hasFlag(state.doorsOpened, door) };
  });

  const grid = plan.drawGrid((put) => {
    for (const door of doors) put(plan.cellAt(door), door.open ? FLOOR : DOOR);
    for (const key of keysOnFloor(layout, state)) put(key, KEY);
    for (const thing of things) put(plan.cellAt(thing), thing.glyph);
  });

  const options = {
    mode,
    roomsWide,
    roomsHigh,
    roomWidth,
    roomHeight,
    items,
    itemBankId,
    ...hiding,
  };
  return { options, grid, doors, things };
}

function examinedItems(bank: ItemBank, layout: Layout, state: State): ExaminedItem[] {
  const plan = planOf(layout);
  const examined: ExaminedItem[] = [];
  layout.things.forEach((cell, thing) => {
    if (!hasFlag(state.thingsTouched, thing) || !isOnFloor(layout, state, thing)) return;
    const identity = at(layout.identities, thing);
    if (identity === KITTEN) return;
    const { x, y } = plan.positionOf(cell);
    const item = { x, y, description: at(bank.descriptions, identity) };
    examined.push(layout.settings.clues ? { ...item, distance: clueFrom(layout, cell) } : item);
  });
  return examined;
}
