// Package textfile reads text as editors and shells save it.
package textfile

import (
	"bytes"
	"io"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Decode returns r as UTF-8. Notepad and PowerShell write a byte-order mark, and often UTF-16.
func Decode(r io.Reader) io.Reader {
	return transform.NewReader(r, &prompt{Transformer: unicode.BOMOverride(transform.Nop)})
}

// prompt passes on a first line such as "7\n" at once. The library waits for
// a third byte, which a program that is awaiting the answer would never send.
type prompt struct {
	transform.Transformer
	begun bool
}

func (p *prompt) Transform(dst, src []byte, atEOF bool) (written, read int, err error) {
	shortLine := !p.begun && len(src) < len("\ufeff") && bytes.HasSuffix(src, []byte("\n"))
	p.begun = true
	return p.Transformer.Transform(dst, src, atEOF || shortLine)
}
