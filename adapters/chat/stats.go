package chat

import (
	"context"

	"lolbot/adapters/chat/internal/button"
	"lolbot/adapters/internal/picture"
	"lolbot/adapters/internal/text"
	"lolbot/game/match"
	"lolbot/game/record"
)

const graphedGames = 60

// A ratingStore knows more of a rating than the leaderboard shows.
type ratingStore interface {
	Rank(context.Context, match.CommunityID, match.UserID) (int, record.Standing, error)
	RatingHistory(ctx context.Context, community match.CommunityID, user match.UserID, n int) ([]record.RatingAt, error)
}

func (x *exchange) stats(ctx context.Context, c call) (result, error) {
	switch {
	case len(c.words) > 0:
		return nil, sayWhichRival.Refuse()
	case x.MentionedBot || x.Mentioned.Is(x.Who):
		x.Mentioned = match.Person{}
	}
	m, err := x.drawStats(ctx, x.Mentioned)
	if err != nil || !x.Traits.Whispers || x.Traits.Alone {
		return x.post(m), err
	}
	m.Pads = []Pad{padOf(Button{labelShareHere, actionShare, Usual})}
	m.subject = button.Write(&button.Stats{Owner: button.OwnerOf(x.Who), Rival: x.Mentioned.ID})
	return x.whisper(m), nil
}

func (x *exchange) pressStats(ctx context.Context, b *button.Stats, action Action) (result, error) {
	if action != actionShare || b.Owner != button.OwnerOf(x.Who) {
		return nil, errOldButton
	}
	m, err := x.drawStats(ctx, x.people.named(ctx, b.Rival))
	x.leavePrivate()
	return x.post(m), err
}

func (x *exchange) drawStats(ctx context.Context, rival match.Person) (Message, error) {
	results, err := x.config.Store.Results(ctx, x.Who.ID, rival)
	if err != nil {
		return Message{}, err
	}
	heading, none := sayStats.With(text.NameOf(x.Who)), sayNoStats
	if rival != (match.Person{}) {
		heading, none = sayHeadToHead.With(text.NameOf(x.Who), text.NameOf(rival)), sayNeverMet
	}
	var m Message
	var streaks, titles text.Text
	if rival == (match.Person{}) {
		if streaks, err = x.streaks(ctx); err == nil {
			m.Image, err = x.ratingGraph(ctx)
		}
		if err == nil {
			titles, err = x.titles(ctx)
		}
	}
	if err == nil && len(results) == 0 && streaks == nil && titles == nil {
		return m, none.Refuse()
	}
	sections := []text.Text{text.Lines(heading, m.Image.Description, titles, streaks)}
	for _, g := range x.games {
		if lines := resultLines(g, results); lines != nil {
			sections = append(sections, text.Lines(sayBold.With(g.title()), text.Lines(lines...)))
		}
	}
	m.Text = text.Paragraphs(sections...)
	return m, err
}

func (x *exchange) titles(ctx context.Context) (text.Text, error) {
	if x.nights == nil {
		return nil, nil
	}
	won, err := x.nights.store.Titles(ctx, x.Who.ID)
	if won == 0 {
		return nil, err
	}
	return sayTitles.With(text.Int(won)), err
}

func (x *exchange) ratingGraph(ctx context.Context) (Image, error) {
	store, ok := x.config.Store.(ratingStore)
	if !ok {
		return Image{}, nil
	}
	history, err := store.RatingHistory(ctx, x.Where.Community, x.Who.ID, graphedGames)
	if history == nil {
		return Image{}, err
	}
	var graph picture.Graph
	first, last, highest := history[0], history[len(history)-1], 0.0
	for _, r := range history {
		graph.Points, highest = append(graph.Points, picture.Point{At: r.Time, Value: r.Rating}), max(highest, r.Rating)
	}
	return Image{graph, sayRatingHistory.With(rounded(last.Rating), rounded(first.Rating), dateOf(record.DayOf(first.Time)), rounded(highest))}, nil
}

// resultLines lists the results in one game: against people, then by level.
func resultLines(g *offering, results []record.Results) []text.Text {
	var lines []text.Text
	for _, opponent := range append([]Choice{{Label: labelPeople}}, g.guide.Levels...) {
		var t record.Tally
		for _, r := range results {
			if r.Kind == g.Rules.Kind && levelName(r.Level) == opponent.Name {
				t = record.Tally{Wins: t.Wins + r.Wins, Draws: t.Draws + r.Draws, Losses: t.Losses + r.Losses, HelpedWins: t.HelpedWins + r.HelpedWins}
			}
		}
		phrase := sayResults
		if t.HelpedWins > 0 {
			phrase = sayResultsHelped
		}
		if t != (record.Tally{}) {
			lines = append(lines, phrase.With(worded(opponent.Label), text.Int(t.Wins), text.Int(t.Draws), text.Int(t.Losses), text.Int(t.HelpedWins)))
		}
	}
	return lines
}
