package main

import (
	"strings"
	"testing"

	"lolbot/adapters/internal/locale"
	"lolbot/adapters/internal/text"
)

func TestEveryLanguageIsCompleteAndRight(t *testing.T) {
	english, err := readEnglish("../../..")
	if err != nil || len(english) < 500 {
		t.Fatalf("found %d phrases: %v", len(english), err)
	}
	for _, problem := range check(english, nil) {
		t.Error(problem)
	}
}

func TestEachKindOfMistakeIsNamed(t *testing.T) {
	type entries = map[text.Phrase]locale.Entry
	const phrase = "*Hi*, {1}: send `/help`."
	only := func(translation string) entries { return entries{phrase: {Phrase: text.Phrase(translation)}} }
	for want, file := range map[string]entries{
		"":                       only("*Эй*, {1}: `/help`."),
		"missing":                {},
		"unused":                 {phrase: only("*Эй*, {1}: `/help`.")[phrase], "Old": {Phrase: "Старый"}},
		"no placeholder":         only("*Эй*, {2}: `/help`."),
		"needs the placeholders": only("*Эй*: `/help`."),
		"backticks":              only("*Эй*, {1}: `/помощь`."),
		"as many *":              only("*Эй, {1}: `/help`."),
		"the limit is 200":       only("*Эй*, {1}: `/help`." + strings.Repeat("я", 150)),
		"plural forms":           {phrase: {Forms: map[locale.Form]text.Phrase{"one": "*Эй*, {1}: `/help`."}}},
	} {
		found := problems(locale.Find("ru"), file, nil, []source{{phrase: phrase, name: "sayHi"}})
		if want == "" && found != nil || want != "" && (len(found) != 1 || !strings.Contains(found[0], want)) {
			t.Errorf("want %q, got %q", want, found)
		}
	}
	counted := entries{"{1} days": {Forms: map[locale.Form]text.Phrase{"one": "{1} день", "other": "{1} дней"}}}
	if found := problems(locale.Find("ru"), counted, counted, []source{{phrase: "{1} days"}}); len(found) != 1 || !strings.Contains(found[0], "[few many one]") {
		t.Errorf("got %q", found)
	}
}
