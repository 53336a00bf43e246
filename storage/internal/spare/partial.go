// Package spare looks after the copies of a SQLite file: those that are still
// being written, and those that are kept beside it for a while.
package spare

import (
	"cmp"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"
)

const (
	// PartialSuffix and a number follow the name of a file that is not finished.
	PartialSuffix = ".lolbot-partial-"
	// AbandonedAfter is how long no running program leaves such a file untouched.
	AbandonedAfter = time.Hour
)

// Suffixes name the logs that SQLite keeps beside a file, and last the file itself.
var Suffixes = []string{"-journal", "-wal", "-shm", ""}

// A Partial is a file that gets its name only once it is whole. Only its owner may read it.
type Partial struct{ *os.File }

// Begin creates a partial file beside file, and clears that folder of what killed programs have left.
func Begin(file string) (Partial, error) {
	removeWhere(filepath.Dir(file), func(e fs.DirEntry) bool {
		return strings.HasPrefix(e.Name(), filepath.Base(file)+PartialSuffix) || isAbandoned(e)
	})
	f, err := os.CreateTemp(filepath.Dir(file), filepath.Base(file)+PartialSuffix)
	return Partial{f}, err
}

func isAbandoned(e fs.DirEntry) bool {
	return strings.Contains(e.Name(), PartialSuffix) && ageOf(e) > AbandonedAfter
}

// ageOf returns 0 if it cannot be known.
func ageOf(e fs.DirEntry) time.Duration {
	info, err := e.Info()
	if err != nil {
		return 0
	}
	return time.Since(info.ModTime())
}

// Finish puts the file on disk, under a name in the same folder.
func (p Partial) Finish(file string) error {
	if err := cmp.Or(p.Sync(), p.Close()); err != nil {
		return err
	}
	if err := os.Rename(p.Name(), file); err != nil {
		return err
	}
	if folder, err := os.Open(filepath.Dir(file)); err == nil {
		_, _ = folder.Sync(), folder.Close() // not every system can sync a folder
	}
	return nil
}

// Discard removes the file, unless it is finished, and what a SQLite that failed has left beside it.
func (p Partial) Discard() {
	_ = p.Close() // it may be closed, and the files gone
	for _, suffix := range Suffixes {
		_ = os.Remove(p.Name() + suffix)
	}
}

// removeWhere returns the paths that it has removed. A failure is left for the next time.
func removeWhere(folder string, unwanted func(fs.DirEntry) bool) (removed []string) {
	entries, _ := os.ReadDir(folder)
	for _, entry := range entries {
		if path := filepath.Join(folder, entry.Name()); unwanted(entry) && os.Remove(path) == nil {
			removed = append(removed, path)
		}
	}
	return removed
}
