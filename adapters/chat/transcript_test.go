package chat_test

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"lolbot/adapters/chat"
	"lolbot/adapters/internal/testkit/bottest"
	"lolbot/game/match"
)

// TestTranscripts replays testdata/*.txt. A line that starts with # is a
// comment, the bot's answers are indented, and these are the input:
//
//	> in KIND PLACE        go to a discord, group, private or inline chat
//	> Ann: TEXT            type; " @Bob" mentions Bob, and CODE is the newest code
//	> Ann replies #1 TEXT  type in reply to a message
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
		return r.say(strings.TrimSuffix(first, ":"), strings.ReplaceAll(rest, "CODE", r.code()))
	case verb == "replies":
		message, typed, _ := strings.Cut(object, " ")
		request := r.typing(first, typed)
		request.RepliesTo = match.MessageID(message)
		return r.handle(request)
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

var joinCommand = regexp.MustCompile(`/join ([A-Z0-9]{8,})`)

// code returns the newest code that was shown.
func (r *room) code() string {
	for _, d := range slices.Backward(r.shown) {
		if found := joinCommand.FindStringSubmatch(d.Text.String()); found != nil {
			return found[1]
		}
	}
	return ""
}

func (r *room) wait(duration string) {
	d, err := time.ParseDuration(duration)
	if err != nil {
		r.t.Fatal(err)
	}
	r.now = r.now.Add(d)
	r.keepUp()
}

// round returns what one round of each platform's upkeep finds due.
func (r *room) round() (due []chat.Reply) {
	for _, platform := range []match.Platform{"test", "far"} {
		replies, err := r.bot.Upkeep(platform).Round(r.t.Context())
		if err != nil {
			r.t.Fatal(err)
		}
		for _, reply := range replies {
			if (match.Place{ID: reply.Place}).Platform() != platform {
				r.t.Errorf("the upkeep of %s wrote to %s", platform, reply.Place)
			}
		}
		due = append(due, replies...)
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
		if d.Place != r.place.ID {
			heading += " in " + string(d.Place)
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
