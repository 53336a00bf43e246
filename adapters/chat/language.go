package chat

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"lolbot/adapters/chat/internal/button"
	"lolbot/adapters/chat/internal/typed"
	"lolbot/adapters/internal/locale"
	"lolbot/adapters/internal/text"
	"lolbot/game/match"
	"lolbot/game/record"
)

const (
	actionLanguage Action = "language"
	// actionAutomatic takes a choice of language back. The other actions on that list are tags.
	actionAutomatic Action = "auto"
)

var languageOption = Option{Name: "language", About: aboutWhichLanguage, Type: WordsOption, Optional: true}

func (x *exchange) language(ctx context.Context, c call) (result, error) {
	words := withoutLabels(c.words, []Option{languageOption})
	if len(words) == 0 {
		return x.aside(x.listLanguages(button.OwnerOf(x.Who), x.chosenLanguage(ctx))), nil
	}
	tag, ok := readLanguage(strings.Join(words, " "))
	if !ok {
		return nil, sayNoSuchLanguage.Refuse()
	}
	return x.chooseLanguage(ctx, tag)
}

// readLanguage takes a tag, a language's own name or its English one. It returns no tag for "auto".
func readLanguage(written string) (tag match.Language, ok bool) {
	for _, l := range locale.All {
		for _, name := range []string{l.Name, l.EnglishName} {
			if strings.Contains(typed.Bare(written), typed.Bare(name)) { // as in "Bahasa Indonesia"
				return l.Tag, true
			}
		}
	}
	if written == "chinese" || written == "中文" {
		written = "zh"
	}
	if l := locale.Find(written); l != nil {
		return l.Tag, true
	}
	return "", written == string(actionAutomatic)
}

// listLanguages offers them to a person or, with no owner, to a community.
func (x *exchange) listLanguages(owner button.Owner, chosen match.Language) Message {
	m := Message{Text: sayWhichLanguage.With(text.NameOf(x.Who)), subject: button.Write(&button.Language{Owner: owner})}
	if owner == "" {
		m.Text = sayWhichChatLanguage.With()
	}
	var buttons []Button
	add := func(label string, action Action, tag match.Language) {
		if buttons = append(buttons, Button{label, action, Usual}); tag == chosen {
			buttons[len(buttons)-1] = Button{labelChosen.With(text.Of(label)).String(), action, Primary}
		}
	}
	add(labelAutomatic, actionAutomatic, "")
	for _, l := range locale.All {
		add(l.Name, Action(l.Tag), l.Tag)
	}
	width := 5
	if x.cutsLabels() {
		width, m.Pads, buttons = 3, []Pad{padOf(buttons[0])}, buttons[1:]
	}
	for row := range slices.Chunk(buttons, width) {
		m.Pads = append(m.Pads, padOf(row...))
	}
	return m
}

func (x *exchange) pressLanguage(ctx context.Context, b *button.Language, action Action) (result, error) {
	tag, ok := readLanguage(string(action))
	switch {
	case !ok:
		return nil, errOldButton
	case b.Owner == "":
		return x.setChatLanguage(ctx, tag)
	case b.Owner != button.OwnerOf(x.Who):
		return nil, sayNotYourPreferences.Refuse()
	}
	return x.chooseLanguage(ctx, tag)
}

// atKeyboard reports whether everyone here shares one screen, and so one language: the place's.
func (x *exchange) atKeyboard(ctx context.Context) bool {
	return x.PrivateChat == nil && !x.Traits.Alone && x.checkAdmin(ctx, sayNotAdmin) == nil
}

// chosenLanguage returns what chooseLanguage last saved.
func (x *exchange) chosenLanguage(ctx context.Context) match.Language {
	if l := x.languages.setFor(ctx, x.Where.Community); l != nil && x.atKeyboard(ctx) {
		return l.Tag
	}
	return x.people.preferences(ctx, x.Who.ID).Language
}

func (x *exchange) saveLanguage(ctx context.Context, tag match.Language) error {
	if x.atKeyboard(ctx) {
		_, err := x.setChatLanguage(ctx, tag)
		return err
	}
	return x.people.changePreferences(ctx, x.Who, func(p *record.Preferences) { p.Language = tag })
}

func (x *exchange) setChatLanguage(ctx context.Context, tag match.Language) (result, error) {
	return x.changeSettings(ctx, func(s *record.Settings) error {
		s.Language = tag
		return nil
	})
}

func (x *exchange) chooseLanguage(ctx context.Context, tag match.Language) (result, error) {
	if err := x.saveLanguage(ctx, tag); err != nil {
		return nil, err
	}
	x.Language = cmp.Or(tag, x.appLanguage())
	done := x.aside(Message{Text: sayLanguageIs.With(nameOfLanguage(tag))})
	for i := range done.Replies { // it is about them, wherever it stands
		done.Replies[i].language = x.languages.own(ctx, x.Where.Community, x.Language)
	}
	done.Toast = saySaved.With()
	return done, nil
}

func nameOfLanguage(tag match.Language) text.Text {
	if l := locale.Find(tag); l != nil {
		return text.Of(l.Name)
	}
	return worded(labelAutomatic)
}
