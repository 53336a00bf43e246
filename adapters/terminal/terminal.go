// Package terminal lets one person, or two at one keyboard, play in a console.
package terminal

import (
	"cmp"
	"context"
	"errors"
	"io"
	"regexp"
	"slices"
	"strings"

	"lolbot/adapters/chat"
	"lolbot/adapters/internal/core"
	"lolbot/adapters/internal/text"
	"lolbot/adapters/internal/view"
	"lolbot/game/match"
)

const (
	platform match.Platform = "terminal"
	prefix                  = string(platform) + ":"
)

var (
	place = match.Place{ID: match.PlaceID(prefix + "keyboard"), Community: match.CommunityID(prefix + "keyboard")}
	owner = personNamed(labelOwner)
	// stranger takes up an open challenge.
	stranger = personNamed(labelStranger)
)

func personNamed(name string) match.Person {
	return match.Person{ID: match.UserID(prefix + strings.ToLower(name)), Name: name}
}

// A session is one sitting at the keyboard.
type session struct {
	bot     *core.Bot
	console *console

	screen screen // the last message with buttons
	board  screen // the last board, which says who is to type

	questions questions // of the set-up, as far as they are unanswered
}

// Play runs games until the input or ctx ends, or the player quits.
func Play(ctx context.Context, bot *chat.Bot, in io.Reader, out io.Writer) error {
	s := &session{bot: (*core.Bot)(bot), console: newConsole(in, out)}
	s.handle(ctx, s.request("", owner)) // its silence has a language
	s.console.sayText(sayWelcome.With())
	err := s.resume(ctx)
	for err == nil {
		if s.screen.live() || s.board.live() {
			err = s.takeTurn(ctx)
		} else {
			err = s.setUp(ctx)
		}
	}
	if failure := s.bot.Courier().Close(context.WithoutCancel(ctx), platform); failure != nil {
		return failure
	}
	if errors.Is(err, io.EOF) || errors.Is(err, context.Canceled) {
		s.console.sayText(sayGoodbye.With())
		return s.console.err
	}
	return err
}

// handle has the bot answer a request, and the console follow its language.
func (s *session) handle(ctx context.Context, r core.Request) view.Response {
	r.Who.Name = s.nameOf(r.Who)
	response := s.bot.Handle(ctx, r)
	s.console.translate = response.Say
	return response
}

// inEnglish returns a line with any level or label of the keyboard's language put into English.
func (s *session) inEnglish(ctx context.Context, line string) string {
	return s.bot.InEnglish(ctx, core.Request{Action: match.Action{Who: s.player(), Where: place}, Text: line})
}

// nameOf translates the names that nobody has chosen.
func (s *session) nameOf(p match.Person) string {
	if english, ok := map[match.UserID]text.Phrase{owner.ID: labelOwner, stranger.ID: labelStranger}[p.ID]; ok {
		return strings.Trim(s.console.translate(english.With()).String(), "\u200f\u202b\u202c") // a name takes no marks of direction
	}
	return p.Name
}

// resume shows the game that was left unfinished, if there is one.
func (s *session) resume(ctx context.Context) error {
	if err := s.keepUp(ctx); err != nil {
		return err
	}
	response := s.handle(ctx, s.request("/board", owner))
	if len(response.Replies) > 0 && response.Replies[0].Awaits != (match.Person{}) {
		s.show(ctx, response)
	}
	return nil
}

// keepUp shows the games that have run out of time.
func (s *session) keepUp(ctx context.Context) error {
	for {
		boards, err := s.bot.Courier().Round(ctx, platform)
		if err != nil || boards == nil {
			return err
		}
		for _, r := range boards {
			if r.CanWait() && r.Match() != 0 { // anything else has scrolled away
				s.print(r)
			}
			s.bot.Courier().Delivered(ctx, r, cmp.Or(r.Over, newMessageID()))
		}
	}
}

// player returns whose hands are on the keyboard: whoever the board is waiting for.
func (s *session) player() match.Person {
	if s.board.Awaits.ID != "" {
		return s.board.Awaits
	}
	return owner
}

func (s *session) takeTurn(ctx context.Context) error {
	line, err := s.console.ask(ctx, s.nameOf(s.player())+"> ", s.board.Secret)
	if err != nil {
		return err
	}
	if err := s.keepUp(ctx); err != nil {
		return err
	}
	if s.questions.take(s.inEnglish(ctx, line)) {
		return s.followAnswer(ctx, line)
	}
	defer s.dropQuestionsForPlay()
	return s.obey(ctx, line)
}

// obey takes a line for a button's word, or else for a command or a move.
func (s *session) obey(ctx context.Context, line string) error {
	if line == "" {
		return nil
	}
	if b, ok := s.screen.find(line); ok {
		return s.press(ctx, s.screen, b.Action)
	}
	switch b, onBoard := s.board.find(line); {
	case strings.EqualFold(line, wordNew):
		s.screen, s.board = screen{}, screen{}
	case s.pressUnlisted(ctx, line):
	case s.screen.isCard() && !isCommand(line) && !s.namesCommand(s.inEnglish(ctx, line)): // or it would go to a game that is not on the screen
		s.console.sayText(s.screen.choices())
	case onBoard: // a menu does not put the board away
		return s.press(ctx, s.board, b.Action)
	case !s.send(ctx, line):
		s.console.sayText(sayPuzzled.With())
		if s.screen.live() {
			s.console.sayText(s.screen.choices())
		}
	}
	return nil
}

// namesCommand reports whether a line is a command or a subcommand, and no more.
func (s *session) namesCommand(line string) bool {
	word := strings.ToLower(line)
	named := func(c core.Command) bool { return c.Name == word || slices.Contains(c.Aliases, word) }
	return slices.ContainsFunc(s.bot.Commands(), func(c core.Command) bool { return named(c) || slices.ContainsFunc(c.Subcommands, named) })
}

func (s *session) press(ctx context.Context, on screen, action view.Action) error {
	if action == view.Options {
		return s.askOptions(ctx)
	}
	s.show(ctx, s.handle(ctx, s.pressOf(on, action)))
	return nil
}

func (s *session) pressOf(on screen, action view.Action) core.Request {
	r := s.request("", s.player())
	if action == view.Join && s.board.Awaits.ID == "" {
		r.Who = stranger
	}
	r.Data, r.Pressed = on.Data(view.Button{Action: action}), on.id
	return r
}

// send hands a line to the bot, and reports whether it had anything to say.
func (s *session) send(ctx context.Context, line string) bool {
	response := s.handle(ctx, s.request(line, s.player()))
	if response.Confidential {
		s.console.forgetLine(line)
	}
	return s.show(ctx, response)
}

// request takes "@Name" or "opponent:Name" for a second person at the keyboard.
func (s *session) request(line string, who match.Person) core.Request {
	r := core.Request{
		Action:  match.Action{Who: who, Where: place},
		Traits:  view.Traits{Whispers: true, Discreet: true, OnlyPlace: true, OneKeyboard: true},
		Text:    line,
		IsAdmin: func(context.Context) (bool, error) { return true, nil },
	}
	if found := mention.FindStringSubmatch(line); found != nil {
		r.Mentioned, r.Text = personNamed(found[1]), strings.Replace(line, found[0], " ", 1)
	}
	return r
}

var mention = regexp.MustCompile(`(?i)\s(?:(?:opponent\s*[:=]|opponent\s|vs\s)\s*@?|@)(\S+)`)
