package chat

import (
	"context"
	"math"

	"lolbot/adapters/internal/text"
	"lolbot/game/match"
	"lolbot/game/record"
)

const leaderboardSize = 10

func (x *exchange) stats(ctx context.Context, c call) (result, error) {
	switch {
	case len(c.words) > 0:
		return nil, sayWhichRival.Refuse()
	case x.MentionedBot || x.Mentioned.Is(x.Who):
		x.Mentioned = match.Person{}
	}
	results, err := x.config.Store.Results(ctx, x.Who.ID, x.Mentioned)
	if err != nil {
		return nil, err
	}
	heading, none := sayStats.With(text.NameOf(x.Who)), sayNoStats
	if x.namesSomeone() {
		heading, none = sayHeadToHead.With(text.NameOf(x.Who), text.NameOf(x.Mentioned)), sayNeverMet
	}
	if len(results) == 0 {
		return nil, none.Refuse()
	}
	sections := []text.Text{heading}
	for _, g := range x.games {
		if lines := resultLines(g, results); lines != nil {
			sections = append(sections, text.Lines(text.In(text.Bold, g.guide.Title), text.Lines(lines...)))
		}
	}
	return x.post(Message{Text: text.Paragraphs(sections...)}), nil
}

// resultLines lists the results in one game: against people, then by level.
func resultLines(g *offering, results []record.Results) []text.Text {
	var lines []text.Text
	for _, opponent := range append([]Choice{{Label: labelPeople}}, g.guide.Levels...) {
		for _, r := range results {
			if r.Kind != g.Rules.Kind || string(r.Level) != opponent.Name {
				continue
			}
			phrase := sayResults
			if r.HelpedWins > 0 {
				phrase = sayResultsHelped
			}
			lines = append(lines, phrase.With(
				text.Of(opponent.Label), text.Int(r.Wins), text.Int(r.Draws), text.Int(r.Losses), text.Int(r.HelpedWins)))
		}
	}
	return lines
}

func (x *exchange) top(ctx context.Context, _ call) (result, error) {
	top, err := x.config.Store.Top(ctx, x.Where.Community, leaderboardSize)
	if err != nil {
		return nil, err
	}
	if len(top) == 0 {
		return nil, sayNoLeaders.Refuse(text.Of(x.commands[0].Name))
	}
	lines := []text.Text{sayLeaderboard.With()}
	for i, s := range top {
		lines = append(lines, sayStanding.With(text.Int(i+1), text.NameOf(s.Person),
			text.Int(int(math.Round(s.Rating))), text.Int(s.Wins), text.Int(s.Draws), text.Int(s.Losses)))
	}
	return x.post(Message{Text: text.Paragraphs(text.Lines(lines...), sayLeaderboardKey.With())}), nil
}
