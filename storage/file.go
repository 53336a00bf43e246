package storage

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"syscall"

	"modernc.org/sqlite"
	sqlite3 "modernc.org/sqlite/lib"

	"lolbot/storage/internal/spare"
)

var errDamaged = errors.New("the file is damaged, or is no database: stop the bot and restore a backup")

// sqliteError names the file, and the cause and cure that SQLite's codes leave out.
func sqliteError(path string, err error) error {
	if err == nil {
		return nil
	}
	switch sqliteCode(err) {
	case sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB:
		err = fmt.Errorf("%w (%w)", errDamaged, err)
	case sqlite3.SQLITE_CANTOPEN, sqlite3.SQLITE_READONLY, sqlite3.SQLITE_IOERR:
		err = cmp.Or(writableFile(path), err)
	}
	return fmt.Errorf("database %s: %w", absolute(path), err)
}

// sqliteCode returns the primary code of SQLite's error in err, or 0.
func sqliteCode(err error) int {
	const primaryCode = 0xff
	if e, ok := errors.AsType[*sqlite.Error](err); ok {
		return e.Code() & primaryCode
	}
	return 0
}

// resolved follows a link, as SQLite does to place its log.
func resolved(path string) string {
	target, _ := filepath.EvalSymlinks(path) // empty if there is no file yet
	return absolute(cmp.Or(target, path))
}

func absolute(path string) string {
	abs, _ := filepath.Abs(path) // empty if the working folder is gone
	return cmp.Or(abs, path)
}

// writableFile says why no database can be kept at path, if none can.
func writableFile(path string) error {
	if info, err := os.Stat(path); err == nil && info.IsDir() {
		return fmt.Errorf("it is a folder: name a file, such as %s", filepath.Join(path, "lolbot.db"))
	}
	// SQLite keeps its log beside the file.
	if err := writableFolder(filepath.Dir(path)); err != nil {
		return err
	}
	f, err := os.OpenFile(path, os.O_RDWR, 0)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	} else if err != nil {
		return fmt.Errorf("it cannot be written (%w): run the bot as the file's owner, or change the owner", errors.Unwrap(err))
	}
	return f.Close()
}

// writableFolder tries a write, since permission bits show neither a read-only
// mount nor a full disk.
func writableFolder(folder string) error {
	probe, err := os.CreateTemp(folder, "probe"+spare.PartialSuffix)
	if err == nil {
		_, err = probe.WriteString("lolbot")
		err = cmp.Or(err, probe.Close(), os.Remove(probe.Name()))
	}
	switch {
	case err == nil:
		return nil
	case errors.Is(err, fs.ErrNotExist), errors.Is(err, syscall.ENOTDIR):
		return errors.New("its folder does not exist: create the folder, or choose another path")
	}
	return fmt.Errorf("its folder cannot be written (%w): let the bot's user write to %s, or choose another path", errors.Unwrap(err), absolute(folder))
}
