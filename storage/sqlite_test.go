package storage

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"sync"
	"testing"

	"lolbot/game"
	"lolbot/game/match"
	"lolbot/storage/storagetest"
)

func TestPragmasTookEffect(t *testing.T) {
	s := open(t, storagetest.SQLite(t))
	for pragma, want := range map[string]string{"journal_mode": "wal", "synchronous": "2", "foreign_keys": "1", "secure_delete": "1", "busy_timeout": "2000"} {
		var got string
		if err := s.writer.db.QueryRow("PRAGMA " + pragma).Scan(&got); err != nil || got != want {
			t.Errorf("%s is %q, %v; want %q", pragma, got, err, want)
		}
	}
	if _, err := s.reader.db.Exec(`DELETE FROM matches`); err == nil {
		t.Error("a reader could write")
	}
}

func TestOddPathsOpenTheFileThatTheyName(t *testing.T) {
	for _, name := range []string{"a#b.db", "a?mode=memory", "100%20.db", "mes parties é.db"} {
		path := filepath.Join(t.TempDir(), name)
		insert(t, open(t, path), between(1, ann, bob))
		if info, err := os.Stat(path); err != nil || info.Size() == 0 {
			t.Errorf("%s was not written: %v", name, err)
		}
	}
}

func TestAMissingFolderIsNamed(t *testing.T) {
	if _, err := Open(t.Context(), filepath.Join(t.TempDir(), "none", "x.db")); err == nil || !strings.Contains(err.Error(), "create the folder") {
		t.Errorf("got %v", err)
	}
}

func TestSavingWorksAgainOnceTheCauseIsGone(t *testing.T) {
	// onWriters sets a pragma on each of the store's writing connections.
	onWriters := func(pragma string) func(*testing.T, *Store, string) func() {
		return func(t *testing.T, s *Store, _ string) func() {
			for range sqliteWriters {
				conn, err := s.writer.db.Conn(t.Context())
				check(t, err)
				defer conn.Close()
				_, err = conn.ExecContext(t.Context(), "PRAGMA "+pragma)
				check(t, err)
			}
			return func() {} // a failure replaces the connections
		}
	}
	for name, spoil := range map[string]func(*testing.T, *Store, string) (mend func()){
		"full":      onWriters("max_page_count = 1"),
		"read-only": onWriters("query_only = 1"),
		"locked": func(t *testing.T, _ *Store, path string) func() {
			tx, err := open(t, path).writer.db.Begin()
			check(t, err)
			return func() { check(t, tx.Rollback()) }
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			path := storagetest.SQLite(t)
			s, m := open(t, path), between(1, ann, bob)
			insert(t, s, m)
			change := moved(m, game.Move(strings.Repeat("x", 20_000))) // needs new pages
			mend := spoil(t, s, path)
			if err := s.Save(t.Context(), "press", change); !errors.Is(err, match.ErrDatabase) {
				t.Fatalf("got %v", err)
			}
			if load(t, s, 1).Version != 0 {
				t.Error("the failed move is there")
			}
			mend()
			check(t, s.Save(t.Context(), "press", change))
			check(t, s.Check(t.Context()))
		})
	}
}

func TestAnErasedNameIsNotInTheFiles(t *testing.T) {
	path := storagetest.SQLite(t)
	s := open(t, path)
	insert(t, s, finished(between(1, ann, bob), game.Draw), between(2, ann, match.Person{}))
	check(t, s.Erase(t.Context(), ann))
	// Reading drops this process's locks on the files, which nothing needs any more.
	for _, file := range []string{path, path + "-wal"} {
		data, err := os.ReadFile(file)
		check(t, err)
		if bytes.Contains(data, []byte(ann.Name)) || bytes.Contains(data, []byte(ann.ID)) {
			t.Errorf("%s still holds the person", filepath.Base(file))
		}
	}
}

func TestBackupOfABusyDatabase(t *testing.T) {
	path, backup := storagetest.SQLite(t), storagetest.SQLite(t)
	s := open(t, path)
	insert(t, s, everyField())
	var writing sync.WaitGroup
	for i := range 100 {
		writing.Go(func() {
			if err := s.Save(t.Context(), match.EventID(fmt.Sprint(i)), match.Change{After: between(match.ID(i+1), ann, bob)}); err != nil {
				t.Error(err)
			}
		})
	}
	check(t, Backup(t.Context(), path, backup))
	writing.Wait()
	if err := Backup(t.Context(), path, backup); err == nil {
		t.Error("a second backup replaced the first")
	}
	if err := Backup(t.Context(), path+"-none", backup+"2"); !errors.Is(err, os.ErrNotExist) {
		t.Errorf("backing up nothing: %v", err)
	}
	restored := open(t, backup)
	if !reflect.DeepEqual(load(t, restored, everyField().ID), everyField()) || count(t, restored, "matches") != count(t, restored, "events")+1 {
		t.Error("the backup is not one moment of the database")
	}
}
