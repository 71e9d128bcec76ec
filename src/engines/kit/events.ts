import type { EngineEvent, GameDefinition, Seen, ShownEvent } from './definition';
import { callHook, demand } from './faults';

const OWN_TYPES = ['ended', 'seat-left'];
const OWN_REASONS: unknown[] = ['quit', 'timeout', 'turn-limit', 'cancelled', 'challenge-closed'];

/** Whether Parlor made it, and not the game's hooks. */
const isParlors = ({ type, reason }: EngineEvent) =>
  OWN_TYPES.includes(type) && OWN_REASONS.includes(reason);

/** An event's words as they are shown. Names change, so only the seats' numbers are stored. */
export function messageOf(
  definition: GameDefinition,
  event: EngineEvent,
  { names, seat }: Pick<Seen<unknown>, 'names' | 'seat'>,
): string {
  if (!definition.describeEvent) return event.message;
  if (isParlors(event)) {
    return event.message.replace(
      /^Seats? (\d( and \d)*)(?= (resigned|ran out))/,
      (_, seats: string) => seats.replace(/\d/g, (number) => names[Number(number) - 1] ?? number),
    );
  }
  return callHook(definition, 'describeEvent', () => {
    const message =
      definition.describeEvent?.({ event, names, seat } as ShownEvent) || event.message;
    demand(typeof message === 'string', 'it must give a text, or nothing to keep the message');
    return message;
  });
}
