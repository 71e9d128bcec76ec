-- The notices that have yet to be delivered. A seat has one of each type at most: its latest.
CREATE TABLE notices (
  id TEXT PRIMARY KEY,
  game_id TEXT NOT NULL REFERENCES games (id) ON DELETE CASCADE,
  type TEXT NOT NULL,
  turn INTEGER NOT NULL,
  deadline INTEGER,
  created_at INTEGER NOT NULL,
  -- When a process may next try to deliver it.
  due_at INTEGER NOT NULL,
  UNIQUE (game_id, type)
) STRICT;

CREATE INDEX notices_by_due_at ON notices (due_at, id);
