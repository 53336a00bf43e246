package telegram

import (
	"cmp"
	"html"
	"strings"
	"unicode"
	"unicode/utf16"

	"lolbot/adapters/internal/text"
	"lolbot/game/match"
)

const maxToast = 200 // UTF-16 units

// A style writes text for one chat.
type style struct {
	// suffix is "@ThisBot" in a group, where privacy mode may keep a bare
	// command from arriving.
	suffix string
	say    func(text.Text) text.Text // translates
}

func (a *Adapter) styleFor(place match.PlaceID, say func(text.Text) text.Text) style {
	if c, _ := split(place); c > 0 {
		return style{say: say}
	}
	return style{"@" + a.me.Load().UserName, say}
}

// plain returns the words of a span.
func (s style) plain(span text.Span) string {
	switch span.Style {
	case text.Command:
		name, rest, _ := strings.Cut(span.Text, " ")
		return strings.TrimSpace(name + s.suffix + " " + rest)
	case text.Diagram:
		return ""
	case text.Place:
		return s.say(nameOf(destinationOf(span.Place))).String()
	default:
		return span.Text
	}
}

func nameOf(place destination) text.Text {
	switch {
	case place.topic != "":
		return sayTopic.With(text.Of(place.topic))
	case place.post != "":
		return sayComments.With(text.Of(place.post))
	case place.direct != "":
		return sayDirect.With()
	}
	return sayGeneral.With()
}

func (s style) html(t text.Text) string {
	var out strings.Builder
	for _, span := range t {
		open, end := tags(span)
		out.WriteString(open)
		out.WriteString(html.EscapeString(s.plain(span)))
		out.WriteString(end)
	}
	return out.String()
}

func tags(span text.Span) (open, end string) {
	switch {
	case span.Style == text.Bold:
		return "<b>", "</b>"
	case span.Style == text.Block:
		return "<pre>", "</pre>"
	case span.Style == text.Ping && span.User != "":
		return `<a href="tg://user?id=` + strings.TrimPrefix(string(span.User), prefix) + `">`, "</a>"
	case span.Style == text.Place && strings.HasPrefix(string(span.Place), supergroupPrefix):
		// Telegram shows nobody a topic's number, and tells a bot no topic's name.
		to := destinationOf(span.Place)
		if to.direct != "" {
			return "", ""
		}
		group, _, _ := strings.Cut(strings.TrimPrefix(string(span.Place), supergroupPrefix), ":")
		return `<a href="https://t.me/c/` + group + "/" + cmp.Or(to.topic, to.post, "1") + `">`, "</a>"
	case span.Style == text.Code,
		// Tapping a bare command would send it without its other words.
		span.Style == text.Command && strings.Contains(span.Text, " "),
		// Outside code, Telegram makes links of URLs, @names and more.
		span.Style == text.Name && strings.ContainsFunc(span.Text, func(r rune) bool { return !unicode.IsLetter(r) && r != ' ' }):
		return "<code>", "</code>"
	}
	return "", ""
}

// toast returns text with no markup, cut to fit.
func (s style) toast(t text.Text) string {
	var out strings.Builder
	for _, span := range t {
		out.WriteString(s.plain(span))
	}
	return text.Shorten(out.String(), maxToast, units)
}

// units returns the length of s as Telegram counts it.
func units(s string) int { return len(utf16.Encode([]rune(s))) }
