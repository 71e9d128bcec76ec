-- A league is a challenge with a pairing_system. Its waiting tables are the shared rows of games
-- whose table_key is its id. An entrant's round begins when their table fills.
ALTER TABLE challenges ADD COLUMN pairing_system TEXT;
ALTER TABLE challenges ADD COLUMN games_per_pair INTEGER;
ALTER TABLE challenges ADD COLUMN seat_count INTEGER;
ALTER TABLE challenges ADD COLUMN move_seconds INTEGER;
-- Raised by each commit that seats an entrant or changes the roster.
ALTER TABLE challenges ADD COLUMN revision INTEGER NOT NULL DEFAULT 0;

ALTER TABLE entrants ADD COLUMN drawn INTEGER NOT NULL DEFAULT 0;
ALTER TABLE entrants ADD COLUMN rating REAL;
ALTER TABLE entrants ADD COLUMN deviation REAL;
-- What a league ranks by.
ALTER TABLE entrants ADD COLUMN score REAL;

CREATE INDEX entrants_by_score
  ON entrants (challenge_id, is_removed, is_ranked DESC, score DESC, seq) WHERE score IS NOT NULL;

-- game_id is the entrant's seat. shared_id is the same in all rounds of one game, and outlives it.
ALTER TABLE rounds ADD COLUMN shared_id TEXT;
ALTER TABLE rounds ADD COLUMN seat INTEGER;
-- Set by the commit that gives the game a result.
ALTER TABLE rounds ADD COLUMN place INTEGER;
ALTER TABLE rounds ADD COLUMN rating REAL;
ALTER TABLE rounds ADD COLUMN rating_change REAL;

CREATE INDEX rounds_by_game ON rounds (shared_id, seat) WHERE shared_id IS NOT NULL;
