package tournaments

import (
	"slices"

	"lolbot/adapters/internal/present"
	"lolbot/adapters/internal/text"
	"lolbot/game"
	"lolbot/game/match"
	"lolbot/game/record"
	"lolbot/game/tournament"
)

// These keep the longest names within a plain Discord message.
const (
	mostListed    = 16
	mostDuels     = 8
	mostRanked    = 10 // under the duels
	mostChampions = 6
)

// describe says where a tournament stands. Title names its game.
func describe(t record.Tournament, title text.Text) text.Text {
	heading := sayTitle.With(title)
	var private text.Text
	if slices.ContainsFunc(t.Entrants, func(e record.Entrant) bool { return e.Private.ID != "" }) {
		private = sayInPrivate.With()
	}
	switch {
	case t.Stage == record.Gathering:
		invitation := sayInvitation.With(text.PlayerName(t.Host))
		if t.Schedule != record.Unscheduled {
			invitation = sayScheduled.With(text.TimeOf(t.Deadline))
		}
		return text.Paragraphs(text.Lines(heading, invitation, present.Clock(t.Clock), private), lobby(t))
	case t.Stage == record.Playing && t.Table().Round() == 1: // its pairings tell all that standings would
		return text.Paragraphs(text.Lines(heading, round(t)), private)
	case t.Stage == record.Playing:
		return text.Paragraphs(text.Lines(heading, round(t)), standings(t, mostRanked))
	case t.Stage == record.Decided:
		return text.Paragraphs(text.Lines(heading, verdict(t)), standings(t, mostListed))
	case t.Schedule != record.Unscheduled:
		return text.Lines(heading, sayTooFewAtStart.With(text.Int(tournament.MinPlayers)))
	}
	return text.Lines(heading, sayCancelled.With())
}

func lobby(t record.Tournament) text.Text {
	var entered, pending text.Text
	if len(t.Entrants) > 0 {
		entered = sayEntered.With(text.Int(len(t.Entrants)), text.Names(peopleOf(t.Entrants), mostListed))
	}
	if len(t.Pending) > 0 {
		pending = sayPending.With(text.Names(t.Pending, mostChampions))
	} else if entered == nil {
		return sayNobodyYet.With()
	}
	return text.Lines(entered, pending)
}

// nameOf keeps the name of someone who has been removed off the screen.
func nameOf(t record.Tournament, player tournament.Player) text.Text {
	if slices.Contains(t.Removed, t.Entrants[player].ID) {
		return text.PlayerName(match.Person{ID: match.Forgotten})
	}
	return text.PlayerName(t.Entrants[player].Person)
}

// meeting says who plays whom, or how that went.
func meeting(t record.Tournament, p tournament.Pairing) text.Text {
	winner, won := p.Outcome.Winner()
	switch first, second := p.Players[game.First], p.Players[game.Second]; {
	case second == tournament.Nobody:
		return sayBye.With(nameOf(t, first))
	case p.Outcome == game.Undecided:
		return sayRunningDuel.With(nameOf(t, first), nameOf(t, second))
	case !won:
		return sayDrawnDuel.With(nameOf(t, first), nameOf(t, second))
	case p.Forfeit:
		return sayForfeit.With(nameOf(t, p.Players[winner]))
	}
	return sayWonDuel.With(nameOf(t, p.Players[winner]), nameOf(t, p.Players[winner.Other()]))
}

// round lists the pairings of the present round, with the running duels first, and who is waiting for the next.
func round(t record.Tournament) text.Text {
	table := t.Table()
	var running, ended []text.Text
	for _, p := range table.Pairings {
		switch {
		case p.Round != table.Round():
		case p.Outcome == game.Undecided && p.Players[game.Second] != tournament.Nobody:
			running = append(running, meeting(t, p))
		default:
			ended = append(ended, meeting(t, p))
		}
	}
	lines := slices.Concat(running, ended)
	if more := len(lines) - mostDuels; more > 0 {
		lines = append(lines[:mostDuels], sayMoreDuels.With(text.Int(more)))
	}
	var late []match.Person
	for player, e := range t.Entrants {
		if !e.Withdrawn && !isPaired(t, tournament.Player(player)) {
			late = append(late, e.Person)
		}
	}
	if late != nil {
		lines = append(lines, sayFromNextRound.With(text.Names(late, mostChampions)))
	}
	return text.Lines(sayRound.With(text.Int(table.Round()), text.Int(table.Rounds())), text.Lines(lines...))
}

