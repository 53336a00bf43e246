package daily

import (
	"context"
	"errors"
	"strings"

	"lolbot/adapters/internal/core"
	"lolbot/adapters/internal/present"
	"lolbot/adapters/internal/text"
	"lolbot/adapters/internal/view"
	"lolbot/game"
	"lolbot/game/match"
	"lolbot/game/record"
)

func outing(ask core.Ask, day record.Day, g *present.Game, solved bool) record.Outing {
	return record.Outing{Who: ask.Who, Day: day, Kind: g.Rules.Kind, Where: ask.Where, Solved: solved}
}

var shareElsewhere = map[string]text.Phrase{linkPuzzle: sayShareElsewhere, linkCode: sayShareCodeElsewhere}

// share posts a result, once in each chat. In a private one it offers to send
// that on, with the link whose word opens the same puzzle.
func (d daily) share(ctx context.Context, ask core.Ask, o record.Outing, words text.Text, link string) (core.Answer, error) {
	if ask.Traits.Alone && ask.StartLink == "" {
		return core.Show(view.Post(present.Done(text.Paragraphs(words, shareElsewhere[link].With())))), nil
	} else if ask.Traits.Alone {
		preview := present.Done(words)
		preview.Forward = view.Forward{Label: labelSendToChat.With(), Link: ask.StartLink + link, Words: words}
		return core.Show(view.Post(preview)), nil
	}
	if err := ask.AdmitChatter(); err != nil {
		return core.Answer{}, err
	}
	if first, err := d.store.NoteOuting(ctx, o, true); !first {
		return core.Tell(sayPuzzleShared.With()), err
	}
	post := view.Post(view.Message{Text: words, Pads: []view.Pad{view.PadOf(view.Shortcut(labelPuzzle, commandPuzzle))}})
	post.Tracking.Undo = func(ctx context.Context) error { return d.store.Unshare(ctx, o) }
	return core.Show(post), nil
}

func (d daily) sharePuzzle(ctx context.Context, ask core.Ask, day record.Day) (core.Answer, error) {
	p, err := d.progressOf(ctx, ask.Who.ID, day)
	switch {
	case err != nil:
		return core.Answer{}, err
	case p.gaveUp():
		return core.Answer{}, sayGaveUp.Refuse()
	case !p.Solved:
		return core.Answer{}, sayPuzzleUnsolved.Refuse()
	}
	phrase := sayPuzzleShare
	if p.help == record.Hinted {
		phrase = sayPuzzleShareHinted
	}
	tries := text.Notation(text.Of(strings.Repeat("🟥", p.Tries-1) + "🟩"))
	words := phrase.With(text.NameOf(ask.Who), text.Date(day.Time()), tries, text.Int(p.Streak))
	return d.share(ctx, ask, outing(ask, day, d.Games[0], true), words, linkPuzzle)
}

func (d daily) shareCode(ctx context.Context, ask core.Ask, day record.Day) (core.Answer, error) {
	s, err := d.codeSetter()
	if err != nil {
		return core.Answer{}, err
	}
	m, err := d.finishedOn(ctx, ask.Who.ID, day)
	if err != nil {
		return core.Answer{}, err
	}
	g, scene, err := d.Painter.Scene(m)
	if err != nil {
		return core.Answer{}, err
	}
	scene.InWords, ask, day = d.InWords(ctx, ask), ask.Outside(), record.Day(m.Day)
	if err := d.CheckNotBanned(ctx, ask.Where.Community, ask.Who.ID); err != nil { // a private board may stand in here
		return core.Answer{}, err
	}
	shared, err := d.share(ctx, ask, outing(ask, day, g, m.Outcome == game.WinFor(m.Host)), text.Lines(codeTitle(day), s.Grid(scene)), linkCode)
	return shared.For(ask), err
}

// finishedOn returns a person's finished attempt at a day's code, or else one that they began the day before and finished on that day.
func (d daily) finishedOn(ctx context.Context, user match.UserID, day record.Day) (match.Match, error) {
	for _, begun := range []record.Day{day, day - 1} {
		m, err := d.attemptAt(ctx, user, begun)
		if err == nil && m.Phase == match.Finished && record.DayOf(m.MovedAt) >= day || err != nil && !errors.Is(err, match.ErrNotFound) {
			return m, err
		}
	}
	return match.Match{}, sayCodeUnfinished.Refuse()
}
