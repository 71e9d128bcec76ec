import { api } from '../api/client';
import type { Game } from '../api/types';
import { bookmark } from '../state/bookmarks';
import { playLink } from '../state/route';
import { setupOf, startGame } from '../state/setup';
import { useSubmission } from '../ui/submission';
import { listed } from '../ui/words';
import { nameAt, otherSeats, rematchOffers } from './seats';

/** Offers or accepts a rematch of the game `id`, which was set up as `like` was, and opens it. */
export async function openRematch(id: string, like: Game): Promise<void> {
  const next = await api.rematch(id);
  bookmark(next, { setup: { ...setupOf(like), seed: undefined }, rematchOf: id });
  location.assign(playLink(next.id));
}

export function Rematch({ game }: { game: Game }) {
  const rematch = useSubmission({}, () => openRematch(game.id, game));
  const anew = useSubmission({}, () => startGame(setupOf(game), game.playerName));
  const named = (seats: number[]) => listed(seats.map((seat) => nameAt(game, seat)));

  const offers = rematchOffers(game);
  const hasAsked = game.seats?.some(({ seat, wantsRematch }) => seat === game.seat && wantsRematch);
  const gone = otherSeats(game)
    .filter(({ hasLeft, wantsRematch, isBot }) => hasLeft && !wantsRematch && !isBot)
    .map(({ seat }) => seat);
  return (
    <>
      <p class="offer" role="status">
        {offers.length > 0 &&
          `${named(offers)} ${offers.length > 1 ? 'want' : 'wants'} a rematch. `}
        {gone.length > 0 && `A rematch would wait for ${named(gone)}, who left.`}
      </p>
      {gone.length > 0 && (
        <form {...anew.form}>
          <button class="primary">Play others</button>
        </form>
      )}
      <form {...rematch.form}>
        <button class={gone.length > 0 ? undefined : 'primary'}>
          {hasAsked ? 'Go to the rematch' : offers.length > 0 ? 'Accept the rematch' : 'Rematch'}
        </button>
      </form>
    </>
  );
}
