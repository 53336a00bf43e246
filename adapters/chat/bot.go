// Package chat is the bot without a platform: requests come in, and replies go
// out. It names no game; each game brings a [Presenter].
package chat

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"math/rand/v2"
	"runtime/debug"
	"time"

	lru "github.com/hashicorp/golang-lru/v2"

	"lolbot/adapters/internal/text"
	"lolbot/game"
	"lolbot/game/match"
	"lolbot/game/record"
)

// A Store keeps matches and what outlasts them.
type Store interface {
	match.Store
	Progress(context.Context, match.ID) (match.Progress, error)
	NoteCopy(ctx context.Context, id match.ID, version int) error
	NoteShown(ctx context.Context, id match.ID, version int) (bool, error)
	Unshown(context.Context, match.Platform) ([]match.Match, error)
	Results(ctx context.Context, user match.UserID, rival match.Person) ([]record.Results, error)
	Top(ctx context.Context, community match.CommunityID, n int) ([]record.Standing, error)
	Settings(context.Context, match.CommunityID) (record.Settings, error)
	SaveSettings(context.Context, match.CommunityID, record.Settings) error
	MoveCommunity(ctx context.Context, from, to match.Place) error
	SaveTry(ctx context.Context, user match.UserID, day record.Day, move game.Move, solves bool) error
	ClaimShare(context.Context, match.UserID, record.Day) (bool, error)
	Attempt(context.Context, match.UserID, record.Day) (record.Attempt, error)
}

// Config is what a [Bot] is made from.
type Config struct {
	Games       []Game
	Puzzler     Puzzler
	Store       Store
	TurnTimeout time.Duration
	NoLimits    bool // on a person's pace and open games
	Log         *slog.Logger
	Now         func() time.Time // nil means [time.Now]
	Random      rand.Source      // nil means crypto/rand
}

// A Bot answers requests. It is safe for concurrent use, and holds nothing that
// a restart would miss.
type Bot struct {
	config   Config
	matches  *match.Service
	games    []*offering
	commands []Command
	pace     *pace                             // nil without limits
	cards    *lru.Cache[match.MessageID, card] // as last changed
}

// An offering is a game with what is worked out once from its guide.
type offering struct {
	Game
	guide   Guide
	options []Option // of "new"
}

// New returns a bot that offers the games of config.
func New(config Config) *Bot {
	if config.Now == nil {
		config.Now = time.Now
	}
	b := &Bot{config: config}
	b.cards, _ = lru.New[match.MessageID, card](recentCards) // fails only on a size below 1
	options := match.Options{TurnTimeout: config.TurnTimeout, Now: config.Now, Random: config.Random}
	if !config.NoLimits {
		b.pace, options.MaxOpen = newPace(), maxOpenGames
	}
	var games []match.Game
	for _, g := range config.Games {
		guide := g.Presenter.Guide()
		b.games = append(b.games, &offering{g, guide, setUpOptions(g.Rules, guide)})
		games = append(games, g.Game)
	}
	b.matches = match.NewService(config.Store, games, options)
	b.commands = commandTable(b.games)
	return b
}

func (b *Bot) offering(kind game.Kind) (*offering, error) {
	for _, g := range b.games {
		if g.Rules.Kind == kind {
			return g, nil
		}
	}
	return nil, sayOldButton.Refuse()
}

// MoveCommunity follows a group to its new IDs.
func (b *Bot) MoveCommunity(ctx context.Context, from, to match.Place) error {
	return b.config.Store.MoveCommunity(ctx, from, to)
}

// An exchange is one request, and the response that is being put together.
type exchange struct {
	*Bot
	Request
	response Response
}

// Handle answers a request. Whatever it changed is on disk when it returns.
func (b *Bot) Handle(ctx context.Context, r Request) (response Response) {
	defer func() {
		if cause := recover(); cause != nil {
			b.config.Log.Error("a request panicked", "cause", fmt.Sprint(cause), "stack", string(debug.Stack()))
			response = Response{Notice: sayBug.With()}
		}
	}()
	x := &exchange{Bot: b, Request: r}
	var err error
	if r.Data != "" {
		err = x.handlePress(ctx)
	} else {
		err = x.handleText(ctx)
	}
	if errors.Is(err, match.ErrDuplicate) {
		x.response = Response{}
		err = x.showAgain(ctx)
	}
	if err != nil {
		x.response = b.failure(err)
	}
	if !errors.Is(err, errTooFast) {
		x.limitChatter()
	}
	b.noteCopies(ctx, x.response.Replies)
	return x.response
}

// failure tells the player what to do, and the operator what went wrong.
func (b *Bot) failure(err error) Response {
	if refusal, ok := errors.AsType[text.Refusal](err); ok {
		return Response{Notice: refusal.Text}
	}
	if errors.Is(err, errFlood) {
		return Response{Toast: sayTooFast.With()}
	}
	if errors.Is(err, match.ErrDamaged) {
		b.config.Log.Error("a match is damaged", "error", err)
	}
	for reason, phrase := range refusals {
		if errors.Is(err, reason) {
			return Response{Notice: phrase.With()}
		}
	}
	b.config.Log.Error("a request failed", "error", err)
	return Response{Notice: sayNotSaved.With(), Unsaved: true}
}

func (x *exchange) handlePress(ctx context.Context) error {
	if err := x.admit(actions); err != nil {
		return err
	}
	p, ok := parsePress(x.Data)
	if !ok || len(x.Data) > maxInput {
		return sayOldButton.Refuse()
	}
	if h, ok := pressHandlers[p.format]; ok && len(p.fields) == h.fields {
		return h.run(x, ctx, p)
	}
	return sayOldButton.Refuse()
}

var pressHandlers = map[format]struct {
	fields int
	run    func(*exchange, context.Context, press) error
}{
	formatMatch:    {2, (*exchange).pressBoard},
	formatCard:     {6, (*exchange).pressCard},
	formatReplace:  {6, (*exchange).pressReplace},
	formatSeat:     {2, (*exchange).pressSeat},
	formatGames:    {0, (*exchange).pressGames},
	formatHelp:     {1, (*exchange).pressHelp},
	formatPuzzle:   {1, (*exchange).pressPuzzle},
	formatSettings: {0, (*exchange).pressSettings},
	formatForget:   {1, (*exchange).pressForget},
}

func (x *exchange) add(replies ...Reply) { x.response.Replies = append(x.response.Replies, replies...) }

// answer puts a message in place of the pressed one, or posts it after a command.
func (x *exchange) answer(m Message) { x.add(Reply{Message: m, Place: x.Where.ID, Over: x.Pressed}) }

// post adds a message that everyone sees, if the platform can.
func (x *exchange) post(m Message) {
	if !x.Traits.EditsOnly {
		x.add(Reply{Message: m, Place: x.Where.ID})
	}
}

// whisper shows a message to the sender alone, or else makes it the answer.
func (x *exchange) whisper(m Message) {
	if x.Traits.Whispers {
		x.add(Reply{Message: m, Place: x.Where.ID, Private: true})
	} else {
		x.answer(m)
	}
}
