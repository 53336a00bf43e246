package config

import (
	"bytes"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"unicode/utf8"

	"lolbot/cmd/bot/internal/textfile"
)

const maxFileSize = 1 << 20

// readText returns a settings file as UTF-8 with Unix line ends, and records that it was read.
func (l *loader) readText(name string) ([]byte, error) {
	f, err := os.Open(name)
	if err != nil {
		return nil, err
	}
	defer f.Close()
	data, err := io.ReadAll(io.LimitReader(textfile.Decode(f), maxFileSize+1))
	if err != nil {
		return nil, err
	}
	if len(data) > maxFileSize {
		return nil, fmt.Errorf("%s is over 1 MiB, which no settings need: see that it is the right file", name)
	}
	if bytes.IndexByte(data, 0) >= 0 {
		return nil, fmt.Errorf("%s is not plain text: save it as UTF-8", name)
	}
	path, err := filepath.Abs(name)
	if err != nil {
		return nil, err
	}
	l.Files = append(l.Files, path)
	return data, nil
}

// falseSpacePattern finds a blank other than a space or tab, where YAML's syntax
// has a say: before a key, in it, or just after its colon.
var falseSpacePattern = regexp.MustCompile(`^[^#:]*?(?:: *)?([^\P{Zs} ]|\p{Cf})`)

// blameCharacter names what an editor or a paste left in a file, if that explains
// why it was not understood. Otherwise it returns nil.
func blameCharacter(name string, data []byte) error {
	for i, line := range bytes.Split(data, []byte("\n")) {
		if !utf8.Valid(line) {
			return fmt.Errorf("%s:%d: this line is not UTF-8: save the file as UTF-8", name, i+1)
		}
		if bytes.HasPrefix(line, []byte("```")) {
			return fmt.Errorf("%s:%d: this line is a Markdown fence that was copied along: remove it", name, i+1)
		}
		if found := falseSpacePattern.FindSubmatch(line); found != nil {
			r, _ := utf8.DecodeRune(found[1])
			return fmt.Errorf("%s:%d: this line holds a no-break space or another invisible character (%U), as text copied from a web page does: type it again with plain spaces", name, i+1, r)
		}
	}
	return nil
}
