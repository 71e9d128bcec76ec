import { addressOf } from '../api/http';
import { leaveLeagueTable } from '../challenges/round';
import type { GameProps } from '../games/game-ui';
import { bookmarkOf } from '../state/bookmarks';
import { Copyable } from '../ui/copyable';
import { showFailure } from '../ui/task';
import { counted } from '../ui/words';
import { joinLink } from './join';

/** Covers the board until every seat is taken. */
export function Waiting({ game, play }: GameProps) {
  const { seats = [], deadline, watchId } = game;
  const own = 'id' in game ? game : undefined;
  const invites = own?.invites ?? [];
  const empty = seats.filter(({ playerName }) => playerName === undefined).length;
  const isOpen =
    own && own.seat === undefined && bookmarkOf(own.id)?.setup?.opponents?.includes('open');
  const leave = () =>
    own?.challenge ? void leaveLeagueTable(own, own.challenge).catch(showFailure) : play?.('quit');
  return (
    <section class="ending waiting" aria-label={invites.length > 0 ? 'Invitations' : 'Waiting'}>
      <h2>
        {invites.length > 0 ? 'Send this link' : `Waiting for ${counted(empty, 'more player')}`}
      </h2>
      <p>
        {invites.length > 0 && 'It works once. '}
        The game begins when every seat is taken
        {deadline && ', or is cancelled if the clock runs out first'}.
      </p>
      {invites.map(({ seat, code }) => (
        <Copyable
          key={seat}
          text={addressOf(`./${joinLink('invite', code, game)}`)}
          what={invites.length > 1 ? `invitation for seat ${seat}` : 'invitation'}
        />
      ))}
      {isOpen && (
        <Copyable
          text={addressOf(`./${joinLink('table', watchId, game)}`)}
          what="link to this table"
        />
      )}
      {play && (
        <button class="small" onClick={leave}>
          Leave the table
        </button>
      )}
    </section>
  );
}
