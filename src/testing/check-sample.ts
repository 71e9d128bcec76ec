import { isDeepStrictEqual } from 'node:util';
import { isRefusal, type Random } from '../engines/kit';
import { callHook, demand } from '../engines/kit/faults';
import { GameRules } from '../engines/kit/rules';
import type { Snapshot } from '../engines/kit/snapshot';

const viaJson = (value: unknown): unknown => JSON.parse(JSON.stringify(value));

/** A seat that has a move must not be able to tell a sampled world from the real one. */
export function checkSamples(rules: GameRules, at: Snapshot, random: Random): void {
  if (!rules.definition.sampleState) return;
  for (const seat of rules.activeSeats(at))
    checkSample(rules, at, random, rules.terms.seats && seat);
}

function checkSample(rules: GameRules, at: Snapshot, random: Random, seat?: number): void {
  const { definition, terms } = rules;
  const { view } = rules.observe(at, seat);
  const { state, layout = null } = callHook(definition, 'sampleState', () => {
    const world = definition.sampleState?.({
      view,
      seat: seat ?? 1,
      options: terms.options,
      random,
    });
    demand(world?.state !== undefined, 'it must return { state }');
    return world;
  });

  try {
    const sampled = new GameRules(definition, { ...terms, layout });
    const there = { ...at, state };
    const [real, given] = [view, sampled.observe(there, seat).view].map(viaJson);
    if (!isDeepStrictEqual(real, given)) {
      throw new Error(`the view is ${JSON.stringify(given)}, and not ${JSON.stringify(real)}`);
    }
    const move = rules.randomMove(at, seat, random);
    const played = sampled.play(there, move, seat);
    if (isRefusal(played)) throw new Error(`"${move}" is refused: ${played.detail}`);
  } catch (cause) {
    const fault = (cause as Error).message;
    throw new Error(`in what sampleState gave seat ${seat ?? 1}, ${fault}`, { cause });
  }
}
