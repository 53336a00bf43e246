ALTER TABLE matches ADD COLUMN round INTEGER NOT NULL DEFAULT 0; -- of its tournament

-- Its message is due while shown is below version.
CREATE TABLE tournaments (
    id            INTEGER PRIMARY KEY,
    kind          TEXT    NOT NULL,
    clock         INTEGER NOT NULL,
    place         TEXT    NOT NULL,
    community     TEXT    NOT NULL,
    host          TEXT    NOT NULL,
    host_name     TEXT    NOT NULL,
    deadline      INTEGER NOT NULL,
    stage         INTEGER NOT NULL,
    version       INTEGER NOT NULL,
    claimed_until INTEGER NOT NULL,
    message       TEXT    NOT NULL DEFAULT '',
    shown         INTEGER NOT NULL DEFAULT -1,
    served_at     INTEGER NOT NULL DEFAULT 0 -- when a process last served its platform
);

CREATE UNIQUE INDEX tournaments_open ON tournaments (place) WHERE stage < 2;
CREATE INDEX tournaments_due ON tournaments (place) WHERE shown < version;
CREATE INDEX tournaments_by_host ON tournaments (host);

CREATE TABLE entrants (
    tournament_id     INTEGER NOT NULL REFERENCES tournaments (id),
    number            INTEGER NOT NULL,
    user_id           TEXT    NOT NULL,
    name              TEXT    NOT NULL,
    private_place     TEXT    NOT NULL,
    private_community TEXT    NOT NULL,
    timeouts          INTEGER NOT NULL,
    withdrawn         INTEGER NOT NULL,
    champion          INTEGER NOT NULL,
    PRIMARY KEY (tournament_id, number)
) WITHOUT ROWID;

CREATE INDEX entrants_by_user ON entrants (user_id);

CREATE TABLE pairings (
    tournament_id INTEGER NOT NULL REFERENCES tournaments (id),
    number        INTEGER NOT NULL,
    round         INTEGER NOT NULL,
    first_player  INTEGER NOT NULL,
    second_player INTEGER NOT NULL, -- or -1 in a bye
    outcome       INTEGER NOT NULL,
    match_id      INTEGER NOT NULL, -- or 0 if no duel was needed
    swept         INTEGER NOT NULL, -- its duel has no board left in a shared place
    PRIMARY KEY (tournament_id, number)
) WITHOUT ROWID;

CREATE INDEX pairings_unswept ON pairings (match_id) WHERE swept = 0;

-- The seasons that have ended, from 1, and their last leaderboards.
CREATE TABLE seasons (
    community TEXT    NOT NULL,
    season    INTEGER NOT NULL,
    ended_at  INTEGER NOT NULL,
    PRIMARY KEY (community, season)
) WITHOUT ROWID;

CREATE TABLE past_ratings (
    community TEXT    NOT NULL,
    season    INTEGER NOT NULL,
    user_id   TEXT    NOT NULL,
    name      TEXT    NOT NULL,
    rating    REAL    NOT NULL,
    wins      INTEGER NOT NULL,
    draws     INTEGER NOT NULL,
    losses    INTEGER NOT NULL,
    PRIMARY KEY (community, season, user_id)
) WITHOUT ROWID;

CREATE INDEX past_ratings_by_user ON past_ratings (user_id);
CREATE INDEX matches_rated ON matches (community, moved_at) WHERE level = '' AND outcome <> 0 AND friendly = 0;
