-- A board is due while shown is below wanted.
CREATE TABLE boards (
    match_id      INTEGER NOT NULL REFERENCES matches (id) ON DELETE CASCADE,
    place         TEXT    NOT NULL,
    community     TEXT    NOT NULL,
    message       TEXT    NOT NULL,            -- empty until it is posted
    wanted        INTEGER NOT NULL,            -- the match's version, or -1 if nobody needs this board
    shown         INTEGER NOT NULL DEFAULT -1, -- the version delivered last
    shown_at      INTEGER NOT NULL DEFAULT 0,
    shown_by      INTEGER NOT NULL DEFAULT 0,  -- a number that tells processes apart
    seen          INTEGER NOT NULL DEFAULT -1, -- the highest version ever delivered
    claimed       INTEGER NOT NULL DEFAULT -1, -- the version that a process is sending
    claimed_until INTEGER NOT NULL DEFAULT 0,
    unreachable   INTEGER NOT NULL DEFAULT 0,  -- the platform refused it; a delivery clears this
    answers_only  INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (match_id, place)
) WITHOUT ROWID;

-- Erasing a person could leave a match pointing at a rematch that is gone.
UPDATE matches SET next_match = 0, first_rematch = 0, second_rematch = 0
WHERE next_match <> 0 AND next_match NOT IN (SELECT id FROM matches);

-- Format 1 tracked only the boards between people.
INSERT INTO boards (match_id, place, community, message, wanted, shown, seen)
SELECT id, place, community, board,
    CASE WHEN next_match <> 0 OR phase = 2 AND board = '' THEN -1 ELSE version END,
    CASE WHEN level = '' THEN shown ELSE version END,
    CASE WHEN level = '' THEN shown ELSE version END
FROM matches;

CREATE INDEX boards_by_message ON boards (message, wanted) WHERE message <> '';
CREATE INDEX boards_due ON boards (match_id) WHERE shown < wanted AND unreachable = 0;

DROP INDEX matches_unshown;
ALTER TABLE matches DROP COLUMN shown;
