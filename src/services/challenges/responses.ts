import type { Challenge, Entrant, RoundResult } from '../../contract/challenges';
import type { EndReason } from '../../contract/events';
import type { StoredChallenge, StoredEntrant, StoredResult } from '../../store/store';
import type { Caller } from '../caller';
import { timestamp } from '../games/responses';
import { isOrganiser } from './loader';

export const presentChallenge = (
  caller: Caller,
  challenge: StoredChallenge,
  ownEntry?: StoredEntrant,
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
  createdAt: timestamp(challenge.createdAt),
  closesAt: timestamp(challenge.closesAt),
  isOrganiser: isOrganiser(caller, challenge),
  ownEntry: ownEntry && presentEntrant(ownEntry),
});

export const presentEntrant = (entrant: StoredEntrant): Entrant => ({
  id: entrant.id,
  name: entrant.name,
  isOnRoster: entrant.isOnRoster,
  played: entrant.played,
  createdAt: timestamp(entrant.createdAt),
});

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
});
