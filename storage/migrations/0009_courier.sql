-- A message stays in its table until it is settled, and a claim keeps it for the process that is sending it.
-- An older release may still be running, so no table or column that it uses goes.
ALTER TABLE calls ADD COLUMN claimed_until INTEGER NOT NULL DEFAULT 0;
ALTER TABLE calls ADD COLUMN doubtful INTEGER NOT NULL DEFAULT 0; -- a try may have got through
ALTER TABLE pings ADD COLUMN claimed_until INTEGER NOT NULL DEFAULT 0;
ALTER TABLE subscriptions ADD COLUMN claimed_until INTEGER NOT NULL DEFAULT 0;

-- Two matches could hold one message, and then edited it in turn. The newer keeps it.
CREATE TEMPORARY TABLE ousted AS
SELECT older.match_id, older.place, older.away FROM boards AS older
WHERE older.message <> '' AND older.wanted >= 0 AND EXISTS (
    SELECT 1 FROM boards AS newer
    WHERE newer.message = older.message AND newer.message <> '' AND newer.wanted >= 0 AND newer.match_id > older.match_id);

UPDATE matches SET revision = revision + 1 WHERE id IN (SELECT match_id FROM ousted);
UPDATE matches SET board = '' WHERE id IN (SELECT match_id FROM ousted WHERE away = 0);
UPDATE boards SET message = '', shown = -1,
    wanted = (SELECT CASE WHEN phase < 2 THEN version ELSE -1 END FROM matches WHERE id = match_id)
WHERE (match_id, place) IN (SELECT match_id, place FROM ousted);

DROP TABLE ousted;
