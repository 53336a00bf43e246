-- The players' ratings before a rated result, and what the first seat took from the second.
ALTER TABLE matches ADD COLUMN first_rating REAL NOT NULL DEFAULT 0;
ALTER TABLE matches ADD COLUMN second_rating REAL NOT NULL DEFAULT 0;
ALTER TABLE matches ADD COLUMN rating_shift REAL NOT NULL DEFAULT 0;

CREATE TABLE preferences (
    user_id  TEXT    PRIMARY KEY,
    in_words INTEGER NOT NULL
) WITHOUT ROWID;

-- A person's last set-up of each game, as the words that would start it.
CREATE TABLE setups (
    user_id TEXT NOT NULL,
    kind    TEXT NOT NULL,
    words   TEXT NOT NULL,
    PRIMARY KEY (user_id, kind)
) WITHOUT ROWID;

-- The messages that call a player to a match. A spent one is to be deleted.
CREATE TABLE pings (
    message  TEXT    PRIMARY KEY,
    match_id INTEGER NOT NULL REFERENCES matches (id) ON DELETE CASCADE,
    user_id  TEXT    NOT NULL,
    place    TEXT    NOT NULL,
    spent    INTEGER NOT NULL
) WITHOUT ROWID;

CREATE INDEX pings_by_match ON pings (match_id);
CREATE INDEX pings_spent ON pings (message) WHERE spent = 1;
