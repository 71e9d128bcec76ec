import { OwnToken } from '../account/token-form';
import { uiOf } from '../games';
import { clockInWords } from '../seats/seat-fields';
import { guideOf } from '../state/resource';
import { Panel } from '../ui/panel';
import { counted } from '../ui/words';
import { challenges, type Challenge, type Entrant, type RoundResult } from './api';
import { ChallengeFrame, NoChallenge } from './frame';
import { leaderboardLink } from './links';
import { loadAsEntrant, Removed } from './own-entry';
import { usePolling } from './polling';
import { ResultList } from './result-cell';
import { NextRoundButton } from './round';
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

function soloTerms({ kind, rounds, maxTurns, difficulty, worlds, hints }: Challenge) {
  return [
    `You play ${counted(rounds, 'round')} of ${uiOf(kind).title} at ${difficulty} difficulty, with up to ${counted(maxTurns, 'turn')} in each.`,
    worlds === 'shared' ? 'Everyone gets the same worlds.' : 'Your worlds are your own.',
    `Each round is played once, with no undo. Hints are ${hints ? 'allowed' : 'off'}.`,
    'The highest mean progress ranks first, and then the fewest turns.',
  ];
}

function leagueTerms(challenge: Challenge) {
  const { kind, rounds, pairingSystem, gamesPerPair = 0, moveSeconds = 0, hints } = challenge;
  const { title } = uiOf(kind);
  const isLadder = pairingSystem === 'ladder';
  return [
    isLadder
      ? `You play up to ${counted(rounds, 'game')} of ${title}, against whoever else is waiting.`
      : `You play ${counted(gamesPerPair, 'game')} of ${title} against everyone on the roster.`,
    `Each move has ${clockInWords(moveSeconds)}. Running out of time or resigning loses the game.`,
    `There is no undo. Hints are ${hints ? 'allowed' : 'off'}.`,
    isLadder
      ? 'You rank by your rating less twice its uncertainty, which shrinks as you play.'
      : 'The most points rank first: 1 for a win, and ½ for a draw.',
  ];
}

const Terms = ({ challenge }: { challenge: Challenge }) => (
  <Panel title="How it works">
    <ul class="terms">
      {(challenge.pairingSystem ? leagueTerms : soloTerms)(challenge).map((term) => (
        <li key={term}>{term}</li>
      ))}
    </ul>
    <details>
      <summary>Rules of the game</summary>
      <p>{guideOf(challenge.kind)?.rules}</p>
    </details>
  </Panel>
);
