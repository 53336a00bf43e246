package settings

import (
	"cmp"
	"context"
	"strings"

	"lolbot/adapters/internal/button"
	"lolbot/adapters/internal/command"
	"lolbot/adapters/internal/core"
	"lolbot/adapters/internal/locale"
	"lolbot/adapters/internal/people"
	"lolbot/adapters/internal/present"
	"lolbot/adapters/internal/text"
	"lolbot/adapters/internal/view"
	"lolbot/game/match"
	"lolbot/game/record"
)

const (
	actionLanguage view.Action = "language"
	// actionAutomatic takes a choice of language back. The other actions on that list are tags.
	actionAutomatic view.Action = "auto"
)

var languageOption = command.Option{Name: "language", About: aboutWhichLanguage, Type: command.WordsOption, Optional: true}

// onLanguages is on the list of languages: someone's own, or with no owner a community's.
type onLanguages struct{ Owner button.Owner }

func (b *onLanguages) Layout() (string, []button.Field) {
	return "2g", []button.Field{button.Word(&b.Owner)}
}

func (p panels) language(ctx context.Context, ask core.Ask) (core.Answer, error) {
	words := command.WithoutNames(ask.Words, languageOption)
	if len(words) == 0 {
		return core.Show(view.ToAsker(view.Beside, p.ownLanguages(ctx, ask))), nil
	}
	tag, ok := readLanguage(strings.Join(words, " "))
	if !ok {
		return core.Answer{}, sayNoSuchLanguage.Refuse()
	}
	return p.chooseLanguage(ctx, ask, tag)
}

// readLanguage takes a tag, a language's own name or its English one. It returns no tag for "auto".
func readLanguage(written string) (tag match.Language, ok bool) {
	if l := locale.Named(written); l != nil {
		return l.Tag, true
	}
	return "", written == string(actionAutomatic)
}

func (p panels) ownLanguages(ctx context.Context, ask core.Ask) view.Message {
	return listLanguages(sayWhichLanguage.With(text.NameOf(ask.Who)), ask.Owner(), p.chosenLanguage(ctx, ask))
}

func listLanguages(question text.Text, owner button.Owner, chosen match.Language) view.Message {
	buttons := []view.Button{view.Key(labelAutomatic, actionAutomatic).TickedIf(chosen == "")}
	for _, l := range locale.All {
		buttons = append(buttons, view.Button{Label: text.Of(l.Name), Action: view.Action(l.Tag)}.TickedIf(l.Tag == chosen))
	}
	return view.Message{Text: question, Pads: []view.Pad{view.PadOf(buttons[0], present.MenuKey()), view.PadOf(buttons[1:]...)}, Subject: button.Write(&onLanguages{owner})}
}

func (p panels) pressLanguage(ctx context.Context, ask core.Ask, b onLanguages, action view.Action) (core.Answer, error) {
	tag, ok := readLanguage(string(action))
	switch {
	case !ok:
		return core.Answer{}, core.ErrOldButton
	case b.Owner == ask.Owner():
		return p.chooseLanguage(ctx, ask, tag)
	case b.Owner != "":
		return core.Answer{}, sayNotYourPreferences.Refuse()
	}
	if err := p.setChatLanguage(ctx, ask, tag); err != nil {
		return core.Answer{}, err
	}
	return p.savedSettings(ctx, ask)
}

func (p panels) setChatLanguage(ctx context.Context, ask core.Ask, tag match.Language) error {
	s, err := p.settingsForAdmin(ctx, ask)
	if s.Language = tag; err == nil {
		err = p.store.SaveSettings(ctx, ask.Where.Community, s)
	}
	if err == nil {
		p.Languages.NoteSet(ask.Where.Community, tag)
	}
	return err
}

// choosesForAll reports whether everyone here shares one screen, and so one language: the place's.
func choosesForAll(ctx context.Context, ask core.Ask) bool {
	return ask.Traits.OnlyPlace && ask.CheckMayConfigure(ctx) == nil
}

// chosenLanguage returns what chooseLanguage last saved.
func (p panels) chosenLanguage(ctx context.Context, ask core.Ask) match.Language {
	if l := p.Languages.SetFor(ctx, ask.Where.Community); l != nil && choosesForAll(ctx, ask) {
		return l.Tag
	}
	return p.People.Preferences(ctx, ask.Who.ID).Language
}

func (p panels) chooseLanguage(ctx context.Context, ask core.Ask, tag match.Language) (_ core.Answer, err error) {
	if choosesForAll(ctx, ask) {
		err = p.setChatLanguage(ctx, ask, tag)
	} else {
		err = p.People.ChangePreferences(ctx, ask.Who, func(chosen *record.Preferences) { chosen.Language = tag })
	}
	inNew := ask
	inNew.Language = cmp.Or(tag, people.TagOf(ask.Locale))
	done := present.Done(languageIs(tag))
	done.Language = p.Languages.Own(ctx, ask.Where.Community, inNew.Language) // it is about them, wherever it stands
	return core.Saved(view.ToAsker(view.Instead, done)).For(inNew), err
}

func languageIs(tag match.Language) text.Text {
	if l := locale.Find(tag); l != nil {
		return sayLanguageIs.With(text.Of(l.Name))
	}
	return sayLanguageIs.With(labelAutomatic.With())
}
