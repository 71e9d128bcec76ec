import { TokenForm } from '../account/token-form';
import { ReplayPanel } from '../play/replay';
import { WatchPanel } from '../play/sharing';
import { Watch } from '../play/watch';
import { Panel } from '../ui/panel';
import { challenges } from './api';
import { ChallengeFrame, NoChallenge } from './frame';
import { challengeLink, organiserLink } from './links';
import { usePolling } from './polling';
import { ResultList } from './result-cell';
import { useEntryAfterSignOut } from './round';
import { nameOf, roundNoun } from './words';

async function load(id: string, entrantId: string) {
  const challenge = await challenges.get(id);
  const { status, isOrganiser, ownEntry } = challenge;
  const maySee = status === 'closed' || isOrganiser || ownEntry?.id === entrantId;
  return { challenge, results: maySee ? await challenges.resultsOf(id, entrantId) : undefined };
}

/**
 * One result's game, at `ID/ENTRANT/ROUND`. Unlike a watch link, this address shows nothing to
 * whoever uses the browser next.
 */
export function RoundPage({ path }: { path: string }) {
  const [id = '', entrantId = '', round] = path.split('/');
  const { data, error } = usePolling(() => load(id, entrantId));
  useEntryAfterSignOut(id);
  if (!data) return <NoChallenge error={error} />;

  const { challenge, results } = data;
  const noun = roundNoun(challenge);
  const result = results?.find((result) => result.round === Number(round));
  if (!results || !result?.watchId) {
    return (
      <ChallengeFrame challenge={challenge} tab="Play" error={error}>
        <Panel title={`This ${noun} cannot be shown`}>
          {results ? (
            <p>It was not played, or has been deleted.</p>
          ) : (
            <>
              <p>Until the challenge closes, only its player and the organiser see it.</p>
              <TokenForm label="Your token" />
            </>
          )}
        </Panel>
      </ChallengeFrame>
    );
  }
  return (
    <Watch watchId={result.watchId}>
      <Panel title={nameOf(result)}>
        <a href={(challenge.isOrganiser ? organiserLink : challengeLink)(id)}>
          <bdi>{challenge.title}</bdi>, {noun} {result.round}
        </a>
        <ResultList challenge={challenge} results={results} />
      </Panel>
      {challenge.status === 'closed' && (
        <ReplayPanel
          title={`${nameOf(result)} ${noun} ${result.round}`}
          fetchReplay={() => challenges.replay(id, entrantId, result.round)}
        />
      )}
      <WatchPanel game={{ watchId: result.watchId }} />
    </Watch>
  );
}
