package fake

import (
	"slices"
	"strings"
)

// A Message is one version of something that the bot showed.
type Message struct {
	ID      int64
	Room    Room
	Text    string // with its markup
	Buttons []Button
	Edited  bool
	OnlyFor int64 // the user who sees an ephemeral message or a toast
	Pings   []int64

	chat int64 // the platform's number for Room
}

// A Button is an enabled button, or an option of a menu.
type Button struct {
	Data string
	Menu bool
}

// Action returns what the button does.
func (b Button) Action() string { return b.Data[strings.LastIndex(b.Data, ":")+1:] }

func (m Message) button(action string) (Button, bool) {
	i := slices.IndexFunc(m.Buttons, func(b Button) bool { return b.Action() == action })
	if i < 0 {
		return Button{}, false
	}
	return m.Buttons[i], true
}

// Offers reports whether the message has a button for an action.
func (m Message) Offers(action string) bool {
	_, ok := m.button(action)
	return ok
}

type screen struct {
	shown   []Message
	current map[int64]Message
}

// show needs the lock.
func (s *server) show(m Message) Message {
	if m.Edited = m.ID != 0; !m.Edited {
		m.ID = s.newID()
	}
	s.shown, s.current[m.ID] = append(s.shown, m), m
	return m
}

// Shown returns every version of every message, oldest first.
func (s *server) Shown() []Message {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.Clip(s.shown)
}

// Await returns the first message that want accepts, skipping the first mark of [Platform.Shown].
func (s *server) Await(mark int, want func(Message) bool) Message {
	s.t.Helper()
	s.expect("a message", func() bool {
		for mark < len(s.shown) && !want(s.shown[mark]) {
			mark++
		}
		return mark < len(s.shown)
	})
	return s.Shown()[mark]
}

// Current returns the newest version of a message.
func (s *server) Current(m Message) Message {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.current[m.ID]
}

// Delete removes a message, as a moderator would.
func (s *server) Delete(m Message) {
	s.mu.Lock()
	defer s.unlock()
	delete(s.current, m.ID)
}

func (s *server) mustFind(m Message, action string) Button {
	s.t.Helper()
	b, ok := m.button(action)
	if !ok {
		s.t.Fatalf("no button for %q on %+v", action, m)
	}
	return b
}

// within fails the test if a size is beyond a platform's limits.
func (s *server) within(what string, size, least, most int) {
	if size < least || size > most {
		s.t.Errorf("%s: %d is outside %d to %d", what, size, least, most)
	}
}
