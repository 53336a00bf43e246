// Package chat is the bot without a platform: requests come in, and replies go
// out. It names no game; each game brings a [Presenter].
package chat

import (
	"context"
	"log/slog"
	"math/rand/v2"
	"time"

	lru "github.com/hashicorp/golang-lru/v2"

	"lolbot/adapters/chat/internal/limit"
	"lolbot/adapters/internal/text"
	"lolbot/game"
	"lolbot/game/match"
	"lolbot/game/record"
)

// A Store keeps matches and what outlasts them. The bot uses further methods of
// [lolbot/storage.Store] where it finds them, so a wrapper should embed that type.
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
	NoLimits    bool   // on a person's pace and open games
	Language    string // for whoever has shown or chosen none; empty means English
	Log         *slog.Logger
	Now         func() time.Time // nil means [time.Now]
	Random      rand.Source      // nil means crypto/rand
}

// A Bot answers requests. It is safe for concurrent use, and holds nothing that
// a restart would miss.
type Bot struct {
	config    Config
	matches   *match.Service
	games     offerings
	commands  []Command
	painter   painter
	keeper    *keeper
	limits    *limit.People                     // nil without limits
	cards     *lru.Cache[match.MessageID, card] // as last changed
	people    *people
	languages *languages
	nights    *nights // may be nil
}

// An offering is a game with what is worked out once from its guide.
type offering struct {
	Game
	guide   Guide
	options []Option // of "new"
}

func (g *offering) title() text.Text { return worded(g.guide.Title) }

// worded returns a label or a description as a text that can be translated.
func worded(english string) text.Text { return text.Phrase(english).With() }

type offerings []*offering

func (all offerings) of(kind game.Kind) (*offering, error) {
	for _, g := range all {
		if g.Rules.Kind == kind {
			return g, nil
		}
	}
	return nil, errOldButton
}

func (all offerings) titleOf(kind game.Kind) text.Text {
	if g, err := all.of(kind); err == nil {
		return g.title()
	}
	return text.Of(string(kind))
}

// option returns the choice of a game.
func (all offerings) option() Option {
	o := Option{Name: optionGame, About: aboutWhichGame, Type: ChoiceOption, Optional: true}
	for _, g := range all {
		o.Choices = append(o.Choices, Choice{Name: string(g.Rules.Kind), Label: g.guide.Title, Aliases: g.guide.Aliases})
	}
	return o
}

// New returns a bot that offers the games of config.
func New(config Config) *Bot {
	if config.Now == nil {
		config.Now = time.Now
	}
	b := &Bot{config: config}
	b.cards, _ = lru.New[match.MessageID, card](recentCards) // fails only on a size below 1
	b.people = newPeople(config)
	b.languages = newLanguages(config, b.people)
	options := match.Options{TurnTimeout: config.TurnTimeout, Now: config.Now, Random: config.Random}
	if !config.NoLimits {
		b.limits, options.MaxOpen = limit.New(), maxOpenGames
	}
	var games []match.Game
	for _, g := range config.Games {
		guide := g.Presenter.Guide()
		b.games = append(b.games, &offering{g, guide, setUpOptions(g.Rules, guide)})
		games = append(games, g.Game)
	}
	boards := boardsOf(config.Store)
	b.matches = match.NewService(fairClocks{config.Store, boards}, games, options)
	b.nights = newNights(config, b.matches, b.games, b.languages)
	b.commands = commandTable(b.games)
	b.painter = painter{b.games, config.TurnTimeout}
	codes, _ := config.Store.(codeStore)
	b.keeper = &keeper{
		store: boards, matches: b.matches, painter: b.painter, people: b.people, languages: b.languages, codes: codes, now: config.Now,
		process: rand.Int64(), unrecorded: map[match.MessageID]match.Delivery{},
	}
	return b
}

// MoveCommunity follows a group to its new IDs.
func (b *Bot) MoveCommunity(ctx context.Context, from, to match.Place) error {
	return b.config.Store.MoveCommunity(ctx, from, to)
}
