// Package button writes and reads the data that buttons carry, which is
// "format:field:…:action" in at most 64 bytes. Each format is declared by the
// package that draws it. Buttons outlive releases: add formats and actions, but
// never change one.
package button

import (
	"hash/fnv"
	"strconv"
	"strings"

	"lolbot/game/match"
)

// A Subject is the part of the data that comes before the action.
type Subject interface {
	// Layout returns the format's name, and its fields in their order.
	Layout() (format string, fields []Field)
}

// A Prefix is a written [Subject].
type Prefix string

// Write returns the prefix for the buttons that are about s.
func Write(s Subject) Prefix {
	written, fields := s.Layout()
	for _, f := range fields {
		written += ":" + f.write()
	}
	return Prefix(written)
}

// Data returns all that a button sends.
// With no prefix, the action is all of it, so each button can have its own subject.
func (p Prefix) Data(action string) string {
	if p == "" {
		return action
	}
	return string(p) + ":" + action
}

// FormatOf returns the name of the format that data claims to have.
func FormatOf(data string) string {
	format, _, _ := strings.Cut(data, ":")
	return format
}

// Read fills s from data. It reports false if no button of that format ever held it.
func Read(data string, s Subject) (action string, ok bool) {
	parts := strings.Split(data, ":")
	format, fields := s.Layout()
	if format != parts[0] || len(parts) != len(fields)+2 {
		return "", false
	}
	for i, f := range fields {
		if f.read(parts[1+i]) != nil {
			return "", false
		}
	}
	return parts[len(parts)-1], true
}

// An Owner tells whose message it is, in less room than their ID. It only guards
// manners: what a press does, it does to the presser's own games.
type Owner string

// OwnerOf returns a person's tag.
func OwnerOf(who match.Person) Owner {
	h := fnv.New32a()
	_, _ = h.Write([]byte(who.ID)) // a hash never fails
	return Owner(strconv.FormatUint(uint64(h.Sum32()>>7), 36))
}
