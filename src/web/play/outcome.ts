import type { WatchedGame } from '../api/types';
import { isInPlay, nameAt } from '../seats/seats';
import { listed } from '../ui/words';

/** The heading of an end card, for anyone but a winner. */
export function outcomeOf(game: WatchedGame): string {
  if (isInPlay(game)) return 'You are out of the game';
  if (game.endReason === 'cancelled') return 'Cancelled';
  const winners = game.winners?.map((seat) => nameAt(game, seat)) ?? [];
  if (winners.length > 0) return `${listed(winners)} won`;
  if (game.endReason === 'draw') return 'A draw';
  if (game.endReason === 'turn-limit') return 'Out of turns';
  return game.status === 'lost' ? 'Not this time' : 'The game is over';
}

/** Why a game ended, where its heading does not say. */
export function reasonOf(game: WatchedGame): string | undefined {
  if (isInPlay(game)) return 'The others play on, and are placed above you.';
  if (game.endReason === 'cancelled') return 'The game never began, and counts for nobody.';
  if (game.seats) return game.endDetail === outcomeOf(game) ? undefined : game.endDetail;
  switch (game.endReason) {
    case 'turn-limit':
      return 'The game reached its turn limit.';
    case 'challenge-closed':
      return 'The challenge closed before it was finished.';
    case 'quit':
      return `${'id' in game ? 'You' : game.playerName} gave up.`;
    default:
      return game.status === 'won' ? undefined : game.events.at(-1)?.message;
  }
}
