// Package page turns the web board's pages into HTML, and serves their styles and
// scripts. A game is named only by its own files, in the folders called games.
package page

import (
	"slices"
	"time"

	"lolbot/adapters/internal/present"
	"lolbot/adapters/internal/site"
	"lolbot/adapters/internal/text"
	"lolbot/adapters/internal/view"
	"lolbot/game"
	"lolbot/game/match"
)

// Root is the start page as the target of a link, where the empty path would be none.
const Root site.Path = "./"

// A Page is a body, and what all pages have around it.
type Page struct {
	Status int // of HTTP; 0 means 200
	Title  text.Text
	Tab    text.Text // goes before the title in the browser's tab
	Path   site.Path // to which its buttons post
	Back   site.Path // empty means the start page
	Body   Body

	Said   text.Text // to a screen reader, when the page changes
	Notice text.Text
	Dialog *Screen

	// These are for a page that follows a stream.
	Live           site.Path
	Revision, Step int
	Next           site.Path // to go on to, once there is one
}

// A Body is the part of a page that has a template of its own.
type Body interface{ template() string }

// A Control is a button that posts Data, or else a link to Path.
type Control struct {
	Label  text.Text
	Action view.Action
	Look   view.Look
	Data   string
	Path   site.Path
}

// A Board is a position in a form. A move sets Field to its action, after Prefix.
type Board struct {
	*view.Position
	Field, Prefix string
}

// A Share is a link to pass on.
type Share struct {
	Link  string
	Words text.Text // may be nil
}

// A Name asks a guest for theirs.
type Name struct {
	Value string
	Most  int
}

// A Problem says why there is no other page.
type Problem struct{ Why text.Text }

// Prose is paragraphs to read.
type Prose []text.Text

// A Switch asks before a sign-in, which it holds in a field.
type Switch struct {
	Question     text.Text
	Field, Value string
}

// A Screen is a message of the bot's.
type Screen struct {
	Text     text.Text
	Board    *Board
	Controls [][]Control
	Share    *Share
	MayLeave bool
}

// Home is the start page.
type Home struct {
	Who                     text.Text
	MayPlay, HasPreferences bool
	Closed                  text.Text // says why they may not play
	Games                   []Game
	Running, Finished       []Entry
	Older                   site.Path
}

// A Game is one that can be set up.
type Game struct {
	Kind        game.Kind
	Title, Goal text.Text
	Path        site.Path
}

// An Entry is one of the visitor's matches.
type Entry struct {
	Kind                   game.Kind
	Title, Opponent, State text.Text
	Urgent                 bool
	Path                   site.Path
}

// A Setup is the form for a new game. Without Terms, it offers no invitation.
type Setup struct {
	Game
	Rules         text.Text
	Fields, Terms []Field
	Name          *Name
	Nonce         string
}

// A Field is a number, unless it has choices.
type Field struct {
	Name, Value  string
	Legend       text.Text
	Min, Max     int
	Choices      []Choice
	FixedInDuels bool
}

// A Choice is a value of a [Field].
type Choice struct {
	Value        string
	Label, About text.Text
	Chosen       bool
}

// Join is an invitation as its guest sees it.
type Join struct {
	present.Sheet
	Code match.Code // empty unless it is worth taking to a chat
	Name *Name
}

// An Invitation is a match that has not begun. Only its host gets the code.
type Invitation struct {
	present.Sheet
	Code     match.Code
	InChats  bool // the code is worth taking to one
	Share    *Share
	Controls [][]Control
}

// A Table is one position of a match, with its players.
type Table struct {
	present.Sheet
	Board             *Board
	Watching          bool
	Controls, Words   [][]Control
	Previous, Rematch site.Path
	Share             *Share
}

// Running reports whether the game goes on from this position.
func (t Table) Running() bool {
	return slices.ContainsFunc(t.Sitters, func(s present.Sitter) bool { return s.ToMove })
}

// A Match is a game's page.
type Match struct {
	Table
	Path   site.Path // which a post to it from the review does not leave in the address bar
	Before []Table
}

// A Review is one step of a finished match.
type Review struct {
	Table
	Game         site.Path
	At           int
	Verdict      text.Text
	TryMoves     text.Text // nil unless the board shows what they are worth
	Steps        []Step
	Next, Return site.Path
}

// A Step is a link to one.
type Step struct {
	Move             int
	Path             site.Path
	Mistake, Current bool
}

// A Tournament is its standings and boards.
type Tournament struct {
	present.Gallery
	Rounds []Round
}

// A Round is one of a tournament's.
type Round struct {
	Title    text.Text
	Meetings []Meeting
}

// A Meeting has a path if it has a match, and a board if that is of the newest round.
type Meeting struct {
	Caption  text.Text
	Path     site.Path
	Board    *Board
	Deadline time.Time
}

func (Problem) template() string    { return "problem" }
func (Prose) template() string      { return "prose" }
func (Switch) template() string     { return "switch" }
func (Screen) template() string     { return "screen" }
func (Home) template() string       { return "home" }
func (Setup) template() string      { return "setup" }
func (Join) template() string       { return "join" }
func (Invitation) template() string { return "invitation" }
func (Match) template() string      { return "match" }
func (Review) template() string     { return "review" }
func (Tournament) template() string { return "tournament" }
