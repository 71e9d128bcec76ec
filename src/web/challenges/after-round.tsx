import { SignOutButton } from '../account/sign-out';
import type { Game } from '../api/types';
import { counted } from '../ui/words';
import { challenges, type Challenge, type LeaderboardRow, type RoundResult } from './api';
import { leaderboardLink } from './links';
import { loadAsEntrant, Removed } from './own-entry';
import { usePolling } from './polling';
import { NextRoundButton, type Round } from './round';
import { inHalves, ordinal, ratingsOf } from './words';

async function load({ id, round }: Round) {
  const challenge = await loadAsEntrant(id);
  const ownId = challenge.ownEntry?.id;
  if (!ownId) return { challenge, rounds: 0 };
  const [results, row] = await Promise.all([
    challenge.pairingSystem ? challenges.resultsOf(id, ownId) : [],
    challenges.rowOf(id, ownId),
  ]);
  return {
    challenge,
    rounds: challenge.rounds,
    row,
    result: results.find((result) => result.round === round),
  };
}

/** What the end card adds once a round is over. */
export function AfterRound({ game, round }: { game: Game; round: Round }) {
  const { data } = usePolling(() => load(round));
  if (data?.challenge.wasRemoved) {
    return (
      <>
        <Removed />
        <SignOutButton />
      </>
    );
  }
  const isCancelled = game.endReason === 'cancelled';
  const isOpen = data ? data.challenge.status === 'open' : game.seed === undefined;
  const begun = round.round - Number(isCancelled);
  // A round-robin numbers the games that were annulled too.
  const atLeast = data?.challenge.pairingSystem === 'round-robin' ? 0 : begun;
  const played = Math.max(atLeast, data?.row?.played ?? 0);
  const hasNext = isOpen && played < (data ?? round).rounds;
  return (
    <>
      <p class="standing" role="status">
        {game.seats ? !isCancelled && ratingInWords(game, data?.result) : countsAs(game, round)}{' '}
        {data?.row && standingOf(data.challenge, data.row)}
      </p>
      {hasNext ? (
        <NextRoundButton id={round.id} label={game.seats ? 'Next game' : 'Next round'} />
      ) : (
        <a class="button primary" href={leaderboardLink(round.id)}>
          See the leaderboard
        </a>
      )}
      <SignOutButton />
    </>
  );
}

function countsAs({ status, progress, turn, maxTurns }: Game, { round }: Round): string {
  const turns = status === 'won' ? counted(turn, 'turn') : `the full ${counted(maxTurns, 'turn')}`;
  return `Round ${round} counts as ${progress} out of 100, and as ${turns}.`;
}

function ratingInWords({ endReason }: Game, result?: RoundResult): string {
  if (endReason === 'challenge-closed') return 'This game does not count.';
  if (!result) return '';
  const ratings = ratingsOf(result);
  if (!ratings) return 'Your rating changes when the others have finished.';
  return `Your rating went from ${ratings.before} to ${ratings.after} (${ratings.change}).`;
}

function standingOf({ rounds }: Challenge, { rank, points, played, meanProgress }: LeaderboardRow) {
  if (rank === undefined || played === 0) return '';
  const score =
    points === undefined
      ? `a mean of ${meanProgress.toFixed(1)} over all ${counted(rounds, 'round')}`
      : `${inHalves(points)} ${points > 0 && points <= 1 ? 'point' : 'points'} from ${counted(played, 'game')}`;
  return `You stand ${ordinal(rank)}, with ${score}.`;
}
