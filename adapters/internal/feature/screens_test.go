package feature_test

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"lolbot/adapters/internal/core"
	"lolbot/adapters/internal/locale"
	"lolbot/adapters/internal/testkit/bottest"
	"lolbot/adapters/internal/testkit/room"
	"lolbot/adapters/internal/view"
)

// A screen is a message, with the labels that were pressed on the way to it from the menu.
type screen struct {
	room.Delivery
	path []string
}

// varies matches what differs between two showings of one screen: all after its heading, and any number.
var varies = regexp.MustCompile(`(?s)\n.*| · .*|\d`)

// nameOf tells screens apart by their heading, and by the format and action of their first button.
func nameOf(m view.Message) string {
	name := m.Text.String()
	if buttons := m.Buttons(); buttons != nil {
		data := strings.Split(m.Data(buttons[0]), ":")
		name = data[0] + " " + data[len(data)-1] + " " + name
	}
	return varies.ReplaceAllString(name, "")
}

// decides matches the actions that play a game or change a setting, in place of leading somewhere.
var decides = regexp.MustCompile(`^(yes|no|join|start|leave|cancel|decline|resign|rematch|retry|auto|answer|share|allow|hour-\d+|[a-z]{2}(-[A-Z]{2})?)$`)

// regular returns a room in which Ann has lost a game, has won one and is playing one.
func regular(t *testing.T, kind string, changes ...func(*room.Config)) *room.Room {
	r := room.New(t, "group", changes...)
	r.Win("Ann", "Bob")
	if r.Enter(kind, "hall"); kind == "private" {
		r.Enter(kind, "test:ann")
	}
	r.Settled("Ann: /lol 6 hard", "Ann presses 1L", "Ann presses 2O", "Ann: /ttt easy")
	return r
}

// explore presses every button that leads somewhere, on every screen, nearest the menu first.
func explore(r *room.Room) (screens []screen) {
	seen := map[string]bool{}
	visit := func(request core.Request, path []string) {
		mark := len(r.Shown)
		r.Handle(request)
		for _, d := range r.Shown[mark:] {
			answers := !d.Delete && (d.Over == "" || d.Over == request.Pressed)
			if name := nameOf(d.Message); answers && !seen[name] {
				seen[name], screens = true, append(screens, screen{d, path})
			}
		}
	}
	visit(r.Typing("Ann", "/help"), nil)
	for i := 0; i < len(screens); i++ {
		from := screens[i]
		if from.Place != r.Place.ID {
			continue // the private chat has a walk of its own
		}
		for _, pad := range from.Pads {
			for _, b := range (view.Message{Pads: []view.Pad{pad}}).Buttons() {
				if _, action := b.Split(); pad.Typed == "" && b.Acts() && !decides.MatchString(string(action)) {
					from.ID = r.Show(view.Reply{Message: from.Message, Place: from.Place, Private: from.Private}) // a copy, which no earlier press has changed
					visit(r.PressOf("Ann", from.Delivery, b), append(slices.Clip(from.path), b.Label.String()))
				}
			}
		}
	}
	return screens
}

func TestEveryScreenIsNearTheMenuAndLeadsOn(t *testing.T) {
	for _, kind := range []string{"private", "group", "discord"} {
		t.Run(kind, func(t *testing.T) {
			r := regular(t, kind)
			screens := explore(r)
			for _, s := range screens {
				if len(s.path) > 3 {
					t.Errorf("%q is too far for\n%s", s.path, s.Text)
				}
				if !slices.ContainsFunc(s.Buttons(), view.Button.Acts) {
					t.Errorf("%q leads nowhere from\n%s", s.path, s.Text)
				}
			}
			for _, c := range r.Bot.Commands() {
				for _, reply := range r.Say("Ann", "/"+c.Name).Replies {
					isIt := func(s screen) bool { return nameOf(s.Message) == nameOf(reply.Message) }
					if !reply.Delete && !slices.ContainsFunc(screens, isIt) && (!c.Communal || kind != "private") {
						t.Errorf("no button leads to /%s:\n%s", c.Name, reply.Text)
					}
				}
			}
		})
	}
}

func TestEveryMessageInAScriptLeadsOn(t *testing.T) {
	for _, inputs := range scripts(t) {
		r := room.New(t, "group")
		r.Settled(inputs...)
		for _, d := range r.Shown {
			if isPing := d.Text.Pings() != nil; !d.Delete && !isPing && !slices.ContainsFunc(d.Buttons(), view.Button.Acts) {
				t.Errorf("nothing follows\n%s", d.Text)
			}
		}
	}
}

func TestNoLabelIsTooWideForItsRowOnAPhone(t *testing.T) {
	const mostInRow = 8
	for _, l := range locale.All {
		t.Run(string(l.Tag), func(t *testing.T) {
			t.Parallel()
			r := regular(t, "group", bottest.WithWeb, func(c *room.Config) { c.Language = string(l.Tag) })
			explore(r)
			r.Settled(tour...)
			r.Settled("Ann: /preferences", "Ann presses words-off", "Ann: /ttt", "Ann presses options", "Ann presses more", "Ann: /lol 100", "Ann presses page-7", "Ann presses +100")
			r.Settled(room.InHall, "Bob: /mastermind @Cat", "Cat presses join", "Cat: /ttt @Bob", "Bob presses join")
			faults := map[string]bool{}
			for _, d := range r.Shown {
				for _, pad := range d.Pads {
					for _, row := range pad.Without(view.Fill).Fit(mostInRow) {
						resigns := slices.ContainsFunc(row, func(b view.Button) bool { return b.Action == "resign" })
						if view.Cuts(row) || resigns && len(row) < 3 { // a wider Resign is pressed by mistake
							faults[strings.Join(r.Describe(view.Response{}, []room.Delivery{{Reply: view.Reply{Message: view.Message{Pads: []view.Pad{pad}}}}}, false)[2:], " ")] = true
						}
					}
				}
			}
			for labels := range faults {
				t.Errorf("shorten one of %s", labels)
			}
		})
	}
}
