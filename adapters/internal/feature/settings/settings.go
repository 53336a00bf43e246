// Package settings is /settings for a community, /preferences for a person, and
// /language. Other features add their own sections to the first two.
package settings

import (
	"context"
	"errors"

	"lolbot/adapters/internal/button"
	"lolbot/adapters/internal/command"
	"lolbot/adapters/internal/core"
	"lolbot/adapters/internal/present"
	"lolbot/adapters/internal/text"
	"lolbot/adapters/internal/view"
	"lolbot/game/match"
	"lolbot/game/record"
)

// A Store keeps what each community's administrators have chosen.
type Store interface {
	Settings(context.Context, match.CommunityID) (record.Settings, error)
	SaveSettings(context.Context, match.CommunityID, record.Settings) error
}

type panels struct {
	*core.Kit
	store Store
}

// New returns the feature.
func New(kit *core.Kit, store Store) core.Feature {
	p := panels{kit, store}
	return core.Feature{
		Commands: []core.Command{
			{Name: "preferences", About: aboutPreferences, Label: labelPreferences, Run: p.showPreferences},
			{Name: "language", About: aboutLanguage, Options: []command.Option{languageOption}, Run: p.language},
			{Name: "settings", About: aboutSettings, Label: labelSettings, Communal: true, Anonymous: true, Run: p.showSettings},
		},
		Buttons:   []core.Format{core.On(p.pressPreferences), core.On(p.pressLanguage), core.On(p.pressSettings)},
		OpenToAll: true,
	}
}

// addSections puts the other features' lines and buttons under a panel's own, and then the language.
// Buttons with no line share the language's row.
func (p panels) addSections(ctx context.Context, ask core.Ask, panel core.Panel, m *view.Message, language match.Language) error {
	last := []view.Button{view.Key(labelLanguage, actionLanguage)}
	for _, s := range p.Sections(panel) {
		more, err := s.Draw(ctx, ask)
		if err != nil {
			return err
		}
		if more.Text == nil && more.Pads != nil {
			last = append(last, more.Pads[0].Rows[0].Buttons...)
		} else {
			m.Text, m.Pads = text.Lines(m.Text, more.Text), append(m.Pads, more.Pads...)
		}
	}
	m.Text, m.Pads = text.Lines(m.Text, languageIs(language)), append(m.Pads, view.PadOf(append(last, present.MenuKey())...))
	return nil
}

// pressSection hands an action to the section that has it. That asks a question, or else the panel is drawn again.
func (p panels) pressSection(ctx context.Context, ask core.Ask, panel core.Panel, subject button.Subject, action view.Action, redraw core.Handler) (core.Answer, error) {
	for _, s := range p.Sections(panel) {
		if s.Press == nil {
			continue
		}
		switch question, err := s.Press(ctx, ask, button.Write(subject), action); {
		case errors.Is(err, core.ErrOldButton):
		case err != nil || question.Text != nil:
			return core.Show(view.Update(question)), err
		default:
			return redraw(ctx, ask)
		}
	}
	return core.Answer{}, core.ErrOldButton
}
