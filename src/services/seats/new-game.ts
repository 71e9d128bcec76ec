import type { Game } from '../../contract/games';
import type { Change, Seating, Turn } from '../../store/store';
import type { Decision } from '../commands/runner';
import type { LoadedGame } from '../games/loader';
import { insertGame } from '../games/new-game';
import { Run } from '../games/play-moves';
import { newId } from '../ids';
import { playBots } from './bots';
import { seatingAfter } from './seating';

/** A game with seats logs its opening too, since a seat may first look long after turn 0. */
export const openingOf = ({ game: { snapshot, updatedAt } }: LoadedGame): Turn => ({
  turn: 0,
  move: '',
  events: snapshot.events,
  at: updatedAt,
});

interface Seated extends Seating {
  /** The caller's. */
  readonly seat: number;
  /** From the opening on. */
  readonly turns: readonly Turn[];
}

/** Stores a new game with the caller in one of its seats, once any bots ahead of them have moved. */
export async function insertSeatedGame(
  loaded: LoadedGame,
  { seat, turns: earlier, ...seating }: Seated,
  ...before: Change[]
): Promise<Decision<Game>> {
  const { game, rules } = loaded;
  const run = new Run(rules, game.snapshot);
  await playBots(run, seating);
  const { snapshot, at } = run;
  const turns = [...earlier, ...run.turns];
  const seated = {
    ...game,
    header: { ...game.header, seat, sharedId: newId('shared') },
    snapshot,
    seating: seatingAfter(seating, rules, { before: game.snapshot, snapshot, turns, at }),
  };
  return insertGame({ ...loaded, game: seated }, turns, ...before);
}
