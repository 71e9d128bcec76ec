import type { Generated } from 'kysely';
import type { ChallengeTables } from '../challenges/rows';
import type { GameTables } from '../games/rows';

/** The schema that the migrations make, for the query builder to check against. */
export interface Tables extends ChallengeTables, GameTables {
  migrations: { name: string };
  last_outage: { id: number; ended_at: number };
  contents: { id: string; created_at: number; body: string };
  notices: {
    id: string;
    game_id: string;
    type: 'turn' | 'ended';
    turn: number;
    deadline: number | null;
    created_at: number;
    due_at: number;
  };
  players: {
    id: string;
    name: string;
    token_hash: string;
    next_token_hash: string | null;
    created_at: number;
    is_from_roster: Generated<number>;
    account_id: string | null;
  };
  divers: {
    seq: Generated<number>;
    id: string;
    owner_id: string | null;
    name: string;
    label: string | null;
    recipe_book_id: string;
    goal_depth: number;
    depth: number;
    inventory: string;
    saved_at: number;
  };
  receipts: {
    key_hash: string;
    request_hash: string;
    owner_id: string | null;
    game_id: string | null;
    diver_id: string | null;
    created_at: number;
    answer: string;
  };
}
