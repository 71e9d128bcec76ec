-- The same as ../sqlite/0008-leagues.sql, which explains it.

ALTER TABLE challenges ADD COLUMN pairing_system TEXT;
ALTER TABLE challenges ADD COLUMN games_per_pair INTEGER;
ALTER TABLE challenges ADD COLUMN seat_count INTEGER;
ALTER TABLE challenges ADD COLUMN move_seconds INTEGER;
ALTER TABLE challenges ADD COLUMN revision INTEGER NOT NULL DEFAULT 0;

ALTER TABLE entrants ADD COLUMN drawn INTEGER NOT NULL DEFAULT 0;
ALTER TABLE entrants ADD COLUMN rating DOUBLE PRECISION;
ALTER TABLE entrants ADD COLUMN deviation DOUBLE PRECISION;
ALTER TABLE entrants ADD COLUMN score DOUBLE PRECISION;

CREATE INDEX entrants_by_score
  ON entrants (challenge_id, is_removed, is_ranked DESC, score DESC, seq) WHERE score IS NOT NULL;

ALTER TABLE rounds ADD COLUMN shared_id TEXT;
ALTER TABLE rounds ADD COLUMN seat INTEGER;
ALTER TABLE rounds ADD COLUMN place INTEGER;
ALTER TABLE rounds ADD COLUMN rating DOUBLE PRECISION;
ALTER TABLE rounds ADD COLUMN rating_change DOUBLE PRECISION;

CREATE INDEX rounds_by_game ON rounds (shared_id, seat) WHERE shared_id IS NOT NULL;
