package bottest

import (
	"flag"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

var update = flag.Bool("update", false, "rewrite the transcripts in testdata, and the pictures in docs")

// Updating reports whether the tests are to rewrite the files that they compare with.
func Updating() bool { return *update }

// Transcripts runs a subtest for each testdata/*.txt. Play gets the file's text,
// picks the input out of it, and must return the same text again.
func Transcripts(t *testing.T, play func(t *testing.T, transcript string) string) {
	files, _ := filepath.Glob("testdata/*.txt") // the pattern is well formed
	if len(files) == 0 {
		t.Fatal("no transcripts")
	}
	for _, file := range files {
		t.Run(filepath.Base(file), func(t *testing.T) {
			want, err := os.ReadFile(file)
			if err != nil {
				t.Fatal(err)
			}
			got := play(t, string(want))
			if *update {
				if err := os.WriteFile(file, []byte(got), 0o644); err != nil {
					t.Fatal(err)
				}
				return
			}
			gotLines, wantLines := strings.Split(got+"\n(the end)", "\n"), strings.Split(string(want)+"\n(the end)", "\n")
			for i := range min(len(gotLines), len(wantLines)) {
				if gotLines[i] != wantLines[i] {
					t.Fatalf("%s:%d\n got: %s\nwant: %s\nIf that is intended, run with -update and read the diff.", file, i+1, gotLines[i], wantLines[i])
				}
			}
		})
	}
}
