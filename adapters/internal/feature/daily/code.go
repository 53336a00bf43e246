package daily

import (
	"context"
	"crypto/hmac"
	"crypto/sha256"
	"errors"
	"fmt"

	"lolbot/adapters/internal/button"
	"lolbot/adapters/internal/core"
	"lolbot/adapters/internal/present"
	"lolbot/adapters/internal/text"
	"lolbot/adapters/internal/view"
	"lolbot/game"
	"lolbot/game/match"
	"lolbot/game/record"
)

const linkCode = "daily"

// A setter is a [present.Presenter] whose game has a code for each day.
type setter interface {
	Daily(seed [32]byte) (plan match.Plan, opening []game.Move)
	// Par compares a finished attempt with the computer's, and Grid shows it without spoiling it.
	Par(present.Scene) text.Text
	Grid(present.Scene) text.Text
}

// codeSetter returns the presenter of the game that sets the daily code.
func (d daily) codeSetter() (setter, error) {
	for _, g := range d.Games {
		if s, ok := g.Presenter.(setter); ok {
			return s, nil
		}
	}
	return nil, core.ErrOldButton
}

var codeOccasion = present.Occasion{
	Covers: func(m match.Match) bool { return m.Purpose == match.Daily },
	Listed: sayListedDaily,
	Frame: func(g *present.Game, m match.Match, scene present.Scene) present.Frame {
		frame := present.Frame{Title: codeTitle(record.Day(m.Day))}
		if s, ok := g.Presenter.(setter); ok && !scene.Live {
			frame.End = text.Lines(s.Par(scene), nextAfter(record.Day(m.Day)))
			frame.Buttons = []view.Button{view.Key(labelShare, view.Share).In(view.Success)}
		}
		return frame
	},
}

func codeTitle(day record.Day) text.Text { return sayDailyCode.With(text.Date(day.Time())) }

// onCode is on the way to a day's code.
type onCode struct{ Day record.Day }

func (b *onCode) Layout() (string, []button.Field) {
	return "2d", []button.Field{button.Number(&b.Day)}
}

// offerCode starts it in private. Elsewhere it posts the way there, and to share a result.
func (d daily) offerCode(ctx context.Context, ask core.Ask) (core.Answer, error) {
	if ask.IsPrivate() {
		return d.playCode(ctx, ask)
	}
	return core.Show(view.Post(view.Message{
		Text:    text.Lines(codeTitle(d.today()), sayDailyCodeTerms.With(), nextAfter(d.today())),
		Accent:  view.Waiting,
		Pads:    []view.Pad{view.PadOf(view.Key(labelPlayInPrivate, view.Play).In(view.Success), view.Key(labelShare, view.Share))},
		Subject: button.Write(&onCode{d.today()}),
	})), nil
}

func (d daily) pressCode(ctx context.Context, ask core.Ask, b onCode, action view.Action) (core.Answer, error) {
	switch action {
	case view.Play:
		return ask.InPrivate(ctx, linkCode, d.playCode)
	case view.Share:
		return d.shareCode(ctx, ask, b.Day)
	}
	return core.Answer{}, core.ErrOldButton
}

// playCode needs the sender's private chat.
func (d daily) playCode(ctx context.Context, ask core.Ask) (core.Answer, error) {
	s, err := d.codeSetter()
	if err != nil {
		return core.Answer{}, err
	} else if ask.Anonymous {
		return core.Answer{}, core.ErrAnonymous
	}
	// Within one place, the slot prevents a second attempt. A private chat may have other topics.
	beside := ask.Beside()
	switch m, err := d.attemptAt(ctx, ask.Who.ID, d.today()); {
	case errors.Is(err, match.ErrNotFound), err == nil && m.Place.ID == ask.Where.ID:
	case err != nil:
		return core.Answer{}, err
	case ask.Traits.Pages:
		return d.Boards.After(ctx, beside)(match.Change{Before: m, After: m}, nil)
	case m.Place.Platform() == match.Web:
		return d.Boards.After(ctx, beside)(d.Matches.OpenHere(ctx, beside.Action, m))
	default:
		return core.Answer{}, match.ErrOneAttempt
	}
	secret, err := d.store.DailySecret(ctx)
	if err != nil {
		return core.Answer{}, err
	}
	seed := hmac.New(sha256.New, []byte(secret))
	fmt.Fprint(seed, int(record.DayOf(dateFor(ask, d.today()))))
	plan, opening := s.Daily([32]byte(seed.Sum(nil)))
	return d.Boards.After(ctx, beside)(d.Matches.StartAside(ctx, beside.Action, plan, match.Daily, int(d.today()), opening))
}

func (d daily) attemptAt(ctx context.Context, user match.UserID, day record.Day) (match.Match, error) {
	id, err := d.store.DailyMatch(ctx, user, day)
	if err != nil {
		return match.Match{}, err
	}
	return d.Matches.Match(ctx, id)
}
