-- Of a shared row whose bot must search for a move: when a process may next take that up.
ALTER TABLE games ADD COLUMN bot_due_at INTEGER;
CREATE INDEX games_by_bot_due_at ON games (bot_due_at, id) WHERE bot_due_at IS NOT NULL;

-- At most one row: the end of the latest time in which some process could not store a move.
CREATE TABLE last_outage (
  id INTEGER PRIMARY KEY CHECK (id = 1),
  ended_at INTEGER NOT NULL
) STRICT;
