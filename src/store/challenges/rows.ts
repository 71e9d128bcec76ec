import type { Generated, Selectable } from 'kysely';
import { looks } from '../../common/names';
import type { Standing } from '../games/types';
import type { Dropout, LeagueTerms, NewEntrant, StoredChallenge, StoredEntrant } from './types';

export interface ChallengeTables {
  challenges: {
    seq: Generated<number>;
    id: string;
    organiser_id: string | null;
    title: string;
    kind: string;
    rules_version: number;
    difficulty: string;
    max_turns: number;
    options: string;
    content_id: string | null;
    rounds: number;
    worlds: StoredChallenge['worlds'];
    entry: StoredChallenge['entry'];
    allows_hints: number;
    secret: string;
    created_at: number;
    closes_at: number;
    is_closing: Generated<number>;
    is_closed: number;
    is_deleted: Generated<number>;
    pairing_system: LeagueTerms['pairingSystem'] | null;
    games_per_pair: number | null;
    seat_count: number | null;
    move_seconds: number | null;
    revision: Generated<number>;
  };
  entrants: {
    seq: Generated<number>;
    id: string;
    challenge_id: string;
    player_id: string | null;
    name: string | null;
    name_key: string | null;
    is_on_roster: number;
    is_ranked: number;
    is_removed: Generated<number>;
    created_at: number;
    played: Generated<number>;
    won: Generated<number>;
    progress_sum: Generated<number>;
    progress_squares: Generated<number>;
    turns_saved: Generated<number>;
    drawn: Generated<number>;
    rating: number | null;
    deviation: number | null;
    score: number | null;
    dropout: Dropout | null;
  };
  rounds: {
    entrant_seq: number;
    round: number;
    challenge_id: string;
    game_id: string | null;
    status: Standing['status'] | null;
    end_reason: string | null;
    progress: Generated<number>;
    turn: Generated<number>;
    turns_saved: Generated<number>;
    updated_at: number;
    shared_id: string | null;
    seat: number | null;
    place: number | null;
    rating: number | null;
    rating_change: number | null;
  };
}

export const parseChallenge = (
  row: Selectable<ChallengeTables['challenges']>,
): StoredChallenge => ({
  id: row.id,
  organiserId: row.organiser_id ?? undefined,
  title: row.title,
  kind: row.kind,
  rulesVersion: row.rules_version,
  difficulty: row.difficulty,
  maxTurns: row.max_turns,
  options: JSON.parse(row.options) as object,
  contentId: row.content_id ?? undefined,
  rounds: row.rounds,
  worlds: row.worlds,
  entry: row.entry,
  hints: row.allows_hints === 1,
  league: row.pairing_system
    ? {
        pairingSystem: row.pairing_system,
        gamesPerPair: row.games_per_pair ?? undefined,
        seatCount: Number(row.seat_count),
        moveSeconds: Number(row.move_seconds),
      }
    : undefined,
  revision: row.revision,
  secret: row.secret,
  createdAt: row.created_at,
  closesAt: row.closes_at,
  isClosing: row.is_closing === 1,
  isClosed: row.is_closed === 1,
});

export const formatChallenge = (challenge: StoredChallenge) => ({
  id: challenge.id,
  organiser_id: challenge.organiserId ?? null,
  title: challenge.title,
  kind: challenge.kind,
  rules_version: challenge.rulesVersion,
  difficulty: challenge.difficulty,
  max_turns: challenge.maxTurns,
  options: JSON.stringify(challenge.options),
  content_id: challenge.contentId ?? null,
  rounds: challenge.rounds,
  worlds: challenge.worlds,
  entry: challenge.entry,
  allows_hints: Number(challenge.hints),
  pairing_system: challenge.league?.pairingSystem ?? null,
  games_per_pair: challenge.league?.gamesPerPair ?? null,
  seat_count: challenge.league?.seatCount ?? null,
  move_seconds: challenge.league?.moveSeconds ?? null,
  secret: challenge.secret,
  created_at: challenge.createdAt,
  closes_at: challenge.closesAt,
  is_closed: Number(challenge.isClosed),
});

export const parseEntrant = (row: Selectable<ChallengeTables['entrants']>): StoredEntrant => ({
  id: row.id,
  challengeId: row.challenge_id,
  playerId: row.player_id ?? undefined,
  name: row.name ?? undefined,
  isOnRoster: row.is_on_roster === 1,
  isRanked: row.is_ranked === 1,
  isRemoved: row.is_removed === 1,
  dropout: row.dropout ?? undefined,
  createdAt: row.created_at,
  played: row.played,
  won: row.won,
  drawn: row.drawn,
  progressSum: row.progress_sum,
  progressSquares: row.progress_squares,
  turnsSaved: row.turns_saved,
  standing:
    row.score === null
      ? undefined
      : { rating: Number(row.rating), deviation: Number(row.deviation), score: row.score },
});

export const formatName = (name: string) => ({ name, name_key: looks(name) });

export const NAMELESS = { name: null, name_key: null };

export const formatEntrant = (entrant: NewEntrant) => ({
  id: entrant.id,
  challenge_id: entrant.challengeId,
  player_id: entrant.playerId,
  ...formatName(entrant.name),
  is_on_roster: Number(entrant.isOnRoster),
  is_ranked: Number(entrant.isRanked),
  created_at: entrant.createdAt,
  rating: entrant.standing?.rating ?? null,
  deviation: entrant.standing?.deviation ?? null,
  score: entrant.standing?.score ?? null,
});
