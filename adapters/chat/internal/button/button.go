// Package button writes and reads the data that buttons carry, which is
// "format:field:…:action" in at most 64 bytes. Buttons outlive releases: add
// formats and actions, but never change one.
package button

import (
	"hash/fnv"
	"strconv"
	"strings"

	"lolbot/game"
	"lolbot/game/match"
	"lolbot/game/record"
)

// A Subject is the part of the data that comes before the action. It is a
// pointer to one of this package's formats.
type Subject interface {
	// layout returns the format's name, and its fields in their order.
	layout() (format string, fields []field)
}

// The formats.
type (
	// Board is on the board of one version of a match.
	Board struct {
		Match   match.ID
		Version int
	}
	// Card is on a game that is being set up.
	Card struct {
		Plan
		Changes int // made to the card so far
	}
	// Replace is on the question whether to give up a match for a new one.
	Replace struct {
		Plan
		Running match.ID
	}
	// Seat is on an invitation that has no match yet.
	Seat struct {
		Kind  game.Kind
		Setup game.Setup
	}
	// SpokenSeat is a Seat that keeps the language of whoever posted it.
	SpokenSeat struct {
		Seat
		Language match.Language
	}
	// Menu is on the list of games.
	Menu struct{}
	// Help is on a game's rules.
	Help struct{ Kind game.Kind }
	// Puzzle is on a day's puzzle.
	Puzzle struct{ Day record.Day }
	// Settings is on a community's settings.
	Settings struct{}
	// Forget is on the question whether to erase someone's data.
	Forget struct{ Owner Owner }
	// Preferences is on someone's own preferences.
	Preferences struct{ Owner Owner }
	// DailyCode is on the way to a day's code.
	DailyCode struct{ Day record.Day }
	// History is on a page of someone's finished matches, whose last is Below.
	History struct {
		Owner Owner
		Below match.ID
	}
	// Replay is on one step of a finished match.
	Replay struct {
		Match match.ID
		Step  int
	}
	// Practice is on the puzzle that someone got after so many others.
	Practice struct {
		Owner Owner
		Done  int
	}
	// Tournament is on a tournament's message, or on a question to Asked about it.
	Tournament struct {
		ID    record.TournamentID
		Asked Owner
	}
	// Top is on the way to a leaderboard: of one game or all, of a period, or of a season that has ended.
	Top struct {
		Kind     game.Kind
		Period   string
		Season   int
		Language match.Language // of whoever asked for it first
	}
	// Language is on the list of languages: someone's own, or with no owner a community's.
	Language struct{ Owner Owner }
	// Listed is one entry of a list of matches.
	Listed struct{ Match match.ID }
	// Resign is on the question whether to resign.
	Resign struct {
		Match match.ID
		Owner Owner
	}
	// Stats is on someone's results: all of them, or those against Rival.
	Stats struct {
		Owner Owner
		Rival match.UserID
	}
)

// A Plan is a game as someone has set it up.
type Plan struct {
	Kind  game.Kind
	Owner Owner
	Setup game.Setup
	Level game.Level
	Side  string
}

func (p *Plan) fields(last field) []field {
	return []field{word(&p.Kind), word(&p.Owner), setup(&p.Setup), word(&p.Level), word(&p.Side), last}
}

func (b *Board) layout() (string, []field)       { return "1m", []field{id(&b.Match), number(&b.Version)} }
func (c *Card) layout() (string, []field)        { return "1c", c.fields(number(&c.Changes)) }
func (r *Replace) layout() (string, []field)     { return "1r", r.fields(id(&r.Running)) }
func (s *Seat) layout() (string, []field)        { return "1i", []field{word(&s.Kind), setup(&s.Setup)} }
func (*Menu) layout() (string, []field)          { return "1g", nil }
func (h *Help) layout() (string, []field)        { return "1h", []field{word(&h.Kind)} }
func (p *Puzzle) layout() (string, []field)      { return "1p", []field{number(&p.Day)} }
func (*Settings) layout() (string, []field)      { return "1s", nil }
func (f *Forget) layout() (string, []field)      { return "1f", []field{word(&f.Owner)} }
func (p *Preferences) layout() (string, []field) { return "2u", []field{word(&p.Owner)} }
func (s *Stats) layout() (string, []field)       { return "2t", []field{word(&s.Owner), user(&s.Rival)} }
func (l *Listed) layout() (string, []field)      { return "2l", []field{id(&l.Match)} }
func (r *Resign) layout() (string, []field)      { return "2r", []field{id(&r.Match), word(&r.Owner)} }
func (d *DailyCode) layout() (string, []field)   { return "2d", []field{number(&d.Day)} }
func (h *History) layout() (string, []field)     { return "2h", []field{word(&h.Owner), id(&h.Below)} }
func (r *Replay) layout() (string, []field)      { return "2y", []field{id(&r.Match), number(&r.Step)} }
func (p *Practice) layout() (string, []field)    { return "2x", []field{word(&p.Owner), number(&p.Done)} }
func (t *Tournament) layout() (string, []field) {
	return "2n", []field{integer(&t.ID, 36), word(&t.Asked)}
}
func (t *Top) layout() (string, []field) {
	return "2b", []field{word(&t.Kind), word(&t.Period), number(&t.Season), word(&t.Language)}
}
func (s *SpokenSeat) layout() (string, []field) {
	return "2i", []field{word(&s.Kind), setup(&s.Setup), word(&s.Language)}
}
func (l *Language) layout() (string, []field) { return "2g", []field{word(&l.Owner)} }

func formats() []Subject {
	return []Subject{
		new(Board), new(Card), new(Replace), new(Seat), new(Menu), new(Help), new(Puzzle), new(Settings), new(Forget),
		new(Preferences), new(Stats), new(Listed), new(Resign), new(DailyCode), new(History), new(Replay), new(Practice),
		new(Tournament), new(Top), new(Language), new(SpokenSeat),
	}
}

// A Prefix is a written [Subject].
type Prefix string

// Write returns the prefix for the buttons that are about s.
func Write(s Subject) Prefix {
	written, fields := s.layout()
	for _, f := range fields {
		written += ":" + f.write()
	}
	return Prefix(written)
}

// Data returns all that a button sends.
// With no prefix, the action is all of it, so each button can have its own subject.
func (p Prefix) Data(action string) string {
	if p == "" {
		return action
	}
	return string(p) + ":" + action
}

// Read takes data apart. It reports false if no button ever held it.
func Read(data string) (s Subject, action string, ok bool) {
	parts := strings.Split(data, ":")
	for _, s := range formats() {
		format, fields := s.layout()
		if format != parts[0] || len(parts) != len(fields)+2 {
			continue
		}
		for i, f := range fields {
			if f.read(parts[1+i]) != nil {
				return nil, "", false
			}
		}
		return s, parts[len(parts)-1], true
	}
	return nil, "", false
}

// An Owner tells whose message it is, in less room than their ID. It only guards
// manners: what a press does, it does to the presser's own games.
type Owner string

// OwnerOf returns a person's tag.
func OwnerOf(who match.Person) Owner {
	h := fnv.New32a()
	_, _ = h.Write([]byte(who.ID)) // a hash never fails
	return Owner(strconv.FormatUint(uint64(h.Sum32()>>7), 36))
}
