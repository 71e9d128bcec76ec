import { at } from '../../../common/lists';
import type { GameRules } from '../../../engines/kit/rules';
import { placesIn, resultFor } from '../../../engines/kit/snapshot';
import type { Change, SeatedGame, SeatResult, Totals } from '../../../store/store';
import type { Command, Step } from '../../commands/runner';
import { FIRST_RATING, ratingsAfter, standingOf } from './ratings';

/** What the turns just played in a league's game do to its standings, for the same commit. */
export async function scoreLeagueGame(
  { after: now, turns }: Step,
  { store }: Command,
): Promise<Change[]> {
  if (!now || turns.length === 0) return [];
  const { game, rules } = now;
  const pairingSystem = game.round?.pairingSystem;
  if (!game.seating || !pairingSystem) return [];
  const { sharedId, snapshot } = game;
  const places = placesIn(snapshot, game.seating.seats.length);
  if (!places)
    return (snapshot.leavers ?? []).map(({ seat }) => ({ type: 'loseRound', sharedId, seat }));

  const entrants = (await store.listSeated(sharedId)).toSorted((a, b) => a.seat - b.seat);
  // Some are missing only where the league has just been deleted.
  if (entrants.length < places.length) return [];
  const before = entrants.map(({ standing }) => standing ?? FIRST_RATING);
  const after = await ratingsAfter(before, places, snapshot.teams);
  const results = entrants.map((entrant, index): SeatResult => {
    const { seat } = entrant;
    const progress = progressOf(game, rules, seat);
    const totals = totalsAfter(entrant, game, seat, progress);
    const standing = standingOf(pairingSystem, at(after, index), totals);
    const ratingChange = standing.rating - at(before, index).rating;
    const place = at(places, seat - 1);
    return {
      ...resultFor(snapshot, seat),
      entrantId: entrant.id,
      seat,
      place,
      progress,
      totals,
      standing,
      ratingChange,
    };
  });
  return [{ type: 'recordResults', sharedId, game: snapshot, at: game.updatedAt, results }];
}

/** A game can be forfeited while its rules are not loaded. */
function progressOf({ snapshot }: SeatedGame, rules: GameRules, seat: number): number {
  if ('view' in rules.definition) return rules.observe(snapshot, seat).progress;
  return resultFor(snapshot, seat).status === 'won' ? 100 : 0;
}

function totalsAfter(
  totals: Totals,
  { header, snapshot }: SeatedGame,
  seat: number,
  progress: number,
): Totals {
  const { status } = resultFor(snapshot, seat);
  const turnsSaved = status === 'won' ? Math.max(0, header.maxTurns - snapshot.turn) : 0;
  return {
    played: totals.played + 1,
    won: totals.won + Number(status === 'won'),
    drawn: totals.drawn + Number(status === 'ended'),
    progressSum: totals.progressSum + progress,
    progressSquares: totals.progressSquares + progress ** 2,
    turnsSaved: totals.turnsSaved + turnsSaved,
  };
}
