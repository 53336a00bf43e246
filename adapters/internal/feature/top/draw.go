package top

import (
	"math"
	"slices"

	"lolbot/adapters/internal/button"
	"lolbot/adapters/internal/text"
	"lolbot/adapters/internal/view"
	"lolbot/game/record"
)

// drawStandings gives one rank to those who show the same number, and adds the reader if they are below the top.
func drawStandings(b record.Leaderboard, which table) text.Text {
	phrase, key := sayStanding, sayLeaderboardKey
	if which.Kind == puzzles {
		phrase, key = saySolver, sayPuzzlesKey
	}
	line := func(rank int, s record.Standing) text.Text {
		return phrase.With(text.Int(rank), text.NameOf(s.Person), text.Rounded(s.Rating), text.Score(s.Wins, s.Draws, s.Losses))
	}
	var lines []text.Text
	for _, s := range b.Top {
		above := slices.IndexFunc(b.Top, func(other record.Standing) bool { return math.Round(other.Rating) == math.Round(s.Rating) })
		lines = append(lines, line(above+1, s))
	}
	if len(b.Top) == 0 {
		lines = append(lines, sayNobodyRanked.With())
	} else if b.Rank > 0 && !slices.Contains(b.Top, b.Own) {
		lines = append(lines, text.Of("⋯"), line(b.Rank, b.Own))
	}
	return text.Paragraphs(text.Lines(lines...), key.With())
}

func (l leaderboards) title(which table, season int) text.Text {
	parts := []text.Text{sayLeaderboard.With()}
	if which.Kind == puzzles {
		return text.Join(" · ", parts[0], labelPuzzles.With(), labelMonth.With())
	} else if which.Kind != "" {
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

// puzzlesKey switches between the table of puzzles and that of the season.
func puzzlesKey(from table) view.Button {
	target := table{Kind: puzzles, Period: periodAll, Language: from.Language}
	if from.Kind == puzzles {
		target.Kind = ""
		return view.OwnKey(labelPuzzles.With(), button.Write(&target), actionShow).Ticked()
	}
	return view.OwnKey(labelPuzzles.With(), button.Write(&target), actionShow)
}

// pads has a switch for each game, for the month and for the puzzles, and the ways to the seasons on either side.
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
		if which.Kind != puzzles {
			times = append(times, to(labelMonth.With(), target, target.Period == periodAll))
		}
		times = append(times, puzzlesKey(which))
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
