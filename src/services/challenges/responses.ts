import type { Challenge, Entrant, RoundResult } from '../../contract/challenges';
import type { EndReason } from '../../contract/events';
import type {
  StoredChallenge,
  StoredEntrant,
  StoredResult,
  WaitingEntrant,
} from '../../store/store';
import type { Caller } from '../caller';
import { timestamp } from '../play/responses';
import { pointsOf } from './leagues/ratings';
import { isOrganiser } from './loader';

export const presentChallenge = (
  caller: Caller,
  challenge: StoredChallenge,
  own: Pick<Challenge, 'ownEntry' | 'wasRemoved'> = {},
): Challenge => ({
  id: challenge.id,
  title: challenge.title,
  status: challenge.isClosed ? 'closed' : 'open',
  kind: challenge.kind,
  rulesVersion: challenge.rulesVersion,
  difficulty: challenge.difficulty,
  maxTurns: challenge.maxTurns,
  [challenge.kind]: challenge.options,
  rounds: challenge.rounds,
  worlds: challenge.worlds,
  entry: challenge.entry,
  hints: challenge.hints,
  ...challenge.league,
  createdAt: timestamp(challenge.createdAt),
  closesAt: timestamp(challenge.closesAt),
  isOrganiser: isOrganiser(caller, challenge),
  ...own,
});

export function presentEntrant(
  entrant: StoredEntrant,
  waiting: readonly WaitingEntrant[],
): Entrant {
  const seat = waiting.find(({ entrantId }) => entrantId === entrant.id);
  return {
    id: entrant.id,
    name: entrant.name,
    isOnRoster: entrant.isOnRoster,
    played: entrant.played,
    rating: entrant.standing?.rating,
    ratingDeviation: entrant.standing?.deviation,
    waitingSince: seat && timestamp(seat.since),
    createdAt: timestamp(entrant.createdAt),
  };
}

const pointsFor = ({ status }: StoredResult) =>
  pointsOf({ won: Number(status === 'won'), drawn: Number(status === 'ended') });

export const presentResult = (result: StoredResult): RoundResult => ({
  entrantId: result.entrantId,
  name: result.name,
  round: result.round,
  status: result.status,
  endReason: result.endReason as EndReason | undefined,
  progress: result.progress,
  turn: result.turn,
  updatedAt: timestamp(result.updatedAt),
  watchId: result.watchId,
  seat: result.seat,
  opponents: result.opponents,
  place: result.place,
  points: result.place && pointsFor(result),
  rating: result.rating,
  ratingChange: result.ratingChange,
});
