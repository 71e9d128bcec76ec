import { at } from '../../../common/lists';
import { paths, symbolAt } from '../../kit';
import type { Position } from '../../kit';
import { FloorPlan } from '../floor-plan';
import { COMPASS } from '../moves';
import { DOOR, FLOOR, UNSEEN, WALL } from '../symbols';
import type { RobotfindskittenView } from '../types';

/** What the player knows of a level. */
export class KnownLevel {
  readonly plan: FloorPlan;
  readonly unexamined: readonly Position[];
  readonly unseenRooms: readonly number[];

  constructor(readonly view: RobotfindskittenView) {
    const plan = (this.plan = new FloorPlan(view.options));
    const examined = new Set(view.examined.map((item) => plan.cellAt(item)));
    this.unexamined = view.things.filter((thing) => !examined.has(plan.cellAt(thing)));
    this.unseenRooms = plan.rooms.filter(
      (room) => symbolAt(view.grid, plan.positionOf(plan.floorCell(room, 0))) === UNSEEN,
    );
  }

  /** `door` is an index into the plan's doors. One that is out of sight has not been opened. */
  isOpen(door: number): boolean {
    const symbol = symbolAt(this.view.grid, this.plan.positionOf(at(this.plan.doors, door).cell));
    return symbol !== DOOR && symbol !== UNSEEN;
  }

  roomOf(place: Position): number {
    return this.plan.roomOf(this.plan.cellAt(place));
  }

  /** The way to each cell that the robot can reach without opening a door first, nearest first. */
  walks() {
    const { grid, robot, options } = this.view;
    return paths(robot, COMPASS, (to) => {
      const symbol = symbolAt(grid, to);
      return options.mode === 'classic' ? symbol === FLOOR : symbol !== WALL && symbol !== DOOR;
    });
  }
}
