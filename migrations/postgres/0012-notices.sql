-- The same as ../sqlite/0012-notices.sql, which explains it.

CREATE TABLE notices (
  id TEXT PRIMARY KEY,
  game_id TEXT NOT NULL REFERENCES games (id) ON DELETE CASCADE,
  type TEXT NOT NULL,
  turn INTEGER NOT NULL,
  deadline BIGINT,
  created_at BIGINT NOT NULL,
  due_at BIGINT NOT NULL,
  UNIQUE (game_id, type)
);

CREATE INDEX notices_by_due_at ON notices (due_at, id);
