-- The id that the host's own `authenticate` gives for the player. Nobody knows such a player's token.
ALTER TABLE players ADD COLUMN account_id TEXT;

CREATE UNIQUE INDEX players_by_account ON players (account_id) WHERE account_id IS NOT NULL;
