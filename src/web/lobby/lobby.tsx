import { useState } from 'preact/hooks';
import { api } from '../api/client';
import { hasStatus, inWords } from '../api/http';
import { ChallengeList } from '../challenges/challenge-list';
import { uiOf } from '../games';
import { mayBeCalled, titleWithCall, useLiveGames } from '../state/live-games';
import { guideOf, guides } from '../state/resource';
import { playLink } from '../state/route';
import { isHidden, returns } from '../state/screen';
import { parseSetup } from '../state/setup';
import { storage } from '../state/storage';
import { Failure } from '../ui/failure';
import { FileField } from '../ui/fields';
import { Page } from '../ui/page';
import { Panel } from '../ui/panel';
import { Account } from './account';
import { GameList } from './game-list';
import { NewGameForm } from './new-game-form';
import { SavedDivers } from './saved-divers';
import { Tables } from './tables';
import { UnsentMoves } from './unsent-moves';

export function Lobby({ sharedSetup }: { sharedSetup?: string }) {
  const { data: kinds, ...failure } = guides();
  const setup = sharedSetup === undefined ? undefined : parseSetup(sharedSetup);
  const shared = setup && guideOf(setup.kind) && setup;
  // No stream tells of divers, challenges or deletions, so the lists are read again at each return.
  const visit = `${storage.token.read()} ${returns.value}`;
  const hasOpponents = storage.bookmarks.read().some(mayBeCalled);
  const live = useLiveGames(hasOpponents || !isHidden.value);
  const games = <GameList key={visit} live={live} />;
  const calls = live.flatMap(({ call }) => call ?? []);
  return (
    <Page
      class={shared ? 'lobby shared' : 'lobby'}
      title={titleWithCall(calls.includes('Your move') ? 'Your move' : calls[0])}
    >
      <Welcome sharedKind={shared?.kind} />
      {kinds && sharedSetup !== undefined && !shared && (
        <p class="error" role="alert">
          That link is cut short, or is for a game that this server does not have.
        </p>
      )}
      <UnsentMoves />
      {!shared && games}
      {!shared && <Tables />}
      <Failure {...failure} />
      {kinds && <NewGameForm guides={kinds} shared={shared} />}
      {shared && games}
      <div class="lobby-panels">
        {guideOf('subnautica') && <SavedDivers key={visit} />}
        <ChallengeList key={`challenges ${visit}`} />
        <Account />
        <OpenReplay />
      </div>
    </Page>
  );
}

function OpenReplay() {
  const [error, setError] = useState<string>();

  async function open(file: File) {
    try {
      location.assign(playLink((await api.importReplay(file)).id));
    } catch (reason) {
      const fault = hasStatus(reason, 400) ? 'is not a replay' : 'cannot be opened';
      setError(`${file.name} ${fault}. ${inWords(reason)}`);
    }
  }

  return (
    <Panel title="Replays">
      <FileField
        label="Open a replay"
        help="It becomes a game of your own, to step through or play on from any turn."
        accept=".json,application/json"
        error={error}
        onChoose={open}
      />
    </Panel>
  );
}

const Welcome = ({ sharedKind }: { sharedKind?: string }) => (
  <div class="welcome">
    <svg class="lamp" viewBox="0 0 120 84" aria-hidden="true">
      <path d="M60 0v34" stroke="#a9793a" stroke-width="2" />
      <circle cx="60" cy="70" r="11" fill="#ffd27d" />
      <rect x="53" y="28" width="14" height="10" rx="3" fill="#c8963e" />
      <path d="M18 68c2-21 19-33 42-33s40 12 42 33z" fill="#9c332b" />
      <path
        d="M32 60c3-9 9-15 18-18"
        fill="none"
        stroke="#c9645a"
        stroke-width="3"
        stroke-linecap="round"
      />
      <rect x="14" y="66" width="92" height="5" rx="2.5" fill="#c8963e" />
    </svg>
    <h1>
      Come in. <em>It’s your move.</em>
    </h1>
    <p>
      {sharedKind
        ? `Someone has set up ${uiOf(sharedKind).title} for you. The game will be your own.`
        : 'Text games, played a turn at a time.'}
    </p>
  </div>
);
