// Package terminal lets one person, or two at one keyboard, play in a console.
package terminal

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"io"
	"regexp"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"lolbot/adapters/chat"
	"lolbot/game/match"
)

const (
	platform match.Platform = "terminal"
	prefix                  = string(platform) + ":"
)

var (
	place = match.Place{ID: match.PlaceID(prefix + "keyboard"), Community: match.CommunityID(prefix + "keyboard")}
	owner = personNamed("Player")
	// stranger takes up an open challenge.
	stranger = personNamed("Guest")
)

func personNamed(name string) match.Person {
	return match.Person{ID: match.UserID(prefix + strings.ToLower(name)), Name: name}
}

// A session is one sitting at the keyboard.
type session struct {
	bot     *chat.Bot
	upkeep  *chat.Upkeep
	console *console

	screen   chat.Reply // the last message with buttons
	screenID match.MessageID
	board    chat.Reply // the last board, which says who is to type
	playing  bool       // or else the set-up questions are being asked
}

// Play runs games until the input or ctx ends, or the player quits.
func Play(ctx context.Context, bot *chat.Bot, in io.Reader, out io.Writer) error {
	s := &session{bot: bot, upkeep: bot.Upkeep(platform), console: newConsole(in, out)}
	s.console.say(sayWelcome)
	err := s.resume(ctx)
	for err == nil {
		if s.playing {
			err = s.takeTurn(ctx)
		} else {
			err = s.setUp(ctx)
		}
	}
	if failure := s.upkeep.Close(context.WithoutCancel(ctx)); failure != nil {
		return failure
	}
	if errors.Is(err, io.EOF) || errors.Is(err, context.Canceled) {
		s.console.say(sayGoodbye)
		return s.console.err
	}
	return err
}

// resume shows the game that was left unfinished, if there is one.
func (s *session) resume(ctx context.Context) error {
	if err := s.keepUp(ctx); err != nil {
		return err
	}
	response := s.bot.Handle(ctx, s.request("/board", owner))
	if len(response.Replies) > 0 && response.Replies[0].Awaits != (match.Person{}) {
		s.show(ctx, response)
	}
	return nil
}

// keepUp shows the games that have run out of time.
func (s *session) keepUp(ctx context.Context) error {
	for {
		boards, err := s.upkeep.Round(ctx)
		if err != nil || boards == nil {
			return err
		}
		for _, r := range boards {
			if r.CanWait() { // anything else has scrolled away
				s.console.say("\n" + r.Text.String())
			}
			s.bot.Delivered(ctx, r, cmp.Or(r.Over, newMessageID()))
		}
	}
}

func newMessageID() match.MessageID { return match.MessageID(prefix + rand.Text()) }

// player returns whose hands are on the keyboard: whoever the board is waiting for.
func (s *session) player() match.Person {
	if s.board.Awaits.ID != "" {
		return s.board.Awaits
	}
	return owner
}

func (s *session) takeTurn(ctx context.Context) error {
	line, err := s.console.ask(ctx, s.player().Name+"> ", s.board.Secret)
	if err != nil || line == "" {
		return err
	}
	if err := s.keepUp(ctx); err != nil {
		return err
	}
	switch {
	case s.press(ctx, line):
	case strings.EqualFold(line, wordNew):
		s.screen, s.board, s.playing = chat.Reply{}, chat.Reply{}, false
	case s.screen.Match() == 0 && typedExample(s.screen) != "" && !isCommand(line) && strings.ContainsFunc(line, unicode.IsDigit):
		s.console.say(sayNotOffered) // or it would go to a game that is not on the screen
	case !s.send(ctx, line):
		s.console.say(sayPuzzled)
		s.console.sayChoices(s.screen)
	}
	return nil
}

// press presses the button whose action was typed, if there is one.
func (s *session) press(ctx context.Context, line string) bool {
	action := letterFirst.ReplaceAllString(strings.NewReplacer(" ", "", ",", "").Replace(norm.NFKC.String(line)), "$2$1")
	for _, pad := range s.screen.Pads {
		for _, row := range pad.Rows {
			for _, b := range row.Buttons {
				if !b.Acts() || !strings.EqualFold(string(b.Action), action) {
					continue
				}
				r := s.request("", s.player())
				if b.Action == chat.Join && s.board.Awaits.ID == "" {
					r.Who = stranger
				}
				r.Data, r.Pressed = s.screen.Data(b), s.screenID
				return s.show(ctx, s.bot.Handle(ctx, r))
			}
		}
	}
	return false
}

var letterFirst = regexp.MustCompile(`^(\pL)(\d+)$`)

// send hands a line to the bot, and reports whether it had anything to say.
func (s *session) send(ctx context.Context, line string) bool {
	return s.show(ctx, s.bot.Handle(ctx, s.request(line, s.player())))
}

// request takes "@Name" or "opponent:Name" for a second person at the keyboard.
func (s *session) request(line string, who match.Person) chat.Request {
	r := chat.Request{
		Action:  match.Action{Who: who, Where: place},
		Traits:  chat.Traits{Whispers: true, Discreet: true},
		Text:    line,
		IsAdmin: func(context.Context) (bool, error) { return true, nil },
	}
	if found := mention.FindStringSubmatch(line); found != nil {
		r.Mentioned, r.Text = personNamed(found[1]), strings.Replace(line, found[0], " ", 1)
	}
	return r
}

var mention = regexp.MustCompile(`(?i)\s(?:(?:opponent\s*[:=]|opponent\s|vs\s)\s*@?|@)(\S+)`)

// show prints a response, and reports whether it held anything.
func (s *session) show(ctx context.Context, response chat.Response) bool {
	if response.Notice != nil {
		s.console.say(response.Notice.String())
	}
	for _, r := range response.Replies {
		switch {
		case r.Over != "" && r.Over != s.screenID:
			continue // it has scrolled away
		case r.Text.Pings() != nil && r.Match() == 0:
			continue // nobody at a keyboard needs calling
		}
		s.console.say("\n" + r.Text.String())
		if len(r.Pads) == 0 && r.Over == "" && r.Match() == 0 {
			continue
		}
		if r.Over == "" {
			s.screenID = newMessageID()
		}
		if s.screen = r; r.Match() != 0 {
			s.board, s.playing = r, r.Pads != nil
		} else if r.Pads != nil && !r.Private && r.Over == "" {
			s.playing = true
		}
		s.console.sayChoices(r)
		s.bot.Delivered(ctx, r, s.screenID) // what is printed cannot be edited
	}
	return response.Notice != nil || response.Replies != nil
}
