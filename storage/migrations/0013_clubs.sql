-- An older release inserts into settings, entrants and pairings by position, so they get no new column.

-- The servers and groups that the bot has been seen to join or leave.
CREATE TABLE communities (
    community     TEXT    PRIMARY KEY,
    place         TEXT    NOT NULL DEFAULT '', -- of its greeting
    language      TEXT    NOT NULL DEFAULT '', -- likewise
    greet_at      INTEGER NOT NULL DEFAULT 0,
    erase_at      INTEGER NOT NULL DEFAULT 0,  -- 0 while the bot is there, and -1 once that is done
    claimed_until INTEGER NOT NULL DEFAULT 0
) WITHOUT ROWID;

CREATE INDEX communities_to_greet ON communities (greet_at) WHERE greet_at > 0;
CREATE INDEX communities_to_erase ON communities (erase_at) WHERE erase_at > 0;

-- Who has had a game, a puzzle or a tournament in a community.
CREATE TABLE members (
    community TEXT    NOT NULL,
    user_id   TEXT    NOT NULL,
    name      TEXT    NOT NULL,
    handle    TEXT    NOT NULL,
    played_at INTEGER NOT NULL,           -- their last game there
    gone      INTEGER NOT NULL DEFAULT 0, -- they have left
    PRIMARY KEY (community, user_id)
) WITHOUT ROWID;

INSERT INTO members (community, user_id, name, handle, played_at)
SELECT community, user_id, MAX(name), MAX(handle), MAX(at) FROM (
    SELECT community, first_user AS user_id, first_name AS name, first_handle AS handle, moved_at AS at FROM matches WHERE owner = '' AND first_touched > 0
    UNION ALL SELECT community, second_user, second_name, second_handle, moved_at FROM matches WHERE owner = '' AND second_touched > 0
    UNION ALL SELECT community, user_id, name, '', 0 FROM puzzle_places
) AS seen WHERE user_id NOT IN ('', 'forgotten') GROUP BY community, user_id;

CREATE INDEX members_by_user ON members (user_id);

-- A ban is a hash of a user's ID, keyed by their community's secret.
CREATE TABLE ban_keys (
    community TEXT PRIMARY KEY,
    secret    TEXT NOT NULL
) WITHOUT ROWID;

CREATE TABLE bans (
    community TEXT NOT NULL,
    hash      TEXT NOT NULL,
    PRIMARY KEY (community, hash)
) WITHOUT ROWID;

-- Where only administrators may host a tournament.
CREATE TABLE reserved_hosting (community TEXT PRIMARY KEY) WITHOUT ROWID;

ALTER TABLE tournaments ADD COLUMN schedule INTEGER NOT NULL DEFAULT 0;

-- Who is waiting to enter a tournament, or has been removed from it.
CREATE TABLE outsiders (
    tournament_id INTEGER NOT NULL REFERENCES tournaments (id),
    number        INTEGER NOT NULL,
    user_id       TEXT    NOT NULL,
    name          TEXT    NOT NULL,
    removed       INTEGER NOT NULL,
    PRIMARY KEY (tournament_id, number)
) WITHOUT ROWID;

CREATE INDEX outsiders_by_user ON outsiders (user_id);

-- The letters that wait to be sent: to a player's private chat, or with no user to the tournament's place.
CREATE TABLE letters (
    tournament_id INTEGER NOT NULL REFERENCES tournaments (id),
    user_id       TEXT    NOT NULL,
    place         TEXT    NOT NULL,
    version       INTEGER NOT NULL,
    claimed_until INTEGER NOT NULL DEFAULT 0,
    doubtful      INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (tournament_id, user_id)
) WITHOUT ROWID;
