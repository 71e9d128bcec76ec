import { sum } from '../../../common/lists';
import type { Position } from '../../kit';
import { distanceBetween } from '../clues';
import type { KnownLevel } from './level';

/** A cell where the kitten may be. */
export interface Suspect extends Position {
  readonly room: number;
  readonly chance: number;
}

/** The unexamined things, and the cells of unseen rooms, that agree with every clue. */
export function suspectsIn(level: KnownLevel): Suspect[] {
  const { view, plan, unexamined, unseenRooms } = level;
  const fits = (place: Position) =>
    view.examined.every((item) => distanceBetween(item, place) === item.distance);
  const unseen = unseenRooms.flatMap((room) => plan.floorOf(room)).map((c) => plan.positionOf(c));
  const thingsUnseen = view.options.items + (view.hasTeleporter ? 1 : 2) - view.things.length;

  const weighed = [
    ...unexamined.filter(fits).map((place) => ({ place, weight: 1 })),
    ...unseen.filter(fits).map((place) => ({ place, weight: thingsUnseen / unseen.length })),
  ];
  const total = sum(weighed.map(({ weight }) => weight));
  return weighed.map(({ place, weight }) => {
    return { x: place.x, y: place.y, room: level.roomOf(place), chance: weight / total };
  });
}

/** How far the kitten is likely to be from the middle of these suspects, times their chance. */
export function scatter(suspects: readonly Suspect[]): number {
  let [x, y, chance] = [0, 0, 0];
  for (const suspect of suspects) {
    x += suspect.x * suspect.chance;
    y += suspect.y * suspect.chance;
    chance += suspect.chance;
  }
  const middle = { x: x / chance, y: y / chance };
  return sum(suspects.map((suspect) => suspect.chance * distanceBetween(suspect, middle)));
}

/** The suspects in the groups that a clue from this place would tell apart. */
export function splitBy(place: Position, suspects: readonly Suspect[]): Suspect[][] {
  const groups = new Map<number, Suspect[]>();
  for (const suspect of suspects) {
    const distance = distanceBetween(place, suspect);
    const group = groups.get(distance) ?? [];
    group.push(suspect);
    groups.set(distance, group);
  }
  return [...groups.values()];
}
