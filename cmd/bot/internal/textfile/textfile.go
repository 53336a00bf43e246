// Package textfile reads text as editors and shells save it.
package textfile

import (
	"bytes"
	"io"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Decode returns r as UTF-8 with Unix line ends. Notepad and PowerShell write a byte-order
// mark, and often UTF-16. A spreadsheet on a Mac may end its lines with a carriage return alone.
func Decode(r io.Reader) io.Reader {
	return &unixLines{Reader: transform.NewReader(r, &prompt{Transformer: unicode.BOMOverride(transform.Nop)})}
}

type unixLines struct {
	io.Reader
	afterReturn bool
}

func (u *unixLines) Read(p []byte) (int, error) {
	n, err := u.Reader.Read(p)
	kept := p[:0]
	for _, b := range p[:n] {
		if b == '\r' {
			kept = append(kept, '\n')
		} else if b != '\n' || !u.afterReturn {
			kept = append(kept, b)
		}
		u.afterReturn = b == '\r'
	}
	return len(kept), err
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
