package storage

import (
	"context"
	"errors"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"lolbot/game/match"
	"lolbot/game/record"
	"lolbot/storage/storagetest"
)

func TestCopyToPostgresIsWhole(t *testing.T) {
	ctx, url, path := t.Context(), storagetest.Postgres(t), storagetest.SQLite(t)
	from := open(t, path)
	fillEveryTable(t, from)
	_, err := Copy(ctx, path, url)
	check(t, err)
	if _, err := Copy(ctx, path, url); err == nil {
		t.Error("a second copy went on top of the first")
	}
	to := open(t, url)
	for _, table := range tables {
		if want := count(t, from, table.name); want == 0 || count(t, to, table.name) != want {
			t.Errorf("%s: %d of %d rows", table.name, count(t, to, table.name), want)
		}
	}
	wantTop, _ := from.Top(ctx, hall.Community, 2)
	if top, _ := to.Top(ctx, hall.Community, 2); !slices.Equal(top, wantTop) || !reflect.DeepEqual(load(t, to, everyField().ID), everyField()) {
		t.Error("the copy differs")
	}
}

func TestACopySendsEachTableInOneStatement(t *testing.T) {
	url, path := storagetest.Postgres(t), storagetest.SQLite(t)
	insert(t, open(t, path), between(1, ann, bob), between(2, ann, bob), between(3, ann, bob))
	must(Copy(t.Context(), path, url))(t)
	expect(t, "statements", count(t, open(t, url), `(SELECT DISTINCT cmin::text FROM matches) AS statements`), 1)
}

func TestWritesResumeAfterAReadOnlySpell(t *testing.T) {
	source := storagetest.Postgres(t)
	s, admin := open(t, source), asStranger(t, source, `COMMIT`)
	if pooled := must(behindPooler(t.Context(), admin.Config()))(t); pooled || admin.Config().RuntimeParams["search_path"] != "" {
		t.Skip("skipped: it needs sessions and a database of its own")
	}
	setReadOnly := func(value string) {
		must(admin.Exec(t.Context(), `ALTER DATABASE `+admin.Config().Database+` SET default_transaction_read_only = `+value))(t)
	}
	setReadOnly("on")
	s.writer.reconnect() // as after a failover
	s.reader.reconnect()
	claim := func() error {
		_, err := s.Claim(t.Context(), record.OverdueTurns, "test", noon, 1)
		return err
	}
	expectCode(t, s.Check(t.Context()), readOnly)
	expectCode(t, claim(), readOnly)
	setReadOnly("off")
	check(t, errors.Join(s.Check(t.Context()), claim()))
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
