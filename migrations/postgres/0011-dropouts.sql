-- What became of the games of an entrant who left a round-robin: 'annulled', 'forfeited', or
-- 'withdrawn' where there were none to judge. An annulled game's rounds lose their place.
ALTER TABLE entrants ADD COLUMN dropout TEXT;

-- Release 1.2 had already taken these out of their league's rounds, and its standings stay.
UPDATE entrants SET dropout = 'withdrawn'
WHERE is_removed = 1
  AND challenge_id IN (SELECT id FROM challenges WHERE pairing_system = 'round-robin');
