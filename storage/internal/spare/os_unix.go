//go:build unix

package spare

import (
	"os"
	"syscall"
)

// BelongWith gives the file the owner of another, if that exists, so that the bot can open what root has made for it.
func (p Partial) BelongWith(other string) {
	var stat syscall.Stat_t
	if syscall.Stat(other, &stat) == nil {
		_ = p.Chown(int(stat.Uid), int(stat.Gid)) // only root may, and only root needs to
	}
}

// IsLocked reports whether another process holds a lock on any part of a file.
func IsLocked(path string) bool {
	f, err := os.Open(path)
	if err != nil {
		return false
	}
	defer f.Close()
	lock := syscall.Flock_t{Type: syscall.F_WRLCK}
	return syscall.FcntlFlock(f.Fd(), syscall.F_GETLK, &lock) == nil && lock.Type != syscall.F_UNLCK
}
