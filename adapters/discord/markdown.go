package discord

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf16"

	"lolbot/adapters/internal/text"
)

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

// fit writes as much of a text as has room, cut between spans so that no markup is left open.
func fit(t text.Text, room int) (written string, rest text.Text) {
	for n, cut := len(t), ""; ; n, cut = n-1, "…" {
		if written = markdown(t[:n]) + cut; len(written) <= room || len(utf16.Encode([]rune(written))) <= room {
			return written, t[n:]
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
		case text.Diagram:
		case text.Link:
			write("<", span.Text, ">") // with no preview
		case text.Time:
			write("<t:", strconv.FormatInt(span.Unix, 10), ":R>")
		case text.Place:
			write("<#", snowflake(span.Place), ">")
		default:
			write(escaper.Replace(span.Text))
		}
	}
	return out.String()
}
