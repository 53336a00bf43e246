package storage

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"reflect"
	"testing"
	"time"

	"lolbot/storage/internal/spare"
	"lolbot/storage/storagetest"
)

func contents(t *testing.T, path string) []byte { return must(os.ReadFile(path))(t) }

func TestRestorePutsABackupInPlaceAsItIsAndKeepsWhatItReplaces(t *testing.T) {
	path, backup := closedDatabase(t), contents(t, releasedFile(t))
	check(t, os.Chtimes(path, time.Time{}, time.Now().Add(-2*spare.KeptFor)))
	first := must(Restore(t.Context(), path, bytes.NewReader(backup)))(t)
	second := must(Restore(t.Context(), path, bytes.NewReader(backup)))(t)
	if !bytes.Equal(contents(t, path), backup) {
		t.Error("the backup has changed")
	}
	spare.Sweep(path)
	expect(t, "the kept files", copiesOf(t, path), []string{first, second})
	load(t, open(t, first), 1)
}

func TestRestoreNeedsNoSoundDatabaseToReplace(t *testing.T) {
	var backup bytes.Buffer
	source := storagetest.SQLite(t)
	insert(t, open(t, source), between(7, ann, bob))
	check(t, BackupTo(t.Context(), source, &backup))
	expect(t, "what the backup left", len(copiesOf(t, source)), 0)

	live := storagetest.SQLite(t)
	insert(t, open(t, live), between(1, ann, bob))
	crashed := filesBeside(t, live)
	for name, files := range map[string]map[string][]byte{
		"none": {}, "killed": crashed,
		"damaged":    {"lolbot.db": bytes.Repeat([]byte("text"), 1000), "lolbot.db-wal": []byte("text")},
		"only a log": {"lolbot.db-wal": crashed["lolbot.db-wal"]},
	} {
		t.Run(name, func(t *testing.T) {
			path := storagetest.SQLite(t)
			for name, data := range files {
				check(t, os.WriteFile(filepath.Join(filepath.Dir(path), name), data, 0o600))
			}
			kept := must(Restore(t.Context(), path, bytes.NewReader(backup.Bytes())))(t)
			expect(t, "whether a file is kept", kept != "", files["lolbot.db"] != nil)
			s := open(t, path)
			expect(t, "games", count(t, s, "matches"), 1)
			if load(t, s, 7); name == "killed" {
				load(t, open(t, kept), 1)
			}
		})
	}
}

func TestRestoreFollowsALink(t *testing.T) {
	path, link := closedDatabase(t), storagetest.SQLite(t)
	check(t, os.Symlink(path, link))
	must(Restore(t.Context(), link, bytes.NewReader(contents(t, releasedFile(t)))))(t)
	expect(t, "the format", must(Inspect(t.Context(), path))(t).Format, 8)
}

func TestRestoreRefusesADatabaseInUse(t *testing.T) {
	path := storagetest.SQLite(t)
	s := open(t, path)
	insert(t, s, between(1, ann, bob))
	if _, err := Restore(t.Context(), path, bytes.NewReader(contents(t, releasedFile(t)))); !errors.Is(err, errInUse) {
		t.Errorf("got %v", err)
	}
	insert(t, s, between(2, ann, cat))
	expect(t, "games", must(Inspect(t.Context(), path))(t).Games, 2)
}

func TestRestoreRefusesABadBackupAndChangesNothing(t *testing.T) {
	changed := func(statement string) []byte {
		path := closedDatabase(t)
		check(t, onSQLite(path, func(p *pool) error {
			_, err := p.db.ExecContext(t.Context(), statement)
			return err
		}))
		return contents(t, path)
	}
	path := closedDatabase(t)
	good, before := contents(t, path), filesBeside(t, path)
	for _, c := range []struct {
		backup []byte
		why    string
	}{
		{nil, "is empty"},
		{bytes.Repeat([]byte("text"), 1000), "not a SQLite file"},
		{good[:len(good)/2], "cut short"},
		{good[:len(good)-1], "cut short"},
		{bytes.Replace(good, []byte(ann.ID), []byte("test:eve"), 1), "damaged"},
		{changed(`DROP TABLE schema_version`), "not a database of this bot"},
		{changed(`ALTER TABLE matches RENAME TO notes`), "not a database of this bot"},
		{changed(`UPDATE schema_version SET version = version + 1`), "newer release"},
	} {
		_, err := Restore(t.Context(), path, bytes.NewReader(c.backup))
		if wantError(t, err, c.why); !reflect.DeepEqual(filesBeside(t, path), before) {
			t.Errorf("%s: the files changed", c.why)
		}
	}
	_, err := Restore(t.Context(), "postgres://127.0.0.1:1/none", bytes.NewReader(good))
	wantError(t, err, "pg_restore")
}
