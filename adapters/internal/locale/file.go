package locale

import (
	"embed"
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"
	"golang.org/x/text/feature/plural"

	"lolbot/adapters/internal/text"
)

//go:embed languages/*.yaml
var files embed.FS

// A Form is one of CLDR's plural categories.
type Form string

var forms = map[plural.Form]Form{plural.Zero: "zero", plural.One: "one", plural.Two: "two", plural.Few: "few", plural.Many: "many", plural.Other: "other"}

// FormOf returns the form that a count takes.
func (l *Language) FormOf(count int) Form {
	const period = 10_000_000 // as MatchPlural asks
	return forms[plural.Cardinal.MatchPlural(l.cldr, count%period, 0, 0, 0, 0)]
}

// An Entry is a phrase's translation: one for all counts, or else one for each form.
type Entry struct {
	Phrase text.Phrase
	Forms  map[Form]text.Phrase
}

// UnmarshalYAML implements [yaml.Unmarshaler].
func (e *Entry) UnmarshalYAML(node *yaml.Node) error {
	if node.Kind == yaml.MappingNode {
		return node.Decode(&e.Forms)
	}
	return node.Decode(&e.Phrase)
}

// Phrases returns every wording of the entry.
func (e Entry) Phrases() []text.Phrase {
	if e.Forms == nil {
		return []text.Phrase{e.Phrase}
	}
	return slices.Sorted(maps.Values(e.Forms))
}

// Read returns all that the language's file holds, right or wrong.
func (l *Language) Read() (entries map[text.Phrase]Entry, err error) {
	data, err := files.ReadFile("languages/" + string(l.Tag) + ".yaml")
	if err == nil {
		err = yaml.Unmarshal(data, &entries)
	}
	return entries, err
}

// usable drops the entries that could not be filled, so that they stay in English.
func usable(entries map[text.Phrase]Entry) map[text.Phrase]Entry {
	maps.DeleteFunc(entries, func(english text.Phrase, e Entry) bool {
		return slices.ContainsFunc(e.Phrases(), func(p text.Phrase) bool { return Unfit(english, p) != nil })
	})
	return entries
}

// Placeholder matches a placeholder.
var Placeholder = regexp.MustCompile(`\{[1-9]\}`)

// Unfit says why a translation cannot stand in for a phrase, if it cannot.
func Unfit(english, translation text.Phrase) error {
	if strings.TrimSpace(string(translation)) == "" {
		return errors.New("it is empty")
	}
	for _, after := range strings.Split(string(translation), "{")[1:] {
		if used := "{" + after[:min(len(after), len("1}"))]; len(used) < len("{1}") || !strings.Contains(string(english), used) {
			return fmt.Errorf("the English has no placeholder %q", used)
		}
	}
	return nil
}
