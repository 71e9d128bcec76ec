-- The same as ../sqlite/0006-tables.sql, which explains it.

ALTER TABLE games
  ADD COLUMN allows_hints INTEGER NOT NULL DEFAULT 1,
  ADD COLUMN table_key TEXT,
  ADD COLUMN active_seats INTEGER;

CREATE INDEX games_by_table_key ON games (table_key, seq) WHERE table_key IS NOT NULL;
CREATE INDEX tables_by_age ON games (seq) WHERE table_key IS NOT NULL;

UPDATE games SET active_seats = (
  SELECT SUM(1 << (number::int - 1))
  FROM json_array_elements(seating::json -> 0 -> 'seats') WITH ORDINALITY AS seats (holder, number)
  WHERE holder ->> 'choiceSince' IS NOT NULL
) WHERE seating IS NOT NULL AND status = 'playing';

CREATE TABLE seated_players (
  player_id TEXT NOT NULL REFERENCES players (id),
  shared_id TEXT NOT NULL REFERENCES games (id) ON DELETE CASCADE,
  PRIMARY KEY (player_id, shared_id)
);

CREATE INDEX seated_players_by_game ON seated_players (shared_id);
