package web

import (
	"lolbot/adapters/internal/button"
	"lolbot/adapters/internal/core"
	"lolbot/adapters/internal/site"
	"lolbot/adapters/internal/text"
	"lolbot/adapters/internal/view"
	"lolbot/adapters/web/internal/page"
)

// A screen is a page that shows a command's answer as it is. The command must change nothing.
type screen struct {
	title  text.Phrase
	isPlay bool // so it is not for a guest who has to be invited first
}

const (
	preferencesPath site.Path = "preferences"
	erasurePath     site.Path = "forget"
)

// screens has them by their commands, which are also their paths.
var screens = map[site.Path]screen{
	"puzzle":        {labelPuzzle, true},
	"practice":      {labelPractice, true},
	preferencesPath: {labelPreferences, false},
	erasurePath:     {labelErase, false},
}

func (a *Adapter) screenFor(v *visit) (site.Path, error) {
	path := site.Path(v.PathValue("screen"))
	if s, ok := screens[path]; !ok {
		return "", errNoPage
	} else if !a.mayPlay(v) && (s.isPlay || v.isNew()) {
		return "", errUninvited
	}
	return path, nil
}

func (a *Adapter) screen(v *visit) (page.Page, error) {
	path, err := a.screenFor(v)
	if err != nil {
		return page.Page{}, err
	}
	response, err := a.ask(v, core.Request{Text: "/" + string(path)})
	m, ok := messageIn(response)
	if !ok {
		m = view.Message{Text: text.Lines(response.Notice, response.Toast)}
	}
	return screenPage(v, path, m), err
}

func screenPage(v *visit, path site.Path, m view.Message) page.Page {
	body := screenOf(m)
	body.MayLeave = path == preferencesPath && !v.isGuest()
	return page.Page{Title: screens[path].title.With(), Path: path, Said: m.Text, Body: body}
}

func (a *Adapter) pressOnScreen(v *visit) (page.Page, error) {
	path, err := a.screenFor(v)
	if err != nil {
		return page.Page{}, err
	}
	press, err := pressOf(v)
	if err != nil {
		return page.Page{}, err
	} else if !a.mayPlay(v) && !a.bot.IsOpenToAll(press.Data) {
		return page.Page{}, errUninvited
	} else if err := a.enrol(v, v.session); err != nil {
		return page.Page{}, err
	}
	response, err := a.ask(v, press)
	if err != nil {
		return page.Page{}, err
	}
	if m, ok := messageIn(response); ok && (m.Position != nil || !screens[path].isPlay) { // a puzzle stays behind any other message
		v.language = m.Language // which may just have been chosen
		return screenPage(v, path, m), nil
	}
	return a.answer(v, response, 0, a.screen)
}

// dailyCode opens the visitor's attempt at today's code, as its link does in a chat.
func (a *Adapter) dailyCode(v *visit) (page.Page, error) {
	if err := a.letPlay(v); err != nil {
		return page.Page{}, err
	}
	response, err := a.ask(v, core.Request{Text: "/start daily"})
	if err != nil {
		return page.Page{}, err
	}
	return a.answer(v, response, 0, a.home)
}

func screenOf(m view.Message) page.Screen {
	s := page.Screen{Text: m.Text, Board: boardOf(m), Controls: controlsOf(m.Subject, m.Pads, nil)}
	if m.Forward.Link != "" {
		s.Share = &page.Share{Link: m.Forward.Link, Words: m.Forward.Words}
	}
	return s
}

// boardOf returns a message's position, whose moves are presses on that message.
func boardOf(m view.Message) *page.Board {
	if m.Position == nil {
		return nil
	}
	return &page.Board{Position: m.Position, Field: "data", Prefix: m.Subject.Data("")}
}

// controlsOf turns buttons into controls. One that only leads to a page becomes a link: a shortcut, or one whose action is in pages.
func controlsOf(subject button.Prefix, pads []view.Pad, pages map[view.Action]site.Path) (rows [][]page.Control) {
	for _, pad := range pads {
		var row []page.Control
		m := view.Message{Subject: subject, Pads: []view.Pad{pad}}
		for _, b := range m.Buttons() {
			own, action := b.Split()
			c := page.Control{Label: b.Label, Action: action, Look: b.Look, Path: pages[action]}
			if _, isScreen := screens[site.Path(action)]; own == view.MenuSubject && isScreen {
				c.Path = site.Path(action)
			} else if own == view.MenuSubject {
				c.Path = page.Root
			} else if c.Path == "" {
				c.Data = m.Data(b)
			}
			row = append(row, c)
		}
		if row != nil {
			rows = append(rows, row)
		}
	}
	return rows
}
