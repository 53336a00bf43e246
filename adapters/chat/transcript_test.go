package chat_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"lolbot/adapters/chat"
	"lolbot/adapters/internal/testkit/bottest"
)

// TestTranscripts replays testdata/*.txt. A line that starts with # is a
// comment, the bot's answers are indented, and these are the input:
//
//	> in KIND PLACE        go to a discord, group, private or inline chat
//	> Ann: TEXT            type; " @Bob" mentions Bob
//	> Ann presses ACTION   press the newest button that has had this action
//	> Ann posts QUERY      post the first offer for an inline query
//	> wait DURATION        let time pass, and games expire
func TestTranscripts(t *testing.T) {
	bottest.Transcripts(t, func(t *testing.T, transcript string) string {
		r := newRoom(t, "group")
		var out strings.Builder
		for line := range strings.Lines(transcript) {
			if strings.HasPrefix(line, "#") {
				out.WriteString(line)
			}
			if input, ok := strings.CutPrefix(line, "> "); ok {
				mark := len(r.shown)
				response := r.perform(strings.TrimSpace(input))
				r.keepUp()
				out.WriteString(line + indent(r.describe(response, r.shown[mark:], strings.Contains(input, " presses "))) + "\n")
			}
		}
		return strings.TrimRight(out.String(), "\n") + "\n"
	})
}

func (r *room) perform(input string) chat.Response {
	first, rest, _ := strings.Cut(input, " ")
	verb, object, _ := strings.Cut(rest, " ")
	switch {
	case strings.HasSuffix(first, ":"):
		return r.say(strings.TrimSuffix(first, ":"), rest)
	case verb == "presses":
		return r.press(first, object)
	case verb == "posts":
		r.deliver(chat.Reply{Message: r.bot.Offers(object)[0].Message, Place: r.place.ID})
	case first == "in":
		r.enter(verb, object)
	case first == "wait":
		r.wait(rest)
	default:
		r.t.Fatalf("cannot read %q", input)
	}
	return chat.Response{}
}

func (r *room) wait(duration string) {
	d, err := time.ParseDuration(duration)
	if err != nil {
		r.t.Fatal(err)
	}
	r.now = r.now.Add(d)
	r.keepUp()
}

// round returns what one round of the upkeep finds due.
func (r *room) round() []chat.Reply {
	due, err := r.bot.Upkeep("test").Round(r.t.Context())
	if err != nil {
		r.t.Fatal(err)
	}
	return due
}

func (r *room) keepUp() {
	for due := r.round(); due != nil; due = r.round() {
		r.deliver(due...)
	}
}

func (r *room) describe(response chat.Response, deliveries []delivery, pressed bool) (lines []string) {
	if f := response.Form; f != nil {
		lines = append(lines, "(form) "+f.Label+": "+f.Hint)
	} else if response.Notice != nil {
		lines = append(lines, "(notice) "+response.Notice.String())
	} else if response.Toast != nil && pressed && traits[r.kind].Toasts {
		lines = append(lines, "(toast) "+response.Toast.String())
	}
	for _, d := range deliveries {
		heading := "message " + string(d.id)
		if d.Over != "" {
			heading = "edit of " + string(d.id)
		}
		if d.Delete {
			lines = append(lines, "(deletion of "+string(d.id)+")")
			continue
		}
		if d.Private {
			heading += ", private"
		}
		if pings := d.Text.Pings(); pings != nil {
			heading += ", pings " + pings.String()
		}
		lines = append(lines, "("+heading+")", d.Text.String())
		if d.Image.Picture != nil {
			lines = append(lines, "(image) "+d.Image.Description.String())
		}
		for _, pad := range d.Pads {
			for _, row := range pad.Rows {
				var labels []string
				for _, b := range row.Buttons {
					labels = append(labels, fmt.Sprintf("<%s>", b.Label))
				}
				lines = append(lines, strings.Join(labels, " "))
			}
		}
	}
	return lines
}

func indent(parts []string) string {
	var out strings.Builder
	for line := range strings.Lines(strings.Join(parts, "\n")) {
		out.WriteString(strings.TrimRight("    "+line, " \n") + "\n")
	}
	return out.String()
}
