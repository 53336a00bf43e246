package storage

import (
	"context"
	"errors"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"lolbot/game"
	"lolbot/game/match"
	"lolbot/game/record"
	"lolbot/storage/storagetest"
)

func TestCopyToPostgresIsWhole(t *testing.T) {
	ctx, url, path := t.Context(), storagetest.Postgres(t), storagetest.SQLite(t)
	from := open(t, path)
	check(t, from.Save(ctx, "press", match.Change{After: everyField()}))
	insert(t, from, finished(between(1, ann, bob), game.FirstWins), finished(between(2, ann, bob), game.Draw))
	check(t, from.SaveSettings(ctx, hall.Community, record.Settings{Places: []match.PlaceID{hall.ID}}))
	check(t, from.SaveTry(ctx, ann.ID, 1, "1L", true))
	check(t, from.SavePreferences(ctx, ann, record.Preferences{InWords: true}))
	check(t, from.SaveSetup(ctx, ann.ID, "lol", "9 hard"))
	check(t, from.NotePing(ctx, pingOf("test:ping"), ann.ID))
	insert(t, from, across(3))
	check(t, from.NoteUnreachable(ctx, awayBoardOf(across(3))))
	check(t, from.QueueCall(ctx, callTo(across(3), bea)))
	check(t, from.SaveStartLink(ctx, "test", "link", noon))
	check(t, from.SaveFocus(ctx, ann.ID, hall.ID, "a puzzle", noon))
	check(t, from.NotePuzzleHelp(ctx, ann.ID, 1, 1))
	check(t, from.Subscribe(ctx, record.Subscription{Hour: 9}, noon))
	check(t, from.SavePractice(ctx, ann.ID, 0, record.Practice{Done: 1}))
	check(t, from.SaveTournament(ctx, record.Tournament{}, record.Tournament{ID: 1, Entrants: []record.Entrant{{}}, Pairings: []record.Pairing{{}}}))
	check(t, from.EndSeason(ctx, hall.Community, 1, noon))
	insert(t, from, finished(between(4, ann, bob), game.FirstWins))
	_, err := from.NoteOuting(ctx, record.Outing{Day: 1}, true)
	check(t, err)
	_, err = from.DailySecret(ctx)
	check(t, err)
	_, err = Copy(ctx, path, url)
	check(t, err)
	if _, err := Copy(ctx, path, url); err == nil {
		t.Error("a second copy went on top of the first")
	}
	to := open(t, url)
	for _, table := range tables {
		if want := count(t, from, table); want == 0 || count(t, to, table) != want {
			t.Errorf("%s: %d of %d rows", table, count(t, to, table), want)
		}
	}
	wantTop, _ := from.Top(ctx, hall.Community, 2)
	if top, _ := to.Top(ctx, hall.Community, 2); !slices.Equal(top, wantTop) || !reflect.DeepEqual(load(t, to, everyField().ID), everyField()) {
		t.Error("the copy differs")
	}
}

func TestAWriteToAStalledPostgresGivesUp(t *testing.T) {
	s := open(t, storagetest.Postgres(t))
	s.writer.timeout = 50 * time.Millisecond
	for range postgresWriters { // as if each were waiting for the server
		conn, err := s.writer.db.Conn(t.Context())
		check(t, err)
		defer conn.Close()
	}
	if err := s.Check(t.Context()); !errors.Is(err, context.DeadlineExceeded) || !errors.Is(err, match.ErrDatabase) {
		t.Errorf("got %v", err)
	}
}

func TestErrorsHoldNoPassword(t *testing.T) {
	for _, url := range []string{"postgres://me:hunter2@127.0.0.1:bad/db", "postgres://me:hun/hunter2@127.0.0.1/db"} {
		if _, err := Open(t.Context(), url); err == nil || strings.Contains(err.Error(), "hunter2") {
			t.Errorf("got %v", err)
		}
	}
}
