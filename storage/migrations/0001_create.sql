-- Times are microseconds since 1970, or 0 for none. Flags are 0 or 1.

CREATE TABLE matches (
    id             INTEGER PRIMARY KEY,
    kind           TEXT    NOT NULL,
    setup          TEXT    NOT NULL,
    level          TEXT    NOT NULL,
    place          TEXT    NOT NULL,
    community      TEXT    NOT NULL,
    slot           TEXT    NOT NULL,
    host           INTEGER NOT NULL,
    phase          INTEGER NOT NULL,
    outcome        INTEGER NOT NULL,
    ending         INTEGER NOT NULL,
    proxy          TEXT    NOT NULL,
    proxy_from     INTEGER NOT NULL,
    next_match     INTEGER NOT NULL,
    first_user     TEXT    NOT NULL,
    first_name     TEXT    NOT NULL,
    first_handle   TEXT    NOT NULL,
    first_rematch  INTEGER NOT NULL,
    first_score    INTEGER NOT NULL,
    second_user    TEXT    NOT NULL,
    second_name    TEXT    NOT NULL,
    second_handle  TEXT    NOT NULL,
    second_rematch INTEGER NOT NULL,
    second_score   INTEGER NOT NULL,
    moves          TEXT    NOT NULL,
    moved_at       INTEGER NOT NULL,
    deadline       INTEGER NOT NULL,
    hinted         INTEGER NOT NULL,
    board          TEXT    NOT NULL,
    version        INTEGER NOT NULL,
    revision       INTEGER NOT NULL,
    first_draft    TEXT    NOT NULL,
    first_touched  INTEGER NOT NULL,
    second_draft   TEXT    NOT NULL,
    second_touched INTEGER NOT NULL,
    copied         INTEGER NOT NULL DEFAULT -1,
    shown          INTEGER NOT NULL DEFAULT -1
);

-- A query must repeat the condition of a partial index to use it.
CREATE UNIQUE INDEX matches_by_slot ON matches (place, slot) WHERE slot <> '';
CREATE INDEX matches_by_first ON matches (first_user, phase) WHERE first_user <> '';
CREATE INDEX matches_by_second ON matches (second_user, phase) WHERE second_user <> '';
CREATE INDEX matches_by_deadline ON matches (deadline) WHERE deadline > 0;
CREATE INDEX matches_by_place ON matches (place);
CREATE INDEX matches_unshown ON matches (id) WHERE level = '' AND shown < version;

CREATE TABLE events (
    id       TEXT    PRIMARY KEY,
    match_id INTEGER NOT NULL,
    saved_at INTEGER NOT NULL
) WITHOUT ROWID;

CREATE TABLE ratings (
    community TEXT    NOT NULL,
    user_id   TEXT    NOT NULL,
    name      TEXT    NOT NULL,
    rating    REAL    NOT NULL,
    wins      INTEGER NOT NULL,
    draws     INTEGER NOT NULL,
    losses    INTEGER NOT NULL,
    PRIMARY KEY (community, user_id)
) WITHOUT ROWID;

CREATE INDEX ratings_by_rank ON ratings (community, rating);
CREATE INDEX ratings_by_user ON ratings (user_id);

CREATE TABLE settings (
    community TEXT    PRIMARY KEY,
    no_nudges INTEGER NOT NULL
) WITHOUT ROWID;

CREATE TABLE allowed_places (
    community TEXT NOT NULL,
    place     TEXT NOT NULL,
    PRIMARY KEY (community, place)
) WITHOUT ROWID;

CREATE TABLE puzzle_tries (
    user_id TEXT    NOT NULL,
    day     INTEGER NOT NULL,
    move    TEXT    NOT NULL,
    solves  INTEGER NOT NULL,
    shared  INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (user_id, day, move)
) WITHOUT ROWID;
