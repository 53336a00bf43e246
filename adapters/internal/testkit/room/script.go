package room

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"lolbot/adapters/internal/core"
	"lolbot/adapters/internal/testkit/bottest"
	"lolbot/adapters/internal/view"
	"lolbot/game/match"
)

// After performs the inputs of a transcript, and returns what the last one showed.
func (r *Room) After(inputs ...string) (shown string) {
	for _, input := range inputs {
		mark := len(r.Shown)
		response := r.Perform(input)
		shown = strings.Join(r.Describe(response, r.Shown[mark:], false), "\n")
	}
	return shown
}

// Settled performs inputs, with the courier's rounds after each, and returns what the last one led to in every place.
func (r *Room) Settled(inputs ...string) (shown string) {
	for _, input := range inputs {
		mark := len(r.Shown)
		response := r.Perform(input)
		r.KeepUp()
		shown = strings.Join(r.Describe(response, r.Shown[mark:], false), "\n")
	}
	return shown
}

// Transcripts replays testdata/*.txt. A line that starts with # is a
// comment, the bot's answers are indented, and these are the input:
//
//	> in KIND PLACE        go to a discord, group, private or inline chat
//	> Ann: TEXT            type; " @Bob" mentions Bob, and CODE is the newest code
//	> Ann replies #1 TEXT  type in reply to a message
//	> Ann presses ACTION   press the newest button that has had this action
//	> Ann reacts ACTION    send her first reaction in the newest match, from its page
//	> Ann posts QUERY      post the first offer for an inline query
//	> Ann comes, Ann goes  join or leave this community, as Bot can too
//	> wait DURATION        let time pass, and games expire
func Transcripts(t *testing.T) {
	bottest.Transcripts(t, func(t *testing.T, transcript string) string {
		r := New(t, "group")
		var out strings.Builder
		for line := range strings.Lines(transcript) {
			if strings.HasPrefix(line, "#") {
				out.WriteString(line)
			}
			if input, ok := strings.CutPrefix(line, "> "); ok {
				mark := len(r.Shown)
				response := r.Perform(strings.TrimSpace(input))
				r.KeepUp()
				out.WriteString(line + indent(r.Describe(response, r.Shown[mark:], strings.Contains(input, " presses "))) + "\n")
			}
		}
		return strings.TrimRight(out.String(), "\n") + "\n"
	})
}

// Perform does one input of a transcript.
func (r *Room) Perform(input string) view.Response {
	first, rest, _ := strings.Cut(input, " ")
	verb, object, _ := strings.Cut(rest, " ")
	switch {
	case strings.HasSuffix(first, ":"):
		return r.Say(strings.TrimSuffix(first, ":"), strings.ReplaceAll(rest, "CODE", r.Code()))
	case verb == "replies":
		message, typed, _ := strings.Cut(object, " ")
		request := r.Typing(first, typed)
		request.RepliesTo = match.MessageID(message)
		return r.Handle(request)
	case verb == "reacts":
		request := r.Request(first)
		request.Traits, request.Data = view.Traits{Pages: true}, "5r:"+r.MatchID()+":0:"+object
		return r.Handle(request)
	case verb == "presses":
		return r.Press(first, object)
	case verb == "posts":
		r.Deliver(view.Reply{Message: r.Bot.Offers(r.T.Context(), core.Request{Text: object})[0].Message, Place: r.Place.ID})
	case verb == "comes" || verb == "goes":
		r.comeOrGo(first, verb == "comes")
	case first == "in":
		r.Enter(verb, object)
	case first == "wait":
		r.Wait(rest)
	default:
		r.T.Fatalf("cannot read %q", input)
	}
	return view.Response{}
}

var joinCommand = regexp.MustCompile(`/join ([A-Z0-9]{8,})`)

// Code returns the newest code that was shown.
func (r *Room) Code() string {
	for _, d := range slices.Backward(r.Shown) {
		if found := joinCommand.FindStringSubmatch(d.Text.String()); found != nil {
			return found[1]
		}
	}
	return ""
}

// Wait lets time pass, and delivers what falls due.
func (r *Room) Wait(duration string) {
	d, err := time.ParseDuration(duration)
	if err != nil {
		r.T.Fatal(err)
	}
	r.Now = r.Now.Add(d)
	r.KeepUp()
}

// Round returns what one round of the courier finds due on each platform.
func (r *Room) Round() (due []view.Reply) {
	for _, platform := range Platforms {
		replies, err := r.Bot.Courier().Round(r.T.Context(), platform)
		if err != nil {
			r.T.Fatal(err)
		}
		for _, reply := range replies {
			if (match.Place{ID: reply.Place}).Platform() != platform {
				r.T.Errorf("the round of %s wrote to %s", platform, reply.Place)
			}
		}
		due = append(due, replies...)
	}
	return due
}

// KeepUp delivers until nothing is due.
func (r *Room) KeepUp() {
	for due := r.Round(); due != nil; due = r.Round() {
		r.Deliver(due...)
	}
}

// Describe words a response as a transcript does.
func (r *Room) Describe(response view.Response, deliveries []Delivery, pressed bool) (lines []string) {
	if f := response.Form; f != nil {
		lines = append(lines, "(form) "+f.Label.String()+": "+f.Hint.String())
	} else if response.Notice != nil {
		lines = append(lines, "(notice) "+response.Notice.String())
	} else if response.Toast != nil && pressed && traits[r.Kind].PopUps {
		lines = append(lines, "(toast) "+response.Toast.String())
	}
	for _, d := range deliveries {
		heading := "message " + string(d.ID)
		if d.Over != "" {
			heading = "edit of " + string(d.ID)
		}
		if d.Delete {
			lines = append(lines, "(deletion of "+string(d.ID)+")")
			continue
		}
		if d.Place != r.Place.ID {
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
