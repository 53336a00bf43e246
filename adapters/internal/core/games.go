package core

import (
	"cmp"
	"context"
	"slices"

	"lolbot/adapters/internal/button"
	"lolbot/adapters/internal/text"
	"lolbot/adapters/internal/view"
	"lolbot/game/match"
)

const (
	commandGames = "games"
	linkOpen     = "open-"
)

// A gameList lists a person's running games, and opens one in private.
type gameList struct{ *Kit }

func toMove(m match.Match, who match.Person) bool {
	_, err := m.ViewToMove(who, m.Version)
	return err == nil
}

// show puts those in which a person awaits the sender's move first, then those
// with the computer, and within each the least time left.
func (l gameList) show(ctx context.Context, ask Ask) (Answer, error) {
	const mostListed = 20
	open, err := l.Matches.Open(ctx, ask.Who)
	if err != nil {
		return Answer{}, err
	}
	running := slices.DeleteFunc(open, func(m match.Match) bool { return m.Phase != match.Running })
	if len(running) == 0 {
		return Show(view.ToAsker(view.Instead, view.Message{Text: sayNoRunningGames.With(), Pads: []view.Pad{l.Tabs(commandGames)}})), nil
	}
	urgency := func(m match.Match) int {
		switch {
		case m.Solo():
			return 1
		case toMove(m, ask.Who):
			return 0
		}
		return 2
	}
	slices.SortStableFunc(running, func(a, b match.Match) int {
		return cmp.Or(urgency(a)-urgency(b), a.Deadline.Compare(b.Deadline))
	})
	lines, buttons := []text.Text{sayGames.With(text.NameOf(ask.Who))}, []view.Button{}
	for i, m := range running[:min(len(running), mostListed)] {
		number := text.Int(i + 1)
		lines = append(lines, l.describe(ask, number, m))
		buttons = append(buttons, view.OwnKey(labelOpen.With(number), button.Write(&onListed{m.ID}), view.Open))
		if urgency(m) == 0 {
			buttons[i].Look = view.Success
		}
	}
	if more := len(running) - mostListed; more > 0 {
		lines = append(lines, sayMoreGames.With(text.Int(more)))
	}
	list := view.Message{Text: text.Lines(lines...), Pads: []view.Pad{view.PadOf(buttons...), l.Tabs(commandGames)}}
	return Show(view.ToAsker(view.Instead, list)), nil
}

func (l gameList) describe(ask Ask, number text.Text, m match.Match) text.Text {
	title := l.Painter.ListedTitle(m)
	if m.Solo() {
		return sayListedSolo.With(number, title)
	}
	seat, _ := m.SeatOf(ask.Who)
	opponent := text.PlayerName(m.Seats[seat.Other()].Person)
	if !ask.Traits.Whispers && !hasBoardIn(m, ask.Where.ID) { // whom they play elsewhere is not this group's business
		opponent = sayFriendElsewhere.With()
	}
	phrase := sayListedWaiting
	if toMove(m, ask.Who) {
		phrase = sayListedToMove
	}
	return phrase.With(number, title, opponent, text.Duration(m.Deadline.Sub(l.Now())))
}

func (l gameList) press(ctx context.Context, ask Ask, b onListed, action view.Action) (Answer, error) {
	if action != view.Open {
		return Answer{}, ErrOldButton
	}
	return l.follow(ctx, ask, int64(b.Match))
}

// follow opens a match that may have no board where it was asked for.
func (l gameList) follow(ctx context.Context, ask Ask, id int64) (Answer, error) {
	m, err := l.Matches.Match(ctx, match.ID(id))
	if err != nil {
		return Answer{}, err
	}
	return l.open(ctx, ask, m)
}

// open gives the sender a private board of their match.
func (l gameList) open(ctx context.Context, ask Ask, m match.Match) (Answer, error) {
	m, err := l.Matches.Latest(ctx, m)
	if err != nil {
		return Answer{}, err
	}
	if _, ok := m.SeatOf(ask.Who); !ok {
		return Answer{}, match.ErrNotPlayer
	}
	if ask.IsPrivate() {
		beside := ask.Beside()
		return l.Boards.After(ctx, beside)(l.Matches.OpenHere(ctx, beside.Action, m))
	}
	return ask.InPrivate(ctx, LinkTo(linkOpen, m.ID), func(ctx context.Context, there Ask) (Answer, error) {
		return l.Boards.After(ctx, there)(l.Matches.OpenInPrivate(ctx, m, there.Who, there.Where))
	})
}
