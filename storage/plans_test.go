package storage

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"maps"
	"os"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"lolbot/game"
	"lolbot/game/match"
	"lolbot/game/record"
	"lolbot/storage/storagetest"
)

var (
	// small matches the tables that do not grow with play, and the indexes of what is waiting or running.
	small = regexp.MustCompile(`^(schema_version|daily_secret|site_secret|start_links|calls|letters|communities_to_greet|communities_to_erase|` +
		`matches_running|matches_by_deadline|matches_by_reminder|matches_by_offer|subscriptions_by_time|boards_due|pings_spent|pairings_unswept|tournaments_open|tournaments_due)$`)
	// noCommand matches what reads two days' events at the start and once an hour, the replay of a
	// season that a migration needs, the list of servers at a connect, and the deprecated Unshown.
	noCommand = regexp.MustCompile(`DELETE FROM events|FROM events UNION|first_rating = 0|WHERE level = '' AND id IN|FROM communities WHERE erase_at = 0`)
)

// everyStatement calls each of the store's methods, and returns the SQL that they ran.
func everyStatement(t *testing.T) []string {
	s, ctx := open(t, storagetest.SQLite(t)), t.Context()
	fillEveryTable(t, s)
	clear(s.reader.prepared) // fillEveryTable has counted rows
	replayed, own := finished(between(5, ann, bob), game.Draw), between(6, ann, bob)
	replayed.Next, own.Place.ID, own.Board = own.ID, "test:hall"+ownPlace+"ann", across(3).Board
	insert(t, s, replayed, own)
	check(t, s.Save(ctx, "move", moved(load(t, s, 3), "1L")))
	_, err := s.NoteDeliveries(ctx, []match.Delivery{{BoardID: match.BoardID{Match: 3, Place: hall.ID}, Message: "test:stray", Timed: true, Deadline: noon}})
	check(t, err)
	for name := range topics {
		_, err := s.Agenda(ctx, "test", []record.Topic{name})
		check(t, err)
		_, err = s.Claim(ctx, name, "test", noon.AddDate(1, 0, 0), 5)
		check(t, err)
		_, err = s.Settle(ctx, record.Parcel{Topic: name, ID: 3, User: ann.ID}, "test:message")
		check(t, err)
	}
	for _, which := range []record.Ranking{{}, {Month: noon}, {Season: 1}, {Puzzles: true, Month: record.Day(1).Time()}} {
		for _, banned := range []bool{false, true} {
			which.Community = hall.Community
			check(t, s.SetBanned(ctx, hall.Community, cat.ID, banned))
			check(t, s.SetBanned(ctx, hall.Community, ann.ID, false))
			_, err = s.Ranking(ctx, which, ann.ID, 10)
			check(t, err)
		}
	}
	check(t, s.SetGone(ctx, hall.Community, ann.ID, true))
	_, unread := s.Revisions(ctx, []match.ID{3})
	_, err = s.TournamentRevisions(ctx, []record.TournamentID{1})
	check(t, errors.Join(unread, err))
	for id := range match.ID(201) { // so that erasing takes turns
		insert(t, s, finished(between(100+id, ann, match.Person{}), game.Draw))
	}
	check(t, s.Erase(ctx, ann))
	check(t, s.MoveCommunity(ctx, hall, match.Place{ID: "test:new", Community: "test:new"}))
	for _, word := range []string{"", "test:bob"} {
		for method, call := range reflect.ValueOf(s).Methods() {
			if method.Name != "Close" && !strings.HasPrefix(method.Name, "Watch") && method.Name != "Agenda" && method.Name != "Claim" && !call.Type().IsVariadic() {
				call.Call(argumentsFor(ctx, call.Type(), word))
			}
		}
	}
	statements := slices.Concat(slices.Collect(maps.Keys(s.reader.prepared)), slices.Collect(maps.Keys(s.writer.prepared)))
	return slices.DeleteFunc(statements, noCommand.MatchString)
}

