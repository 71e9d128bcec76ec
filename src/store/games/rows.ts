import type { Generated } from 'kysely';
import type { Snapshot } from '../../engines/kit/snapshot';
import type { LogRow } from './log';
import { formatSeating, parseSeating, withoutSeat, type SeatingRow } from './seat-rows';
import type { GameHeader, GameSetup, ListedGame, Standing, StoredGame } from './types';

export interface GameTables {
  games: HeaderRow &
    SnapshotRow &
    SeatingRow & { seq: Generated<number>; shared_id: string | null; seat: number | null };
  setups: SetupRow & { game_seq: number };
  turns: LogRow & { game_seq: number };
  seated_players: { player_id: string; shared_id: string };
}

export interface HeaderRow {
  id: string;
  watch_id: string;
  owner_id: string | null;
  kind: string;
  player_name: string;
  label: string | null;
  seed: string;
  max_turns: number;
  rules_version: number;
  origin: GameHeader['origin'];
  aids: string;
  created_at: number;
  allows_hints: number;
}

export const HEADER_COLUMNS = [
  'id',
  'watch_id',
  'owner_id',
  'kind',
  'player_name',
  'label',
  'seed',
  'max_turns',
  'rules_version',
  'origin',
  'aids',
  'created_at',
  'allows_hints',
] as const;

export const parseHeader = (row: HeaderRow): GameHeader => ({
  id: row.id,
  watchId: withoutSeat(row.watch_id),
  ownerId: row.owner_id ?? undefined,
  kind: row.kind,
  playerName: row.player_name,
  label: row.label ?? undefined,
  seed: row.seed,
  maxTurns: row.max_turns,
  rulesVersion: row.rules_version,
  origin: row.origin,
  aids: JSON.parse(row.aids) as GameHeader['aids'],
  createdAt: row.created_at,
  hints: row.allows_hints === 1 ? undefined : false,
});

export const formatHeader = (header: GameHeader): HeaderRow => ({
  id: header.id,
  watch_id: header.watchId,
  owner_id: header.ownerId ?? null,
  kind: header.kind,
  player_name: header.playerName,
  label: header.label ?? null,
  seed: header.seed,
  max_turns: header.maxTurns,
  rules_version: header.rulesVersion,
  origin: header.origin,
  aids: JSON.stringify(header.aids),
  created_at: header.createdAt,
  allows_hints: Number(header.hints ?? true),
});

export interface SetupRow {
  content_id: string | null;
  options: string;
  layout: string;
}

export const parseSetup = (row: SetupRow): GameSetup => ({
  contentId: row.content_id ?? undefined,
  options: JSON.parse(row.options) as unknown,
  layout: JSON.parse(row.layout) as unknown,
});

export const formatSetup = (setup: GameSetup): SetupRow => ({
  content_id: setup.contentId ?? null,
  options: JSON.stringify(setup.options),
  layout: JSON.stringify(setup.layout),
});

interface StandingRow {
  turn: number;
  status: Standing['status'];
  end_reason: string | null;
  progress: number | null;
  forked_at_turn: number | null;
  continued_as: string | null;
  updated_at: number;
}

const STANDING_COLUMNS = [
  'turn',
  'status',
  'end_reason',
  'progress',
  'forked_at_turn',
  'continued_as',
  'updated_at',
] as const;

/** For a seat, its standing and seating are those of the row that it shares. */
type ListedRow = HeaderRow & StandingRow & { seating: string | null; seat: number | null };

export function parseListedGame(row: ListedRow): ListedGame {
  const game = {
    header: parseHeader(row),
    snapshot: { turn: row.turn, status: row.status, endReason: row.end_reason ?? undefined },
    progress: row.progress ?? undefined,
    forkedAtTurn: row.forked_at_turn ?? undefined,
    continuedAs: row.continued_as ?? undefined,
    updatedAt: row.updated_at,
  };
  if (!row.seating) return game;
  const seat = row.seat ?? undefined;
  const { seating, result } = parseSeating(row.seating, seat, game.header.ownerId);
  Object.assign(game.snapshot, result);
  return Object.assign(game, { seating, seat });
}

export interface SnapshotRow extends StandingRow {
  revision: number;
  state_version: number;
  state: string;
  events: string;
  seating: string | null;
}

export const SNAPSHOT_COLUMNS = [
  ...STANDING_COLUMNS,
  'revision',
  'state_version',
  'state',
  'events',
  'seating',
] as const;

export interface FixedPart extends Pick<StoredGame, 'header' | 'setup'> {
  /** Only of a seat. */
  readonly sharedId?: string;
}

export function parseGame(
  { header, setup, sharedId = header.id }: FixedPart,
  row: SnapshotRow & { seat?: number | null },
): StoredGame {
  const snapshot = {
    turn: row.turn,
    status: row.status,
    endReason: row.end_reason ?? undefined,
    state: JSON.parse(row.state) as unknown,
    events: JSON.parse(row.events) as Snapshot['events'],
  };
  const game = {
    header,
    setup,
    snapshot,
    round: undefined,
    stateVersion: row.state_version,
    revision: row.revision,
    progress: row.progress ?? undefined,
    forkedAtTurn: row.forked_at_turn ?? undefined,
    continuedAs: row.continued_as ?? undefined,
    updatedAt: row.updated_at,
  };
  if (!row.seating) return game;
  const seat = row.seat ?? undefined;
  const { seating, result } = parseSeating(row.seating, seat, header.ownerId);
  Object.assign(snapshot, result);
  return Object.assign(game, { seating, sharedId, seat });
}

/** The columns that every move writes. */
export const formatMove = (game: StoredGame) => ({
  revision: game.revision,
  turn: game.snapshot.turn,
  progress: game.progress ?? null,
  continued_as: game.continuedAs ?? null,
  state_version: game.stateVersion,
  state: JSON.stringify(game.snapshot.state),
  events: JSON.stringify(game.snapshot.events),
  updated_at: game.updatedAt,
});

export const formatStatus = ({ status, endReason }: Pick<Standing, 'status' | 'endReason'>) => ({
  status,
  end_reason: endReason ?? null,
});

export type StatusRow = ReturnType<typeof formatStatus>;

/** The row that has a game's state. */
export const formatGame = (game: StoredGame) =>
  Object.assign(formatHeader(game.header), formatMove(game), formatStatus(game.snapshot), {
    ...formatSeating(game),
    forked_at_turn: game.forkedAtTurn ?? null,
  });
