package main

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"strings"

	"lolbot/adapters"
	"lolbot/cmd/bot/internal/config"
	"lolbot/storage"
)

// A report tells the operator what a command found, a line for each finding.
type report struct {
	to     io.Writer
	failed bool  // a finding was a failure
	err    error // the first from writing
}

// newReport starts with where the settings came from, and their warnings.
func newReport(to io.Writer, settings config.Config) *report {
	r := &report{to: to}
	r.add("settings", adapters.Fine, "read from "+cmp.Or(strings.Join(settings.Files, ", "), "no file")+", and from the environment")
	for _, note := range settings.Notes {
		r.add("settings", adapters.Fine, note)
	}
	for _, warning := range settings.Warnings {
		r.add("settings", adapters.Warning, warning)
	}
	return r
}

func (r *report) printf(format string, args ...any) {
	_, err := fmt.Fprintf(r.to, format, args...)
	r.err = cmp.Or(r.err, err)
}

func (r *report) add(part string, severity adapters.Severity, text string) {
	r.failed = r.failed || severity == adapters.Failure
	r.printf("%-7s %s: %s\n", [...]string{"ok", "warning", "FAILED"}[severity], part, text)
}

// addDatabase says which database source is, so that a wrong one is noticed.
func (r *report) addDatabase(ctx context.Context, part, source string) (exists bool, err error) {
	s, err := storage.Inspect(ctx, source)
	switch {
	case err != nil:
		return false, err
	case s.Format == 0:
		r.add(part, adapters.Fine, s.Name+", no database yet")
	case s.Games == 1:
		r.add(part, adapters.Fine, fmt.Sprintf("%s, format %d, 1 game", s.Name, s.Format))
	default:
		r.add(part, adapters.Fine, fmt.Sprintf("%s, format %d, %d games", s.Name, s.Format, s.Games))
	}
	return s.Format > 0, nil
}
