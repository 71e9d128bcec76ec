-- The same as ../sqlite/0007-challenge-pieces.sql, which explains it.

ALTER TABLE challenges ADD COLUMN is_closing INTEGER NOT NULL DEFAULT 0;
ALTER TABLE challenges ADD COLUMN is_deleted INTEGER NOT NULL DEFAULT 0;

CREATE INDEX challenges_deleted ON challenges (id) WHERE is_deleted = 1;

DROP INDEX rounds_in_play;
CREATE INDEX rounds_in_play ON rounds (challenge_id, entrant_seq) WHERE status IS NULL;
