package core

import (
	"context"
	"slices"
	"sync"
	"unicode/utf8"

	"lolbot/adapters/internal/locale"
	"lolbot/adapters/internal/text"
	"lolbot/adapters/internal/typed"
)

// A namer is a [present.Presenter] whose moves may be typed as a row of words, such as colours.
type namer interface{ MoveWords() []text.Phrase }

// vocabulariesOf lets the label of a command or a choice be typed in place of its name, in each language.
func vocabulariesOf(commands []Command) map[*locale.Language]func() typed.Vocabulary {
	all := map[*locale.Language]func() typed.Vocabulary{}
	for _, l := range locale.All {
		all[l] = sync.OnceValue(func() (v typed.Vocabulary) {
			learn(&v, l, append([]Command{{Name: wordRules, Label: labelRules}}, commands...))
			return v
		})
	}
	return all
}

func learn(v *typed.Vocabulary, l *locale.Language, commands []Command) {
	add := func(label text.Phrase, name string, aliases []string) {
		v.Reserve(append([]string{name}, aliases...))
		if label != "" {
			v.AddLabel(string(l.Phrase(label, 0)), name)
		}
	}
	for _, c := range commands {
		add(c.Label, c.Name, c.Aliases)
		for _, o := range c.Options {
			add("", o.Name, o.Aliases)
			for _, choice := range o.Choices {
				add(choice.Label, choice.Name, choice.Aliases)
			}
		}
		if learn(v, l, c.Subcommands); c.game == nil || l == locale.English {
			continue
		}
		if n, ok := c.game.Presenter.(namer); ok {
			for _, word := range n.MoveWords() {
				v.AddPiece(string(l.Phrase(word, 0)), string(word))
			}
		}
	}
}

// wordsOf returns what the sender has typed, with what is known of their language or the chat's put into English.
func (k *Kit) wordsOf(ctx context.Context, ask Ask) []string {
	words := typed.Words(ask.Text)
	if utf8.RuneCountInString(ask.Text) > maxInput {
		return words
	}
	for _, l := range slices.Compact([]*locale.Language{locale.Find(ask.Language), k.Languages.Shared(ctx, ask.Where.Community, ""), locale.English}) {
		if l != nil {
			words = k.vocabularies[l]().InEnglish(words)
		}
	}
	return words
}
