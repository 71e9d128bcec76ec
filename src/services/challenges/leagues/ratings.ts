import type { LeagueStanding, LeagueTerms, Rating, Totals } from '../../../store/store';

/** Puts openskill's 25 ± 8⅓ at 1500 ± 500. A gap means about half as much as it does in Elo. */
const SCALE = 60;

export const FIRST_RATING: Rating = { rating: 1500, deviation: 500 };

/**
 * Weng and Lin's Bradley–Terry model, since openskill's default rates a tie for first below third
 * place. Both lists are in the same order, and ties share a place.
 */
export async function ratingsAfter(
  ratings: readonly Rating[],
  places: number[],
): Promise<Rating[]> {
  // It loads 500 files into 15 MB, which a server with no league is spared.
  const { rate } = await import('openskill');
  const { bradleyTerryFull } = await import('openskill/models');
  const teams = ratings.map((one) => [{ mu: one.rating / SCALE, sigma: one.deviation / SCALE }]);
  return rate(teams, { rank: places, model: bradleyTerryFull })
    .flat()
    .map(({ mu, sigma }) => ({ rating: mu * SCALE, deviation: sigma * SCALE }));
}

type Tally = Pick<Totals, 'won' | 'drawn'>;

export const pointsOf = ({ won, drawn }: Tally): number => won + drawn / 2;

/** A ladder ranks by a cautious estimate, so that one lucky game tops nothing. */
export function standingOf(
  pairingSystem: LeagueTerms['pairingSystem'],
  { rating, deviation } = FIRST_RATING,
  tally: Tally = { won: 0, drawn: 0 },
): LeagueStanding {
  const score = pairingSystem === 'ladder' ? rating - 2 * deviation : pointsOf(tally);
  return { rating, deviation, score };
}
