import { OwnToken } from '../account/token-form';
import { Panel } from '../ui/panel';
import { challenges, type Challenge, type Entrant, type RoundResult } from './api';
import { ChallengeFrame, NoChallenge } from './frame';
import { leaderboardLink } from './links';
import { loadAsEntrant, Removed } from './own-entry';
import { usePolling } from './polling';
import { ResultList } from './result-cell';
import { NextRoundButton } from './round';
import { Terms } from './terms';
import { WaysIn } from './ways-in';
import { nameOf, roundNoun } from './words';

async function load(id: string) {
  const challenge = await loadAsEntrant(id);
  const ownId = challenge.ownEntry?.id;
  return { challenge, results: ownId ? await challenges.resultsOf(id, ownId) : [] };
}

/** Where the link that an organiser hands out leads. */
export function EntryPage({ id }: { id: string }) {
  const { data, error } = usePolling(() => load(id));
  if (!data) return <NoChallenge error={error} />;

  const { challenge, results } = data;
  const { ownEntry, status } = challenge;
  return (
    <ChallengeFrame challenge={challenge} tab="Play" error={error}>
      {ownEntry ? (
        <OwnRounds challenge={challenge} entrant={ownEntry} results={results} />
      ) : challenge.wasRemoved ? (
        <Panel title="You are no longer entered">
          <Removed />
        </Panel>
      ) : status === 'closed' ? (
        <Panel title="This challenge is over">
          <LeaderboardButton id={id} />
        </Panel>
      ) : (
        <WaysIn challenge={challenge} />
      )}
      <Terms challenge={challenge} />
    </ChallengeFrame>
  );
}

const LeaderboardButton = ({ id }: { id: string }) => (
  <a class="button primary" href={leaderboardLink(id)}>
    See the leaderboard
  </a>
);

interface OwnProps {
  challenge: Challenge;
  entrant: Entrant;
  results: RoundResult[];
}

function OwnRounds({ challenge, entrant, results }: OwnProps) {
  const { id, status, pairingSystem, rounds } = challenge;
  const { played, rating, waitingSince } = entrant;
  const isPlaying = results.some((result) => result.status === 'playing');
  // A round-robin's results also hold annulled games, and hold no forfeits.
  const used = pairingSystem === 'round-robin' ? played : results.length;
  const nextRound = `${isPlaying ? 'Continue' : 'Play'} round ${played + 1}`;
  const nextGame = isPlaying || waitingSince ? 'Back to your table' : 'Next game';
  return (
    <Panel title={`Your ${roundNoun(challenge)}s`} note={`${played} of ${rounds} played`}>
      <p>
        You are entered as <bdi>{nameOf(entrant)}</bdi>
        {rating !== undefined && `, with a rating of ${rating.toFixed(0)}`}.
      </p>
      {status === 'open' && (used < rounds || isPlaying) ? (
        <NextRoundButton id={id} label={pairingSystem ? nextGame : nextRound} />
      ) : (
        <LeaderboardButton id={id} />
      )}
      <ResultList challenge={challenge} results={results} />
      <OwnToken summary="Show your token, to play on another device" />
    </Panel>
  );
}
