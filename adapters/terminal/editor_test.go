package terminal

import (
	"errors"
	"io"
	"strings"
	"testing"
)

// typing returns an editor that gets each burst of keys from a read of its own.
func typing(out io.Writer, bursts ...string) *editor {
	var readers []io.Reader
	for _, burst := range bursts {
		readers = append(readers, strings.NewReader(burst))
	}
	return newEditor(io.MultiReader(readers...), out)
}

func TestEditingAndHistory(t *testing.T) {
	const up, left, secret = "\x1b[A", "\x1b[D", "9876"
	var out strings.Builder
	e := typing(&out, "3L"+left+" \r", secret+"\r", "\r", up+"\r", "\x1b", "5\r")
	for _, want := range []string{"3 L", secret, "", "3 L", "5"} {
		if got, err := e.readLine("> ", want == secret, 80); got != want || err != nil {
			t.Errorf("got %q, %v, want %q", got, err, want)
		}
	}
	if strings.Contains(out.String(), secret) {
		t.Errorf("the secret was echoed: %q", &out)
	}
}

func TestKeysThatLeave(t *testing.T) {
	for _, keys := range []string{"3\x03", "\x04", "\x1b[" + strings.Repeat("1", 300)} {
		if _, err := typing(io.Discard, keys, "more\r").readLine("> ", false, 80); !errors.Is(err, io.EOF) {
			t.Errorf("%q: got %v", keys, err)
		}
	}
}
