import { api } from '../api/client';
import type { Game } from '../api/types';
import { bookmark } from '../state/bookmarks';
import { playLink } from '../state/route';
import { setupOf } from '../state/setup';
import { useSubmission } from '../ui/submission';
import { listed } from '../ui/words';
import { nameAt } from './seats';

export function Rematch({ game }: { game: Game }) {
  const { form } = useSubmission({}, async () => {
    const next = await api.rematch(game.id);
    bookmark(next, { setup: { ...setupOf(game), seed: undefined } });
    location.assign(playLink(next.id));
  });

  const asking = (game.seats ?? [])
    .filter(({ wantsRematch, isBot }) => wantsRematch && !isBot)
    .map(({ seat }) => seat);
  const hasAsked = asking.some((seat) => seat === game.seat);
  const offers = hasAsked ? [] : asking.map((seat) => nameAt(game, seat));
  return (
    <>
      <p class="offer" role="status">
        {offers.length > 0 &&
          `${listed(offers)} ${offers.length > 1 ? 'want' : 'wants'} a rematch.`}
      </p>
      <form {...form}>
        <button class="primary">
          {hasAsked ? 'Go to the rematch' : offers.length > 0 ? 'Accept the rematch' : 'Rematch'}
        </button>
      </form>
    </>
  );
}
