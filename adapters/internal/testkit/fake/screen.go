package fake

import (
	"bytes"
	"image/png"
	"io"
	"slices"
	"strings"
)

// A Message is one version of something that the bot showed.
type Message struct {
	ID      int64
	Room    Room
	Text    string // with its markup, as a reader sees it who hides embeds
	Buttons []Button
	Edited  bool
	OnlyFor int64 // the user who sees an ephemeral message or a toast
	Pings   []int64
	Accent  int      // the colour of its embed
	Picture bool     // whether it has one
	Alt     string   // the picture's description, on Discord
	Links   []string // of its URL buttons, or the one that the answer to a press opens
	App     string   // the page that a button opens as a Mini App
	Form    string   // the custom ID of a modal, whose title is Text

	chat int64 // the platform's number for Room
}

// A Button is an enabled button, or an option of a menu.
type Button struct {
	Data  string
	Menu  bool
	Label string
	Style string // on Telegram
	Share int    // how many buttons its row has
}

// Action returns what the button does.
func (b Button) Action() string { return b.Data[strings.LastIndex(b.Data, ":")+1:] }

// Button returns the first button for an action.
func (m Message) Button(action string) (Button, bool) {
	i := slices.IndexFunc(m.Buttons, func(b Button) bool { return b.Action() == action })
	if i < 0 {
		return Button{}, false
	}
	return m.Buttons[i], true
}

// IsIn reports whether the message is in a user's private chat.
func (m Message) IsIn(u User) bool { return m.chat == u.ID }

// Offers reports whether the message has a button for an action.
func (m Message) Offers(action string) bool {
	_, ok := m.Button(action)
	return ok
}

type screen struct {
	shown   []Message
	current map[int64]Message
	refused map[Feature]bool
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

// Current returns the newest version of a message, or the zero Message once it is deleted.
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
	b, ok := m.Button(action)
	if !ok {
		s.t.Fatalf("no button for %q on %+v", action, m)
	}
	return b
}

// A Feature is something that a platform may refuse.
type Feature int

// The features.
const (
	Pictures Feature = iota
	Styles           // embeds on Discord, and the colours of buttons on Telegram
	Deletions
	Links // buttons that open a page
)

// Refuse makes the platform refuse every call that uses a feature, without warning.
func (s *server) Refuse(f Feature) {
	s.mu.Lock()
	defer s.unlock()
	s.refused[f] = true
}

// checkPicture applies the limits of a Telegram photo, which are the stricter ones.
func (s *server) checkPicture(file io.Reader) {
	data, _ := io.ReadAll(file) // what is cut short is no PNG
	s.within("bytes of a picture", len(data), 1, 10<<20)
	img, err := png.Decode(bytes.NewReader(data))
	if err != nil {
		s.t.Errorf("bad picture: %v", err)
		return
	}
	size := img.Bounds().Size()
	s.within("width and height of a picture", size.X+size.Y, 2, 10_000)
	s.within("long side of a picture", max(size.X, size.Y), 1, 20*min(size.X, size.Y))
}

// within fails the test if a size is beyond a platform's limits.
func (s *server) within(what string, size, least, most int) {
	if size < least || size > most {
		s.t.Errorf("%s: %d is outside %d to %d", what, size, least, most)
	}
}

// InChatOf reports whether the message is in a user's private chat.
func (m Message) InChatOf(u User) bool { return m.chat == u.ID }
