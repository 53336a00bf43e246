-- Each is a tag such as pt-BR, or empty.
ALTER TABLE matches ADD COLUMN language TEXT NOT NULL DEFAULT ''; -- of the home board
ALTER TABLE boards ADD COLUMN language TEXT NOT NULL DEFAULT '';
ALTER TABLE settings ADD COLUMN language TEXT NOT NULL DEFAULT '';
ALTER TABLE subscriptions ADD COLUMN language TEXT NOT NULL DEFAULT '';
ALTER TABLE tournaments ADD COLUMN language TEXT NOT NULL DEFAULT '';
ALTER TABLE preferences ADD COLUMN language TEXT NOT NULL DEFAULT '';
ALTER TABLE preferences ADD COLUMN app_language TEXT NOT NULL DEFAULT '';
