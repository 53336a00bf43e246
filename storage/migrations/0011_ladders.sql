-- The ratings of a season in one game, one month, or both. fillLadders follows this file.
CREATE TABLE ladders (
    community TEXT    NOT NULL,
    season    INTEGER NOT NULL,
    kind      TEXT    NOT NULL, -- or empty for all
    month     INTEGER NOT NULL, -- when it began, or 0 for the whole season
    user_id   TEXT    NOT NULL,
    name      TEXT    NOT NULL,
    rating    REAL    NOT NULL,
    wins      INTEGER NOT NULL,
    draws     INTEGER NOT NULL,
    losses    INTEGER NOT NULL,
    PRIMARY KEY (community, season, kind, month, user_id)
) WITHOUT ROWID;

CREATE INDEX ladders_by_rank ON ladders (community, season, kind, month, rating);
CREATE INDEX ladders_by_user ON ladders (user_id);
CREATE INDEX past_ratings_by_rank ON past_ratings (community, season, rating);

CREATE INDEX matches_by_pair ON matches (first_user, second_user, moved_at) WHERE level = '' AND outcome <> 0 AND friendly = 0;
CREATE INDEX matches_running ON matches (id) WHERE phase = 1;
CREATE INDEX nameless_first ON matches (first_user) WHERE first_user <> '' AND first_name = '';
CREATE INDEX nameless_second ON matches (second_user) WHERE second_user <> '' AND second_name = '';

CREATE INDEX pings_by_user ON pings (user_id);
CREATE INDEX pings_by_place ON pings (place);
CREATE INDEX focus_by_place ON focus (place);
CREATE INDEX missed_boards_by_place ON missed_boards (place);
CREATE INDEX tournaments_by_place ON tournaments (place);
