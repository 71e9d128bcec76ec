import { addressOf } from '../api/http';

export const NEW_CHALLENGE_LINK = '#new-challenge';
export const challengeLink = (id: string) => `#challenge/${id}`;
export const leaderboardLink = (id: string) => `#leaderboard/${id}`;
export const organiserLink = (id: string) => `#organise/${id}`;
export const roundLink = (id: string, { entrantId, round }: { entrantId: string; round: number }) =>
  `#round/${id}/${entrantId}/${round}`;

/** The one address to hand out. */
export const entryAddress = (id: string) => addressOf(`./${challengeLink(id)}`);
