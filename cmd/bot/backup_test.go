package main

import (
	"bytes"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// inFolderWithRelease moves to a new folder, whose database is a released one. It returns that.
func inFolderWithRelease(t *testing.T, commit string) []byte {
	t.Helper()
	released, err := os.ReadFile("../../adapters/internal/testkit/upgrade/testdata/" + commit + ".sqlite")
	t.Chdir(t.TempDir())
	if err != nil || os.WriteFile("lolbot.db", released, 0o600) != nil {
		t.Fatalf("no database: %v", err)
	}
	return released
}

func TestAnUpgradeIsAnnouncedAndCanBeUndone(t *testing.T) {
	inFolderWithRelease(t, "0058099")
	quiet := map[string]string{"LOLBOT_LOG_LEVEL": "error"}
	expectRun(t, quiet, "play", 0, "version=", "lolbot.db from_format=8 to_format=", "step=1/", "migrated the database")
	copies, _ := filepath.Glob("lolbot.db.before-upgrade-*")
	if len(copies) != 1 {
		t.Fatalf("the copies are %v", copies)
	}
	expectRun(t, nil, "restore "+copies[0], 0, "lolbot.db, format 8, ", "kept for 14 days as ", "\nrestored lolbot.db from "+copies[0]+"\n")
}

func TestBackupAndRestoreUseTheStandardStreams(t *testing.T) {
	inFolderWithRelease(t, "dd54c81")
	var backup, said bytes.Buffer
	p := &program{stdin: &backup, stdout: &backup, stderr: &said, getenv: func(string) string { return "" }}
	if code := p.run(t.Context(), []string{"backup", "-"}); code != 0 || !strings.HasSuffix(said.String(), "backed up lolbot.db to -\n") {
		t.Fatalf("backup gave %d and\n%s", code, &said)
	}
	if left, _ := os.ReadDir("."); len(left) != 1 {
		t.Errorf("it left %v", left)
	}
	t.Chdir(t.TempDir())
	want := bytes.Clone(backup.Bytes())
	p.stdout = &said
	code := p.run(t.Context(), []string{"restore", "-"})
	if got, _ := os.ReadFile("lolbot.db"); code != 0 || !bytes.Equal(got, want) {
		t.Errorf("restore gave %d and\n%s", code, &said)
	}
	p.fromTerminal, p.toTerminal = true, true
	for _, command := range []string{"backup", "restore"} {
		if said.Reset(); p.run(t.Context(), []string{command, "-"}) != 1 || !strings.Contains(said.String(), "a terminal") {
			t.Errorf("%s at a terminal said %q", command, &said)
		}
	}
}

func TestRestoreNamesWhatItCannotUse(t *testing.T) {
	released := inFolderWithRelease(t, "0058099")
	for name, data := range map[string][]byte{"live.db": released, "live.db-wal": []byte("moves")} {
		if err := os.WriteFile(name, data, 0o600); err != nil {
			t.Fatal(err)
		}
	}
	expectRun(t, nil, "restore", 2, "restore needs a file name")
	expectRun(t, nil, "restore none.db", 1, "none.db")
	expectRun(t, nil, "restore .", 1, "nothing was restored")
	expectRun(t, nil, "restore live.db", 1, "are in live.db-wal")
	if after, _ := os.ReadFile("lolbot.db"); !bytes.Equal(after, released) {
		t.Error("the database changed")
	}
}
