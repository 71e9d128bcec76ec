import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { WatchedGame } from '../api/types';
import { uiOf } from '../games';
import { Places } from '../seats/places';
import { isInPlay, nameAt } from '../seats/seats';
import { LOBBY_LINK } from '../state/route';
import { counted, listed } from '../ui/words';

const CONFETTI = Array.from({ length: 28 }, (_, piece) => ({
  left: `${(piece * 37) % 100}%`,
  animationDelay: `${(piece * 83) % 1400}ms`,
  color: `hsl(${piece * 47} 90% 72%)`,
}));

export function Ending({ game, children }: { game: WatchedGame; children?: ComponentChildren }) {
  const { victory, confetti, Trophy } = uiOf(game.kind);
  const hasWon = game.status === 'won';
  const reason = reasonOf(game);
  const card = useRef<HTMLDivElement>(null);
  // The game may have been ended by a button far below the board.
  useLayoutEffect(() => {
    if ((card.current?.getBoundingClientRect().top ?? 0) < 0) scrollTo(0, 0);
  }, []);
  return (
    <div class="ending" ref={card}>
      {hasWon && (
        <>
          <div class="confetti" aria-hidden="true">
            {CONFETTI.map((style) => (
              <span style={style}>{confetti}</span>
            ))}
          </div>
          {Trophy && (
            <svg viewBox="0 0 200 80" aria-hidden="true">
              <Trophy game={game} />
            </svg>
          )}
        </>
      )}
      <h2>{hasWon ? victory : outcomeOf(game)}</h2>
      {reason && <p class="reason">{reason}</p>}
      <Places game={game} />
      {!isInPlay(game) && game.endReason !== 'cancelled' && (
        <p>
          After {counted(game.turn, 'turn')}
          {!hasWon && !game.seats && `, with ${game.progress}% progress`}
        </p>
      )}
      <div class="choices">
        {children}
        {!('challenge' in game) && (
          <a class="button" href={LOBBY_LINK}>
            Start a new game
          </a>
        )}
      </div>
    </div>
  );
}

/** The heading of an end card, for anyone but a winner. */
function outcomeOf(game: WatchedGame): string {
  if (isInPlay(game)) return 'You are out of the game';
  if (game.endReason === 'cancelled') return 'Cancelled';
  const winners = game.winners?.map((seat) => nameAt(game, seat)) ?? [];
  if (winners.length > 0) return `${listed(winners)} won`;
  if (game.endReason === 'draw') return 'A draw';
  if (game.endReason === 'turn-limit') return 'Out of turns';
  return game.status === 'lost' ? 'Not this time' : 'The game is over';
}

/** Why a game ended, where its heading does not say. */
function reasonOf(game: WatchedGame): string | undefined {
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
