-- From this format, a finished match has a deadline while a wish for its rematch stands.

ALTER TABLE focus ADD COLUMN picked TEXT NOT NULL DEFAULT ''; -- the square that is waiting for its letter
