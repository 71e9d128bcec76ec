import { useState } from 'preact/hooks';
import { OwnToken, TokenForm } from '../account/token-form';
import { serverTime } from '../api/http';
import { Copyable } from '../ui/copyable';
import { download } from '../ui/download';
import { Panel } from '../ui/panel';
import { showFailure } from '../ui/task';
import { rowsOf } from './activity';
import { challenges, type Challenge, type Entrant } from './api';
import { EntrantDialog } from './entrant-dialog';
import { ChallengeFrame, NoChallenge } from './frame';
import { Grid } from './grid';
import { entryAddress } from './links';
import { usePolling } from './polling';
import { RosterForm } from './roster/form';
import { LostTokens, UnseenTokens } from './roster/lost-tokens';
import { Settings } from './settings';
import { TokenSlips } from './tokens';
import { roundNoun } from './words';

async function load(id: string) {
  const challenge = await challenges.get(id);
  const [entrants, results] = challenge.isOrganiser
    ? await Promise.all([challenges.entrants(id), challenges.results(id)])
    : [[], []];
  return { challenge, entrants, rows: rowsOf(challenge, entrants, results, serverTime()) };
}

export function OrganiserPage({ id }: { id: string }) {
  const { data, error, refresh } = usePolling(() => load(id));
  const [managed, setManaged] = useState<Entrant>();
  if (!data) return <NoChallenge error={error} />;

  const { challenge, entrants, rows } = data;
  if (!challenge.isOrganiser) return <OrganiserSignIn challenge={challenge} />;
  const isOpen = challenge.status === 'open';
  const needsRoster = isOpen && challenge.entry === 'roster' && entrants.length === 0;
  const roster = isOpen && (
    <Panel title={needsRoster ? 'Paste your roster' : 'Add to the roster'}>
      <RosterForm id={id} entrants={entrants} onAdded={refresh} />
      <LostTokens id={id} rows={rows} />
    </Panel>
  );
  function stopManaging() {
    setManaged(undefined);
    refresh();
  }

  return (
    <ChallengeFrame challenge={challenge} tab="Organise" error={error}>
      <TokenSlips challenge={challenge} entrants={entrants} />
      <UnseenTokens id={id} rows={rows} />
      {needsRoster && roster}
      <div class="lobby-panels">
        <Panel title="Link to hand out" note={isOpen ? 'to enter and play' : 'to see the results'}>
          <Copyable text={entryAddress(id)} what="link" />
        </Panel>
        <Panel title="Grade sheet">
          <div class="choices">
            <SheetButton challenge={challenge} sheet="leaderboard" what="grades" />
            <SheetButton challenge={challenge} sheet="results" what={`${roundNoun(challenge)}s`} />
          </div>
          <OwnToken summary="Show your token, and keep it: it is the only key to this page" />
        </Panel>
      </div>
      {!needsRoster && (
        <Panel title="Entrants" note={isOpen ? 'live' : undefined}>
          {rows.length === 0 ? (
            <p>Nobody has entered yet.</p>
          ) : (
            <Grid challenge={challenge} rows={rows} manage={setManaged} />
          )}
        </Panel>
      )}
      <div class="lobby-panels">
        {!needsRoster && roster}
        <Settings challenge={challenge} onChange={refresh} />
      </div>
      {managed && <EntrantDialog id={id} entrant={managed} onClose={stopManaging} />}
    </ChallengeFrame>
  );
}

const OrganiserSignIn = ({ challenge }: { challenge: Challenge }) => (
  <ChallengeFrame challenge={challenge} tab="Organise">
    <Panel title="This page is for the organiser">
      <TokenForm
        label="The organiser’s token"
        objection={async (token) => {
          const { isOrganiser } = await challenges.getAs(challenge.id, token);
          return isOrganiser ? undefined : 'This token is not the organiser’s.';
        }}
      />
      <OwnToken summary="Show the token of the player who is signed in now" />
    </Panel>
  </ChallengeFrame>
);

interface SheetProps {
  challenge: Challenge;
  sheet: 'leaderboard' | 'results';
  what: string;
}

function SheetButton({ challenge: { id, title }, sheet, what }: SheetProps) {
  const save = async () => download(title, `${what}.csv`, await challenges.sheet(id, sheet));
  return <button onClick={() => void save().catch(showFailure)}>Download {what}</button>;
}
