package terminal

import (
	"bufio"
	"context"
	"errors"
	"io"
	"strings"
	"unicode/utf8"
)

const maxLine = 1000 // characters

var errTooLong = errors.New("the line is too long")

// await returns the line that read does, trimmed and bounded, unless ctx ends first.
func await(ctx context.Context, read func() (string, error)) (string, error) {
	type result struct {
		line string
		err  error
	}
	done := make(chan result, 1)
	go func() { // a read cannot be interrupted
		line, err := read()
		done <- result{line, err}
	}()
	select {
	case r := <-done:
		if tooLong(r.line) {
			return "", errTooLong
		}
		return strings.TrimSpace(r.line), r.err
	case <-ctx.Done():
		return "", ctx.Err()
	}
}

func tooLong(line string) bool { return utf8.RuneCountInString(line) > maxLine }

// readLine reads a whole line, but keeps no more than shows it to be too long.
func readLine(in *bufio.Reader) (string, error) {
	var line []byte
	for {
		part, more, err := in.ReadLine()
		if len(line) <= maxLine*utf8.UTFMax {
			line = append(line, part...)
		}
		if errors.Is(err, io.EOF) && len(line) > 0 {
			err = nil
		}
		if !more {
			return string(line), err
		}
	}
}
