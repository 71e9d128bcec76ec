import { ChallengeList } from '../challenges/challenge-list';
import { mayBeCalled, titleWithCall, useLiveGames } from '../state/live-games';
import { guideOf, guides } from '../state/resource';
import { isHidden, returns } from '../state/screen';
import { parseSetup } from '../state/setup';
import { storage } from '../state/storage';
import { Failure } from '../ui/failure';
import { Page } from '../ui/page';
import { Account } from './account';
import { GameList } from './game-list';
import { NewGameForm } from './new-game-form';
import { OpenReplay } from './open-replay';
import { SavedDivers } from './saved-divers';
import { Tables } from './tables';
import { UnsentMoves } from './unsent-moves';
import { Welcome } from './welcome';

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
