import { at, range } from '../../common/lists';
import { isRefusal, refuse, type Opening, type Random, type Refusal, type Setup } from '../kit';
import { Xoroshiro } from '../xoroshiro';
import type { ItemBank } from './bank';
import { noFlags, withFlag } from './flags';
import { FloorPlan, type Cell } from './floor-plan';
import type { RobotfindskittenOptions } from './options';
import { cellsInReach, placeInRooms, placeInTheOpen, type Placement } from './placement';
import { KITTEN, TELEPORTER, type Identity, type Layout, type State } from './state';
import { GLYPHS } from './symbols';
import type { RobotfindskittenSettings } from './types';

const MODES = {
  rooms: { place: placeInRooms, hide: hideInRooms },
  classic: { place: placeInTheOpen, hide: hideInTheOpen },
};

const KITTEN_NAMES = [
  ...['Admiral', 'Biscuit', 'Caramel', 'Clementine', 'Comma', 'Dumpling', 'Fig', 'Juniper'],
  ...['Marmalade', 'Miso', 'Mittens', 'Noodle', 'Nutmeg', 'Olive', 'Paprika', 'Pebble'],
  ...['Pickle', 'Pixel', 'Quince', 'Socks', 'Thimble', 'Toast', 'Turnip', 'Waffles'],
];

const MOST_ITEMS = 500;
const ITEMS_PER_ROOM = 5;
const CLASSIC_ITEMS = 20;

/** The things that are not items. */
type Secrets = ReadonlyMap<Cell, Identity>;

export function start(
  bank: ItemBank,
  { playerName, seed, options, random }: Setup<RobotfindskittenOptions>,
): Opening<RobotfindskittenOptions, State, Layout> | Refusal {
  const settings = settle(options);
  if (isRefusal(settings)) return settings;

  // From the released generator, the draws that one room shows would give away all the others.
  const isReleased = settings.sight !== 'visited' && !settings.clues;
  const released = (purpose: string) => Xoroshiro.seeded(seed, `robotfindskitten/${purpose}`);
  const stream = isReleased ? released : () => random;
  const plan = new FloorPlan(settings);
  const { place, hide } = MODES[settings.mode];
  const visible = stream('layout');
  const placement = place(plan, settings.items, visible);
  const { robot, keys, things } = placement;
  const secrets = hide(plan, placement, stream('secrets'));
  const drawnName = stream('name').pick(KITTEN_NAMES);
  const givenName = options.kittenName?.trim();

  return {
    options: givenName === undefined ? settings : { ...settings, kittenName: givenName },
    layout: {
      settings,
      playerName,
      kittenName: givenName ?? drawnName,
      keys,
      things,
      glyphs: things.map(() => visible.pick(GLYPHS)).join(''),
      identities: identify(things, secrets, bank, stream('descriptions')),
    },
    state: {
      robot,
      keysHeld: 0,
      hasTeleporter: false,
      keysTaken: noFlags(keys.length),
      doorsOpened: noFlags(plan.doors.length),
      thingsTouched: noFlags(things.length),
      ...(settings.sight === 'visited' && {
        roomsVisited: withFlag(noFlags(plan.rooms.length), plan.roomOf(robot)),
      }),
      ...(isReleased && { random: released('play').state }),
    },
    events: [
      {
        type: 'started',
        message: `Welcome to robotfindskitten, ${playerName}! One of these things is kitten.`,
      },
    ],
  };
}

/** Fills in and checks the one option whose default and range depend on the others. */
function settle(options: RobotfindskittenOptions): RobotfindskittenSettings | Refusal {
  const { mode, roomsWide, roomsHigh, roomWidth, roomHeight, sight, clues } = options;
  const shape = { mode, roomsWide, roomsHigh, roomWidth, roomHeight };
  const { rooms, cellsPerRoom } = new FloorPlan(shape);

  const fewest = rooms.length;
  const most = Math.min(MOST_ITEMS, Math.floor((rooms.length * cellsPerRoom) / 2));
  const usual = mode === 'classic' ? CLASSIC_ITEMS : ITEMS_PER_ROOM * rooms.length;
  const { items = Math.min(usual, most), itemBankId = 'default' } = options;
  if (items < fewest || items > most) {
    const detail = `A level of this size holds from ${fewest} to ${most} items, not ${items}.`;
    return refuse('items', detail);
  }
  return {
    ...shape,
    items,
    itemBankId,
    ...(sight !== undefined && { sight }),
    ...(clues !== undefined && { clues }),
  };
}

/** Each room keeps one of its things as an item; any of the others may be chosen. */
function hideInRooms(plan: FloorPlan, { things }: Placement, random: Random): Secrets {
  const roomOfThing = things.map((cell) => plan.roomOf(cell));
  const candidates = plan.rooms.flatMap((room) => {
    const here = things.filter((_, thing) => roomOfThing[thing] === room);
    return random.sample(here, here.length - 1);
  });
  const chosen = random.sample(candidates, 2);
  return new Map([
    [at(chosen, 0), KITTEN],
    [at(chosen, 1), TELEPORTER],
  ]);
}

function hideInTheOpen(plan: FloorPlan, placement: Placement, random: Random): Secrets {
  const inReach = cellsInReach(plan, placement.robot, new Set(placement.things));
  return new Map([[random.pick(placement.things.filter((cell) => inReach.has(cell))), KITTEN]]);
}

/** Gives every other thing a description, using the whole bank before any is used again. */
function identify(
  things: readonly Cell[],
  secrets: Secrets,
  bank: ItemBank,
  random: Random,
): Identity[] {
  const items = things.length - secrets.size;
  const deck = range(bank.descriptions.length);
  const dealt: Identity[] = [];
  while (dealt.length < items) {
    dealt.push(...random.sample(deck, Math.min(deck.length, items - dealt.length)));
  }
  // Left in rounds, a small bank would show where the kitten interrupts the pattern.
  const shuffled = random.sample(dealt, items);
  let next = 0;
  return things.map((cell) => secrets.get(cell) ?? at(shuffled, next++));
}
