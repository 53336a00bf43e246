ALTER TABLE matches ADD COLUMN purpose INTEGER NOT NULL DEFAULT 0;
ALTER TABLE matches ADD COLUMN day INTEGER NOT NULL DEFAULT 0; -- of a daily code

CREATE INDEX history_of_first ON matches (first_user, id) WHERE first_user <> '' AND outcome <> 0;
CREATE INDEX history_of_second ON matches (second_user, id) WHERE second_user <> '' AND outcome <> 0;

-- One row, made at random when it is first needed. The daily codes follow from it.
CREATE TABLE daily_secret (
    id     INTEGER PRIMARY KEY,
    secret TEXT    NOT NULL
);

CREATE TABLE puzzle_help (
    user_id TEXT    NOT NULL,
    day     INTEGER NOT NULL,
    help    INTEGER NOT NULL,
    PRIMARY KEY (user_id, day)
) WITHOUT ROWID;

-- Where a person has solved a day's puzzle, or shared their result.
CREATE TABLE puzzle_places (
    user_id   TEXT    NOT NULL,
    day       INTEGER NOT NULL,
    kind      TEXT    NOT NULL,
    place     TEXT    NOT NULL,
    community TEXT    NOT NULL,
    name      TEXT    NOT NULL,
    solved    INTEGER NOT NULL,
    shared    INTEGER NOT NULL,
    PRIMARY KEY (user_id, day, kind, place)
) WITHOUT ROWID;

CREATE INDEX puzzle_places_by_day ON puzzle_places (community, day);

-- A community's daily post, or with a user a person's reminder.
CREATE TABLE subscriptions (
    community TEXT    NOT NULL,
    user_id   TEXT    NOT NULL,
    place     TEXT    NOT NULL,
    hour      INTEGER NOT NULL,
    next_at   INTEGER NOT NULL,
    last_day  INTEGER NOT NULL,
    PRIMARY KEY (community, user_id)
) WITHOUT ROWID;

CREATE INDEX subscriptions_by_time ON subscriptions (next_at) WHERE next_at > 0;
CREATE INDEX subscriptions_by_user ON subscriptions (user_id);

CREATE TABLE practice (
    user_id TEXT    PRIMARY KEY,
    done    INTEGER NOT NULL,
    skill   INTEGER NOT NULL,
    seed    INTEGER NOT NULL,
    missed  INTEGER NOT NULL
) WITHOUT ROWID;
