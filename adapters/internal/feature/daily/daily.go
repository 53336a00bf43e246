// Package daily is /puzzle: each day's puzzle and code, their streaks, and the sharing of results.
package daily

import (
	"context"
	"time"

	"lolbot/adapters/internal/command"
	"lolbot/adapters/internal/core"
	"lolbot/adapters/internal/present"
	"lolbot/adapters/internal/site"
	"lolbot/adapters/internal/text"
	"lolbot/adapters/internal/view"
	"lolbot/game"
	"lolbot/game/match"
	"lolbot/game/record"
)

const (
	commandPuzzle    = "puzzle"
	linkPuzzle       = "puzzle"
	mostSolversNamed = 10
)

// A Store keeps how each person has done on each day.
type Store interface {
	SaveTry(ctx context.Context, user match.UserID, day record.Day, move game.Move, solves bool) error
	Attempt(context.Context, match.UserID, record.Day) (record.Attempt, error)
	PuzzleHelp(context.Context, match.UserID, record.Day) (record.Help, error)
	NotePuzzleHelp(context.Context, match.UserID, record.Day, record.Help) error
	DailySecret(context.Context) (string, error)
	DailyMatch(context.Context, match.UserID, record.Day) (match.ID, error)
	DailyStreak(context.Context, match.UserID, record.Day) (int, error)
	NoteOuting(ctx context.Context, o record.Outing, shared bool) (bool, error)
	Unshare(context.Context, record.Outing) error
	Solvers(context.Context, match.CommunityID, record.Day, game.Kind) ([]match.Person, error)
}

type daily struct {
	*core.Kit
	store Store
}

// New returns the feature.
func New(kit *core.Kit, store Store) core.Feature {
	d := daily{kit, store}
	return core.Feature{
		Commands:  []core.Command{{Name: commandPuzzle, About: aboutPuzzle, Options: []command.Option{d.option()}, Label: labelPuzzle, Anonymous: true, Run: d.show}},
		Buttons:   []core.Format{core.On(d.pressPuzzle), core.On(d.pressCode), core.On(d.pressGivingUp)},
		Links:     []core.Link{linkTo(linkCode, d.playCode), linkTo(linkPuzzle, d.pose)},
		Sections:  []core.Section{{Panel: core.DailyPost, Draw: d.drawPost}, {Panel: core.DailyReminder, Draw: d.drawReminder}},
		Occasions: []present.Occasion{codeOccasion, playOutOccasion},
		BoardButtons: map[view.Action]core.MatchHandler{view.Share: func(ctx context.Context, ask core.Ask, m match.Match) (core.Answer, error) {
			return d.shareCode(ctx, ask, record.Day(m.Day))
		}},
	}
}

func linkTo(word string, handle core.Handler) core.Link {
	return core.Link{Word: word, Follow: func(ctx context.Context, ask core.Ask, _ int64) (core.Answer, error) { return handle(ctx, ask) }}
}

// option offers the first game, which is the puzzler's, and each that sets a daily code.
func (d daily) option() command.Option {
	o := command.Option{Name: present.GameOption, About: aboutWhichPuzzle, Type: command.ChoiceOption}
	for i, g := range d.Games {
		if _, ok := g.Presenter.(setter); ok || i == 0 {
			o.Choices = append(o.Choices, command.Choice{Name: string(g.Rules.Kind), Aliases: g.Guide.Aliases})
			o.Default = o.Choices[0].Name
		}
	}
	return o
}

func (d daily) today() record.Day { return record.DayOf(d.Now()) }

// dateFor returns the date whose puzzle the sender gets on a day. Anyone can become
// a guest, so guests have others: those of the same weekdays, when the calendar next repeats.
func dateFor(ask core.Ask, day record.Day) time.Time {
	const calendarYears = 400
	if site.IsGuest(ask.Who.ID) {
		return day.Time().AddDate(calendarYears, 0, 0)
	}
	return day.Time()
}

// hasCome reports whether a day has had its puzzles. A page can post any number, and [dateFor] would take one far back to the chat's today.
func (d daily) hasCome(day record.Day) bool { return day >= 0 && day <= d.today() }

func nextAfter(day record.Day) text.Text { return sayNextPuzzles.With(text.TimeOf((day + 1).Time())) }

func (d daily) show(ctx context.Context, ask core.Ask) (core.Answer, error) {
	option := d.option()
	args, err := command.Read(commandPuzzle, []command.Option{option}, ask.Words)
	if err == nil {
		err = d.CheckPlace(ctx, ask)
	}
	if err != nil {
		return core.Answer{}, err
	}
	if args[option.Name] != option.Default {
		return d.offerCode(ctx, ask)
	}
	return d.pose(ctx, ask)
}

// drawPost returns today's puzzle, and who solved yesterday's here.
func (d daily) drawPost(ctx context.Context, ask core.Ask) (view.Message, error) {
	m := drawPuzzle(d.today(), d.Puzzler.Pose(d.today().Time(), present.Scene{Picks: true}))
	for _, g := range d.Games {
		solvers, err := d.store.Solvers(ctx, ask.Where.Community, d.today()-1, g.Rules.Kind)
		if err != nil {
			return view.Message{}, err
		} else if solvers != nil {
			m.Text = text.Lines(m.Text, saySolvedYesterday.With(g.Title(), text.Names(solvers, mostSolversNamed)))
		}
	}
	return m, nil
}
