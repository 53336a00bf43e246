package core

import (
	"context"
	"slices"
	"strconv"
	"strings"

	"lolbot/adapters/internal/button"
	"lolbot/adapters/internal/command"
	"lolbot/adapters/internal/courier"
	"lolbot/adapters/internal/present"
	"lolbot/adapters/internal/text"
	"lolbot/adapters/internal/view"
	"lolbot/game"
	"lolbot/game/match"
	"lolbot/game/record"
)

// A Feature is all that one package adds to the bot. Any part may be empty.
type Feature struct {
	Commands []Command
	Buttons  []Format
	Links    []Link
	Topics   []courier.Topic // what it sends unasked
	Jobs     []courier.Job
	News     Handler // returns the views that are to follow the answer to any command
	Hear     func(context.Context, Event) error

	// Bans reports whether a person is kept from playing in a community. They get
	// no command or button there, apart from those of a feature that is OpenToAll.
	Bans      func(context.Context, match.CommunityID, match.UserID) (bool, error)
	OpenToAll bool

	// The rest is its part in screens that are not its own.
	Sections     []Section
	Occasions    []present.Occasion
	BoardButtons map[view.Action]MatchHandler // those that its occasions draw
	Sequel       Sequel
	// OnBoard returns its buttons for every board of a match, each with its own subject.
	OnBoard func(context.Context, match.Match) ([]view.Button, error)
	// OnSheet adds to what a player sees of a match on a page.
	OnSheet func(ctx context.Context, m match.Match, reader game.Seat, sheet *present.Sheet) error
	// Gallery draws a tournament for a page. Only one feature may have it.
	Gallery func(context.Context, record.TournamentID) (present.Gallery, error)
}

// A Sequel returns the buttons, each with its own subject, that a feature offers a player after one game
// of a match. Under a review, retry is as in [present.Lead].
type Sequel func(ctx context.Context, who match.Person, played match.Match, retry int) ([]view.Button, error)

// A Handler answers a command or a link.
type Handler func(context.Context, Ask) (Answer, error)

// A MatchHandler answers a player about their match.
type MatchHandler func(context.Context, Ask, match.Match) (Answer, error)

// A Command is an entry in the one table behind dispatch, help, the platforms'
// menus and the terminal's questions.
type Command struct {
	Name        string
	Aliases     []string
	About       text.Phrase
	Options     []command.Option
	Subcommands []Command   // a game has them; the first starts a game
	Label       text.Phrase // of its button, if it has one: in the menu, or for a subcommand on a board
	Tab         bool        // its screen has [Kit.Tabs], and the others of those lead to it
	Communal    bool        // it makes no sense in a private chat
	Anonymous   bool        // it does not need to know who is asking
	Run         Handler

	game      *present.Game
	openToAll bool
}

func (c Command) answersTo(word string) bool {
	return word == c.Name || slices.Contains(c.Aliases, word)
}

func findCommand(commands []Command, word string) (Command, bool) {
	i := slices.IndexFunc(commands, func(c Command) bool { return c.answersTo(word) })
	if i < 0 {
		return Command{}, false
	}
	return commands[i], true
}

// A Format is one layout of button data, and its handler.
type Format struct {
	name      string
	press     func(ctx context.Context, ask Ask, data string) (Answer, error)
	openToAll bool
}

// ErrOldButton refuses data that no button of this release holds.
var ErrOldButton = present.ErrOldButton

type subject[S any] interface {
	*S
	button.Subject
}

// On returns the format of the buttons whose subject a handler takes.
func On[S any, P subject[S]](handle func(context.Context, Ask, S, view.Action) (Answer, error)) Format {
	name, _ := P(new(S)).Layout()
	return Format{name: name, press: func(ctx context.Context, ask Ask, data string) (Answer, error) {
		var s S
		action, ok := button.Read(data, P(&s))
		if !ok {
			return Answer{}, ErrOldButton
		}
		if strings.HasPrefix(action, string(view.Taken)) { // a platform may number them
			action = string(view.Taken)
		}
		return handle(ctx, ask, s, view.Action(action))
	}}
}

// A Link is what /start does in a private chat, if it is followed by Word, or by what [LinkTo] makes of it.
type Link struct {
	Word   string
	Follow func(ctx context.Context, ask Ask, id int64) (Answer, error)
}

// LinkTo adds an ID to a link's word, which ends in a hyphen.
func LinkTo[ID ~int64](word string, id ID) string { return word + strconv.FormatInt(int64(id), 36) }

// A Panel is a screen that one feature draws and others add to.
type Panel int

// The panels.
const (
	SettingsPanel Panel = iota
	PreferencesPanel
	DailyPost
	DailyReminder
)

// A Section is one feature's lines and buttons on a panel.
type Section struct {
	Panel Panel
	// Draw returns the zero message if there is nothing to add.
	Draw func(context.Context, Ask) (view.Message, error)
	// Press returns [ErrOldButton] for another's action. Otherwise it returns a question,
	// or the zero message once it has saved a change. The panel has checked the sender's right. It may be nil.
	Press func(ctx context.Context, ask Ask, panel button.Prefix, action view.Action) (view.Message, error)
}

// ShowPanel is the action that leads back to a panel from a section's question.
const ShowPanel view.Action = "show"
