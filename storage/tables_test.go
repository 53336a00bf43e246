package storage

import (
	"database/sql"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"lolbot/game"
	"lolbot/game/match"
	"lolbot/game/record"
	"lolbot/storage/storagetest"
)

// fillEveryTable leaves Ann and the hall wherever a person or a chat can be.
func fillEveryTable(t *testing.T, s *Store) {
	ctx := t.Context()
	check(t, s.Save(ctx, "press", match.Change{After: everyField()}))
	insert(t, s, finished(between(1, ann, bob), game.FirstWins), finished(between(2, ann, bob), game.Draw), across(3))
	check(t, s.EndSeason(ctx, hall.Community, 1, noon))
	insert(t, s, finished(between(4, ann, bob), game.FirstWins))
	home := match.BoardID{Match: 3, Place: hall.ID}
	_, unshared := s.NoteOuting(ctx, record.Outing{Who: ann, Where: hall, Day: 1}, true)
	_, noSecret := s.DailySecret(ctx)
	_, noSiteSecret := s.SiteSecret(ctx)
	_, noPass := s.SavePass(ctx, "hash", record.Pass{Kind: record.Session, Who: ann, Expires: noon})
	check(t, errors.Join(
		unshared, noSecret, noSiteSecret, noPass,
		s.NoteLooks(ctx, []record.Look{{}}, []record.Look{{User: ann.ID, Match: 3}}, noon, noon),
		s.SaveReaction(ctx, 3, record.Reaction{To: ann.ID, Word: "gg", Count: 1}, hall.ID),
		s.SaveSettings(ctx, hall.Community, record.Settings{Places: []match.PlaceID{hall.ID}}),
		s.SaveTry(ctx, ann.ID, 1, "1L", true),
		s.SavePreferences(ctx, ann, record.Preferences{InWords: true}),
		s.SaveSetup(ctx, ann.ID, "lol", "9 hard"),
		s.NotePing(ctx, pingOf("test:ping"), ann.ID),
		s.NoteUnreachable(ctx, home),
		s.QueueCall(ctx, match.Call{BoardID: home, Who: ann.ID}),
		s.SaveStartLink(ctx, "test", "link", noon),
		s.SaveFocus(ctx, ann.ID, hall.ID, "a puzzle", noon),
		s.NotePuzzleHelp(ctx, ann.ID, 1, 1),
		s.Subscribe(ctx, record.Subscription{Where: hall, Hour: 9}, noon),
		s.Subscribe(ctx, record.Subscription{Where: match.Place{ID: "test:ann", Community: "test:ann"}, User: ann.ID}, noon),
		s.SavePractice(ctx, ann.ID, 0, record.Practice{Done: 1}),
		s.SaveTournament(ctx, record.Tournament{}, record.Tournament{
			ID: 1, Host: ann, Place: hall, Entrants: []record.Entrant{{Guest: match.Guest{Person: ann}}}, Pairings: []record.Pairing{{}},
			Schedule: record.Announced, Pending: []match.Person{ann}, Removed: []match.UserID{ann.ID},
		}),
		s.SaveTournament(ctx, record.Tournament{}, record.Tournament{
			ID: 2, Stage: record.Cancelled, Entrants: []record.Entrant{{Guest: match.Guest{Person: ann, Private: match.Place{ID: "test:ann"}}}},
		}),
		s.ReserveHosting(ctx, hall.Community, true),
		s.SetBanned(ctx, hall.Community, ann.ID, true),
		s.NoteAdded(ctx, hall, "de", noon),
	))
	for _, table := range tables {
		if count(t, s, table.name) == 0 {
			t.Fatalf("%s is empty", table.name)
		}
	}
}

