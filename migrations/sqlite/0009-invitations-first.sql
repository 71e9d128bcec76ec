-- A table is open to strangers only once its invitations are taken.
UPDATE games SET table_key = NULL WHERE table_key IS NOT NULL AND EXISTS (
  SELECT 1 FROM json_each(seating, '$[0].seats') WHERE value ->> 'invite' IS NOT NULL
);
