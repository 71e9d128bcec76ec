import { useEffect, useState } from 'preact/hooks';
import { hasStatus, inWords } from '../api/http';
import { isSignedIn } from '../state/sign-in';
import { Failure } from '../ui/failure';
import { Panel } from '../ui/panel';
import { challenges, type Challenge } from './api';
import { summaryOf } from './frame';
import { challengeLink, NEW_CHALLENGE_LINK, organiserLink } from './links';

const SHOWN_AT_FIRST = 3;

/** The lobby's panel. Key it by the token. */
export function ChallengeList() {
  const [{ all, error }, setState] = useState<{ all: Challenge[]; error?: string }>({ all: [] });
  const [isWhole, setWhole] = useState(false);

  function load() {
    if (!isSignedIn()) return;
    challenges.list().then(
      (items) => setState({ all: items }),
      (reason: unknown) => hasStatus(reason, 401) || setState({ all, error: inWords(reason) }),
    );
  }
  useEffect(load, []);

  const openFirst = all.toSorted((a, b) => +(b.status === 'open') - +(a.status === 'open'));
  const shown = isWhole ? openFirst : openFirst.slice(0, SHOWN_AT_FIRST);
  const isFromRoster = all.some(({ ownEntry }) => ownEntry?.isOnRoster);
  return (
    <Panel title={all.length > 0 ? 'Your challenges' : 'Challenges'}>
      {all.length === 0 && (
        <p class="quiet">Set a test or run a league, for a class or a set of bots.</p>
      )}
      <ul class="rows">
        {shown.map((challenge) => (
          <Row key={challenge.id} challenge={challenge} />
        ))}
      </ul>
      <Failure error={error} retry={load} />
      {shown.length < all.length && (
        <button class="small" onClick={() => setWhole(true)}>
          Show all {all.length}
        </button>
      )}
      {!isFromRoster && (
        <div class="choices">
          <a class="button small" href={NEW_CHALLENGE_LINK}>
            Create a challenge
          </a>
        </div>
      )}
    </Panel>
  );
}

function Row({ challenge }: { challenge: Challenge }) {
  const { id, title, isOrganiser, ownEntry, rounds } = challenge;
  return (
    <li>
      <div class="grows">
        <a href={(isOrganiser ? organiserLink : challengeLink)(id)}>
          <strong>
            <bdi>{title}</bdi>
          </strong>
        </a>
        <small>{summaryOf(challenge)}</small>
      </div>
      <span class="count">
        {isOrganiser ? 'organiser' : `${ownEntry?.played}/${rounds} played`}
      </span>
    </li>
  );
}
