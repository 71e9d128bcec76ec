import { addressOf } from '../api/http';
import type { Game } from '../api/types';
import { setupOf } from '../state/setup';
import { Copyable } from '../ui/copyable';

/** Covers the board until every seat is taken. */
export function Invitations({ game }: { game: Game }) {
  const { invites = [], kind, status } = game;
  if (invites.length === 0 || status !== 'playing') return null;
  // A code tells nothing until it is used, so the link says what the guest is agreeing to.
  const terms = [kind, setupOf(game).moveSeconds].filter(Boolean).join('/');
  return (
    <section class="ending waiting" aria-label="Invitations">
      <h2>Send this link</h2>
      <p>
        It works once. The game begins when {invites.length > 1 ? 'all have' : 'they have'} joined.
      </p>
      {invites.map(({ seat, code }) => (
        <Copyable
          key={seat}
          text={addressOf(`./#join/${code}/${terms}`)}
          what={invites.length > 1 ? `invitation for seat ${seat}` : 'invitation'}
        />
      ))}
    </section>
  );
}
