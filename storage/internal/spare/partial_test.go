package spare

import (
	"os"
	"path/filepath"
	"testing"
)

// On a full disk, SQLite leaves its journal.
func TestDiscardLeavesNothing(t *testing.T) {
	folder := t.TempDir()
	p, err := Begin(filepath.Join(folder, "copy.db"))
	if err != nil || os.WriteFile(p.Name()+"-journal", nil, 0o600) != nil {
		t.Fatalf("no files: %v", err)
	}
	p.Discard()
	if left, _ := os.ReadDir(folder); len(left) > 0 {
		t.Errorf("it left %v", left)
	}
}
