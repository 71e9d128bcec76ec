-- A large challenge is closed or deleted in many commits. The first of them sets one of these, so
-- that any process can finish the work after a crash.
ALTER TABLE challenges ADD COLUMN is_closing INTEGER NOT NULL DEFAULT 0;
ALTER TABLE challenges ADD COLUMN is_deleted INTEGER NOT NULL DEFAULT 0;

CREATE INDEX challenges_deleted ON challenges (id) WHERE is_deleted = 1;

DROP INDEX rounds_in_play;
CREATE INDEX rounds_in_play ON rounds (challenge_id, entrant_seq) WHERE status IS NULL;
