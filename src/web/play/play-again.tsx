import { isBlank } from '../../common/names';
import type { Game } from '../api/types';
import { openRematch, Rematch } from '../seats/rematch';
import { isInPlay } from '../seats/seats';
import { bookmarkOf } from '../state/bookmarks';
import { watchLink } from '../state/route';
import { setupOf, startGame } from '../state/setup';
import { useSubmission } from '../ui/submission';

/** What the end card offers first. */
export function PlayAgain({ game }: { game: Game }) {
  const name = isBlank(game.playerName) ? undefined : game.playerName;
  const rematchOf = bookmarkOf(game.id)?.rematchOf;
  const { form } = useSubmission({}, () =>
    rematchOf ? openRematch(rematchOf, game) : startGame(setupOf(game), name),
  );
  const isCancelled = game.endReason === 'cancelled';
  if (isInPlay(game)) {
    return (
      <a class="button primary" href={watchLink(game.watchId)}>
        Watch the rest
      </a>
    );
  }
  if (game.seats && !isCancelled) return <Rematch game={game} />;
  return (
    <form {...form}>
      <button class="primary">{isCancelled ? 'Try again' : 'Play again'}</button>
    </form>
  );
}
