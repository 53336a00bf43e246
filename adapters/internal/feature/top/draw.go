package top

import (
	"lolbot/adapters/internal/button"
	"lolbot/adapters/internal/text"
	"lolbot/adapters/internal/view"
	"lolbot/game/record"
)

// drawStandings adds the reader's own standing, if its rank is below the top.
func drawStandings(b record.Leaderboard) text.Text {
	line := func(rank int, s record.Standing) text.Text {
		return sayStanding.With(text.Int(rank), text.NameOf(s.Person), text.Rounded(s.Rating), text.Score(s.Wins, s.Draws, s.Losses))
	}
	var lines []text.Text
	for i, s := range b.Top {
		lines = append(lines, line(i+1, s))
	}
	if b.Rank > len(b.Top) {
		lines = append(lines, text.Of("⋯"), line(b.Rank, b.Own))
	}
	return text.Lines(lines...)
}

func (l leaderboards) title(which table, season int) text.Text {
	parts := []text.Text{sayLeaderboard.With()}
	if which.Kind != "" {
		parts = append(parts, l.Games.TitleOf(which.Kind))
	}
	switch {
	case which.Period == periodMonth:
		parts = append(parts, labelMonth.With())
	case which.Season > 0:
		parts = append(parts, labelSeason.With(text.Int(which.Season)))
	case season > 1:
		parts = append(parts, labelSeason.With(text.Int(season)))
	}
	return text.Join(" · ", parts...)
}

// pads has a switch for each game and for the month, and the ways to the seasons on either side.
func (l leaderboards) pads(which table, season int) []view.Pad {
	to := func(label text.Text, target table, on bool) view.Button {
		target.Language = which.Language
		b := view.OwnKey(label, button.Write(&target), actionShow)
		if on {
			return b.Ticked()
		}
		return b
	}
	var games, times []view.Button
	shown := which.Season
	if shown == 0 {
		shown = season
		for _, g := range l.Games {
			target := table{Kind: g.Rules.Kind, Period: which.Period}
			if target.Kind == which.Kind {
				target.Kind = ""
			}
			games = append(games, to(g.Title(), target, target.Kind == ""))
		}
		target := table{Kind: which.Kind, Period: periodMonth}
		if target.Period == which.Period {
			target.Period = periodAll
		}
		times = append(times, to(labelMonth.With(), target, target.Period == periodAll))
	}
	for _, other := range []int{shown - 1, shown + 1} {
		if other >= 1 && other <= season {
			times = append(times, to(labelSeason.With(text.Int(other)), table{Period: periodAll, Season: other % season}, false))
		}
	}
	if games == nil {
		return []view.Pad{view.PadOf(times...)}
	}
	return []view.Pad{view.PadOf(games...), view.PadOf(times...)}
}
