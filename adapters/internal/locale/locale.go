// Package locale has the bot's languages. Each is a file in languages/ that maps
// English phrases to its own, and whatever a file lacks stays in English.
package locale

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"

	"golang.org/x/text/language"
	"golang.org/x/text/message"

	"lolbot/adapters/internal/text"
	"lolbot/adapters/internal/typed"
	"lolbot/game/match"
)

// A Language is one that the bot speaks. Its file is read when it is first needed.
type Language struct {
	Tag         match.Language
	Name        string // its own
	EnglishName string

	rightToLeft bool
	cldr        language.Tag
	entries     func() map[text.Phrase]Entry
}

// All lists the languages, English first.
var All = []*Language{
	speak("en", "English", "English"),
	speak("de", "Deutsch", "German"),
	speak("es", "Español", "Spanish"),
	speak("fr", "Français", "French"),
	speak("it", "Italiano", "Italian"),
	speak("pt-BR", "Português", "Portuguese"),
	speak("nl", "Nederlands", "Dutch"),
	speak("pl", "Polski", "Polish"),
	speak("tr", "Türkçe", "Turkish"),
	speak("ru", "Русский", "Russian"),
	speak("uk", "Українська", "Ukrainian"),
	speak("ar", "العربية", "Arabic"),
	speak("fa", "فارسی", "Persian"),
	speak("hi", "हिन्दी", "Hindi"),
	speak("id", "Indonesia", "Indonesian"),
	speak("vi", "Tiếng Việt", "Vietnamese"),
	speak("ja", "日本語", "Japanese"),
	speak("ko", "한국어", "Korean"),
	speak("zh-CN", "简体中文", "Simplified Chinese"),
	speak("zh-TW", "繁體中文", "Traditional Chinese"),
}

// English is the language of the code.
var English = All[0]

// Borrow returns the languages but English for one use, after which what was read for them is freed.
func Borrow() (borrowed []*Language) {
	for _, l := range All[1:] {
		borrowed = append(borrowed, speak(l.Tag, l.Name, l.EnglishName))
	}
	return borrowed
}

func speak(tag match.Language, name, englishName string) *Language {
	// Every language gets the digits 0 to 9, since the buttons and the pictures have those.
	l := &Language{Tag: tag, Name: name, EnglishName: englishName, rightToLeft: tag == "ar" || tag == "fa", cldr: language.Make(string(tag) + "-u-nu-latn")}
	l.entries = sync.OnceValue(func() map[text.Phrase]Entry {
		entries, _ := l.Read() // CI fails on a broken file
		return usable(entries)
	})
	return l
}

var matcher = sync.OnceValue(func() language.Matcher {
	var tags []language.Tag
	for _, l := range All {
		tags = append(tags, language.Make(string(l.Tag)))
	}
	return language.NewMatcher(tags)
})

// Find returns the language for a tag such as "pt-br", or a locale such as "de_AT.UTF-8", or else nil.
func Find[Tag ~string](tag Tag) *Language {
	if i := slices.IndexFunc(All, func(l *Language) bool { return l.Tag == match.Language(tag) }); i >= 0 {
		return All[i]
	} else if tag == "" {
		return nil
	}
	name, _, _ := strings.Cut(strings.ReplaceAll(string(tag), "@", "."), ".") // before a locale's encoding or variant
	wanted := language.Make(name)
	_, i, _ := matcher().Match(wanted)
	// The matcher would also offer a neighbour's language, such as Russian for Belarusian.
	if base, sure := wanted.Base(); sure == language.Exact && base.String() == All[i].Base() {
		return All[i]
	}
	if base, _, ok := strings.Cut(name, "-"); ok { // in another script, or with an app's own suffix
		return Find(base)
	}
	return nil
}

// Named is [Find], which also takes a language's own name or its English one.
func Named(written string) *Language {
	written = strings.ToLower(written)
	bare := typed.Bare(written)
	for _, l := range All {
		for _, name := range []string{l.Name, l.EnglishName} {
			if strings.Contains(bare, typed.Bare(name)) { // as in "Bahasa Indonesia"
				return l
			}
		}
	}
	if written == "chinese" || written == "中文" {
		written = "zh"
	}
	return Find(written)
}

// Base returns the language's two-letter code.
func (l *Language) Base() string { return string(l.Tag[:2]) }

// Say translates a text. A nil language is English.
func (l *Language) Say(t text.Text) text.Text {
	if l = cmp.Or(l, English); l == English && !t.Uses(needsSingular) {
		return t
	}
	return t.Translate(l)
}

// Plain translates a phrase that has no placeholder, for where only a string will do.
func (l *Language) Plain(p text.Phrase) string { return l.Say(p.With()).String() }

// needsSingular finds the one English form that the code does not have.
func needsSingular(p text.Phrase, count int) bool { return count == 1 && English.Phrase(p, count) != p }

// Phrase implements [text.Language].
func (l *Language) Phrase(english text.Phrase, count int) text.Phrase {
	e, ok := l.entries()[english]
	switch {
	case !ok && l != English:
		return English.Phrase(english, count)
	case !ok:
		return english
	case e.Forms == nil:
		return e.Phrase
	}
	if counted, ok := e.Forms[l.FormOf(count)]; ok {
		return counted
	}
	return english
}

// Number implements [text.Language].
func (l *Language) Number(n int) string {
	if n < 1000 {
		return strconv.Itoa(n)
	}
	return message.NewPrinter(l.cldr).Sprint(n)
}

// Time implements [text.Language]. Outside English it names no month.
func (l *Language) Time(unix int64) string {
	if l == English {
		return text.TimeOf(time.Unix(unix, 0)).String()
	}
	return time.Unix(unix, 0).UTC().Format("2006\u201101\u201102\u00a015:04\u00a0UTC") // split over two lines, it would read the wrong way
}

// RightToLeft implements [text.Language].
func (l *Language) RightToLeft() bool { return l.rightToLeft }
