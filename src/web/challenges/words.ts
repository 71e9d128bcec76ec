import { listed } from '../ui/words';
import type { Challenge, RoundResult } from './api';

export const nameOf = ({ name }: { name?: string }) => name ?? '(deleted)';

export const roundNoun = ({ pairingSystem }: Challenge) => (pairingSystem ? 'game' : 'round');

export const opponentsOf = ({ opponents = [] }: RoundResult) => listed(opponents.map(nameOf));

/** As a cross table writes them: 0, ½, 1, 1½. */
export const inHalves = (points: number) =>
  points % 1 === 0 ? `${points}` : `${Math.floor(points) || ''}½`;

const ORDINALS = new Intl.PluralRules('en', { type: 'ordinal' });
const ENDINGS: Partial<Record<string, string>> = { one: 'st', two: 'nd', few: 'rd' };

export const ordinal = (rank: number) => `${rank}${ENDINGS[ORDINALS.select(rank)] ?? 'th'}`;

const signed = (change: number) => (change < 0 ? `−${-change}` : `+${change}`);

/** The whole numbers that are shown, of which the change is the difference. */
export function ratingsOf({ rating, ratingChange = 0 }: RoundResult) {
  if (rating === undefined) return undefined;
  const [before, after] = [Math.round(rating - ratingChange), Math.round(rating)];
  return { before, after, change: signed(after - before) };
}
