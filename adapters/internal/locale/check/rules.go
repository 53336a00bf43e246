package main

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"unicode/utf16"

	"lolbot/adapters/internal/locale"
	"lolbot/adapters/internal/text"
)

// The platforms' limits, in UTF-16 units.
const (
	maxLabel       = 45       // Discord's, for the title of a form
	maxDescription = 100 - 12 // Discord's, less the name or default that is added
	maxBrief       = 120      // Telegram's short description
	maxProfile     = 512
	maxToast       = 200
	maxCaption     = 1024
	longestName    = 32
)

// problems lists all that is wrong with a language's entries. Counted has the phrases that need plural forms.
func problems(l *locale.Language, entries, counted map[text.Phrase]locale.Entry, english []source) (found []string) {
	report := func(p text.Phrase, problem string) {
		found = append(found, fmt.Sprintf("%s.yaml: %q: %s", l.Tag, p, problem))
	}
	unused := maps.Clone(entries)
	for _, s := range english {
		e, ok := entries[s.phrase]
		delete(unused, s.phrase)
		if !ok && l != locale.English {
			report(s.phrase, "it is missing")
			continue
		} else if !ok {
			e.Phrase = s.phrase
		}
		_, isCounted := counted[s.phrase]
		if want, got := formsOf(l, isCounted), slices.Sorted(maps.Keys(e.Forms)); !slices.Equal(want, got) {
			report(s.phrase, fmt.Sprintf("it needs the plural forms %v, and has %v", want, got))
		}
		for _, translation := range e.Phrases() {
			if problem := s.compare(translation, isCounted); problem != "" {
				report(s.phrase, problem)
			}
		}
	}
	for p := range unused {
		report(p, "it is unused")
	}
	slices.Sort(found)
	return slices.Compact(found)
}

// formsOf returns the forms that whole numbers take, or none if they all take the same.
func formsOf(l *locale.Language, counted bool) (forms []locale.Form) {
	for n := range 200 {
		forms = append(forms, l.FormOf(n))
	}
	slices.Sort(forms)
	if forms = slices.Compact(forms); !counted || len(forms) == 1 {
		return nil
	}
	return forms
}

var backticked = regexp.MustCompile("`[^`]*`")

func setOf(pattern *regexp.Regexp, p text.Phrase) []string {
	return slices.Compact(slices.Sorted(slices.Values(pattern.FindAllString(string(p), -1))))
}

// compare says what is wrong with a translation of s, if anything.
func (s source) compare(translation text.Phrase, counted bool) string {
	if err := locale.Unfit(s.phrase, translation); err != nil {
		return err.Error()
	}
	want, got := setOf(locale.Placeholder, s.phrase), setOf(locale.Placeholder, translation)
	if counted && !strings.HasPrefix(s.name, "label") { // a form may put its count, which is the last placeholder, into words
		want = want[:len(want)-1]
	}
	switch most, length := s.room(translation); {
	case slices.ContainsFunc(want, func(p string) bool { return !slices.Contains(got, p) }):
		return fmt.Sprintf("it needs the placeholders %v", want)
	case !slices.Equal(setOf(backticked, s.phrase), setOf(backticked, translation)) || strings.Count(string(translation), "`")%2 != 0:
		return "what stands between backticks has to stay as it is"
	case strings.Count(string(s.phrase), "*") != strings.Count(string(translation), "*"):
		return "it needs as many * as the English"
	case length > most:
		return fmt.Sprintf("it can be %d long, and the limit is %d", length, most)
	}
	return ""
}

// room returns the limit that applies to s, and how long a translation gets once it is filled.
func (s source) room(translation text.Phrase) (most, length int) {
	const number = 8
	switch {
	case s.name == "aboutBot":
		return maxBrief, filled(translation, 0)
	case s.name == "aboutBotInFull":
		return maxProfile, filled(translation, 0)
	case strings.HasPrefix(s.name, "label"):
		return maxLabel, filled(translation, number)
	case strings.HasPrefix(s.name, "about") || s.name == "sayAbout":
		return maxDescription, filled(translation, 0)
	case filled(s.phrase, longestName) <= maxToast*2/3: // any short phrase may be a toast, with names in it
		return maxToast, filled(translation, longestName)
	case filled(s.phrase, number) <= maxToast && !strings.Contains(string(s.phrase), "\n"):
		return maxToast, filled(translation, number)
	}
	return maxCaption, filled(translation, longestName)
}

// filled returns the length of a phrase whose placeholders are so wide. In a group, a command carries the bot's name.
func filled(p text.Phrase, width int) int {
	shown := p.With(slices.Repeat([]text.Text{text.Of(strings.Repeat("W", width))}, 9)...).String()
	return len(utf16.Encode([]rune(shown))) + strings.Count(string(p), "`/")*len("@"+strings.Repeat("W", 20))
}
