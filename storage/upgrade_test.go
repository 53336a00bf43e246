package storage

import (
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"syscall"
	"testing"
	"testing/synctest"
	"time"

	"lolbot/game/match"
	"lolbot/storage/internal/spare"
	"lolbot/storage/storagetest"
)

// A logbook is a log that a test reads while it is written.
type logbook struct {
	mu    sync.Mutex
	lines strings.Builder
}

func (l *logbook) Write(line []byte) (int, error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.lines.Write(line)
}

func (l *logbook) count(words string) int {
	l.mu.Lock()
	defer l.mu.Unlock()
	return strings.Count(l.lines.String(), words)
}

func openLogged(t *testing.T, source string, log io.Writer) *Store {
	t.Helper()
	s := must(OpenLogged(t.Context(), source, slog.New(slog.NewTextHandler(log, nil))))(t)
	t.Cleanup(func() { check(t, s.Close()) })
	return s
}

// releasedFile returns the path of a database that the second release wrote.
func releasedFile(t *testing.T) string {
	path := storagetest.SQLite(t)
	check(t, os.WriteFile(path, must(os.ReadFile("../adapters/internal/testkit/upgrade/testdata/0058099.sqlite"))(t), 0o600))
	return path
}

// copiesOf returns the files beside a database, apart from SQLite's own.
func copiesOf(t *testing.T, path string) []string { return must(filepath.Glob(path + ".*"))(t) }

func TestAnUpgradeKeepsACopyAndSaysSo(t *testing.T) {
	path, log := releasedFile(t), new(logbook)
	before := must(Inspect(t.Context(), path))(t)
	// The old release is still running, and its last change is only in the log.
	old := must(sqlitePool(path, "rw", 1, "journal_mode(WAL)"))(t)
	defer old.db.Close()
	must(old.db.ExecContext(t.Context(), `DELETE FROM matches WHERE id = (SELECT MAX(id) FROM matches)`))(t)

	openLogged(t, path, log)
	openLogged(t, path, log)
	copies := copiesOf(t, path)
	if len(copies) != 1 {
		t.Fatalf("the copies are %v", copies)
	}
	expect(t, "the copy", must(Inspect(t.Context(), copies[0]))(t), Summary{copies[0], 8, before.Games - 1})
	expect(t, "its mode", must(os.Stat(copies[0]))(t).Mode().Perm(), 0o600)
	last := len(migrationFiles)
	for _, said := range []string{fmt.Sprint(path, " from_format=8 to_format=", last), "copy=" + copies[0], fmt.Sprintf("step=%d/%[1]d", last-8), "migrated the database"} {
		expect(t, said, log.count(said), 1)
	}
}

func TestANewDatabaseIsMadeWithoutAWordOrACopy(t *testing.T) {
	path, log := storagetest.SQLite(t), new(logbook)
	openLogged(t, path, log)
	expect(t, "lines and copies", log.count("\n")+len(copiesOf(t, path)), 0)
}

func TestAFailedUpgradeLeavesTheFileAndNoCopy(t *testing.T) {
	path := releasedFile(t)
	check(t, os.WriteFile(path+string(spare.Upgrade)+spare.PartialSuffix+"1", nil, 0o600)) // of one that was killed
	before := must(Inspect(t.Context(), path))(t)
	pages := must(os.Stat(path))(t).Size() / 4096
	p := must(sqlitePool(path, "rw", sqliteWriters, fmt.Sprintf("max_page_count(%d)", pages)))(t) // as if the disk were full
	wantError(t, upgradeFile(t.Context(), p, path, silent), "MB of free space on its disk")
	check(t, p.db.Close())
	expect(t, "the database", must(Inspect(t.Context(), path))(t), before)
	expect(t, "copies", len(copiesOf(t, path)), 0)
}

