package room

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"lolbot/adapters/internal/core"
	"lolbot/adapters/internal/locale"
	"lolbot/adapters/internal/text"
	"lolbot/adapters/internal/view"
	"lolbot/game/match"
)

var lolMove = regexp.MustCompile(`^(\d+)([LO])$`)

// Pressing finds the newest button with an action, even if its message has changed since.
// It looks in this place first. Where a LOL move takes two presses, it makes the first.
func (r *Room) Pressing(who, action string) core.Request {
	r.T.Helper()
	here := slices.DeleteFunc(slices.Clone(r.Shown), func(d Delivery) bool { return d.Place != r.Place.ID })
	for _, d := range slices.Backward(slices.Concat(r.Shown, here)) {
		for _, b := range d.Buttons() {
			if move := lolMove.FindStringSubmatch(action); move != nil && string(b.Action) == "+"+move[1] && slices.Contains(ActionsOf(d.Message), move[2]) {
				r.Handle(r.PressOf(who, d, b))
				return r.PressOf(who, d, view.Button{Action: view.Action(move[2])})
			}
			if _, plain := b.Split(); string(b.Action) == action || string(plain) == action {
				return r.PressOf(who, d, b)
			}
		}
	}
	r.T.Fatalf("no button has had the action %q", action)
	return core.Request{}
}

// PressOf returns the request of a press on one version of a message.
func (r *Room) PressOf(who string, d Delivery, b view.Button) core.Request {
	request := r.Request(who)
	request.Data, request.Pressed = d.Data(b), d.ID
	request.Traits.PrivateMessage = r.Kind == "discord" && slices.ContainsFunc(r.Shown, func(v Delivery) bool { return v.ID == d.ID && v.Private })
	return request
}

// Board returns the text of the newest board that was delivered.
func (r *Room) Board() string {
	for _, d := range slices.Backward(r.Shown) {
		if d.Match() != 0 {
			return d.Text.String()
		}
	}
	return ""
}

// PressingLabel finds a button of the newest message.
func (r *Room) PressingLabel(who, label string) core.Request {
	r.T.Helper()
	d, request := r.Shown[len(r.Shown)-1], r.Request(who)
	for _, b := range d.Buttons() {
		if strings.Contains(b.Label.String(), label) {
			request.Data, request.Pressed = d.Data(b), d.ID
			return request
		}
	}
	r.T.Fatalf("no button says %q", label)
	return request
}

// PressLabel presses the newest button with a label.
func (r *Room) PressLabel(who, label string) string {
	r.T.Helper()
	for i := len(r.Shown) - 1; i >= 0; i-- {
		for _, b := range r.Shown[i].Buttons() {
			if b.Label.String() == label {
				return r.After(who + " presses " + string(b.Action))
			}
		}
	}
	r.T.Fatalf("no button has had the label %q", label)
	return ""
}

// BoardIn returns the text of the newest board in a place.
func (r *Room) BoardIn(place match.PlaceID) string {
	for _, d := range slices.Backward(r.Shown) {
		if d.Match() != 0 && d.Place == place {
			return d.Text.String()
		}
	}
	return ""
}

// Showing returns what a message shows now.
func (r *Room) Showing(id match.MessageID) view.Reply {
	for _, d := range slices.Backward(r.Shown) {
		if d.ID == id {
			return d.Reply
		}
	}
	return view.Reply{}
}

// ActionsOf returns what a message's buttons do.
func ActionsOf(m view.Message) (actions []string) {
	for _, b := range m.Buttons() {
		actions = append(actions, string(b.Action))
	}
	return actions
}

// Expect fails unless all the words were shown.
func Expect(t testing.TB, shown string, wanted ...string) {
	t.Helper()
	for _, words := range wanted {
		if !strings.Contains(shown, words) {
			t.Errorf("%q is not in\n%s", words, shown)
		}
	}
}

// ExpectNone fails if any of the words were shown.
func ExpectNone(t testing.TB, shown string, unwanted ...string) {
	t.Helper()
	for _, words := range unwanted {
		if strings.Contains(shown, words) {
			t.Errorf("%q is in\n%s", words, shown)
		}
	}
}

// MatchID returns the field that names the newest match in the data of its buttons.
func (r *Room) MatchID() string {
	return strings.Split(r.Pressing("Ann", "resign").Data, ":")[1]
}

// ResignIn returns the Resign button in a language, by which a board's language is told.
func ResignIn(tag string) string { return "<" + locale.Find(tag).Plain("Resign") + ">" }

// PhraseIn translates a phrase.
func PhraseIn(tag string, p text.Phrase) string {
	return locale.Find(tag).Say(p.With()).String()
}
