import { OwnToken, TokenForm } from '../account/token-form';
import { signingUpAs } from '../api/account';
import { uiOf } from '../games';
import { useDraft } from '../state/drafts';
import { guideOf } from '../state/resource';
import { storage } from '../state/storage';
import { faultIn, TextField } from '../ui/fields';
import { Panel } from '../ui/panel';
import { useSubmission } from '../ui/submission';
import { counted } from '../ui/words';
import { challenges, type Challenge, type Entrant, type RoundResult } from './api';
import { ChallengeFrame, nameOf, NoChallenge } from './frame';
import { leaderboardLink } from './links';
import { usePolling } from './polling';
import { ResultCell } from './result-cell';
import { openNextRound, NextRoundButton } from './round';

async function load(id: string) {
  const challenge = await challenges.get(id);
  const ownId = challenge.ownEntry?.id;
  const results = ownId ? await challenges.results(id) : [];
  return { challenge, results: results.filter(({ entrantId }) => entrantId === ownId) };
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

function OwnRounds({ challenge: { id, rounds, status }, entrant, results }: OwnProps) {
  const verb = results.some((result) => result.status === 'playing') ? 'Continue' : 'Play';
  return (
    <Panel title="Your rounds" note={`${entrant.played} of ${rounds} played`}>
      <p>
        You are entered as <bdi>{nameOf(entrant)}</bdi>.
      </p>
      <ul class="own-rounds">
        {results.map((result) => (
          <li key={result.round}>
            <small>Round {result.round}</small>
            <ResultCell result={result} />
          </li>
        ))}
      </ul>
      {status === 'open' && entrant.played < rounds ? (
        <NextRoundButton id={id} label={`${verb} round ${entrant.played + 1}`} />
      ) : (
        <LeaderboardButton id={id} />
      )}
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

function Terms({ challenge }: { challenge: Challenge }) {
  const { kind, rounds, maxTurns, difficulty, worlds, hints } = challenge;
  return (
    <Panel title="How it works">
      <ul class="terms">
        <li>
          You play {counted(rounds, 'round')} of {uiOf(kind).title} at {difficulty} difficulty, with
          up to {counted(maxTurns, 'turn')} in each.
        </li>
        <li>
          {worlds === 'shared' ? 'Everyone gets the same worlds.' : 'Your worlds are your own.'}
        </li>
        <li>Each round is played once, with no undo. Hints are {hints ? 'allowed' : 'off'}.</li>
        <li>The highest mean progress ranks first, and then the fewest turns.</li>
      </ul>
      <details>
        <summary>Rules of the game</summary>
        <p>{guideOf(kind)?.rules}</p>
      </details>
    </Panel>
  );
}
