import { at, range } from '../../common/lists';
import type { Position } from '../kit';
import { FLOOR, WALL } from './symbols';
import type { RobotfindskittenSettings } from './types';

/** A position as one number, counted in reading order. */
export type Cell = number;

export interface Doorway {
  readonly cell: Cell;
  /** The two rooms that it joins. */
  readonly rooms: readonly number[];
}

type Shape = Pick<
  RobotfindskittenSettings,
  'mode' | 'roomsWide' | 'roomsHigh' | 'roomWidth' | 'roomHeight'
>;

/** Where the walls and doors stand. Rooms are numbered in reading order; `classic` has just one. */
export class FloorPlan {
  readonly rooms: readonly number[];
  readonly cellsPerRoom: number;
  /** In reading order. */
  readonly doors: readonly Doorway[];
  private readonly width: number;
  private readonly height: number;
  private readonly roomsWide: number;
  /** From one wall to the next. */
  private readonly pitch: Position;

  constructor({ mode, roomsWide, roomsHigh, roomWidth, roomHeight }: Shape) {
    const walled = mode === 'rooms';
    this.width = roomsWide * (roomWidth + 1) + 1;
    this.height = roomsHigh * (roomHeight + 1) + 1;
    this.roomsWide = walled ? roomsWide : 1;
    this.rooms = range(walled ? roomsWide * roomsHigh : 1);
    this.pitch = walled
      ? { x: roomWidth + 1, y: roomHeight + 1 }
      : { x: this.width - 1, y: this.height - 1 };
    this.cellsPerRoom = (this.pitch.x - 1) * (this.pitch.y - 1);
    this.doors = this.rooms.flatMap((room) => this.doorsInto(room)).sort((a, b) => a.cell - b.cell);
  }

  cellAt({ x, y }: Position): Cell {
    return y * this.width + x;
  }

  positionOf(cell: Cell): Position {
    return { x: cell % this.width, y: Math.floor(cell / this.width) };
  }

  /** A doorway counts as part of the room to its left, or above it. */
  roomOf(cell: Cell): number {
    const { x, y } = this.positionOf(cell);
    return Math.floor((y - 1) / this.pitch.y) * this.roomsWide + Math.floor((x - 1) / this.pitch.x);
  }

  /** The room that a cell lies in, or the two that a doorway joins. */
  roomsAt(cell: Cell): readonly number[] {
    return this.doors.find((door) => door.cell === cell)?.rooms ?? [this.roomOf(cell)];
  }

  /** Two opposite corners of the room's walls. */
  boundsOf(room: number): [topLeft: Position, bottomRight: Position] {
    const { x, y } = this.positionOf(this.cornerOf(room));
    return [
      { x, y },
      { x: x + this.pitch.x, y: y + this.pitch.y },
    ];
  }

  isFloor({ x, y }: Position): boolean {
    return x % this.pitch.x !== 0 && y % this.pitch.y !== 0;
  }

  /** The room's floor cell with that index, in reading order. */
  floorCell(room: number, index: number): Cell {
    const across = this.pitch.x - 1;
    const inside = { x: 1 + (index % across), y: 1 + Math.floor(index / across) };
    return this.cornerOf(room) + this.cellAt(inside);
  }

  floorOf(room: number): Cell[] {
    return range(this.cellsPerRoom).map((index) => this.floorCell(room, index));
  }

  /** The rooms that can be walked to from a cell. `isOpen` takes an index into `doors`. */
  roomsInReach(from: Cell, isOpen: (door: number) => boolean): Set<number> {
    const open = this.doors.filter((_, door) => isOpen(door));
    const reached = new Set([this.roomOf(from)]);
    for (const room of reached) {
      for (const { rooms } of open) {
        if (rooms.includes(room)) reached.add(at(rooms, 0)).add(at(rooms, 1));
      }
    }
    return reached;
  }

  /** The grid: the walls, and whatever `furnish` draws. Bytes take a symbol faster than strings do. */
  drawGrid(furnish: (draw: (cell: Cell, symbol: string) => void) => void): string[] {
    const { width, height, pitch } = this;
    const cells = Buffer.allocUnsafe(width * height).fill(FLOOR.charCodeAt(0));
    const draw = (cell: Cell, symbol: string) => (cells[cell] = symbol.charCodeAt(0));
    for (let y = 0; y < height; y++) {
      const gap = y % pitch.y === 0 ? 1 : pitch.x;
      for (let x = 0; x < width; x += gap) draw(y * width + x, WALL);
    }
    furnish(draw);
    const text = cells.toString('latin1');
    return range(height).map((y) => text.slice(y * width, (y + 1) * width));
  }

  private cornerOf(room: number): Cell {
    return this.cellAt({
      x: (room % this.roomsWide) * this.pitch.x,
      y: Math.floor(room / this.roomsWide) * this.pitch.y,
    });
  }

  /** Those in the room's left and top walls. */
  private doorsInto(room: number): Doorway[] {
    const doorway = (neighbour: number, offset: Position) => ({
      cell: this.cornerOf(room) + this.cellAt(offset),
      rooms: [neighbour, room],
    });
    const left = doorway(room - 1, { x: 0, y: Math.floor(this.pitch.y / 2) });
    const top = doorway(room - this.roomsWide, { x: Math.floor(this.pitch.x / 2), y: 0 });
    return [...(room % this.roomsWide > 0 ? [left] : []), ...(room >= this.roomsWide ? [top] : [])];
  }
}
