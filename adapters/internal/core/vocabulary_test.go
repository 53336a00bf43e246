package core_test

import (
	"strings"
	"testing"

	"lolbot/adapters/internal/core"
	"lolbot/adapters/internal/locale"
	"lolbot/adapters/internal/testkit/room"
	"lolbot/adapters/internal/text"
	"lolbot/adapters/internal/typed"
)

func TestEveryLabelOfACommandOrAChoiceCanBeTypedInEveryLanguage(t *testing.T) {
	r := room.New(t, "private")
	var check func(l *locale.Language, commands []core.Command)
	expect := func(l *locale.Language, label text.Phrase, name string) {
		words := typed.WithoutSymbol(l.Plain(label))
		for _, spelt := range []string{words, strings.ToUpper(words), typed.Bare(words)} {
			request := r.Typing("Ann", spelt)
			if request.Locale = string(l.Tag); label != "" && r.Bot.InEnglish(t.Context(), request) != strings.ToLower(name) {
				t.Errorf("in %s, %q is %q, not %s", l.Tag, spelt, r.Bot.InEnglish(t.Context(), request), name)
			}
		}
	}
	check = func(l *locale.Language, commands []core.Command) {
		for _, c := range commands {
			expect(l, c.Label, c.Name)
			for _, o := range c.Options {
				for _, choice := range o.Choices {
					expect(l, choice.Label, choice.Name)
				}
			}
			check(l, c.Subcommands)
		}
	}
	for _, l := range locale.All {
		check(l, r.Bot.Commands())
	}
}

func TestSpanishIsUnderstoodAsEnglishIs(t *testing.T) {
	r := room.New(t, "private").Speaking(map[string]string{"Ann": "es"})
	room.Expect(t, r.After("Ann: /lol 9 dificil"), "(Difícil)")
	room.Expect(t, r.After("Ann: 1 O", "Ann: "+room.PhraseIn("es", "Resign")), "<"+room.PhraseIn("es", "Rematch")+">")
	shown := r.After("Ann: /mastermind 5", "Ann: rojo rojo azul violeta")
	room.Expect(t, shown, "(notice)", "🔴0 🟠1")
	room.ExpectNone(t, shown, "<LOL>")
}

func TestARatingChangeIsWrittenAsTheLanguageWritesNumbers(t *testing.T) {
	r := room.New(t, "group").Speaking(map[string]string{"Ann": "de"})
	room.Expect(t, r.Win("Ann", "Bob"), "1.000 → 1.016")
}

func TestTheComputerHasItsArticle(t *testing.T) {
	for tag, want := range map[string]string{"de": "Der Computer", "es": "a máquina"} {
		r := room.New(t, "private").Speaking(map[string]string{"Ann": tag})
		if board := r.After("Ann: /lol 6 hard", "Ann presses 1L", "Ann presses 2O"); strings.Count(board, want) != 2 {
			t.Errorf("got\n%s", board)
		}
	}
}

func TestALabelOnTheLastScreenOfAPrivateChatCanBeTyped(t *testing.T) {
	r := room.New(t, "private").Speaking(map[string]string{"Ann": "es"})
	room.Expect(t, r.After("Ann: /lol", "Ann: como jugar"), "xLOLx")
	room.Expect(t, r.After("Ann: JUGAR"), "\nxxxxxxx\n")
	r.Settled("Ann: /lol invite", room.AtBobs, "Bob: /join CODE")
	room.Expect(t, r.After("Bob: resign", "Bob: keep playing"), "(notice) Nothing has changed")
	if shown := r.After(room.InHall, "Ann: /lol", "Ann: jugar"); shown != "" {
		t.Errorf("talk in a group got %s", shown)
	}
}
