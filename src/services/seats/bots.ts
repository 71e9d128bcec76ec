import { isRefusal } from '../../engines/kit';
import { GameFault } from '../../engines/kit/faults';
import { Random } from '../../engines/kit/random';
import type { Seating } from '../../store/store';
import type { Command } from '../commands/runner';
import type { Run } from '../games/run';
import { isFull } from './seating';

/** Past this many turns, what a request is about to write is large. */
const MANY_TURNS = 32;

/**
 * Lets the bots move until a person can. Those that were `choosing` beside the person who has just
 * moved go first, so that a game in which everyone can always move neither starves nor races them.
 */
export async function playBots(
  run: Run,
  seating: Seating,
  command: Command,
  choosing: readonly number[] = [],
) {
  if (!isFull(seating)) return;
  const isBot = (seat: number) => seating.seats[seat - 1]?.isBot === true;
  const active = () => run.rules.activeSeats(run.snapshot);

  for (const seat of choosing.filter(isBot)) if (active().includes(seat)) await playBot(run, seat);
  for (let seats = active(); seats[0] && seats.every(isBot); seats = active()) {
    if (run.turns.length >= MANY_TURNS) await command.growLarge();
    await playBot(run, seats[0]);
  }
}

async function playBot(run: Run, seat: number) {
  const { rules, snapshot } = run;
  const hint = rules.hint(snapshot, seat);
  const move = isRefusal(hint) ? randomMove(run, seat) : hint.move;
  const refusal = await run.play(move, seat);
  if (!refusal) return;
  throw new GameFault(
    rules.definition.name,
    'play',
    `it refused its bot's move: ${refusal.detail}`,
  );
}

function randomMove({ rules, snapshot }: Run, seat: number): string {
  const { legalMoves } = rules.observe(snapshot, seat);
  if (legalMoves.length === 0) {
    throw new GameFault(rules.definition.name, 'legalMoves', 'an active seat has no move');
  }
  return Random.seeded(rules.terms.seed, `bot/${snapshot.turn}`).pick(legalMoves);
}