func argumentsFor(ctx context.Context, method reflect.Type, word string) []reflect.Value {
	args := []reflect.Value{reflect.ValueOf(ctx)}
	for i := 1; i < method.NumIn(); i++ {
		if args = append(args, reflect.New(method.In(i)).Elem()); args[i].Kind() == reflect.String {
			args[i].SetString(word)
		}
	}
	return args
}

func TestNoQueryScansALargeTable(t *testing.T) {
	statements := everyStatement(t)
	if len(statements) < 150 {
		t.Fatalf("only %d statements were run", len(statements))
	}
	for name, scansOf := range map[string]func(*testing.T) func(query string) []string{"sqlite": sqliteScans, "postgres": postgresScans} {
		t.Run(name, func(t *testing.T) {
			scans := scansOf(t)
			for _, query := range statements {
				if large := slices.DeleteFunc(scans(query), small.MatchString); len(large) > 0 {
					t.Errorf("all of %v is read by\n%s", large, strings.ReplaceAll(query, selectMatches, "SELECT … WHERE "))
				}
			}
		})
	}
}

// sqliteScans needs no rows: the bot never runs ANALYZE, so SQLite's plans do not depend on them.
func sqliteScans(t *testing.T) func(string) []string {
	s := open(t, storagetest.SQLite(t))
	scan := regexp.MustCompile(`^(?:SCAN (\w+)(?: USING (?:COVERING )?INDEX (\w+))?|SEARCH (\w+) USING (?:AUTOMATIC|INDEX matches_rated).*)$`) // one community may have most games
	subquery := regexp.MustCompile(`^(?:CO-ROUTINE|MATERIALIZE) (\w+)`)
	return func(query string) (scanned []string) {
		var made []string
		check(t, querier{ctx: t.Context(), pool: s.writer}.unbound().each(func(rows *sql.Rows) error {
			var detail string
			err := rows.Scan(new(int), new(int), new(int), &detail)
			if found := subquery.FindStringSubmatch(detail); found != nil {
				made = append(made, found[1])
			} else if found := scan.FindStringSubmatch(detail); found != nil && !slices.Contains(made, found[1]+found[3]) {
				scanned = append(scanned, slices.DeleteFunc([]string{found[2], found[1], found[3]}, func(s string) bool { return s == "" })[0])
			}
			return err
		}, `EXPLAIN QUERY PLAN `+query, make([]any, strings.Count(query, "?"))...))
		return scanned
	}
}

// postgresScans looks at the plans that suit any argument. It asks for an index
// wherever there is one, since few tables are large with only 10,000 games.
func postgresScans(t *testing.T) func(string) []string {
	s := open(t, storagetest.Postgres(t))
	script, err := os.ReadFile("testdata/large.sql")
	check(t, err)
	_, err = s.writer.db.ExecContext(t.Context(), strings.NewReplacer("GAMES", "10000", "PLAYERS", "1000").Replace(string(script))+`ANALYZE`)
	check(t, err)
	node := regexp.MustCompile(`Seq Scan on (\w+)|Scan (?:Backward )?using (\w+) on .*(\n\s*Index Cond)?`)
	return func(query string) (scanned []string) {
		var plan []string
		nulls := strings.TrimSuffix(strings.Repeat("NULL, ", strings.Count(query, "?")), ", ")
		check(t, s.write(t.Context(), func(tx querier) error {
			_, err := tx.tx.ExecContext(t.Context(), `SET LOCAL enable_seqscan = off; SET LOCAL enable_mergejoin = off; SET LOCAL enable_hashjoin = off;
				SET LOCAL plan_cache_mode = force_generic_plan; PREPARE asked AS `+toPostgres(query))
			if err != nil {
				return fmt.Errorf("%s: %w", query, err)
			}
			if err := tx.each(onto(&plan), strings.TrimSuffix(`EXPLAIN (COSTS off) EXECUTE asked (`+nulls+`)`, " ()")); err != nil {
				return err
			}
			_, err = tx.exec(`DEALLOCATE asked`)
			return err
		}))
		for _, found := range node.FindAllStringSubmatch(strings.Join(plan, "\n"), -1) {
			if found[3] == "" {
				scanned = append(scanned, found[1]+found[2])
			}
		}
		return scanned
	}
}
