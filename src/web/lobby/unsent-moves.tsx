import { api } from '../api/client';
import { termsOf } from '../challenges/round-terms';
import { uiOf } from '../games';
import { bookmarkOf } from '../state/bookmarks';
import { resources } from '../state/resource';
import { playLink } from '../state/route';
import { isReachable, storage } from '../state/storage';
import { Panel } from '../ui/panel';
import { counted } from '../ui/words';

const gameOf = resources((id) => api.game(id));

/** The games with moves that the server never answered, rounds of challenges among them. */
export function UnsentMoves() {
  const games = Object.entries(storage.unsent.read())
    .map(([id, commands = []]) => ({ id, count: commands.filter(isReachable).length }))
    .filter(({ id, count }) => count > 0 && isReachable(bookmarkOf(id) ?? {}));
  if (games.length === 0) return null;
  return (
    <Panel title="Moves not yet sent" note="they go when you open the game">
      <ul class="rows">
        {games.map(({ id, count }) => (
          <li key={id}>
            <bdi class="grows">{titleOf(id)}</bdi>
            <a class="button small primary" href={playLink(id)}>
              Send {counted(count, 'move')}
            </a>
          </li>
        ))}
      </ul>
    </Panel>
  );
}

/** A round has no bookmark, so it has a name only once the server is back. */
function titleOf(id: string): string {
  const mark = bookmarkOf(id);
  if (mark) return `${uiOf(mark.kind).title} (${mark.playerName}, turn ${mark.turn})`;
  const round = gameOf(id).data?.challenge;
  const title = round && termsOf(round.id).data?.title;
  return title ? `${title}, round ${round.round}` : 'A round of a challenge';
}
