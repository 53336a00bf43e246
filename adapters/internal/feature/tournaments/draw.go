package tournaments

import (
	"slices"

	"lolbot/adapters/internal/picture"
	"lolbot/adapters/internal/present"
	"lolbot/adapters/internal/text"
	"lolbot/game/match"
	"lolbot/game/record"
	"lolbot/game/tournament"
)

const (
	// mostListed keeps the longest names within a plain Discord message.
	mostListed    = 16
	mostChampions = 6
)

// describe says where a tournament stands. Title names its game.
func describe(t record.Tournament, title text.Text) text.Text {
	table := t.Table()
	var private text.Text
	if slices.ContainsFunc(t.Entrants, func(e record.Entrant) bool { return e.Private.ID != "" }) {
		private = sayInPrivate.With()
	}
	switch t.Stage {
	case record.Gathering:
		entered := sayNobodyYet.With()
		if len(t.Entrants) > 0 {
			entered = sayEntered.With(text.Int(len(t.Entrants)), names(t.Entrants, mostListed))
		}
		return text.Paragraphs(text.Lines(sayTitle.With(title), sayInvitation.With(text.PlayerName(t.Host)), present.Clock(t.Clock), private), entered)
	case record.Playing:
		heading := text.Lines(sayTitle.With(title), sayRound.With(text.Int(table.Round()), text.Int(table.Rounds())))
		return text.Paragraphs(heading, standings(t), text.Lines(sayKey.With(), private))
	case record.Decided:
		return text.Paragraphs(text.Lines(sayTitle.With(title), verdict(t)), standings(t))
	}
	return text.Lines(sayTitle.With(title), sayCancelled.With())
}

func names(entrants []record.Entrant, most int) text.Text {
	var people []match.Person
	for _, e := range entrants {
		people = append(people, e.Person)
	}
	return text.Names(people, most)
}

func standings(t record.Tournament) text.Text {
	var lines []text.Text
	var key text.Text
	for _, s := range listed(t) {
		var mark string
		switch _, playing := duelOf(t, s.Player); {
		case t.Entrants[s.Player].Withdrawn:
			mark, key = " 🚪", sayOutKey.With()
		case playing:
			mark = " ⏳"
		}
		line := sayLine.With(text.Int(s.Rank), text.PlayerName(t.Entrants[s.Player].Person), text.Int(s.Points))
		lines = append(lines, text.Join("", line, text.Of(mark)))
	}
	if more := len(t.Entrants) - len(lines); more > 0 {
		lines = append(lines, sayMore.With(text.Int(more)))
	}
	return text.Lines(text.Lines(lines...), key)
}

func listed(t record.Tournament) []tournament.Standing {
	return t.Table().Standings()[:min(len(t.Entrants), mostListed)]
}

func verdict(t record.Tournament) text.Text {
	champions := slices.DeleteFunc(slices.Clone(t.Entrants), func(e record.Entrant) bool { return !e.Champion })
	switch top := listed(t); {
	case len(champions) == 0:
		return sayNoChampion.With()
	case len(champions) > 1:
		return sayChampions.With(names(champions, mostChampions))
	case top[0].Points == top[1].Points:
		return text.Lines(sayChampion.With(names(champions, 1)), sayTieBroken.With())
	}
	return sayChampion.With(names(champions, 1))
}

// results shows the points of the players whom [describe] lists, in its order.
func results(t record.Tournament) (results picture.Results) {
	for _, s := range listed(t) {
		rounds := slices.Repeat([]int{-1}, t.Table().Round())
		for _, p := range t.Pairings {
			if seat, in := p.SeatOf(s.Player); in {
				rounds[p.Round-1] = p.Points(seat)
			}
		}
		results.Scores = append(results.Scores, picture.Score{Rank: s.Rank, Rounds: rounds, Total: s.Points, Won: t.Entrants[s.Player].Champion})
	}
	return results
}

// ownPlace tells one player where they stand, in words that fit a toast.
func ownPlace(t record.Tournament, player tournament.Player) text.Text {
	all := t.Table().Standings()
	own := all[slices.IndexFunc(all, func(s tournament.Standing) bool { return s.Player == player })]
	var now text.Text
	switch duel, playing := duelOf(t, player); {
	case t.Entrants[player].Withdrawn:
		now = sayOwnWithdrawn.With()
	case t.Stage != record.Playing:
	case playing:
		seat, _ := duel.SeatOf(player)
		now = sayOwnDuel.With(text.PlayerName(t.Entrants[duel.Players[seat.Other()]].Person))
	default:
		now = sayOwnWait.With()
	}
	return text.Sentences(sayOwnPlace.With(text.Int(own.Rank), text.Int(len(all)), text.Int(own.Points)), now)
}
