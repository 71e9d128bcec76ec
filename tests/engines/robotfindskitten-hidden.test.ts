import { range } from '../../src/common/lists';
import { Random } from '../../src/engines/kit/random';
import { KITTEN, planOf } from '../../src/engines/robotfindskitten/state';
import { table } from '../support/engines';
import { builtInEngine } from '../support/kinds';

const engine = builtInEngine('robotfindskitten');
const HARD = { sight: 'visited', clues: true };
const SMALL = { roomsWide: 3, roomsHigh: 2, roomWidth: 3, roomHeight: 3 };

function kittenIn({ rules }) {
  const { layout } = rules.terms;
  return planOf(layout).positionOf(layout.things[layout.identities.indexOf(KITTEN)]);
}

/** Plays half by hints and half by chance, and gives the scene and events of each turn. */
function roam(game, seed, turns = 120) {
  const random = Random.seeded(seed, 'player');
  const seen = [{ ...game.scene, events: game.snapshot.events }];
  while (game.snapshot.status === 'playing' && game.snapshot.turn < turns) {
    const events = game.play(
      random.chance(0.5) ? game.rules.hint(game.snapshot).move : random.pick(game.scene.legalMoves),
    );
    seen.push({ ...game.scene, events });
  }
  return seen;
}

test('sight shows the walls and floor of just the rooms that the robot has stood in or at', () => {
  const types = new Set();
  for (const seed of range(8).map(String)) {
    const stood = [];
    const game = table(engine, { seed, options: { ...SMALL, sight: 'visited' } });
    for (const { view, events } of roam(game, seed)) {
      stood.push(view.robot);
      for (const { type } of events) types.add(type);
      const corners = [0, 4].flatMap((y) => [0, 4, 8].map((x) => ({ x, y })));
      const holds = (corner, { x, y }) =>
        x >= corner.x && x <= corner.x + 4 && y >= corner.y && y <= corner.y + 4;
      const visited = corners.filter((corner) => stood.some((place) => holds(corner, place)));
      const isShown = (place) => visited.some((corner) => holds(corner, place));

      const mask = range(9).map((y) => range(13).map((x) => (isShown({ x, y }) ? '.' : '░')));
      expect(view.grid.map((row) => row.replace(/[^░]/g, '.'))).toEqual(
        mask.map((r) => r.join('')),
      );
      const places = [...view.things, ...view.doors, ...events.flatMap((e) => e.position ?? [])];
      expect(places.filter((place) => !isShown(place))).toEqual([]);
    }
  }
  expect([...types]).toEqual(expect.arrayContaining(['door-opened', 'teleported']));
});

test.each(['rooms', 'classic'])('in %s mode, a clue is the columns plus the rows', (mode) => {
  const game = table(engine, { options: { mode, clues: true } });
  const kitten = kittenIn(game);
  const distanceOf = ({ x, y }) => Math.abs(x - kitten.x) + Math.abs(y - kitten.y);
  const seen = roam(game, 'clues');
  const told = seen.flatMap(({ events }) => events).filter(({ type }) => type === 'item-examined');
  const { view } = seen.at(-1);
  const text = engine.render({ view, playerName: 'R' });

  expect(told.length).toBeGreaterThan(0);
  for (const { position, distance, message } of told) {
    expect(distance).toBe(distanceOf(position));
    expect(message).toContain(`(Kitten is ${distance} cell`);
    expect(view.examined).toContainEqual(expect.objectContaining({ ...position, distance }));
    expect(text).toContain(`Kitten is ${distance} from x=${position.x} y=${position.y}.`);
  }
});

test('the new options, switched off, give the released game and are echoed', () => {
  const off = { sight: 'all', clues: false };
  const [plain, explicit] = [{}, off].map((options) => table(engine, { options }));
  expect(explicit.playOut()).toEqual(plain.playOut());
  const { view } = plain.scene;
  expect(explicit.scene.view).toEqual({ ...view, options: { ...view.options, ...off } });
  expect(JSON.stringify([view, plain.options])).not.toMatch(/"(sight|clues|distance)"/);
});

test.each([{ sight: 'visited' }, { clues: true }])('%j uses no released stream', (options) => {
  const [released, hidden] = [{}, options].map((options) => table(engine, { options }));
  expect(hidden.rules.terms.layout.things).not.toEqual(released.rules.terms.layout.things);
  expect(hidden.snapshot.state).not.toHaveProperty('random');
});

test('a name and a bank leave the level as it is', () => {
  const { layout } = table(engine, { options: HARD }).rules.terms;
  const named = table(engine, { options: { ...HARD, kittenName: 'Tom' } }).rules.terms.layout;
  expect(named).toEqual({ ...layout, kittenName: 'Tom' });
});

test.each([
  { ...HARD },
  { ...HARD, ...SMALL, items: 27 },
  { ...HARD, roomsWide: 1, roomsHigh: 1, roomWidth: 3, roomHeight: 3 },
  { ...HARD, mode: 'classic', ...SMALL, items: 35 },
  { ...SMALL, sight: 'visited' },
  { ...SMALL, clues: true },
])('hints win after any wandering, with %j', (options) => {
  for (const seed of range(5).map(String)) {
    const game = table(engine, { seed, options, maxTurns: 1000 });
    roam(game, seed, 20);
    expect([seed, game.playOut().status]).toEqual([seed, 'won']);
  }
});
