import type { ComponentChild } from 'preact';
import { EntryPage } from './entry';
import { LeaderboardPage } from './leaderboard';
import { NewChallengePage } from './new-challenge';
import { OrganiserPage } from './organiser';
import { RoundPage } from './round-page';

export const CHALLENGE_PAGES: [string, (id: string) => ComponentChild][] = [
  ['new-challenge', () => <NewChallengePage />],
  ['challenge', (id) => <EntryPage id={id} />],
  ['leaderboard', (id) => <LeaderboardPage id={id} />],
  ['organise', (id) => <OrganiserPage id={id} />],
  ['round', (path) => <RoundPage path={path} />],
];
