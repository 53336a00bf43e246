-- Fills an empty database of either kind with GAMES finished games of PLAYERS people, from test:p0, and all that goes
-- with them. Half are against the computer, and half are rated. A quarter are rated ones in test:club, which has everyone.
CREATE TEMPORARY TABLE numbers AS
WITH RECURSIVE counted (n) AS (SELECT CAST(1 AS BIGINT) UNION ALL SELECT n + 1 FROM counted WHERE n < GAMES)
SELECT n, 'test:p' || (n / 4 % PLAYERS) AS player, 'test:p' || ((n / 4 + 1) % PLAYERS) AS rival,
    CASE WHEN n % 4 = 0 THEN 'test:club' ELSE 'test:chat' || (n / 4 % PLAYERS / 5) END AS chat,
    1799064000000000 - (GAMES - n) * 20000000 AS at, -- one every 20 s, until noon on 4 January 2027
    n % 2 AS solo, n / 4 % 7 % 2 AS lol
FROM counted;

CREATE TEMPORARY TABLE players AS SELECT n, player, chat FROM numbers WHERE n % 4 = 0 AND n <= 4 * PLAYERS;

INSERT INTO matches (id, kind, setup, level, place, community, slot, host, phase, outcome, ending, proxy, proxy_from, next_match,
    first_user, first_name, first_handle, first_rematch, first_score, second_user, second_name, second_handle, second_rematch, second_score,
    moves, moved_at, deadline, hinted, board, version, revision, first_draft, first_touched, second_draft, second_touched, first_rating, second_rating)
SELECT n, CASE lol WHEN 1 THEN 'lol' ELSE 'tictactoe' END, CASE lol WHEN 1 THEN '3' ELSE '' END, CASE solo WHEN 1 THEN 'easy' ELSE '' END,
    chat, chat, '', 0, 2, 1, 1, '', 0, CASE WHEN n % 10 = 2 AND n + 4 <= GAMES THEN n + 4 ELSE 0 END,
    player, 'Name', '', 0, 0, CASE solo WHEN 1 THEN '' ELSE rival END, CASE solo WHEN 1 THEN '' ELSE 'Name' END, '', 0, 0,
    CASE lol WHEN 1 THEN '1L 2O 3L' ELSE '1 4 2 5 3' END, at, 0, 0, 'old:' || n, 3, 3, '', at, '', at, 1000 - 1000 * solo, 1000 - 1000 * solo
FROM numbers;

INSERT INTO boards (match_id, place, community, message, wanted, shown, seen) SELECT n, chat, chat, 'old:' || n, 3, 3, 3 FROM numbers;
INSERT INTO boards (match_id, place, community, message, wanted, shown, seen, away, owner)
SELECT n, player, player, 'own:' || n, 3, 3, 3, 1, player FROM numbers WHERE n % 10 = 0;
INSERT INTO events SELECT 'old:' || n, n, at FROM numbers WHERE n > GAMES - 8640;
INSERT INTO pings (message, match_id, user_id, place, spent) SELECT 'ping:' || n, n, player, chat, 0 FROM numbers WHERE n % 10 = 0;
INSERT INTO missed_boards SELECT player, n, chat FROM numbers WHERE n % 30 = 0;

INSERT INTO ratings SELECT DISTINCT chat, player, 'Name', 1000, 1, 0, 1 FROM numbers WHERE solo = 0;
UPDATE ratings SET rating = 900 + CAST(substr(user_id, 7) AS BIGINT) % 211;
INSERT INTO members (community, user_id, name, handle, played_at) SELECT chat, player, 'Name', '', MAX(at) FROM numbers GROUP BY chat, player;
INSERT INTO seasons SELECT DISTINCT community, 1, 1 FROM ratings;
INSERT INTO past_ratings SELECT community, 1, user_id, name, rating, wins, draws, losses FROM ratings;
INSERT INTO ladders SELECT community, 2, column1, column2, user_id, name, rating, wins, draws, losses
FROM ratings, (VALUES ('lol', 0), ('tictactoe', 0), ('', 1798761600000000), ('lol', 1798761600000000), ('tictactoe', 1798761600000000)) AS each_ladder;

INSERT INTO puzzle_tries (user_id, day, move, solves) SELECT DISTINCT player, 20821 - n % 199, '1L', 1 FROM numbers WHERE n % 5 = 0;
INSERT INTO puzzle_places SELECT user_id, day, 'lol', 'test:chat' || (day % 97), 'test:chat' || (day % 97), 'Name', 1, 0 FROM puzzle_tries;
INSERT INTO focus (user_id, place, data, at) SELECT user_id, community, '', 0 FROM ratings;
INSERT INTO preferences (user_id, in_words) SELECT player, 0 FROM players;
INSERT INTO subscriptions (community, user_id, place, hour, next_at, last_day) SELECT player, player, player, 9, 1900000000000000, 0 FROM players;

INSERT INTO tournaments (id, kind, clock, place, community, host, host_name, deadline, stage, version, claimed_until, shown)
SELECT n, 'lol', 0, chat, chat, player, 'Name', 0, 2, 0, 0, 0 FROM numbers WHERE n % 46 = 0;
INSERT INTO entrants SELECT n, 0, player, 'Name', '', '', 0, 0, 1 FROM numbers WHERE n % 46 = 0;
INSERT INTO pairings SELECT n, 0, 1, 0, -1, 1, 0, 1 FROM numbers WHERE n % 46 = 0;

DROP TABLE numbers;
DROP TABLE players;
