import { ChallengeList } from '../challenges/challenge-list';
import { titleWithTurn, useAwaitedGames } from '../state/awaited';
import { isInPlayAgainstPeople } from '../state/bookmarks';
import { guideOf, guides } from '../state/resource';
import { isHidden } from '../state/screen';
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
  const token = storage.token.read();
  const hasOpponents = storage.bookmarks.read().some(isInPlayAgainstPeople);
  const awaited = useAwaitedGames(hasOpponents || !isHidden.value);
  const games = <GameList key={token} awaited={awaited} />;
  return (
    <Page class={shared ? 'lobby shared' : 'lobby'} title={titleWithTurn(awaited.length > 0)}>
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
        {guideOf('subnautica') && <SavedDivers key={token} />}
        <ChallengeList key={`challenges ${token}`} />
        <Account />
        <OpenReplay />
      </div>
    </Page>
  );
}
