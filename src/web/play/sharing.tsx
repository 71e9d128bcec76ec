import { curlCommand, quoted } from '../api/curl';
import { addressOf } from '../api/http';
import { serverAddress } from '../site';
import type { Game } from '../api/types';
import { watchLink } from '../state/route';
import { setupLink, setupOf } from '../state/setup';
import { account } from '../state/sign-in';
import { storage } from '../state/storage';
import { Copyable } from '../ui/copyable';
import { Panel } from '../ui/panel';

export function CurlPanel({ game, move }: { game: Game; move?: string }) {
  const token = storage.token.read();
  const url = serverAddress(`v1/games/${game.id}${move ? '/moves' : ''}`);
  const command = curlCommand(url, move ? { move } : undefined, token !== '');
  return (
    <Panel title="With curl" note={move ? 'your last move' : 'this game'}>
      <Copyable text={command} what="command" />
      {account.value && <p class="quiet">Add this site’s sign-in, such as its cookie.</p>}
      {token && (
        <details>
          <summary>Show your token</summary>
          <Copyable text={`PARLOR_TOKEN=${quoted(token)}`} what="token" />
        </details>
      )}
    </Panel>
  );
}

export const WatchPanel = ({ game }: { game: Pick<Game, 'watchId'> }) => (
  <Panel title="Watch link" note="live, read-only">
    <Copyable text={addressOf(`./${watchLink(game.watchId)}`)} what="link" />
  </Panel>
);

export const SetupPanel = ({ game }: { game: Game }) => (
  <details class="panel help">
    <summary>Share this setup</summary>
    <p>Each visitor gets a game of their own, set up as this one was.</p>
    <Copyable text={addressOf(`./${setupLink(setupOf(game))}`)} what="setup link" />
  </details>
);
