package discord

import (
	"slices"
	"strconv"
	"strings"

	"github.com/bwmarrin/discordgo"

	"lolbot/adapters/chat"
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
		CustomID    string                  `json:"custom_id"`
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
	chat.Usual: discordgo.SecondaryButton, chat.Primary: discordgo.PrimaryButton,
	chat.Danger: discordgo.DangerButton, chat.Inert: discordgo.SecondaryButton, chat.Success: discordgo.SuccessButton,
}

// layOut returns a message's buttons. If they need too many rows, those with a
// title become menus.
func layOut(m chat.Message, pictured bool) []row {
	m.Pads = slices.DeleteFunc(slices.Clone(m.Pads), func(p chat.Pad) bool { return p.Pictured && (pictured || len(p.Wrap(maxRowWidth)) > maxRows-2) })
	needed := 0
	for _, pad := range m.Pads {
		needed += len(pad.Wrap(maxRowWidth))
	}
	rows := []row{}
	add := func(components ...component) {
		for i := range components {
			// Every ID must be unique, even one that does nothing.
			if c, n := &components[i], len(rows)*maxRowWidth+i; c.CustomID == "" {
				c.CustomID = "slot-" + strconv.Itoa(n)
			} else if strings.HasSuffix(c.CustomID, string(chat.Taken)) {
				c.CustomID += "-" + strconv.Itoa(n)
			}
		}
		rows = append(rows, row{discordgo.ActionsRowComponent, components})
	}
	for _, pad := range m.Pads {
		if needed <= maxRows || slices.ContainsFunc(pad.Rows, func(r chat.Row) bool { return r.Title == "" }) {
			for _, buttons := range pad.Wrap(maxRowWidth) {
				add(buttonsOf(m, buttons)...)
			}
			continue
		}
		for _, r := range pad.Rows {
			if menu := menuOf(m, r); menu.Options != nil {
				add(menu)
			}
		}
	}
	return rows
}

func buttonsOf(m chat.Message, buttons []chat.Button) []component {
	components := make([]component, len(buttons))
	for i, b := range buttons {
		components[i] = component{Type: discordgo.ButtonComponent, Label: b.Label, Style: styles[b.Look], Disabled: b.Look == chat.Inert}
		if b.Look != chat.Inert {
			components[i].CustomID = m.Data(b)
		}
	}
	return components
}

func menuOf(m chat.Message, r chat.Row) component {
	menu := component{Type: discordgo.SelectMenuComponent, Placeholder: r.Title}
	for _, b := range r.Buttons {
		if b.Acts() {
			if r.Entry != nil {
				b.Label = r.Entry(b)
			}
			menu.Options = append(menu.Options, menuOption{b.Label, m.Data(b)})
		}
	}
	return menu
}

func hasMenu(rows []row) bool {
	return len(rows) > 0 && rows[0].Components[0].Type == discordgo.SelectMenuComponent
}
