//go:build unix

package spare

import "syscall"

// BelongWith gives the file the owner of another, if that exists, so that the bot can open what root has made for it.
func (p Partial) BelongWith(other string) {
	var stat syscall.Stat_t
	if syscall.Stat(other, &stat) == nil {
		_ = p.Chown(int(stat.Uid), int(stat.Gid)) // only root may, and only root needs to
	}
}
