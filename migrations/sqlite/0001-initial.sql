-- Times are milliseconds since 1970, in UTC. A seq orders rows by age and never leaves the server
-- but as a list's cursor.

CREATE TABLE players (
  id              TEXT PRIMARY KEY,
  name            TEXT NOT NULL,
  token_hash      TEXT NOT NULL UNIQUE,
  -- A token that was handed out and takes over when it is first used.
  next_token_hash TEXT UNIQUE,
  created_at      INTEGER NOT NULL
) STRICT;

-- Recipe books, item banks and Pokédexes, each named by a hash of its JSON.
CREATE TABLE contents (
  id         TEXT PRIMARY KEY,
  created_at INTEGER NOT NULL,
  body       TEXT NOT NULL
) STRICT;

CREATE TABLE games (
  seq            INTEGER PRIMARY KEY,
  id             TEXT NOT NULL UNIQUE,
  watch_id       TEXT NOT NULL UNIQUE,
  owner_id       TEXT REFERENCES players (id) ON DELETE CASCADE,
  kind           TEXT NOT NULL,
  player_name    TEXT NOT NULL,
  label          TEXT,
  seed           TEXT NOT NULL,
  max_turns      INTEGER NOT NULL,
  rules_version  INTEGER NOT NULL,
  origin         TEXT NOT NULL,
  aids           TEXT NOT NULL,
  created_at     INTEGER NOT NULL,
  -- The rest changes in play.
  revision       INTEGER NOT NULL,
  forked_at_turn INTEGER,
  turn           INTEGER NOT NULL,
  status         TEXT NOT NULL,
  end_reason     TEXT,
  state_version  INTEGER NOT NULL,
  state          TEXT NOT NULL,
  events         TEXT NOT NULL,
  updated_at     INTEGER NOT NULL
) STRICT;

CREATE INDEX games_by_owner ON games (owner_id, seq) WHERE owner_id IS NOT NULL;
CREATE INDEX games_by_kind ON games (owner_id, kind, seq) WHERE owner_id IS NOT NULL;
CREATE INDEX games_by_status ON games (owner_id, status, seq) WHERE owner_id IS NOT NULL;
CREATE INDEX games_by_label ON games (owner_id, label, seq)
  WHERE owner_id IS NOT NULL AND label IS NOT NULL;

-- The bulk of a game, which no move changes and so no move rewrites.
CREATE TABLE setups (
  game_seq   INTEGER PRIMARY KEY REFERENCES games (seq) ON DELETE CASCADE,
  content_id TEXT REFERENCES contents (id),
  options    TEXT NOT NULL,
  layout     TEXT NOT NULL
) STRICT;

-- The log. A row holds consecutive turns that one write added.
CREATE TABLE turns (
  game_seq   INTEGER NOT NULL REFERENCES games (seq) ON DELETE CASCADE,
  first_turn INTEGER NOT NULL,
  entries    TEXT NOT NULL,
  PRIMARY KEY (game_seq, first_turn)
) STRICT;

CREATE TABLE divers (
  seq            INTEGER PRIMARY KEY,
  id             TEXT NOT NULL UNIQUE,
  owner_id       TEXT REFERENCES players (id) ON DELETE CASCADE,
  name           TEXT NOT NULL,
  label          TEXT,
  recipe_book_id TEXT NOT NULL REFERENCES contents (id),
  goal_depth     INTEGER NOT NULL,
  depth          INTEGER NOT NULL,
  inventory      TEXT NOT NULL,
  saved_at       INTEGER NOT NULL
) STRICT;

CREATE INDEX divers_by_owner ON divers (owner_id, seq) WHERE owner_id IS NOT NULL;

-- The first answer to each request that had an Idempotency-Key.
CREATE TABLE receipts (
  key_hash     TEXT PRIMARY KEY,
  request_hash TEXT NOT NULL,
  owner_id     TEXT REFERENCES players (id) ON DELETE CASCADE,
  game_id      TEXT REFERENCES games (id) ON DELETE CASCADE,
  diver_id     TEXT REFERENCES divers (id) ON DELETE CASCADE,
  created_at   INTEGER NOT NULL,
  answer       TEXT NOT NULL
) STRICT;

CREATE INDEX receipts_by_age ON receipts (created_at);
CREATE INDEX receipts_by_owner ON receipts (owner_id) WHERE owner_id IS NOT NULL;
CREATE INDEX receipts_by_game ON receipts (game_id) WHERE game_id IS NOT NULL;
CREATE INDEX receipts_by_diver ON receipts (diver_id) WHERE diver_id IS NOT NULL;
