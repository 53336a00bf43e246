ALTER TABLE matches ADD COLUMN owner TEXT NOT NULL DEFAULT '';        -- whose private chat the home place is
ALTER TABLE matches ADD COLUMN code TEXT NOT NULL DEFAULT '';
ALTER TABLE matches ADD COLUMN clock INTEGER NOT NULL DEFAULT 0;      -- microseconds, or 0 for the host's timeout
ALTER TABLE matches ADD COLUMN friendly INTEGER NOT NULL DEFAULT 0;
ALTER TABLE matches ADD COLUMN duel INTEGER NOT NULL DEFAULT 0;
ALTER TABLE matches ADD COLUMN opening INTEGER NOT NULL DEFAULT 0;    -- how many moves were given
ALTER TABLE matches ADD COLUMN earlier TEXT NOT NULL DEFAULT '';      -- the moves of a duel's first game
ALTER TABLE matches ADD COLUMN first_place TEXT NOT NULL DEFAULT '';  -- of the board last used; empty for the home board
ALTER TABLE matches ADD COLUMN second_place TEXT NOT NULL DEFAULT '';
ALTER TABLE matches ADD COLUMN turn_place TEXT NOT NULL DEFAULT '';   -- the same, of the player to move
ALTER TABLE matches ADD COLUMN remind_at INTEGER NOT NULL DEFAULT 0;

UPDATE matches SET remind_at = deadline - (deadline - moved_at) / 4 WHERE deadline > 0 AND phase = 1;

CREATE UNIQUE INDEX matches_by_code ON matches (code) WHERE code <> '';
CREATE INDEX matches_by_reminder ON matches (remind_at) WHERE remind_at > 0;

ALTER TABLE boards ADD COLUMN away INTEGER NOT NULL DEFAULT 0;
ALTER TABLE boards ADD COLUMN owner TEXT NOT NULL DEFAULT '';

CREATE INDEX boards_away ON boards (place) WHERE away = 1;

-- Who reads a board that has been refused.
CREATE TABLE missed_boards (
    user_id  TEXT    NOT NULL,
    match_id INTEGER NOT NULL REFERENCES matches (id) ON DELETE CASCADE,
    place    TEXT    NOT NULL,
    PRIMARY KEY (user_id, match_id)
) WITHOUT ROWID;

CREATE INDEX missed_boards_by_match ON missed_boards (match_id);

-- The pings that wait for the process which serves their place.
CREATE TABLE calls (
    match_id INTEGER NOT NULL REFERENCES matches (id) ON DELETE CASCADE,
    user_id  TEXT    NOT NULL,
    place    TEXT    NOT NULL,
    reason   INTEGER NOT NULL,
    version  INTEGER NOT NULL,
    PRIMARY KEY (match_id, user_id)
) WITHOUT ROWID;

ALTER TABLE preferences ADD COLUMN no_pings INTEGER NOT NULL DEFAULT 0;
ALTER TABLE preferences ADD COLUMN no_challenges INTEGER NOT NULL DEFAULT 0;
ALTER TABLE preferences ADD COLUMN handle TEXT NOT NULL DEFAULT '';   -- since a challenge may name nothing else

CREATE INDEX preferences_by_handle ON preferences (handle) WHERE handle <> '';

-- A link that starts the bot on a platform, to which a code is added.
CREATE TABLE start_links (
    platform TEXT    PRIMARY KEY,
    link     TEXT    NOT NULL,
    saved_at INTEGER NOT NULL
) WITHOUT ROWID;
