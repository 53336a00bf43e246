package chat

import (
	"context"
	"crypto/hmac"
	"crypto/sha256"
	"errors"
	"fmt"
	"slices"

	"lolbot/adapters/chat/internal/button"
	"lolbot/adapters/internal/text"
	"lolbot/game"
	"lolbot/game/match"
	"lolbot/game/record"
)

// A dailySetter is a [Presenter] whose game has a code for each day.
type dailySetter interface {
	Daily(seed [32]byte) (plan match.Plan, opening []game.Move)
	// Par compares a finished attempt with the computer's, and Grid shows it without spoiling it.
	Par(Scene) text.Text
	Grid(Scene) text.Text
}

// A dailyStore keeps what the daily puzzles need beyond a [Store].
type dailyStore interface {
	DailySecret(context.Context) (string, error)
	DailyMatch(context.Context, match.UserID, record.Day) (match.ID, error)
	DailyStreak(context.Context, match.UserID, record.Day) (int, error)
	PuzzleHelp(context.Context, match.UserID, record.Day) (record.Help, error)
	NotePuzzleHelp(context.Context, match.UserID, record.Day, record.Help) error
	NoteOuting(ctx context.Context, o record.Outing, shared bool) (bool, error)
	Unshare(context.Context, record.Outing) error
	Solvers(context.Context, match.CommunityID, record.Day, game.Kind) ([]match.Person, error)
}

// dailyCode returns the game that sets the daily code, and the store for it.
func (b *Bot) dailyCode() (*offering, dailySetter, dailyStore, error) {
	store, ok := b.config.Store.(dailyStore)
	i := slices.IndexFunc(b.games, func(g *offering) bool {
		_, sets := g.Presenter.(dailySetter)
		return sets
	})
	if !ok || i < 0 {
		return nil, nil, nil, sayUnsupported.Refuse()
	}
	return b.games[i], b.games[i].Presenter.(dailySetter), store, nil
}

// offerDailyCode starts it in private. Elsewhere it posts the way there, and to share a result.
func (x *exchange) offerDailyCode(ctx context.Context) (result, error) {
	if x.isPrivate() {
		return x.playDailyCode(ctx)
	}
	return x.post(Message{
		Text:    text.Lines(sayDailyCode.With(dateOf(x.today())), sayDailyCodeTerms.With(), sayNextPuzzles.With(text.TimeOf((x.today() + 1).Time()))),
		Accent:  Waiting,
		Pads:    []Pad{padOf(Button{labelPlayInPrivate, actionPlay, Success}, Button{labelShare, actionShare, Usual})},
		subject: button.Write(&button.DailyCode{Day: x.today()}),
	}), nil
}

func (x *exchange) pressDailyCode(ctx context.Context, b *button.DailyCode, action Action) (result, error) {
	switch action {
	case actionPlay:
		return x.inPrivate(ctx, startDaily, (*exchange).playDailyCode)
	case actionShare:
		return x.shareDailyCode(ctx, b.Day)
	}
	return nil, errOldButton
}

// playDailyCode needs the sender's private chat.
func (x *exchange) playDailyCode(ctx context.Context) (result, error) {
	_, setter, store, err := x.dailyCode()
	if err != nil {
		return nil, err
	}
	if x.Anonymous {
		return nil, sayAnonymous.Refuse()
	}
	if err := x.checkOnlyAttempt(ctx, store); err != nil {
		return nil, err
	}
	secret, err := store.DailySecret(ctx)
	if err != nil {
		return nil, err
	}
	seed := hmac.New(sha256.New, []byte(secret))
	fmt.Fprint(seed, int(x.today()))
	plan, opening := setter.Daily([32]byte(seed.Sum(nil)))
	x.Pressed = ""
	return resultOf(x.matches.StartAside(ctx, x.Action, plan, match.Daily, int(x.today()), opening))
}

// checkOnlyAttempt refuses a second attempt in another topic of the private chat. Within one place, the slot does that.
func (x *exchange) checkOnlyAttempt(ctx context.Context, store dailyStore) error {
	m, err := x.dailyMatch(ctx, store, x.today())
	switch {
	case errors.Is(err, match.ErrNotFound):
		return nil
	case err == nil && m.Place.ID != x.Where.ID:
		return match.ErrOneAttempt
	}
	return err
}

func (x *exchange) dailyMatch(ctx context.Context, store dailyStore, day record.Day) (match.Match, error) {
	id, err := store.DailyMatch(ctx, x.Who.ID, day)
	if err != nil {
		return match.Match{}, err
	}
	return x.matches.Match(ctx, id)
}

func (x *exchange) shareDailyCode(ctx context.Context, day record.Day) (result, error) {
	g, setter, store, err := x.dailyCode()
	if err != nil {
		return nil, err
	}
	m, err := x.dailyMatch(ctx, store, day)
	if errors.Is(err, match.ErrNotFound) || err == nil && m.Phase != match.Finished {
		return nil, sayCodeUnfinished.Refuse()
	} else if err != nil {
		return nil, err
	}
	_, scene, err := x.painter.scene(m)
	if err != nil {
		return nil, err
	}
	scene.InWords = x.people.wantWords(ctx, m)
	shared, err := x.share(ctx, x.outing(day, g, m.Outcome == game.WinFor(m.Host)), text.Lines(sayDailyCode.With(dateOf(day)), setter.Grid(scene)))
	if x.Traits.Alone {
		shared.Notice = text.Sentences(shared.Notice, sayShareElsewhere.With())
	}
	return shared, err
}

func (x *exchange) outing(day record.Day, g *offering, solved bool) record.Outing {
	return record.Outing{Who: x.Who, Day: day, Kind: g.Rules.Kind, Where: x.Where, Solved: solved}
}

// share posts a result, once in each chat.
func (x *exchange) share(ctx context.Context, o record.Outing, words text.Text) (answer, error) {
	if err := x.admitChatter(); err != nil {
		return answer{}, err
	}
	post := Reply{Message: Message{Text: words}, Place: x.Where.ID}
	var first bool
	var err error
	if store, ok := x.config.Store.(dailyStore); ok {
		first, err = store.NoteOuting(ctx, o, true)
		post.undo = func(ctx context.Context) error { return store.Unshare(ctx, o) }
	} else {
		first, err = x.config.Store.ClaimShare(ctx, x.Who.ID, o.Day)
	}
	if !first {
		return answer{Notice: sayPuzzleShared.With()}, err
	}
	return answer{Replies: []Reply{post}}, nil
}

// streaks returns a line with both of the sender's streaks, if either has begun.
func (x *exchange) streaks(ctx context.Context) (text.Text, error) {
	attempt, err := x.config.Store.Attempt(ctx, x.Who.ID, x.today())
	codes := 0
	if store, ok := x.config.Store.(dailyStore); ok && err == nil {
		codes, err = store.DailyStreak(ctx, x.Who.ID, x.today())
	}
	if attempt.Streak+codes == 0 {
		return nil, err
	}
	return sayStreaks.With(text.Int(attempt.Streak), text.Int(codes)), err
}
