// Package stats is /stats: a person's results, rating, streaks and titles.
package stats

import (
	"context"
	"errors"

	"lolbot/adapters/internal/button"
	"lolbot/adapters/internal/command"
	"lolbot/adapters/internal/core"
	"lolbot/adapters/internal/picture"
	"lolbot/adapters/internal/present"
	"lolbot/adapters/internal/text"
	"lolbot/adapters/internal/view"
	"lolbot/game/match"
	"lolbot/game/record"
)

const (
	name         = "stats"
	graphedGames = 60
)

// A Store counts what a person has done.
type Store interface {
	Results(ctx context.Context, user match.UserID, rival match.Person) ([]record.Results, error)
	RatingHistory(ctx context.Context, community match.CommunityID, user match.UserID, n int) ([]record.RatingAt, error)
	PuzzleResults(context.Context, match.UserID) ([]record.DailyResult, error)
	CodeResults(context.Context, match.UserID) ([]record.DailyResult, error)
	Titles(context.Context, match.UserID) (int, error)
	NameOf(context.Context, match.UserID) (string, error)
}

type stats struct {
	*core.Kit
	store Store
}

// New returns the feature.
func New(kit *core.Kit, store Store) core.Feature {
	s, rival := stats{kit, store}, command.Option{Name: "opponent", About: aboutRival, Type: command.PersonOption}
	return core.Feature{
		Commands: []core.Command{{Name: name, About: aboutStats, Label: labelStats, Tab: true, Options: []command.Option{rival}, Run: s.show}},
		Buttons:  []core.Format{core.On(s.share)},
	}
}

// onResults is on someone's results: all of them, or those against Rival.
type onResults struct {
	Owner button.Owner
	Rival match.UserID
}

func (b *onResults) Layout() (string, []button.Field) {
	return "2t", []button.Field{button.Word(&b.Owner), button.User(&b.Rival)}
}

func (s stats) show(ctx context.Context, ask core.Ask) (core.Answer, error) {
	rival := ask.Mentioned
	if len(ask.Words) > 0 {
		return core.Answer{}, sayWhichRival.Refuse()
	} else if ask.MentionedBot || rival.Is(ask.Who) {
		rival = match.Person{}
	}
	m, found, err := s.draw(ctx, ask, rival)
	if ask.Traits.Whispers && !ask.Traits.Alone && found { // so others have yet to see it
		m.Pads, m.Subject = append([]view.Pad{view.PadOf(view.Key(labelShareHere, view.Share))}, m.Pads...), button.Write(&onResults{ask.Owner(), rival.ID})
	}
	return core.Show(view.ToAsker(view.Instead, m)), err
}

func (s stats) share(ctx context.Context, ask core.Ask, b onResults, action view.Action) (_ core.Answer, err error) {
	if action != view.Share || b.Owner != ask.Owner() {
		return core.Answer{}, core.ErrOldButton
	}
	rival := match.Person{ID: b.Rival}
	if rival.Name, err = s.store.NameOf(ctx, rival.ID); err != nil {
		return core.Answer{}, err
	}
	m, _, err := s.draw(ctx, ask, rival)
	return core.Answer{Dismiss: ask.Traits.PrivateMessage, Views: []view.View{view.Post(m)}}, err
}

func (s stats) draw(ctx context.Context, ask core.Ask, rival match.Person) (m view.Message, found bool, err error) {
	m.Pads = []view.Pad{s.Tabs(name)}
	results, err := s.store.Results(ctx, ask.Who.ID, rival)
	heading, none := sayHeadToHead.With(text.NameOf(ask.Who), text.NameOf(rival)), sayNeverMet
	var titles, days text.Text
	if err == nil && rival == (match.Person{}) {
		var noTitles, noDays, noGraph error
		heading, none = sayStats.With(text.NameOf(ask.Who)), sayNoStats
		titles, noTitles = s.titles(ctx, ask.Who.ID)
		days, noDays = s.days(ctx, ask)
		m.Image, noGraph = s.ratingGraph(ctx, ask)
		err = errors.Join(noTitles, noDays, noGraph)
	}
	if len(results)+len(titles)+len(days) == 0 {
		m.Text = none.With()
		return m, false, err
	}
	sections := []text.Text{text.Lines(heading, m.Image.Description, titles)}
	for _, g := range s.Games {
		if lines := resultLines(g, results); lines != nil {
			sections = append(sections, text.Lines(sayBold.With(g.Title()), text.Lines(lines...)))
		}
	}
	m.Text = text.Paragraphs(append(sections, days)...)
	return m, true, err
}

func (s stats) titles(ctx context.Context, user match.UserID) (text.Text, error) {
	n, err := s.store.Titles(ctx, user)
	if n == 0 {
		return nil, err
	}
	return sayTitles.With(text.Int(n)), err
}

func (s stats) ratingGraph(ctx context.Context, ask core.Ask) (view.Image, error) {
	history, err := s.store.RatingHistory(ctx, ask.Where.Community, ask.Who.ID, graphedGames)
	if history == nil {
		return view.Image{}, err
	}
	var graph picture.Graph
	first, last, highest := history[0], history[len(history)-1], 0.0
	for _, r := range history {
		graph.Points, highest = append(graph.Points, picture.Point{At: r.Time, Value: r.Rating}), max(highest, r.Rating)
	}
	words := sayRatingHistory.With(text.Rounded(last.Rating), text.Rounded(first.Rating), text.Date(first.Time), text.Rounded(highest))
	return view.Image{Picture: graph, Description: words}, nil
}

// resultLines lists the results in one game: against people, then by level.
func resultLines(g *present.Game, results []record.Results) []text.Text {
	var lines []text.Text
	for _, opponent := range append([]command.Choice{{Label: labelPeople}}, g.Guide.Levels...) {
		var t record.Tally
		for _, r := range results {
			if r.Kind == g.Rules.Kind && present.LevelName(r.Level) == opponent.Name {
				t = record.Tally{Wins: t.Wins + r.Wins, Draws: t.Draws + r.Draws, Losses: t.Losses + r.Losses, HelpedWins: t.HelpedWins + r.HelpedWins}
			}
		}
		phrase := sayResults
		if t.HelpedWins > 0 {
			phrase = sayResultsHelped
		}
		if t != (record.Tally{}) {
			lines = append(lines, phrase.With(opponent.Label.With(), text.Int(t.Wins+t.HelpedWins), text.Int(t.Draws), text.Int(t.Losses), text.Int(t.HelpedWins)))
		}
	}
	return lines
}
