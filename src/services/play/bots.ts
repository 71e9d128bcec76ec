import { isRefusal } from '../../engines/kit';
import { GameFault } from '../../engines/kit/faults';
import { Random } from '../../engines/kit/random';
import { hasLeft } from '../../engines/kit/snapshot';
import { searchFor, type Level } from '../../engines/search';
import type { Seating } from '../../store/store';
import type { Command } from '../commands/runner';
import type { Run } from './run';
import { LONGEST_SEARCH_MS, queueOf, think } from './search';
import { isFull } from './seating';

/** Past this many turns, what a request is about to write is large. */
const MANY_TURNS = 32;
/** Past either of these in one request, a game's bots play as if they had no level. */
const MOST_TURNS_SEARCHED = 200;
const MOST_SEARCHING_MS = 30_000;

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

  for (const seat of choosing.filter(isBot)) {
    if (active().includes(seat)) await playBot(run, seat, command, levelOf(run, seating));
  }
  for (let seats = active(); seats[0] && seats.every(isBot); seats = active()) {
    const level = levelOf(run, seating);
    // Not while it searches, which would keep every other large decision waiting.
    if (!level && run.turns.length >= MANY_TURNS) await command.growLarge();
    await playBot(run, seats[0], command, level);
  }
}

/** A game may have lost its `sampleState` since it began, and its last person. */
function levelOf({ rules, snapshot, turns, searchingMs }: Run, { botLevel, seats }: Seating) {
  if (!botLevel || !rules.definition.sampleState) return undefined;
  if (turns.length >= MOST_TURNS_SEARCHED || searchingMs >= MOST_SEARCHING_MS) return undefined;
  const hasPerson = seats.some(({ isBot }, index) => !isBot && !hasLeft(snapshot, index + 1));
  return hasPerson ? botLevel : undefined;
}

async function playBot(run: Run, seat: number, command: Command, level?: Level) {
  const move = level ? await searchedMove(run, seat, command, level) : plainMove(run, seat);
  const refusal = await run.play(move, seat);
  if (!refusal) return;
  throw new GameFault(
    run.rules.definition.name,
    'play',
    `it refused its bot's move: ${refusal.detail}`,
  );
}

async function searchedMove(run: Run, seat: number, command: Command, level: Level) {
  const asked = Date.now();
  const { move } = await command.inQueue(queueOf(level), async () => {
    const start = performance.now();
    const ms = Math.min(LONGEST_SEARCH_MS, MOST_SEARCHING_MS - run.searchingMs);
    const best = await think(searchFor(run.rules, run.snapshot, seat, level), command.caller, ms);
    run.searchingMs += performance.now() - start;
    return best;
  });
  run.pausedMs += Date.now() - asked;
  return move;
}

function plainMove({ rules, snapshot }: Run, seat: number): string {
  const hint = rules.hint(snapshot, seat);
  if (!isRefusal(hint)) return hint.move;
  const { legalMoves } = rules.observe(snapshot, seat);
  if (legalMoves.length === 0) {
    throw new GameFault(rules.definition.name, 'legalMoves', 'an active seat has no move');
  }
  return Random.seeded(rules.terms.seed, `bot/${snapshot.turn}`).pick(legalMoves);
}
