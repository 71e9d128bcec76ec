import { at } from '../../../common/lists';
import { seatNumbers } from '../../../engines/kit/snapshot';
import type { Teams } from '../../../engines/kit/teams';
import type { LeagueStanding, LeagueTerms, Rating, Totals } from '../../../store/store';

/** Puts openskill's 25 ± 8⅓ at 1500 ± 500. A gap means about half as much as it does in Elo. */
const SCALE = 60;

export const FIRST_RATING: Rating = { rating: 1500, deviation: 500 };

/**
 * Weng and Lin's Bradley–Terry model, since openskill's default rates a tie for first below third
 * place. The lists are by seat, and ties share a place.
 */
export async function ratingsAfter(
  ratings: readonly Rating[],
  places: readonly number[],
  teams: Teams = seatNumbers(ratings.length).map((seat) => [seat]),
): Promise<Rating[]> {
  // It loads 500 files into 15 MB, which a server with no league is spared.
  const { rate } = await import('openskill');
  const { bradleyTerryFull } = await import('openskill/models');
  const scaled = ratings.map((one) => ({ mu: one.rating / SCALE, sigma: one.deviation / SCALE }));
  const sides = teams.map((team) => team.map((seat) => at(scaled, seat - 1)));
  const placeOf = (team: readonly number[]) =>
    Math.min(...team.map((seat) => at(places, seat - 1)));
  return places.map((place, index) => {
    // One who left a team that played on is rated as if the team had finished where they did.
    const rank = teams.map((team) => (team.includes(index + 1) ? place : placeOf(team)));
    const rated = rate(sides, { rank, model: bradleyTerryFull }).flat();
    const { mu, sigma } = at(rated, teams.flat().indexOf(index + 1));
    return { rating: mu * SCALE, deviation: sigma * SCALE };
  });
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
