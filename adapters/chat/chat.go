// Package chat is the bot without a platform, under its released names: requests
// come in, and replies go out. It only converts. The bot itself is in internal
// packages, which the platforms use directly.
package chat

import (
	"context"
	"log/slog"
	"math/rand/v2"
	"time"

	"lolbot/adapters/internal/core"
	"lolbot/adapters/internal/courier"
	"lolbot/adapters/internal/feature"
	"lolbot/adapters/internal/locale"
	"lolbot/adapters/internal/present"
	"lolbot/game"
	"lolbot/game/match"
	"lolbot/game/record"
)

// A Store keeps matches and what outlasts them. The bot has all of its features
// only on a [lolbot/storage.Store], so a wrapper should embed that type.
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
	WebURL      string // the web board's public one; if it is empty, no chat links there
	Log         *slog.Logger
	Now         func() time.Time // nil means [time.Now]
	Random      rand.Source      // nil means crypto/rand
}

// A Bot answers requests. It is safe for concurrent use, and holds nothing that
// a restart would miss.
type Bot core.Bot

func (b *Bot) core() *core.Bot { return (*core.Bot)(b) }

// New returns a bot that offers the games of config.
func New(config Config) *Bot {
	store, whole := config.Store.(feature.Store)
	if !whole {
		store = newPlainStore(config.Store)
	}
	inner := core.Config{
		Puzzler: innerPuzzler(config.Puzzler), TurnTimeout: config.TurnTimeout, NoLimits: config.NoLimits,
		Language: config.Language, WebURL: config.WebURL, Log: config.Log, Now: config.Now, Random: config.Random,
	}
	for _, g := range config.Games {
		inner.Games = append(inner.Games, present.NewGame(g.Game, innerPresenter(g.Presenter)))
	}
	return (*Bot)(feature.NewBot(inner, store))
}

// Speaks reports whether the bot has the language of a tag such as "pt-BR", of a locale
// such as "de_AT.UTF-8", or of a name such as "Deutsch". [Config] takes any of them.
func Speaks(tag string) bool { return locale.Named(tag) != nil }

// Handle answers a request. Whatever it changed is on disk when it returns.
func (b *Bot) Handle(ctx context.Context, r Request) Response {
	return responseOf(b.core().Handle(ctx, r.inner()))
}

// Commands returns the commands that belong in a menu.
func (b *Bot) Commands() []Command { return each(b.core().Commands(), commandOf) }

// Profile returns what the bot says of itself before anyone has written to it: in brief, and in full.
func (b *Bot) Profile() (brief, full string) {
	short, long := b.core().Profile()
	return string(short), string(long)
}

// AnnounceLink says that link, followed by a code, starts the bot on a platform
// with that code. Every process then offers it. Call it again every hour.
func (b *Bot) AnnounceLink(ctx context.Context, platform match.Platform, link string) error {
	return b.core().AnnounceLink(ctx, platform, link)
}

// MoveCommunity follows a group to its new IDs.
func (b *Bot) MoveCommunity(ctx context.Context, from, to match.Place) error {
	return b.core().MoveCommunity(ctx, from, to)
}

// An Offer is an invitation that can be posted in any chat, even one without the bot.
type Offer struct {
	Title, About string
	Message      Message
}

// Offers returns the games that a query such as "lol 9" asks for.
func (b *Bot) Offers(query string) []Offer {
	return b.OffersTo(context.Background(), Request{Text: query})
}

// OffersTo is [Bot.Offers] in the language of a request's sender, for its Text.
func (b *Bot) OffersTo(ctx context.Context, r Request) []Offer {
	return each(b.core().Offers(ctx, r.inner()), func(o core.Offer) Offer { return Offer{o.Title, o.About, messageOf(o.Message)} })
}

// Delivered is told that a reply is now showing as message id, and returns the
// edits that follow from that.
func (b *Bot) Delivered(ctx context.Context, r Reply, id match.MessageID) []Reply {
	return each(b.core().Courier().Delivered(ctx, r.inner(), id), replyOf)
}

// Refused is told that the platform will not take a reply. Once the upkeep has
// had its try, a board is not sent again until someone acts there, and its clock runs as usual.
func (b *Bot) Refused(ctx context.Context, r Reply) { b.core().Courier().Refused(ctx, r.inner()) }

// An Upkeep does for one platform what no request asks for. Several processes
// may each have one. Renew may run beside Round.
type Upkeep struct {
	courier  *courier.Courier
	platform match.Platform
}

// Upkeep returns the upkeep of a platform.
func (b *Bot) Upkeep(platform match.Platform) *Upkeep { return &Upkeep{b.core().Courier(), platform} }

// Round records what was delivered, ends the games whose time has run out, and
// returns some of the messages that are due. Call it a few times a second. Each
// comes again until it has been reported as delivered or refused.
func (u *Upkeep) Round(ctx context.Context) ([]Reply, error) {
	due, err := u.courier.Round(ctx, u.platform)
	return each(due, replyOf), err
}

// Renew keeps some replies from being sent twice. Call it at least every other
// second, with those that are still on their way.
func (u *Upkeep) Renew(ctx context.Context, sending []Reply) error {
	return u.courier.Renew(ctx, each(sending, Reply.inner))
}

// Close records the last deliveries, which would otherwise be made again after a restart.
func (u *Upkeep) Close(ctx context.Context) error { return u.courier.Close(ctx, u.platform) }

// each converts a list. An empty one becomes nil.
func each[From, To any](list []From, convert func(From) To) (converted []To) {
	for _, item := range list {
		converted = append(converted, convert(item))
	}
	return converted
}
