package tournaments

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"lolbot/adapters/internal/core"
	"lolbot/adapters/internal/present"
	"lolbot/adapters/internal/text"
	"lolbot/adapters/internal/view"
	"lolbot/game/match"
	"lolbot/game/record"
	"lolbot/game/tournament"
)

// join sends the boards to the private chat where a shared one could not carry
// them. Someone who has yet to open that is pending, and is led there.
func (d desk) join(ctx context.Context, ask core.Ask, t record.Tournament) (core.Answer, error) {
	if err := d.checkMayEnter(ctx, t, ask.Who); err != nil {
		return core.Answer{}, err
	}
	guest := match.Guest{Person: ask.Who}
	if ask.Traits.Paced {
		there, err := ask.InPrivateChat(ctx)
		if err != nil {
			return d.leadToPrivate(ctx, ask, t, err)
		}
		guest.Private = there.Where
	}
	t, err := d.admit(ctx, t.ID, guest)
	joined, err := d.redraw(ctx, ask, t, err)
	if joined.Toast = welcome(t, ask.Who); t.Stage == record.Playing { // the message does not say why they have no board
		joined.Notice = joined.Toast
	}
	return joined, err
}

func (d desk) leadToPrivate(ctx context.Context, ask core.Ask, t record.Tournament, refusal error) (core.Answer, error) {
	led, err := core.LeadToPrivate(core.LinkTo(linkJoin, t.ID), refusal)
	if err == nil {
		t, err = d.expect(ctx, t.ID, ask.Who)
	}
	shown, err := d.redraw(ctx, ask, t, err)
	led.Views = shown.Views
	return led, err
}

// joinByLink enters someone who has come to the private chat for that.
func (d desk) joinByLink(ctx context.Context, ask core.Ask, id int64) (core.Answer, error) {
	t, err := d.store.Tournament(ctx, record.TournamentID(id))
	if err != nil {
		return core.Answer{}, err
	} else if t.Place.Platform() != ask.Where.Platform() {
		return core.Answer{}, core.ErrElsewhere
	} else if err := d.checkMayEnter(ctx, t, ask.Who); err != nil {
		return core.Answer{}, err
	}
	if t, err = d.admit(ctx, t.ID, match.Guest{Person: ask.Who, Private: ask.Where}); err != nil {
		return core.Answer{}, err
	}
	entered := view.Post(present.Done(text.Sentences(welcome(t, ask.Who), sayBoardsComeHere.With())))
	return core.Show(append([]view.View{entered}, d.edit(ctx, t)...)...), nil
}

func welcome(t record.Tournament, who match.Person) text.Text {
	if player, _ := t.PlayerOf(who.ID); t.Stage == record.Playing && !isPaired(t, player) {
		return sayInFromNextRound.With()
	}
	return sayYouAreIn.With()
}

// checkMayEnter asks the platform, since a link can be passed on and anyone can press a button
// in a public group. If that gets no answer, only those who have been seen to leave are refused.
func (d desk) checkMayEnter(ctx context.Context, t record.Tournament, who match.Person) error {
	hasMember := d.Directory(t.Place.Community).HasMember
	if err := checkRoomFor(t, who.ID); err != nil || hasMember == nil {
		return err
	}
	member, err := hasMember(ctx, t.Place, who.ID)
	gone := !member
	if err != nil {
		gone, err = d.store.Gone(ctx, t.Place.Community, who.ID)
	}
	if gone {
		return sayMembersOnly.Refuse()
	}
	return err
}

// checkRoomFor refuses someone who can neither enter a tournament nor is playing in it.
func checkRoomFor(t record.Tournament, user match.UserID) error {
	switch player, entered := t.PlayerOf(user); {
	case t.Stage > record.Playing:
		return sayOver.Refuse()
	case slices.Contains(t.Removed, user):
		return sayRemoved.Refuse()
	case entered && t.Entrants[player].Withdrawn:
		return sayOwnWithdrawn.Refuse()
	case entered:
	case t.Stage == record.Playing && !t.Table().TakesLateEntries():
		return sayStarted.Refuse()
	case len(t.Entrants) == tournament.MaxPlayers:
		return sayFull.Refuse()
	}
	return nil
}

