import type { ComponentChildren } from 'preact';
import { uiOf } from '../games';
import { LOBBY_LINK } from '../state/route';
import { Page } from '../ui/page';
import { counted, formatTime } from '../ui/words';
import type { Challenge } from './api';
import { challengeLink, leaderboardLink, organiserLink } from './links';

const TABS = { Play: challengeLink, Leaderboard: leaderboardLink, Organise: organiserLink };

interface Props {
  challenge: Challenge;
  tab: keyof typeof TABS;
  /** Why what is shown may be out of date. */
  error?: string;
  children: ComponentChildren;
}

export const summaryOf = ({ kind, rounds, pairingSystem, status, closesAt }: Challenge) =>
  [
    uiOf(kind).title,
    pairingSystem ?? counted(rounds, 'round'),
    `${status === 'open' ? 'closes' : 'closed'} ${formatTime(closesAt)}`,
  ].join(' · ');

/** What the pages of one challenge have in common. */
export function ChallengeFrame({ challenge, tab, error, children }: Props) {
  const { id, title, status, isOrganiser } = challenge;
  const tabs = Object.entries(TABS).filter(([name]) => isOrganiser || name !== 'Organise');
  return (
    <Page class={`challenge challenge-${tab.toLowerCase()}`} title={`${tab}: ${title}`}>
      <header>
        <div class="grows">
          <h1>
            <bdi>{title}</bdi> {status === 'closed' && <span class="badge">Closed</span>}
          </h1>
          <p class="quiet">{summaryOf(challenge)}</p>
        </div>
        <nav class="choices" aria-label="Challenge">
          {tabs.map(([name, linkTo]) => (
            <a key={name} class="button small" href={linkTo(id)} aria-current={name === tab}>
              {name}
            </a>
          ))}
        </nav>
      </header>
      {error && (
        <p class="error" role="alert">
          {error}
        </p>
      )}
      {children}
    </Page>
  );
}

export const NoChallenge = ({ error }: { error?: string }) => (
  <Page class="empty">
    <h1>{error ? 'This challenge cannot be opened' : 'Loading…'}</h1>
    <p role="alert">{error}</p>
    {error && (
      <a class="button primary" href={LOBBY_LINK}>
        Choose a game
      </a>
    )}
  </Page>
);
