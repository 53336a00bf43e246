package spare

import (
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"time"
)

// KeptFor bounds the life of a kept copy, since it holds people who may later ask to be forgotten.
const KeptFor = 14 * 24 * time.Hour

// An Occasion is why a copy is kept.
type Occasion string

// The occasions.
const (
	Upgrade Occasion = ".before-upgrade"
	Restore Occasion = ".before-restore"
)

// keptPattern is strict, so that an operator can keep a copy by renaming it.
var keptPattern = regexp.MustCompile(`^\.before-(upgrade|restore)-\d{8}-\d{6}(-wal|-shm|-journal)?$`)

// Name returns an unused path for a copy of database, which [Sweep] will know.
func Name(database string, why Occasion) string {
	for at := time.Now().UTC(); ; at = at.Add(time.Second) {
		name := database + string(why) + at.Format("-20060102-150405")
		if _, err := os.Lstat(name); err != nil {
			return name
		}
	}
}

// Sweep removes the copies of database that have had their time, and returns their paths.
func Sweep(database string) []string {
	return removeWhere(filepath.Dir(database), func(e fs.DirEntry) bool {
		rest, isOurs := strings.CutPrefix(e.Name(), filepath.Base(database))
		return isOurs && keptPattern.MatchString(rest) && ageOf(e) >= KeptFor || isAbandoned(e)
	})
}
