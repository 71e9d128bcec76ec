import { at, sum } from '../../../common/lists';
import type { Position } from '../../kit';
import { distanceBetween } from '../clues';
import type { KnownLevel } from './level';
import type { Suspect } from './suspects';

/** The way to a cell: the steps that it takes, and the keys that it costs. */
interface Arrival {
  readonly place: Position;
  readonly steps: number;
  readonly keys: number;
}

/** What a journey counts as when no way is known. Being finite, it lets the others still count. */
const NO_WAY = 1000;

/** Estimates the steps that it would take to get to the kitten, if its place were told. */
export class Journeys {
  /** From anywhere: jumps until the right room comes up, and then a walk. */
  readonly byTeleporter: number;
  /** The usual way round to pick up a key. */
  private readonly detour: number;
  private readonly doorsByRoom;
  private readonly fromKeys;

  constructor(
    private readonly level: KnownLevel,
    private readonly suspects: readonly Suspect[],
    keysInReach: readonly Position[],
  ) {
    const { plan, view } = level;
    const doors = plan.doors.map(({ cell, rooms }, door) => {
      return { cell, rooms, place: plan.positionOf(cell), keys: level.isOpen(door) ? 0 : 1 };
    });
    this.doorsByRoom = plan.rooms.map((room) => doors.filter(({ rooms }) => rooms.includes(room)));
    this.detour = (view.options.roomWidth + view.options.roomHeight) / 4;
    this.byTeleporter = view.hasTeleporter ? plan.rooms.length + this.detour : NO_WAY;
    this.fromKeys = (view.keys > 0 ? [] : keysInReach).map((key) => {
      return { key, steps: this.walksFrom(key, 1, true) };
    });
  }

  /**
   * The mean over the suspects. Every new room has another key, so a robot that `canUnlock` one
   * door can go anywhere; any other must first go by a key that is in reach.
   */
  from(place: Position, keys: number, canUnlock = keys > 0): number {
    const walks = this.walksFrom(place, keys, canUnlock);
    const journeys = this.suspects.map(({ chance }, suspect) => {
      let best = Math.min(at(walks, suspect), this.byTeleporter);
      for (const { key, steps } of this.fromKeys) {
        best = Math.min(best, distanceBetween(place, key) + at(steps, suspect));
      }
      return chance * best;
    });
    return sum(journeys);
  }

  /** The steps to each suspect. */
  private walksFrom(place: Position, keys: number, canUnlock: boolean): number[] {
    const costOf = (arrival: Arrival) =>
      arrival.steps + this.detour * Math.max(0, arrival.keys - keys);
    const arrivals = this.arrivalsFrom(place, costOf, canUnlock);
    return this.suspects.map((suspect) =>
      at(arrivals, suspect.room).reduce(
        (best, way) => Math.min(best, costOf(way) + distanceBetween(way.place, suspect)),
        Infinity,
      ),
    );
  }

  /** For each room, the cheapest way in by each of its doors. */
  private arrivalsFrom(
    start: Position,
    costOf: (arrival: Arrival) => number,
    canUnlock: boolean,
  ): Arrival[][] {
    const { plan } = this.level;
    const setOut = { place: start, steps: 0, keys: 0 };
    const startRooms = plan.roomsAt(plan.cellAt(start));
    const best = new Map([[plan.cellAt(start), setOut]]);
    const queue = startRooms.map((room) => ({ room, arrival: setOut }));
    for (const { room, arrival } of queue) {
      for (const door of at(this.doorsByRoom, room)) {
        if (door.keys > 0 && !canUnlock) continue;
        const steps = arrival.steps + distanceBetween(arrival.place, door.place);
        const next = { place: door.place, steps, keys: arrival.keys + door.keys };
        const known = best.get(door.cell);
        if (known && costOf(known) <= costOf(next)) continue;
        best.set(door.cell, next);
        for (const beyond of door.rooms) {
          if (beyond !== room) queue.push({ room: beyond, arrival: next });
        }
      }
    }
    return this.doorsByRoom.map((doors, room) => [
      ...(startRooms.includes(room) ? [setOut] : []),
      ...doors.map(({ cell }) => best.get(cell)).filter((arrival) => arrival !== undefined),
    ]);
  }
}
