-- The puzzle that takes a person's typed moves in a place, as the data of its buttons.
CREATE TABLE focus (
    user_id TEXT    NOT NULL,
    place   TEXT    NOT NULL,
    data    TEXT    NOT NULL,
    at      INTEGER NOT NULL,
    PRIMARY KEY (user_id, place)
) WITHOUT ROWID;
