import { OwnToken, TokenForm } from '../account/token-form';
import { signingUpAs } from '../api/account';
import { useDraft } from '../state/drafts';
import { storage } from '../state/storage';
import { faultIn, TextField } from '../ui/fields';
import { Panel } from '../ui/panel';
import { useSubmission } from '../ui/submission';
import { roundsFor } from './activity';
import { challenges, type Challenge, type Entrant, type RoundResult } from './api';
import { ChallengeFrame, NoChallenge } from './frame';
import { leaderboardLink } from './links';
import { usePolling } from './polling';
import { ResultList } from './result-cell';
import { openNextRound, NextRoundButton } from './round';
import { Terms } from './terms';
import { nameOf, roundNoun } from './words';

async function load(id: string) {
  const challenge = await challenges.get(id);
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
  const { id, status, pairingSystem } = challenge;
  const rounds = roundsFor(challenge, results);
  const { played, rating, waitingSince } = entrant;
  const isPlaying = results.some((result) => result.status === 'playing');
  const nextRound = `${isPlaying ? 'Continue' : 'Play'} round ${played + 1}`;
  const nextGame = isPlaying || waitingSince ? 'Back to your table' : 'Next game';
  return (
    <Panel title={`Your ${roundNoun(challenge)}s`} note={`${played} of ${rounds} played`}>
      <p>
        You are entered as <bdi>{nameOf(entrant)}</bdi>
        {rating !== undefined && `, with a rating of ${rating.toFixed(0)}`}.
      </p>
      {status === 'open' && (results.length < rounds || isPlaying) ? (
        <NextRoundButton id={id} label={pairingSystem ? nextGame : nextRound} />
      ) : (
        <LeaderboardButton id={id} />
      )}
      <ResultList challenge={challenge} results={results} />
      <OwnToken summary="Show your token, to play on another device" />
    </Panel>
  );
}

function WaysIn({ challenge }: { challenge: Challenge }) {
  const { entry, isOrganiser } = challenge;
  const tokenForm = (
    <TokenForm
      label="Your token"
      objection={async (token) => {
        const seen = await challenges.getAs(challenge.id, token);
        return seen.ownEntry || seen.isOrganiser || entry === 'open'
          ? undefined
          : 'This token is not on the roster of this challenge. Ask its organiser for yours.';
      }}
    />
  );
  if (entry === 'open') {
    return (
      <Panel title="Enter">
        {isOrganiser && <p>You organise this challenge, so your own entry has no rank.</p>}
        <NameForm id={challenge.id} />
        <details>
          <summary>I have a token</summary>
          {tokenForm}
        </details>
      </Panel>
    );
  }
  return (
    <Panel title="Enter">
      {isOrganiser ? (
        <p>
          Entrants type their token here. To try one yourself, open this link in a private window,
          so that this one stays signed in as the organiser.
        </p>
      ) : (
        <>
          <p>Type the token that the organiser gave you.</p>
          {tokenForm}
          <OwnToken summary="Show the token of the player who is signed in now" />
        </>
      )}
    </Panel>
  );
}

function NameForm({ id }: { id: string }) {
  const [text, setText, discard] = useDraft(
    `name ${id}`,
    storage.player.read()?.name ?? storage.name.read(),
  );
  const { errors, form } = useSubmission({ name: 'Your name' }, async () => {
    const name = text.trim();
    if (!name) throw faultIn('name', 'Give the name to show on the leaderboard.');
    await signingUpAs(name, () => openNextRound(id, name));
    discard();
  });
  return (
    <form {...form}>
      <TextField label="Your name" error={errors.name} value={text} onChange={setText} />
      <button class="primary">Enter and play</button>
    </form>
  );
}
