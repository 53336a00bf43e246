package textfile

import (
	"io"
	"strings"
	"testing"
	"testing/iotest"
)

func TestEveryWayOfSavingReadsTheSame(t *testing.T) {
	for name, saved := range map[string]string{
		"UTF-8": "é\n", "Windows": "é\r\n", "old Mac": "é\r", "with a mark": "\ufeffé\n", "UTF-16": "\xff\xfe\xe9\x00\n\x00", "big-endian": "\xfe\xff\x00\xe9\x00\n",
	} {
		if got, err := io.ReadAll(Decode(iotest.OneByteReader(strings.NewReader(saved)))); string(got) != "é\n" || err != nil {
			t.Errorf("%s gave %q, %v", name, got, err)
		}
	}
}

func TestAShortFirstLineDoesNotWaitForMore(t *testing.T) {
	in := Decode(io.MultiReader(strings.NewReader("7\n"), readerFunc(func() { t.Error("it read on") })))
	line := make([]byte, 8)
	if n, err := in.Read(line); string(line[:n]) != "7\n" || err != nil {
		t.Errorf("got %q, %v", line[:n], err)
	}
}

type readerFunc func()

func (f readerFunc) Read([]byte) (int, error) {
	f()
	return 0, io.EOF
}
