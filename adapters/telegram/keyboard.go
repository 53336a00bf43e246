package telegram

import (
	"net/url"
	"path"
	"strings"

	"lolbot/adapters/internal/view"
	"lolbot/game/match"
)

const maxRowWidth = 8

// The library's keyboard lacks a button's style, and Mini Apps.
type (
	markup struct {
		Rows [][]key `json:"inline_keyboard"`
	}
	key struct {
		Label string  `json:"text"`
		Data  string  `json:"callback_data,omitempty"`
		URL   string  `json:"url,omitempty"`
		App   *webApp `json:"web_app,omitempty"`
		Style string  `json:"style,omitempty"`
	}
	webApp struct {
		URL string `json:"url"`
	}
)

var styles = map[view.Look]string{view.Primary: "primary", view.Success: "success", view.Danger: "danger"}

// A keyMaker makes buttons for one chat. The zero keyMaker makes the plainest.
type keyMaker struct {
	styled  bool
	private bool   // the one kind of chat in which a button can open any page as a Mini App
	mainApp string // followed by a game's address, it opens that from any chat; empty unless BotFather has been told of it
}

func (a *Adapter) keyMakerFor(place match.PlaceID) keyMaker {
	c, _ := split(place)
	k := keyMaker{styled: !a.noStyles.Load(), private: c > 0}
	if me := a.me.Load(); me.HasMainApp {
		k.mainApp = "https://t.me/" + me.UserName + "?startapp="
	}
	return k
}

// keyboard returns nil for a message with no buttons, which removes any that it had.
func (k keyMaker) keyboard(m view.Message) *markup {
	var rows [][]key
	if m.Forward.Link != "" { // this opens the chat picker, and needs no inline mode
		picker := "https://t.me/share/url?url=" + url.QueryEscape(m.Forward.Link)
		if words := m.Forward.Words.String(); words != "" { // the apps do not all read + as a space
			picker += "&text=" + strings.ReplaceAll(url.QueryEscape(words), "+", "%20")
		}
		rows = append(rows, []key{{Label: m.Forward.Label.String(), URL: picker}})
	}
	for _, pad := range m.Pads {
		for _, buttons := range pad.Without(view.Fill).Fit(maxRowWidth) {
			row := make([]key, len(buttons))
			for i, b := range buttons {
				row[i] = k.key(m, b)
			}
			rows = append(rows, row)
		}
	}
	if rows == nil {
		return nil
	}
	return &markup{rows}
}

func (k keyMaker) key(m view.Message, b view.Button) key {
	made := key{Label: b.Label.String()}
	switch {
	case b.Link.App != "" && k.private:
		made.App = &webApp{b.Link.App}
	case b.Link.URL != "":
		made.URL = b.Link.URL
	case b.Link.App != "" && k.mainApp != "":
		made.URL = k.mainApp + path.Base(b.Link.App)
	default:
		made.Data = m.Data(b)
	}
	if k.styled {
		made.Style = styles[b.Look]
	}
	return made
}