// ranked returns the standings of all who have not been removed. Tie-breaks mean little before the end, so until then equal points share a rank.
func ranked(t record.Tournament) []tournament.Standing {
	all := slices.DeleteFunc(t.Table().Standings(), func(s tournament.Standing) bool { return slices.Contains(t.Removed, t.Entrants[s.Player].ID) })
	for i := 1; i < len(all) && t.Stage == record.Playing; i++ {
		if all[i].Points == all[i-1].Points && !t.Entrants[all[i].Player].Withdrawn {
			all[i].Rank = all[i-1].Rank
		}
	}
	return all
}

// standings has a line for each rank, and one for all who are out.
func standings(t record.Tournament, most int) text.Text {
	var staying []tournament.Standing
	var out []match.Person
	for _, s := range ranked(t) {
		if e := t.Entrants[s.Player]; e.Withdrawn {
			out = append(out, e.Person)
		} else {
			staying = append(staying, s)
		}
	}
	var lines, names []text.Text
	listed := staying[:min(len(staying), most)]
	for i, s := range listed {
		if names = append(names, nameOf(t, s.Player)); i == len(listed)-1 || listed[i+1].Rank != s.Rank {
			lines, names = append(lines, sayLine.With(text.Int(s.Rank), text.Join(", ", names...), text.Int(s.Points))), nil
		}
	}
	if lines != nil {
		lines = slices.Insert(lines, 0, sayPoints.With())
	}
	if more := len(staying) - len(listed); more > 0 {
		lines = append(lines, sayMore.With(text.Int(more)))
	}
	if out != nil {
		lines = append(lines, sayOut.With(text.Names(out, mostChampions)))
	}
	table := t.Table()
	for player := range t.Entrants {
		if table.Dropped(tournament.Player(player)) {
			return text.Lines(text.Lines(lines...), sayDropped.With())
		}
	}
	return text.Lines(lines...)
}

func verdict(t record.Tournament) text.Text {
	champions := peopleOf(slices.DeleteFunc(slices.Clone(t.Entrants), func(e record.Entrant) bool { return !e.Champion }))
	staying := slices.DeleteFunc(t.Table().Standings(), func(s tournament.Standing) bool { return t.Entrants[s.Player].Withdrawn })
	var why text.Text
	switch {
	case len(staying) == 0:
		return sayNoChampion.With()
	case !t.Entrants[staying[0].Player].Champion:
		why = sayTitleNeedsDuel.With()
	case len(champions) == 1 && len(staying) > 1 && staying[0].Points == staying[1].Points:
		why = sayTieBroken.With()
	}
	switch len(champions) {
	case 0:
		return text.Lines(sayNobodyWins.With(), why)
	case 1:
		return text.Lines(sayChampion.With(text.PlayerName(champions[0])), why)
	}
	return text.Lines(sayChampions.With(text.Names(champions, mostChampions)), why)
}

// ownPlace tells one player where they stand, in words that fit a toast.
func ownPlace(t record.Tournament, player tournament.Player) text.Text {
	all := ranked(t)
	i := slices.IndexFunc(all, func(s tournament.Standing) bool { return s.Player == player })
	if i < 0 {
		return sayRemoved.With()
	}
	var now text.Text
	switch duel, playing := duelOf(t, player); {
	case t.Entrants[player].Withdrawn:
		now = sayOwnWithdrawn.With()
	case t.Stage != record.Playing:
	case playing:
		seat, _ := duel.SeatOf(player)
		now = sayOwnDuel.With(nameOf(t, duel.Players[seat.Other()]))
	default:
		now = sayOwnWait.With()
	}
	return text.Sentences(sayOwnPlace.With(text.Int(all[i].Rank), text.Int(len(all)), text.Int(all[i].Points)), now)
}