// apply is [organiser.ask] for someone who wants to be in. It looks for a ban
// after each read, so one that comes meanwhile either finds them or stops them.
func (d desk) apply(ctx context.Context, id record.TournamentID, user match.UserID, change func(*record.Tournament) error) (record.Tournament, error) {
	return d.organiser.ask(ctx, id, func(t *record.Tournament) ([]match.Change, error) {
		if err := cmp.Or(d.CheckNotBanned(ctx, t.Place.Community, user), checkRoomFor(*t, user)); err != nil {
			return nil, err
		}
		return nil, change(t)
	})
}

// admit enters a guest, unless they are in already. After the start, they are paired from the next round.
func (d desk) admit(ctx context.Context, id record.TournamentID, guest match.Guest) (record.Tournament, error) {
	return d.apply(ctx, id, guest.ID, func(t *record.Tournament) error {
		if _, entered := t.PlayerOf(guest.ID); entered {
			return errUnchanged
		}
		t.Entrants, t.Pending = append(t.Entrants, record.Entrant{Guest: guest}), slices.DeleteFunc(t.Pending, guest.Is)
		return nil
	})
}

// expect lists someone as pending, while there is a lobby with room.
func (d desk) expect(ctx context.Context, id record.TournamentID, who match.Person) (record.Tournament, error) {
	return d.apply(ctx, id, who.ID, func(t *record.Tournament) error {
		if t.Stage != record.Gathering || slices.ContainsFunc(applicants(*t), who.Is) || len(t.Pending) == tournament.MaxPlayers {
			return errUnchanged
		}
		t.Pending = append(t.Pending, who)
		return nil
	})
}

// applicants returns the entrants, and then those who are pending.
func applicants(t record.Tournament) []match.Person {
	return append(peopleOf(t.Entrants), t.Pending...)
}

func peopleOf(entrants []record.Entrant) (people []match.Person) {
	for _, e := range entrants {
		people = append(people, e.Person)
	}
	return people
}

// takeOut strikes a person off before the start, or withdraws them after it. It reports whether they had asked to be in.
func takeOut(t *record.Tournament, user match.UserID) bool {
	who := match.Person{ID: user}
	applied := slices.ContainsFunc(applicants(*t), who.Is)
	t.Pending = slices.DeleteFunc(t.Pending, who.Is)
	if player, entered := t.PlayerOf(user); entered && t.Stage == record.Gathering {
		t.Entrants = slices.Delete(t.Entrants, int(player), int(player)+1)
	} else if entered {
		t.Entrants[player].Withdrawn = true
	}
	return applied
}

// expel is takeOut for someone who is not to come back, or to be named again.
func expel(t *record.Tournament, user match.UserID) {
	if takeOut(t, user) && !slices.Contains(t.Removed, user) {
		t.Removed = append(t.Removed, user)
	}
}

// leave takes a person out. After the start, that resigns their duel.
func (o organiser) leave(ctx context.Context, id record.TournamentID, who match.Person) (record.Tournament, error) {
	t, err := o.ask(ctx, id, func(t *record.Tournament) ([]match.Change, error) {
		if !takeOut(t, who.ID) {
			return nil, errNotEntered
		}
		return nil, nil
	})
	player, entered := t.PlayerOf(who.ID)
	duel, playing := duelOf(t, player)
	if err != nil || !entered || !playing {
		return t, err
	}
	// Should this fail, the duel's clock ends it.
	m, err := o.matches.Match(ctx, duel.Match)
	if err == nil {
		_, err = o.matches.Resign(ctx, match.Action{Who: who}, m)
	}
	if errors.Is(err, match.ErrStale) { // it has just ended
		err = nil
	}
	return t, err
}
