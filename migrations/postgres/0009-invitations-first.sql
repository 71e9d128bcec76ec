-- The same as ../sqlite/0009-invitations-first.sql, which explains it.

UPDATE games SET table_key = NULL WHERE table_key IS NOT NULL AND EXISTS (
  SELECT 1 FROM json_array_elements(seating::json -> 0 -> 'seats') AS seats (holder)
  WHERE holder ->> 'invite' IS NOT NULL
);
