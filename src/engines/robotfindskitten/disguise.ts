import { at, range } from '../../common/lists';
import type { Random } from '../kit';
import type { ItemBank } from './bank';
import type { Cell, FloorPlan } from './floor-plan';
import { cellsInReach } from './placement';
import type { Placement } from './placement';
import { KITTEN, TELEPORTER } from './state';
import type { Identity } from './state';

/** The things that are not items. */
export type Secrets = ReadonlyMap<Cell, Identity>;

/** Each room keeps one of its things as an item; any of the others may be chosen. */
export function hideInRooms(plan: FloorPlan, { things }: Placement, random: Random): Secrets {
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

export function hideInTheOpen(plan: FloorPlan, placement: Placement, random: Random): Secrets {
  const inReach = cellsInReach(plan, placement.robot, new Set(placement.things));
  return new Map([[random.pick(placement.things.filter((cell) => inReach.has(cell))), KITTEN]]);
}

/** Gives every other thing a description, using the whole bank before any is used again. */
export function identify(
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
