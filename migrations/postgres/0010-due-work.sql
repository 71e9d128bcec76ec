-- The same as ../sqlite/0010-due-work.sql, which explains it.

ALTER TABLE games ADD COLUMN bot_due_at BIGINT;
CREATE INDEX games_by_bot_due_at ON games (bot_due_at, id) WHERE bot_due_at IS NOT NULL;

CREATE TABLE last_outage (
  id INTEGER PRIMARY KEY CHECK (id = 1),
  ended_at BIGINT NOT NULL
);
