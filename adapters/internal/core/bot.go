// Package core is the bot without a platform: it reads a request, finds its
// handler, and plays matches. It names no game and no feature. Each game brings a
// [present.Presenter], and each feature a [Feature].
package core

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"math/rand/v2"
	"runtime/debug"
	"slices"
	"strings"
	"sync"
	"time"

	"lolbot/adapters/internal/courier"
	"lolbot/adapters/internal/limit"
	"lolbot/adapters/internal/people"
	"lolbot/adapters/internal/present"
	"lolbot/adapters/internal/site"
	"lolbot/adapters/internal/text"
	"lolbot/adapters/internal/view"
	"lolbot/game/match"
)

// A Store keeps matches and what the playing of them needs. Its methods are described in package storage.
type Store interface {
	match.Store
	courier.Store
	people.Store
	boardStore
	pingStore
	targetStore
	focusStore
	codeStore
	levelStore
	site.Store
	MoveCommunity(ctx context.Context, from, to match.Place) error
}

// Config is what a [Bot] is made from, apart from its store and features.
type Config struct {
	Games       present.Games
	Puzzler     present.Puzzler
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
type Bot struct {
	kit      *Kit
	store    Store
	courier  *courier.Courier
	limits   *limit.People // nil without limits
	registry *registry
	reader   reader
}

// New returns a bot that plays the games of config, and has the features that are made from its kit.
func New(config Config, store Store, features func(*Kit) []Feature) *Bot {
	if config.Now == nil {
		config.Now = time.Now
	}
	config.Log = cmp.Or(config.Log, slog.New(slog.DiscardHandler))
	b := &Bot{store: store, courier: courier.New(store, config.Now, config.Log), registry: newRegistry()}
	options := match.Options{TurnTimeout: config.TurnTimeout, Now: config.Now, Random: config.Random}
	if !config.NoLimits {
		b.limits, options.MaxOpen = limit.New(), maxOpenGames
	}
	var rules []match.Game
	for _, g := range config.Games {
		rules = append(rules, g.Game)
	}
	k := &Kit{
		Games: config.Games, Puzzler: config.Puzzler, TurnTimeout: config.TurnTimeout, Now: config.Now, log: config.Log,
		Matches: match.NewService(store, rules, options), People: people.New(store, config.Now, config.Log),
		Painter: &present.Painter{Games: config.Games, TurnTimeout: config.TurnTimeout}, Site: site.New(config.WebURL, store),
		registry: b.registry, settings: store,
	}
	k.Languages = k.People.Languages(config.Language)
	k.Boards = &Boards{k, store, b.courier}
	k.Focus = &Focus{k, store, targets{k, store}}
	play := newPlay(k, store, b.limits)
	b.kit, b.reader = k, reader{k, play.targets, play.moves, play.invitations, play.help, play.ownGameCommands(), newLastShown()}
	for _, f := range slices.Concat([]Feature{play.feature(store)}, features(k), []Feature{play.help.feature()}) {
		b.registry.add(f)
		b.courier.Add(f.Topics, f.Jobs)
		k.Painter.Occasions = append(k.Painter.Occasions, f.Occasions...)
	}
	k.vocabularies = vocabulariesOf(b.registry.commands)
	return b
}

// Handle answers a request. Whatever it changed is on disk when it returns.
func (b *Bot) Handle(ctx context.Context, r Request) (response view.Response) {
	defer func() {
		if cause := recover(); cause != nil {
			b.kit.log.Error("a request panicked", "cause", fmt.Sprint(cause), "stack", string(debug.Stack()))
			response = view.Response{Notice: b.kit.Languages.Fallback.Say(sayBug.With())}
		}
	}()
	arrived, ask := time.Now(), b.askOf(ctx, r)
	answer, welcomed, err := b.dispatch(ctx, ask)
	defer func() { b.trace(ctx, ask, response, time.Since(arrived)) }()
	if err != nil {
		answer = b.failure(ask, err)
	}
	response = b.render(ctx, ask, answer)
	if !errors.Is(err, errTooFast) && isChatter(ask, response) {
		if err := ask.AdmitChatter(); err != nil {
			return b.render(ctx, ask, b.failure(ask, err))
		}
	}
	b.reader.lastShown.note(ask, response.Replies)
	// A public message that follows a command would show what was typed.
	secret := response.Confidential || answer.stage != nil && answer.stage.Traits.StandIn
	if welcomed && ask.Data == "" && !response.Unsaved && !secret {
		for _, news := range append(b.kit.Boards.catchUp(ctx, ask, response.Replies), b.news(ctx, ask)...) {
			response.Replies = append(response.Replies, b.render(ctx, ask, news).Replies...)
		}
	}
	return response
}

// news returns what the features have been waiting to tell the sender of a command. That has been served, so a fault is only logged.
func (b *Bot) news(ctx context.Context, ask Ask) (all []Answer) {
	for _, tell := range b.registry.news {
		news, err := tell(ctx, ask)
		if all = append(all, news); err != nil {
			b.kit.log.Warn("could not look for news", "error", err)
		}
	}
	return all
}

func (b *Bot) askOf(ctx context.Context, r Request) Ask {
	if r.Private = r.Traits.Alone; !r.Anonymous {
		r.Language = b.kit.Languages.Spoken(ctx, r.Who.ID, r.Locale)
	}
	ask := Ask{Request: r, log: b.kit.log}
	if r.Traits.Paced && !r.Traits.Alone && b.limits != nil {
		ask.admitChatter = sync.OnceValue(func() error { return b.admit(r, limit.Chatter) })
	}
	return ask
}

// dispatch finds what a request asks for, and does it. Only then is the sender welcomed.
func (b *Bot) dispatch(ctx context.Context, ask Ask) (answer Answer, welcomed bool, err error) {
	run := Handler(b.kit.press)
	if ask.Data == "" {
		if run, err = b.reader.handlerFor(ctx, ask); run == nil { // what may not be for this bot gets silence
			return Answer{}, false, err
		}
	} else if ask.Traits.StandIn {
		run = onStandIn(run)
	}
	if err := b.admit(ask.Request, limit.Actions); err != nil {
		return Answer{}, false, err
	}
	// A page knows a person only from what a chat has said, and has no room for what they have missed there.
	if welcomed = !ask.Anonymous && !ask.Traits.Pages; welcomed {
		b.kit.People.RefreshName(ctx, ask.Who)
		b.kit.Languages.RememberApp(ctx, ask.Who, ask.Locale)
	}
	if answer, err = run(ctx, ask); errors.Is(err, match.ErrDuplicate) {
		answer, err = b.kit.Boards.repeat(ctx, ask)
	} else if errors.Is(err, errBanned) {
		return tellOfBan(ctx, ask), false, nil
	}
	return answer, welcomed, err
}

// Courier returns what sends the messages that answer no request.
func (b *Bot) Courier() *courier.Courier { return b.courier }

// Kit returns what a platform needs to draw pages of its own.
func (b *Bot) Kit() *Kit { return b.kit }

// Commands returns the commands that belong in a menu.
func (b *Bot) Commands() []Command { return b.registry.commands }

// InEnglish returns what was typed, with the words of the sender's language that the bot knows put into English.
func (b *Bot) InEnglish(ctx context.Context, r Request) string {
	return strings.Join(b.kit.wordsOf(ctx, b.askOf(ctx, r)), " ")
}

// Profile returns what the bot says of itself before anyone has written to it: in brief, and in full.
func (b *Bot) Profile() (brief, full text.Phrase) { return aboutBot, aboutBotInFull }

// AnnounceLink says that link, followed by a code, starts the bot on a platform
// with that code. Every process then offers it. Call it again every hour.
func (b *Bot) AnnounceLink(ctx context.Context, platform match.Platform, link string) error {
	return b.store.SaveStartLink(ctx, platform, link, b.kit.Now())
}

// MoveCommunity follows a group to its new IDs.
func (b *Bot) MoveCommunity(ctx context.Context, from, to match.Place) error {
	return b.store.MoveCommunity(ctx, from, to)
}
