package locale

import (
	"runtime"
	"testing"

	"golang.org/x/text/language"

	"lolbot/adapters/internal/text"
	"lolbot/game/match"
)

func TestFind(t *testing.T) {
	for tag, want := range map[string]match.Language{
		"en-US": "en", "de_AT.UTF-8": "de", "pt": "pt-BR", "PT-pt": "pt-BR", "es-419": "es", "fa_IR@calendar": "fa",
		"zh": "zh-CN", "zh-hans": "zh-CN", "zh-Hans-HK": "zh-CN", "zh-hant": "zh-TW", "zh_HK": "zh-TW",
		"": "", "C.UTF-8": "", "sv": "", "deu": "de", "be": "", "be-BY": "", "hi-Latn": "hi", "de-raw": "de", "und": "", "-": "",
	} {
		var got match.Language
		if l := Find(tag); l != nil {
			got = l.Tag
		}
		if got != want {
			t.Errorf("%q gives %q, want %q", tag, got, want)
		}
	}
}

func TestPluralFormsFollowCLDR(t *testing.T) {
	for tag, forms := range map[string]map[int]Form{
		"en": {0: "other", 1: "one", 21: "other"},
		"fr": {0: "one", 1: "one", 2: "other"},
		"ru": {1: "one", 3: "few", 5: "many", 11: "many", 21: "one", 112: "many"},
		"pl": {1: "one", 21: "many", 22: "few"},
		"ar": {0: "zero", 2: "two", 10: "few", 11: "many", 100: "other"},
		"ja": {1: "other"},
	} {
		for count, want := range forms {
			if got := Find(tag).FormOf(count); got != want {
				t.Errorf("%d in %s takes %q, want %q", count, tag, got, want)
			}
		}
	}
}

func TestNumbersAreGroupedInTheLanguagesWayWithPlainDigits(t *testing.T) {
	for tag, want := range map[string]string{"en": "132,768", "de": "132.768", "ru": "132\u00a0768", "hi": "1,32,768", "fa": "132,768"} {
		if got := Find(tag).Say(text.Int(132_768)).String(); got != want {
			t.Errorf("%s has %q, want %q", tag, got, want)
		}
	}
}

func withEntries(entries map[text.Phrase]Entry) *Language {
	entries = usable(entries)
	return &Language{Tag: "ru", cldr: language.Russian, entries: func() map[text.Phrase]Entry { return entries }}
}

var squares = Entry{Forms: map[Form]text.Phrase{"one": "{1} клетка", "few": "{1} клетки", "many": "{1} клеток"}}

func TestWhatIsMissingOrBrokenStaysInEnglish(t *testing.T) {
	l := withEntries(map[text.Phrase]Entry{
		"{1} squares": squares, "{1} has {2}": {Phrase: "{2} у {1}"},
		"{1} won.": {Phrase: "{2}!"}, "{1} lost.": {Phrase: "{1"}, "Hello.": {Phrase: " "},
	})
	name := text.NameOf(match.Person{Name: "{1} squares"})
	said := text.Sentences(
		text.Phrase("{1} has {2}").With(name, text.Phrase("{1} squares").With(text.Int(22))),
		text.Phrase("{1} won.").With(name), text.Phrase("{1} lost.").With(name), text.Phrase("Hello.").With(), text.Phrase("{1} days").With(text.Int(1)))
	const want = "22 клетки у {1} squares {1} squares won. {1} squares lost. Hello. 1 day"
	if got := l.Say(l.Say(said)).String(); got != want {
		t.Errorf("got %q", got)
	}
}

func TestAQuietenedPingStaysQuietInTranslation(t *testing.T) {
	l := withEntries(map[text.Phrase]Entry{"{1}!": {Phrase: "Эй, {1}"}})
	ping := text.Phrase("{1}!").With(text.PingOf(match.Person{ID: "test:ann", Name: "Ann"}))
	if quiet := l.Say(ping.WithoutPings()); quiet.Pings() != nil || quiet.String() != "Эй, Ann" || l.Say(ping).Pings() == nil {
		t.Errorf("got %#v", quiet)
	}
}

// BenchmarkLoadingAll reports the heap that the languages hold once all have been used.
func BenchmarkLoadingAll(b *testing.B) {
	heap := func() float64 {
		var m runtime.MemStats
		runtime.GC()
		runtime.ReadMemStats(&m)
		return float64(m.HeapAlloc)
	}
	var loaded []map[text.Phrase]Entry
	before := heap()
	for b.Loop() {
		loaded = nil
		for _, l := range All {
			loaded = append(loaded, speak(l.Tag, l.Name, l.EnglishName).entries())
		}
	}
	b.ReportMetric((heap()-before)/1e6, "heap-MB")
	runtime.KeepAlive(loaded)
}
