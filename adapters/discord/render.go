package discord

import (
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf16"

	"github.com/bwmarrin/discordgo"

	"lolbot/adapters/chat"
	"lolbot/adapters/internal/text"
)

const (
	maxRows, maxRowWidth = 5, 5
	maxContent           = 2000 // UTF-16 units
)

// A payload is a whole message, for any route that posts or edits one.
type payload struct {
	Content    string                           `json:"content"`
	Components []row                            `json:"components"` // empty removes them, but null may not
	Mentions   discordgo.MessageAllowedMentions `json:"allowed_mentions"`
	Flags      discordgo.MessageFlags           `json:"flags,omitempty"`
}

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

func payloadOf(r chat.Reply) payload {
	p := payload{Content: fit(r.Text, maxContent), Components: layOut(r.Message)}
	p.Mentions.Parse = []discordgo.AllowedMentionType{}
	for _, ping := range r.Text.Pings() {
		p.Mentions.Users = append(p.Mentions.Users, snowflake(ping.User))
	}
	if r.Private && r.Over == "" {
		p.Flags = discordgo.MessageFlagsEphemeral
	}
	return p
}

var escaper = strings.NewReplacer(`\`, `\\`, "*", `\*`, "_", `\_`, "~", `\~`, "`", "\\`", "|", `\|`, "<", `\<`, "[", `\[`)

// escapeName also keeps a name from becoming a link, a heading, a list or an emoji.
func escapeName(name string) string {
	var out strings.Builder
	for _, r := range name {
		if r < unicode.MaxASCII && (unicode.IsPunct(r) || unicode.IsSymbol(r)) {
			out.WriteByte('\\')
		}
		out.WriteRune(r)
	}
	return out.String()
}

// fit returns as much of a text as has room, cut between spans so that no markup is left open.
func fit(t text.Text, room int) string {
	for cut := ""; ; t, cut = t[:len(t)-1], "…" {
		if written := markdown(t) + cut; len(written) <= room || len(utf16.Encode([]rune(written))) <= room {
			return written
		}
	}
}

func markdown(t text.Text) string {
	var out strings.Builder
	write := func(parts ...string) {
		for _, part := range parts {
			out.WriteString(part)
		}
	}
	for _, span := range t {
		switch span.Style {
		case text.Bold:
			write("**", escaper.Replace(span.Text), "**")
		case text.Code, text.Command:
			write("`", span.Text, "`")
		case text.Block:
			write("```\n", span.Text, "\n```")
		case text.Name, text.Ping:
			// A mention that pings nobody shows as "unknown user" to those who have not met that person.
			if (span.Style == text.Ping || span.Text == text.Nameless) && strings.HasPrefix(string(span.User), prefix) {
				write("<@", snowflake(span.User), ">")
			} else {
				write(escapeName(span.Text))
			}
		case text.Place:
			write("<#", snowflake(span.Place), ">")
		default:
			write(escaper.Replace(span.Text))
		}
	}
	return out.String()
}

var styles = [...]discordgo.ButtonStyle{
	chat.Usual: discordgo.SecondaryButton, chat.Primary: discordgo.PrimaryButton,
	chat.Danger: discordgo.DangerButton, chat.Inert: discordgo.SecondaryButton,
}

// layOut returns a message's buttons. If they need too many rows, those with a
// title become menus.
func layOut(m chat.Message) []row {
	needed := 0
	for _, pad := range m.Pads {
		needed += len(pad.Wrap(maxRowWidth))
	}
	rows := []row{}
	add := func(components ...component) {
		for i := range components {
			if c := &components[i]; c.CustomID == "" { // even an unused ID must be unique
				c.CustomID = "slot-" + strconv.Itoa(len(rows)*maxRowWidth+i)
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
		if b.Look != chat.Inert {
			menu.Options = append(menu.Options, menuOption{b.Label, m.Data(b)})
		}
	}
	return menu
}
