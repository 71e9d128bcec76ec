-- 0 in a game that was started with hints turned off.
ALTER TABLE games ADD COLUMN allows_hints INTEGER NOT NULL DEFAULT 1;

-- Of a shared row with a seat that is open to strangers: the same in all such games of like terms.
ALTER TABLE games ADD COLUMN table_key TEXT;
CREATE INDEX games_by_table_key ON games (table_key, seq) WHERE table_key IS NOT NULL;
CREATE INDEX tables_by_age ON games (seq) WHERE table_key IS NOT NULL;

-- Of a shared row: the seats that have a move, as bits, with 1 for seat 1.
ALTER TABLE games ADD COLUMN active_seats INTEGER;
UPDATE games SET active_seats = (
  SELECT SUM(1 << key) FROM json_each(seating, '$[0].seats') WHERE value ->> 'choiceSince' IS NOT NULL
) WHERE seating IS NOT NULL AND status = 'playing';

-- The games whose seats bear a player's name. The player cannot be deleted until it is out of them all.
CREATE TABLE seated_players (
  player_id TEXT NOT NULL REFERENCES players (id),
  shared_id TEXT NOT NULL REFERENCES games (id) ON DELETE CASCADE,
  PRIMARY KEY (player_id, shared_id)
) STRICT;

CREATE INDEX seated_players_by_game ON seated_players (shared_id);
