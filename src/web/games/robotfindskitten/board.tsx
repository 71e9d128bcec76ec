import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Position, RobotfindskittenView } from '../../api/types';
import { bearing, cellsOf, nearestFirst } from '../bearing';
import type { GameProps } from '../game-ui';
import type { Compass } from '../pad';
import { colorOf, Door, Key, Robot } from './art';

export const COMPASS: Compass = ['up', 'left', 'down', 'right'];
const WIDTH = 16;
const HEIGHT = 24;

const centreOf = ({ x, y }: Position) => [(x + 0.5) * WIDTH, (y + 0.5) * HEIGHT] as const;
const placedAt = (cell: Position) => ({ transform: `translate(${centreOf(cell).join('px,')}px)` });

export function Board({ game }: GameProps) {
  const view = game.robotfindskitten;
  return (
    <div class="screen">
      {view && <Level view={view} />}
      <div class="prompt-line">
        <span class="prompt">{game.prompt}</span>
        <ul class="legend" aria-hidden="true">
          {Object.entries({ you: Robot, key: Key, door: Door }).map(([name, Shape]) => (
            <li key={name}>
              <svg viewBox="-12 -12 24 24">
                <Shape />
              </svg>
              {name}
            </li>
          ))}
        </ul>
      </div>
    </div>
  );
}

function Level({ view }: { view: RobotfindskittenView }) {
  const { grid, robot, things, doors, examined } = view;
  const columns = grid[0]?.length ?? 0;
  const seen = new Map(examined.map((item) => [`${item.x} ${item.y}`, item]));

  // A small screen shows part of the level, and follows the robot, also when it is turned.
  const frame = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const box = frame.current;
    if (!box) return;
    const follow = () =>
      box.scrollTo(
        ((robot.x + 0.5) / columns) * box.scrollWidth - box.clientWidth / 2,
        ((robot.y + 0.5) / grid.length) * box.scrollHeight - box.clientHeight / 2,
      );
    const observer = new ResizeObserver(follow);
    observer.observe(box);
    return () => observer.disconnect();
  }, [robot.x, robot.y, columns, grid.length]);

  const unseen = things.filter(({ x, y }) => !seen.has(`${x} ${y}`));
  const nearest = (what: string, cells: Position[]) =>
    nearestFirst(cells, robot)
      .slice(0, 1)
      .map((cell) => `Nearest ${what}: ${bearing(robot, cell, COMPASS)}.`);
  const keys = cellsOf(grid, "'");
  const locked = doors.filter(({ open }) => !open);
  const description = [
    nearest('new thing', unseen),
    nearest('key', keys),
    nearest('locked door', locked),
  ];

  return (
    <div class="level" ref={frame} tabIndex={0} role="group" aria-label="Level">
      <svg
        viewBox={`0 0 ${columns * WIDTH} ${grid.length * HEIGHT}`}
        style={{ minWidth: `${columns * 12}px`, maxWidth: `${columns * 24}px` }}
        role="img"
        aria-label={['The level.', ...description.flat()].join(' ')}
      >
        <path
          class="floor"
          d={cellsOf(grid, ' ')
            .map((cell) => `M${centreOf(cell).join()}h0`)
            .join('')}
        />
        <path
          class="unseen-cells"
          d={cellsOf(grid, '░')
            .map(({ x, y }) => `M${x * WIDTH} ${y * HEIGHT}h${WIDTH}v${HEIGHT}h${-WIDTH}z`)
            .join('')}
        />
        <path class="walls" d={wallsOf(grid)} />
        {locked.map((door) => (
          <g style={placedAt(door)}>
            <Door />
          </g>
        ))}
        {keys.map((key) => (
          <g style={placedAt(key)}>
            <Key />
          </g>
        ))}
        {things.map((thing) => {
          const distance = seen.get(`${thing.x} ${thing.y}`)?.distance;
          return distance === undefined ? (
            <text
              style={placedAt(thing)}
              fill={unseen.includes(thing) ? colorOf(thing) : '#7d7368'}
            >
              {thing.glyph}
            </text>
          ) : (
            <Clue cell={thing} distance={distance} />
          );
        })}
        <g key="robot" class="walker" style={placedAt(robot)}>
          <circle r="22" fill="#ffd27d" opacity="0.13" />
          <Robot />
        </g>
      </svg>
    </div>
  );
}

/** Takes the place of the thing that gave it, and keeps within its cell. */
const Clue = ({ cell, distance }: { cell: Position; distance: number }) => (
  <g class="clue" style={placedAt(cell)}>
    <rect x={0.5 - WIDTH / 2} y={2 - HEIGHT / 2} width={WIDTH - 1} height={HEIGHT - 4} rx="3" />
    <text textLength={distance > 9 ? WIDTH - 2 : undefined} lengthAdjust="spacingAndGlyphs">
      {distance}
    </text>
  </g>
);

/** Joins each wall cell to those on its right and below it. */
function wallsOf(grid: string[]): string {
  const strokes = cellsOf(grid, '%').flatMap(({ x, y }) => {
    const start = `M${centreOf({ x, y }).join()}`;
    return [
      start + (grid[y]?.[x + 1] === '%' ? `h${WIDTH}` : 'h0'),
      start + (grid[y + 1]?.[x] === '%' ? `v${HEIGHT}` : 'v0'),
    ];
  });
  return strokes.join('');
}
