package discord

import (
	"slices"
	"strconv"
	"strings"

	"github.com/bwmarrin/discordgo"

	"lolbot/adapters/internal/view"
)

const maxRows, maxRowWidth = 5, 5

// discordgo's components encode themselves, so each level of a message is
// encoded and then parsed again. These plain ones are encoded once.
type (
	row struct {
		Type       discordgo.ComponentType `json:"type"`
		Components []component             `json:"components"`
	}
	component struct {
		Type        discordgo.ComponentType `json:"type"`
		CustomID    string                  `json:"custom_id,omitempty"`
		URL         string                  `json:"url,omitempty"`
		Label       string                  `json:"label,omitempty"`
		Style       discordgo.ButtonStyle   `json:"style,omitempty"`
		Disabled    bool                    `json:"disabled,omitempty"`
		Placeholder string                  `json:"placeholder,omitempty"`
		Options     []menuOption            `json:"options,omitempty"`
	}
	menuOption struct {
		Label string `json:"label"`
		Value string `json:"value"`
	}
)

var styles = [...]discordgo.ButtonStyle{
	view.Usual: discordgo.SecondaryButton, view.Primary: discordgo.PrimaryButton,
	view.Danger: discordgo.DangerButton, view.Inert: discordgo.SecondaryButton, view.Success: discordgo.SuccessButton,
}

// layOut returns a message's buttons. If they need too many rows, the controls are
// folded, or failing that the rows with a title become menus. A mark goes before the data of each.
func layOut(m view.Message, pictured bool, mark string) []row {
	m.Pads = slices.DeleteFunc(slices.Clone(m.Pads), func(p view.Pad) bool { return p.Pictured && (pictured || len(p.Wrap(maxRowWidth)) > maxRows-2) })
	for from := len(m.Pads) - 2; from > 0 && rowsFor(m.Pads) > maxRows; from-- {
		if folded := fold(m, from); rowsFor(folded) <= maxRows {
			m.Pads = folded
		}
	}
	needed := rowsFor(m.Pads)
	rows := []row{}
	add := func(components ...component) {
		for i := range components {
			// Every ID must be unique, even one that does nothing.
			if c, n := &components[i], len(rows)*maxRowWidth+i; c.CustomID == "" && c.URL == "" {
				c.CustomID = "slot-" + strconv.Itoa(n)
			} else if strings.HasSuffix(c.CustomID, string(view.Taken)) {
				c.CustomID += "-" + strconv.Itoa(n)
			}
		}
		rows = append(rows, row{discordgo.ActionsRowComponent, components})
	}
	for _, pad := range m.Pads {
		if needed <= maxRows || slices.ContainsFunc(pad.Rows, func(r view.Row) bool { return len(r.Title) == 0 }) {
			for _, buttons := range pad.Wrap(maxRowWidth) {
				add(buttonsOf(m, buttons, mark)...)
			}
			continue
		}
		for _, r := range pad.Rows {
			if menu := menuOf(m, r, mark); menu.Options != nil {
				add(menu)
			}
		}
	}
	return rows
}

func rowsFor(pads []view.Pad) (rows int) {
	for _, pad := range pads {
		rows += len(pad.Wrap(maxRowWidth))
	}
	return rows
}

// fold puts the last pads into one row. If that is too long, More stands for its spare buttons.
func fold(m view.Message, from int) []view.Pad {
	var rest []view.Button
	for _, pad := range m.Pads[from:] {
		rest = append(rest, slices.Concat(pad.Wrap(maxRowWidth)...)...)
	}
	if len(rest) > maxRowWidth {
		rest = append(slices.DeleteFunc(rest, func(b view.Button) bool { return b.Spare }), view.Button{Label: m.Say(labelMore.With()), Action: view.More})
	}
	return append(m.Pads[:from:from], view.PadOf(rest...))
}

func buttonsOf(m view.Message, buttons []view.Button, mark string) []component {
	components := make([]component, len(buttons))
	for i, b := range buttons {
		components[i] = component{Type: discordgo.ButtonComponent, Label: b.Label.String(), Style: styles[b.Look], Disabled: b.Look == view.Inert}
		if b.Link.URL != "" {
			components[i].Style, components[i].URL = discordgo.LinkButton, b.Link.URL
		} else if b.Look != view.Inert {
			components[i].CustomID = mark + m.Data(b)
		}
	}
	return components
}

func menuOf(m view.Message, r view.Row, mark string) component {
	menu := component{Type: discordgo.SelectMenuComponent, Placeholder: r.Title.String()}
	for _, b := range r.Buttons {
		if b.Acts() {
			if r.Entry != nil {
				b.Label = r.Entry(b.Action)
			}
			menu.Options = append(menu.Options, menuOption{b.Label.String(), mark + m.Data(b)})
		}
	}
	return menu
}

func hasMenu(rows []row) bool {
	return len(rows) > 0 && rows[0].Components[0].Type == discordgo.SelectMenuComponent
}
