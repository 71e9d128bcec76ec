import { at } from '../../common/lists';
import { isRefusal, refuse, step, unknownMove } from '../kit';
import type { EngineEvent, Outcome, PlayedMove, Random, Refusal, Step } from '../kit';
import type { ItemBank } from './bank';
import { clueFrom, formatClue } from './clues';
import { hasFlag, withFlag } from './flags';
import type { Cell } from './floor-plan';
import { COMPASS, parseMove } from './moves';
import type { Direction } from './moves';
import { drawEmptyCell, isOnFloor, keysOnFloor } from './occupancy';
import { lookAround } from './sight';
import { KITTEN, planOf, TELEPORTER } from './state';
import type { Layout, State } from './state';

const BLOCKED = refuse('blocked', 'A wall is in the way; try another direction.');
const DOOR_LOCKED = refuse('door-locked', 'That door is locked; pick up a key first.');
const NO_TELEPORTER = refuse('no-teleporter', 'You do not hold a teleporter; take a step instead.');

export function play(
  bank: ItemBank,
  { layout, state, move: text, random }: PlayedMove<unknown, State, Layout>,
): Step<State> | Refusal {
  const move = parseMove(text);
  if (!move) return unknownMove(text, 'up, left, down, right or teleport');
  const outcome =
    move === 'teleport' ? teleport(layout, state, random) : walk(bank, layout, state, move, random);
  if (isRefusal(outcome)) return outcome;
  return { move, ...outcome, state: lookAround(layout, outcome.state) };
}

function teleport(layout: Layout, state: State, random: Random): Outcome<State> | Refusal {
  if (!state.hasTeleporter) return NO_TELEPORTER;
  const plan = planOf(layout);
  const [robot, drawn] = drawEmptyCell(layout, state, plan.rooms, random);
  const [from, to] = [plan.positionOf(state.robot), plan.positionOf(robot)];
  return {
    state: { ...drawn, robot },
    events: [{ type: 'teleported', message: 'You teleport.', from, to }],
  };
}

function walk(
  bank: ItemBank,
  layout: Layout,
  state: State,
  direction: Direction,
  random: Random,
): Outcome<State> | Refusal {
  const plan = planOf(layout);
  const from = plan.positionOf(state.robot);
  const to = step(from, COMPASS[direction]);
  const arrived = { ...state, robot: plan.cellAt(to) };

  const outcome = plan.isFloor(to)
    ? enterFloor(bank, layout, arrived)
    : enterWall(layout, arrived, random);
  if (isRefusal(outcome)) return outcome;

  const bumped =
    layout.settings.mode === 'classic' && outcome.events?.[0]?.type === 'item-examined';
  if (bumped) return { ...outcome, state: { ...outcome.state, robot: state.robot } };
  const moved = { type: 'moved', message: `You move ${direction}.`, from, to };
  return { ...outcome, events: [moved, ...(outcome.events ?? [])] };
}

function enterWall(layout: Layout, state: State, random: Random): Outcome<State> | Refusal {
  const door = planOf(layout).doors.findIndex(({ cell }) => cell === state.robot);
  if (door < 0) return BLOCKED;
  if (hasFlag(state.doorsOpened, door)) return { state, events: [] };
  if (state.keysHeld === 0) return DOOR_LOCKED;

  const doorsOpened = withFlag(state.doorsOpened, door);
  const opened = eventAt(layout, state.robot, 'door-opened', 'You unlock the door.');
  const spent = { ...state, doorsOpened, keysHeld: state.keysHeld - 1 };
  const rescue = dropKeyIfStranded(layout, spent, random);
  return { state: rescue.state, events: [opened, ...(rescue.events ?? [])] };
}

/** Only spending a key can strand the robot, so no other move needs this check. */
function dropKeyIfStranded(layout: Layout, state: State, random: Random): Outcome<State> {
  if (state.keysHeld > 0 || state.hasTeleporter) return { state, events: [] };
  const plan = planOf(layout);
  const inReach = plan.roomsInReach(state.robot, (door) => hasFlag(state.doorsOpened, door));
  const keyInReach = keysOnFloor(layout, state).some((key) => inReach.has(plan.roomOf(key)));
  if (keyInReach || inReach.size === plan.rooms.length) return { state, events: [] };

  const [spareKey, drawn] = drawEmptyCell(layout, state, [...inReach], random);
  return {
    state: { ...drawn, spareKey },
    events: [eventAt(layout, spareKey, 'spare-key-dropped', 'A spare key clinks to the floor.')],
  };
}

function enterFloor(bank: ItemBank, layout: Layout, state: State): Outcome<State> {
  const thing = layout.things.indexOf(state.robot);
  if (thing >= 0 && isOnFloor(layout, state, thing)) return touch(bank, layout, state, thing);

  const lifted = liftKey(layout, state);
  if (!lifted) return { state, events: [] };
  return {
    state: { ...lifted, keysHeld: state.keysHeld + 1 },
    events: [eventAt(layout, state.robot, 'key-found', 'You found a key.')],
  };
}

/** The state without the key under the robot, if there is one. */
function liftKey(layout: Layout, state: State): State | undefined {
  if (state.spareKey === state.robot) {
    const { spareKey, ...rest } = state;
    return rest;
  }
  const key = layout.keys.indexOf(state.robot);
  if (key < 0 || hasFlag(state.keysTaken, key)) return undefined;
  return { ...state, keysTaken: withFlag(state.keysTaken, key) };
}

function touch(bank: ItemBank, layout: Layout, before: State, thing: number): Outcome<State> {
  const state = { ...before, thingsTouched: withFlag(before.thingsTouched, thing) };
  const identity = at(layout.identities, thing);
  const tell = (type: string, message: string) => [eventAt(layout, state.robot, type, message)];

  switch (identity) {
    case KITTEN: {
      const { kittenName, playerName } = layout;
      const message = `You found kitten! Way to go, robot. ${kittenName} <3 ${playerName}`;
      return { state, events: tell('kitten-found', message), ending: { status: 'won' } };
    }
    case TELEPORTER:
      return {
        state: { ...state, hasTeleporter: true },
        events: tell('teleporter-found', 'You found the teleporter! Play "teleport" to use it.'),
      };
    default:
      return { state, events: [examination(layout, state.robot, at(bank.descriptions, identity))] };
  }
}

function examination(layout: Layout, item: Cell, description: string): EngineEvent {
  const event = eventAt(layout, item, 'item-examined', description);
  if (!layout.settings.clues) return event;
  const distance = clueFrom(layout, item);
  return { ...event, message: `${description} ${formatClue(distance)}`, distance };
}

function eventAt(layout: Layout, cell: Cell, type: string, message: string): EngineEvent {
  return { type, message, position: planOf(layout).positionOf(cell) };
}
