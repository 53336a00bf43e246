package storage

import (
	"bytes"
	"os"
	"path/filepath"
	"runtime"
	"syscall"
	"testing"
)

// withoutRoot makes file permissions bind the test's goroutine, even under root.
func withoutRoot(t *testing.T) {
	if os.Geteuid() != 0 {
		return
	}
	const nobody = 65534
	runtime.LockOSThread()
	check(t, syscall.Setfsuid(nobody))
	t.Cleanup(func() {
		check(t, syscall.Setfsuid(0))
		runtime.UnlockOSThread()
	})
}

func TestWhatCannotBeWrittenIsNamed(t *testing.T) {
	withoutRoot(t)
	folder := t.TempDir()
	old, readOnly := filepath.Join(folder, "old.db"), closedDatabase(t)
	check(t, os.Rename(closedDatabase(t), old))
	check(t, os.Chmod(readOnly, 0o400))
	check(t, os.Chmod(folder, 0o500))
	defer func() { check(t, os.Chmod(folder, 0o700)) }()

	for _, path := range []string{old, filepath.Join(folder, "new.db")} {
		_, err := Open(t.Context(), path)
		wantError(t, err, "its folder cannot be written")
		wantError(t, Verify(t.Context(), path), "its folder cannot be written")
	}
	wantError(t, Verify(t.Context(), readOnly), "the file's owner")
	wantError(t, Backup(t.Context(), readOnly, filepath.Join(folder, "backup.db")), "its folder cannot be written")
}

func TestWhatRootRestoresBelongsToTheBot(t *testing.T) {
	if os.Geteuid() != 0 {
		t.Skip("skipped: only root can give a file away")
	}
	const bot = 65532
	path := closedDatabase(t)
	check(t, os.Chown(path, bot, bot))
	must(Restore(t.Context(), path, bytes.NewReader(contents(t, releasedFile(t)))))(t)
	expect(t, "the owner", must(os.Stat(path))(t).Sys().(*syscall.Stat_t).Uid, bot)
}