func TestAnUpgradeThatIsNotCommittedLeavesNoCopy(t *testing.T) {
	path := releasedFile(t)
	p := must(sqlitePool(path, "rw", sqliteWriters))(t)
	defer p.db.Close()
	p.transaction = func(ctx context.Context, p *pool, work func(querier) error) error {
		return sqliteTransaction(ctx, p, func(tx querier) error {
			check(t, work(tx))
			expect(t, "copies before the commit", len(must(filepath.Glob(path+".before-upgrade-*"))(t)), 1)
			return syscall.ENOSPC
		})
	}
	wantError(t, upgradeFile(t.Context(), p, path, silent), "make room")
	expect(t, "copies", len(copiesOf(t, path)), 0)
}

func TestKeptCopiesAreDeletedAfterFourteenDays(t *testing.T) {
	path := closedDatabase(t)
	synctest.Test(t, func(t *testing.T) {
		renamed, anothers := path+".before-upgrade-keep", spare.Name(filepath.Join(filepath.Dir(path), "other.db"), spare.Upgrade)
		restored := spare.Name(path, spare.Restore)
		for _, file := range []string{spare.Name(path, spare.Upgrade), restored, restored + "-wal", renamed, anothers} {
			check(t, errors.Join(os.WriteFile(file, nil, 0o600), os.Chtimes(file, time.Time{}, time.Now())))
		}
		log := new(logbook)
		openLogged(t, path, log)
		time.Sleep(14*24*time.Hour - time.Minute)
		expect(t, "copies just before", len(copiesOf(t, path)), 4)
		time.Sleep(time.Hour)
		expect(t, "copies afterwards", copiesOf(t, path), []string{renamed})
		expect(t, "lines", log.count("deleted an old copy"), 3)
		must(os.Stat(anothers))(t)
	})
}

func setFormat(t *testing.T, s *Store, format int) {
	t.Helper()
	must(s.writer.db.ExecContext(t.Context(), fmt.Sprint(`UPDATE schema_version SET version = `, format)))(t)
}

func TestAStoreWritesOnlyToItsOwnFormat(t *testing.T) {
	onEachSource(t, func(t *testing.T, source string) {
		log := new(logbook)
		s, other, m := openLogged(t, source, log), open(t, source), between(1, ann, bob)
		insert(t, s, m)
		setFormat(t, other, len(migrationFiles)+1)
		for _, err := range []error{s.Save(t.Context(), "", moved(m, "1L")), s.Erase(t.Context(), ann), s.Check(t.Context())} {
			if !errors.Is(err, ErrNewerFormat) || !errors.Is(err, match.ErrDatabase) {
				t.Errorf("got %v", err)
			}
		}
		expect(t, "lines", log.count("takes no more moves"), 1)
		setFormat(t, other, len(migrationFiles)-1)
		wantError(t, s.Check(t.Context()), "restart the bot")
		setFormat(t, other, len(migrationFiles))
		check(t, s.Save(t.Context(), "", moved(m, "1L")))
	})
}

func TestAnIdleStoreNoticesANewerFormat(t *testing.T) {
	onEachSource(t, func(t *testing.T, source string) {
		log := new(logbook)
		s, other := openLogged(t, source, log), open(t, source)
		s.Watch(t.Context(), func(bool) {})
		setFormat(t, other, len(migrationFiles)+1)
		other.news.committed(true) // as a migration does
		for deadline := time.Now().Add(time.Minute); log.count("takes no more moves") == 0; time.Sleep(10 * time.Millisecond) {
			if time.Now().After(deadline) {
				t.Fatal("it said nothing")
			}
		}
	})
}

func TestAMigrationOfPostgresWaitsForTheWritesInHand(t *testing.T) {
	s := open(t, storagetest.Postgres(t))
	check(t, s.write(t.Context(), func(querier) error {
		const lockNotAvailable = "55P03"
		err := s.writer.transact(t.Context(), func(tx querier) error { return withoutWriters(tx, func() error { return nil }) })
		expect(t, "the migration's refusal", codeOf(err), lockNotAvailable) // a real one has no time limit
		return nil
	}))
}
