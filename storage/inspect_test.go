package storage

import (
	"bytes"
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"lolbot/storage/internal/spare"
	"lolbot/storage/storagetest"
)

func wantError(t *testing.T, err error, text string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), text) {
		t.Errorf("got %v, want %q", err, text)
	}
}

// closedDatabase returns the path of a file with one game.
func closedDatabase(t *testing.T) string {
	path := storagetest.SQLite(t)
	s, err := Open(t.Context(), path)
	check(t, err)
	insert(t, s, between(1, ann, bob))
	check(t, s.Close())
	return path
}

// filesBeside returns what path's folder holds. Even a reader writes in -shm.
func filesBeside(t *testing.T, path string) map[string][]byte {
	entries, err := os.ReadDir(filepath.Dir(path))
	check(t, err)
	files := map[string][]byte{}
	for _, e := range entries {
		if !strings.HasSuffix(e.Name(), "-shm") {
			files[e.Name()], err = os.ReadFile(filepath.Join(filepath.Dir(path), e.Name()))
			check(t, err)
		}
	}
	return files
}

func TestAFolderIsNoDatabase(t *testing.T) {
	folder := t.TempDir()
	_, opening := Open(t.Context(), folder)
	_, inspecting := Inspect(t.Context(), folder)
	for _, err := range []error{opening, inspecting, Verify(t.Context(), folder)} {
		wantError(t, err, "it is a folder: name a file")
	}
}

func TestLookingCreatesNoDatabase(t *testing.T) {
	onEachSource(t, func(t *testing.T, source string) {
		check(t, Verify(t.Context(), source))
		if s, err := Inspect(t.Context(), source); err != nil || s.Format != 0 {
			t.Errorf("got %+v, %v", s, err)
		}
		store, err := Open(t.Context(), source)
		check(t, err)
		insert(t, store, between(1, ann, bob), between(2, ann, cat))
		check(t, store.Close())
		check(t, Verify(t.Context(), source))
		if s, err := Inspect(t.Context(), source); err != nil || s.Format != len(migrationFiles) || s.Games != 2 {
			t.Errorf("got %+v, %v", s, err)
		}
	})
}

func TestReadingChangesNeitherAFileNorItsLog(t *testing.T) {
	live, crashed := storagetest.SQLite(t), storagetest.SQLite(t)
	insert(t, open(t, live), between(1, ann, bob))
	for name, data := range filesBeside(t, live) {
		check(t, os.WriteFile(filepath.Join(filepath.Dir(crashed), name), data, 0o600))
	}
	for _, path := range []string{crashed, closedDatabase(t)} {
		before, backup := filesBeside(t, path), storagetest.SQLite(t)
		check(t, Verify(t.Context(), path))
		check(t, Backup(t.Context(), path, backup))
		t.Run("copy", func(t *testing.T) {
			url := storagetest.Postgres(t)
			_, err := Copy(t.Context(), path, url)
			check(t, err)
			load(t, open(t, url), 1)
		})
		load(t, open(t, backup), 1)
		if !reflect.DeepEqual(filesBeside(t, path), before) {
			t.Error("the files changed")
		}
	}
}

func TestAnEmptyFileIsNotBackedUp(t *testing.T) {
	path := storagetest.SQLite(t)
	check(t, os.WriteFile(path, nil, 0o600))
	if err := Backup(t.Context(), path, storagetest.SQLite(t)); !errors.Is(err, fs.ErrNotExist) {
		t.Errorf("got %v", err)
	}
}

func TestDamageIsFound(t *testing.T) {
	for name, spoil := range map[string]func(data []byte) []byte{
		"no database": func([]byte) []byte { return bytes.Repeat([]byte("text"), 1000) },
		"cut short":   func(data []byte) []byte { return data[:len(data)/2] },
		"a row that its index contradicts": func(data []byte) []byte {
			return bytes.Replace(data, []byte(ann.ID), []byte("test:eve"), 1)
		},
	} {
		t.Run(name, func(t *testing.T) {
			path := closedDatabase(t)
			data, err := os.ReadFile(path)
			check(t, err)
			check(t, os.WriteFile(path, spoil(data), 0o600))
			wantError(t, Verify(t.Context(), path), "restore a backup")
			wantError(t, Backup(t.Context(), path, storagetest.SQLite(t)), "restore a backup")
		})
	}
}

func TestCheckFailsWhenGamesCannotBeRead(t *testing.T) {
	onEach(t, func(t *testing.T, s *Store) {
		check(t, s.writeSteps(t.Context(), []step{{query: `ALTER TABLE matches RENAME COLUMN moves TO lost`}}))
		wantError(t, s.Check(t.Context()), "moves")
	})
}

func TestAnInterruptedBackupSaysSo(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	backup := storagetest.SQLite(t)
	wantError(t, Backup(ctx, closedDatabase(t), backup), "the backup was interrupted")
	if left := filesBeside(t, backup); len(left) > 0 {
		t.Errorf("it left %d files", len(left))
	}
}

func TestAnInterruptedCopyLeavesNoTable(t *testing.T) {
	path, url := closedDatabase(t), storagetest.Postgres(t)
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	defer func(usual func(string) string) { postgresDialect.translate = usual }(postgresDialect.translate)
	postgresDialect.translate = func(query string) string {
		if query == `SELECT COUNT(*) FROM `+tables[len(tables)-1].name {
			cancel()
		}
		return toPostgres(query)
	}
	_, err := Copy(ctx, path, url)
	wantError(t, err, "the copy was interrupted")
	if s, err := Inspect(t.Context(), url); err != nil || s.Format != 0 {
		t.Errorf("it left %+v, %v", s, err)
	}
}

func TestABackupClearsUpAfterKilledOnes(t *testing.T) {
	t.Chdir(t.TempDir())
	for name, age := range map[string]time.Duration{
		"today.db" + spare.PartialSuffix + "1":         0,
		"today.db" + spare.PartialSuffix + "1-journal": 0,
		"killed.db" + spare.PartialSuffix + "2":        2 * spare.AbandonedAfter,
		"running.db" + spare.PartialSuffix + "3":       0,
		"yesterday.db":                                 2 * spare.AbandonedAfter,
	} {
		check(t, os.WriteFile(name, nil, 0o600))
		check(t, os.Chtimes(name, time.Time{}, time.Now().Add(-age)))
	}
	check(t, Backup(t.Context(), closedDatabase(t), "today.db"))
	if left, _ := filepath.Glob("*"); !slices.Equal(left, []string{"running.db" + spare.PartialSuffix + "3", "today.db", "yesterday.db"}) {
		t.Errorf("it left %v", left)
	}
}