func TestEveryTableDeclaresItsPeopleAndChats(t *testing.T) {
	names := regexp.MustCompile(`user|owner|place|community|name|handle`)
	var found, declared []string
	check(t, open(t, storagetest.SQLite(t)).read(t.Context()).each(func(rows *sql.Rows) error {
		var table, column, kind string
		err := rows.Scan(&table, &column, &kind)
		if found = append(found, table); kind == "TEXT" && (names.MatchString(column) || column == "host") {
			found = append(found, table+"."+column)
		}
		return err
	}, `SELECT t.name, c.name, c.type FROM sqlite_schema AS t, pragma_table_info(t.name) AS c WHERE t.type = 'table' AND t.name <> 'schema_version'`))
	for _, table := range tables {
		declared = append(declared, table.name)
		columns := append([]string{table.chat.place, table.chat.community}, table.chat.others...)
		for _, p := range table.people {
			columns = slices.Concat(columns, []string{p.id, p.name, p.handle}, p.private)
		}
		for _, column := range slices.DeleteFunc(columns, func(c string) bool { return c == "" }) {
			declared = append(declared, table.name+"."+column)
		}
	}
	for _, name := range slices.Compact(slices.Sorted(slices.Values(slices.Concat(found, declared)))) {
		if !slices.Contains(declared, name) || !slices.Contains(found, name) {
			t.Errorf("%s is in the schema or in tables, but not in both", name)
		}
	}
}

// expectGone fails for each row that holds one of some values, apart from those that a pattern matches.
func expectGone(t *testing.T, s *Store, except string, values ...string) {
	t.Helper()
	for row := range strings.Lines(dump(t, s)) {
		held := func(v string) bool { return strings.Contains(strings.TrimSpace(row)+" ", " "+v+" ") }
		if slices.ContainsFunc(values, held) && !regexp.MustCompile(except).MatchString(row) {
			t.Errorf("this row is left: %s", row)
		}
	}
}

func TestErasingRenamingAndMovingReachEveryTable(t *testing.T) {
	const noRow = `^$`
	t.Run("erase", func(t *testing.T) {
		onEach(t, func(t *testing.T, s *Store) {
			fillEveryTable(t, s)
			check(t, s.Erase(t.Context(), ann))
			expectGone(t, s, noRow, string(ann.ID), ann.Name, ann.Handle)
		})
	})
	t.Run("rename", func(t *testing.T) {
		onEach(t, func(t *testing.T, s *Store) {
			fillEveryTable(t, s)
			check(t, s.Rename(t.Context(), match.Person{ID: ann.ID, Name: "Anna"}))
			expectGone(t, s, `^matches [124] |^matches `+fmt.Sprint(everyField().ID), ann.Name)
		})
	})
	t.Run("move", func(t *testing.T) {
		onEach(t, func(t *testing.T, s *Store) {
			fillEveryTable(t, s)
			to := match.Place{ID: "test:new", Community: "test:new"}
			check(t, s.SaveFocus(t.Context(), ann.ID, to.ID, "another puzzle", noon))
			rows := strings.Count(dump(t, s), "\n")
			check(t, s.MoveCommunity(t.Context(), hall, to))
			expectGone(t, s, noRow, string(hall.ID), string(hall.Community))
			expect(t, "rows, with the two puzzles as one", strings.Count(dump(t, s), "\n"), rows-1)
		})
	})
}

func TestAPersonIsIdentifiedByIDOrHandleUntilErased(t *testing.T) {
	onEach(t, func(t *testing.T, s *Store) {
		fillEveryTable(t, s)
		check(t, s.SavePreferences(t.Context(), match.Person{ID: "test:dan"}, record.Preferences{InWords: true}))
		identify := func(like match.Person) []match.Person { return must(s.Identify(t.Context(), like))(t) }
		expect(t, "by ID", slices.Contains(identify(match.Person{ID: ann.ID}), ann), true)
		expect(t, "by handle", identify(match.Person{Handle: bob.Handle}), []match.Person{bob})
		expect(t, "with no game", identify(match.Person{ID: "test:dan"}), []match.Person{{ID: "test:dan"}})
		check(t, s.Erase(t.Context(), ann))
		for _, nobody := range []match.Person{{}, {ID: ann.ID}, {Handle: ann.Handle}, {ID: match.Forgotten}} {
			expect(t, fmt.Sprint(nobody), len(identify(nobody)), 0)
		}
	})
}
