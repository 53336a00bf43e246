-- What the addresses of games and tournaments follow from.
CREATE TABLE site_secret (
    id     INTEGER PRIMARY KEY,
    secret TEXT    NOT NULL
);

-- The sessions and sign-ins of the web board, by the hashes of their tokens.
CREATE TABLE passes (
    hash       TEXT    PRIMARY KEY,
    kind       INTEGER NOT NULL,
    user_id    TEXT    NOT NULL,
    name       TEXT    NOT NULL,
    handle     TEXT    NOT NULL,
    invited    INTEGER NOT NULL,
    expires_at INTEGER NOT NULL
) WITHOUT ROWID;

CREATE INDEX passes_by_user ON passes (user_id);
CREATE INDEX passes_by_expiry ON passes (expires_at);

-- Who has a match open on the web board.
CREATE TABLE looks (
    user_id  TEXT    NOT NULL,
    match_id INTEGER NOT NULL,
    ends_at  INTEGER NOT NULL,
    PRIMARY KEY (user_id, match_id)
) WITHOUT ROWID;

CREATE INDEX looks_by_end ON looks (ends_at);

-- The last reaction that each player of a match has had.
CREATE TABLE reactions (
    match_id      INTEGER NOT NULL REFERENCES matches (id) ON DELETE CASCADE,
    user_id       TEXT    NOT NULL,
    word          TEXT    NOT NULL,
    count         INTEGER NOT NULL,
    place         TEXT    NOT NULL, -- where it is to be posted; empty once it has been, or need not be
    claimed_until INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (match_id, user_id)
) WITHOUT ROWID;

CREATE INDEX reactions_by_user ON reactions (user_id);
CREATE INDEX reactions_by_place ON reactions (place);
