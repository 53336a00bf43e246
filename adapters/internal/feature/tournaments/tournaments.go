// Package tournaments is /tournament: gathering players, pairing rounds, and the one message that shows it all.
package tournaments

import (
	"context"
	"math"
	"slices"
	"time"

	"lolbot/adapters/internal/button"
	"lolbot/adapters/internal/command"
	"lolbot/adapters/internal/core"
	"lolbot/adapters/internal/courier"
	"lolbot/adapters/internal/present"
	"lolbot/adapters/internal/text"
	"lolbot/adapters/internal/view"
	"lolbot/game"
	"lolbot/game/match"
	"lolbot/game/record"
)

const (
	linkJoin = "enter-"
	perRound = 5

	actionLeave     view.Action = "leave"
	actionStart     view.Action = "start"
	actionCancel    view.Action = "cancel"
	actionOwnPlace  view.Action = "place"
	actionPlayAgain view.Action = "again"
)

// A Store keeps tournaments. Its methods are described in package storage.
type Store interface {
	Tournament(context.Context, record.TournamentID) (record.Tournament, error)
	OpenTournament(context.Context, match.PlaceID) (record.TournamentID, error)
	SaveTournament(ctx context.Context, before, after record.Tournament, duels ...match.Change) error
	Settle(ctx context.Context, p record.Parcel, delivered match.MessageID) (replaced match.MessageID, err error)
}

// A desk answers people about tournaments.
type desk struct {
	*core.Kit
	store     Store
	organiser organiser
}

// New returns the feature.
func New(kit *core.Kit, store Store) core.Feature {
	d := desk{kit, store, organiser{store, kit.Matches, kit.Now}}
	return core.Feature{
		Commands: []core.Command{{Name: "tournament", About: aboutTournament, Label: labelTournament, Options: d.options(), Communal: true, Run: d.command}},
		Buttons:  []core.Format{core.On(d.press)},
		Links:    []core.Link{{Word: linkJoin, Follow: d.joinByLink}},
		Topics:   []courier.Topic{{Name: record.TournamentMessages, PerRound: perRound, Draw: d.drawDue}},
		Jobs: []courier.Job{
			{Name: record.Rounds, PerRound: math.MaxInt32, Do: d.organiser.advanceAll},
			{Name: record.OldDuels, PerRound: core.BacklogPerRound, Do: d.organiser.sweep},
		},
		Occasions: []present.Occasion{duelOccasion},
	}
}

// onTournament is on a tournament's message, or on a question to Asked about it.
type onTournament struct {
	ID    record.TournamentID
	Asked button.Owner
}

func (b *onTournament) Layout() (string, []button.Field) {
	return "2n", []button.Field{button.ID(&b.ID), button.Word(&b.Asked)}
}

func (d desk) options() []command.Option {
	which, clock := d.Games.Option(), present.ClockOption()
	if clock.Default = clock.Choices[0].Name; len(d.Games) > 0 {
		which.Default = which.Choices[0].Name
	}
	return []command.Option{which, clock}
}

func (d desk) command(ctx context.Context, ask core.Ask) (core.Answer, error) {
	args, err := command.Read("tournament", d.options(), ask.Words)
	if err != nil {
		return core.Answer{}, err
	}
	return d.open(ctx, ask, game.Kind(args[present.GameOption]), present.ClockNamed(args[present.ClockOption().Name]))
}

// open posts a new tournament, or else the one that this place has.
func (d desk) open(ctx context.Context, ask core.Ask, kind game.Kind, clock time.Duration) (core.Answer, error) {
	if ask.IsPrivate() || !ask.Traits.PostsUnasked() {
		return core.Answer{}, ask.NoPosts(sayTournamentNeedsGroup)
	}
	if err := d.CheckPlace(ctx, ask); err != nil {
		return core.Answer{}, err
	}
	if err := ask.AdmitChatter(); err != nil {
		return core.Answer{}, err
	}
	t, isNew, err := d.organiser.open(ctx, record.Tournament{
		Kind: kind, Clock: clock, Place: ask.Where, Host: ask.Who, Language: ask.Language, Deadline: d.Now().Add(d.TurnTimeout),
	})
	if err != nil {
		return core.Answer{}, err
	} else if !isNew && ask.Pressed != "" { // several may press at once
		return core.Answer{}, sayTournamentIsOpen.Refuse()
	}
	return core.Show(d.draw(ctx, t, "")), nil
}

func (d desk) press(ctx context.Context, ask core.Ask, b onTournament, action view.Action) (core.Answer, error) {
	t, err := d.store.Tournament(ctx, b.ID)
	switch {
	case err != nil:
		return core.Answer{}, err
	case t.Place.Community != ask.Where.Community:
		return core.Answer{}, core.ErrElsewhere
	case b.Asked != "":
		return d.confirm(ctx, ask, t, b.Asked, action)
	}
	player, entered := t.PlayerOf(ask.Who.ID)
	switch action {
	case view.Join:
		return d.join(ctx, ask, t)
	case view.Rules:
		return core.Tell(sayRules.With()), nil
	case actionPlayAgain:
		there := ask // a press on a very old message may not know its topic
		there.Where = t.Place
		return d.open(ctx, there, t.Kind, t.Clock)
	case actionOwnPlace:
		if !entered {
			return core.Answer{}, errNotEntered
		}
		return core.Tell(ownPlace(t, player)), nil
	case actionLeave:
		if entered && t.Stage == record.Playing {
			return question(ask, t, sayLeaveTournament, view.Key(labelLeave, action)), nil
		}
		t, err = d.organiser.leave(ctx, t.ID, ask.Who)
		return d.redraw(ctx, ask, t, err)
	case actionStart, actionCancel:
		return d.direct(ctx, ask, t, action)
	}
	return d.revise(ctx, ask, t, action)
}

// revise takes the name of a game or of a clock.
func (d desk) revise(ctx context.Context, ask core.Ask, t record.Tournament, action view.Action) (core.Answer, error) {
	kind, clock := game.Kind(""), present.ClockNamed(action)
	if clock == 0 {
		g, err := d.Games.Of(game.Kind(action))
		if err != nil {
			return core.Answer{}, err
		}
		kind = g.Rules.Kind
	}
	err := checkDirects(ctx, ask, t)
	if err == nil {
		t, err = d.organiser.revise(ctx, t.ID, kind, clock)
	}
	return d.redraw(ctx, ask, t, err)
}

// redraw answers a press on a tournament's message.
func (d desk) redraw(ctx context.Context, ask core.Ask, t record.Tournament, err error) (core.Answer, error) {
	if err != nil {
		return core.Answer{}, err
	}
	return core.Show(d.draw(ctx, t, ask.Pressed)), nil
}

// join sends the boards to the private chat where a shared one could not carry them.
func (d desk) join(ctx context.Context, ask core.Ask, t record.Tournament) (core.Answer, error) {
	guest := match.Guest{Person: ask.Who}
	if ask.Traits.Paced && t.Stage == record.Gathering {
		there, err := ask.InPrivateChat(ctx)
		if err != nil {
			return core.LeadToPrivate(core.LinkTo(linkJoin, t.ID), err)
		}
		guest.Private = there.Where
	}
	t, err := d.organiser.join(ctx, t.ID, guest)
	joined, err := d.redraw(ctx, ask, t, err)
	joined.Toast = sayYouAreIn.With()
	return joined, err
}

// joinByLink enters someone who has come to the private chat for that.
func (d desk) joinByLink(ctx context.Context, ask core.Ask, id int64) (core.Answer, error) {
	t, err := d.store.Tournament(ctx, record.TournamentID(id))
	if err != nil {
		return core.Answer{}, err
	} else if t.Place.Platform() != ask.Where.Platform() {
		return core.Answer{}, core.ErrElsewhere
	}
	if t, err = d.organiser.join(ctx, t.ID, match.Guest{Person: ask.Who, Private: ask.Where}); err != nil {
		return core.Answer{}, err
	}
	welcome := view.Post(present.Done(text.Sentences(sayYouAreIn.With(), sayBoardsComeHere.With())))
	return core.Show(append([]view.View{welcome}, d.edit(ctx, t)...)...), nil
}

func (d desk) direct(ctx context.Context, ask core.Ask, t record.Tournament, action view.Action) (_ core.Answer, err error) {
	switch err = checkDirects(ctx, ask, t); {
	case err != nil:
	case action == actionStart && !ask.Traits.PostsUnasked(): // any more
		err = ask.NoPosts(sayTournamentNeedsGroup)
	case action == actionStart:
		t, err = d.organiser.start(ctx, t.ID)
	case t.Stage <= record.Playing && slices.ContainsFunc(t.Entrants, func(e record.Entrant) bool { return e.ID != ask.Who.ID }):
		return question(ask, t, sayCancelTournament, view.Key(labelCancelTournament, action)), nil
	default:
		t, err = d.organiser.cancel(ctx, t.ID)
	}
	return d.redraw(ctx, ask, t, err)
}

func checkDirects(ctx context.Context, ask core.Ask, t record.Tournament) error {
	if t.Host.Is(ask.Who) {
		return nil
	}
	return ask.CheckAdmin(ctx, sayNotHost)
}

func question(ask core.Ask, t record.Tournament, words text.Phrase, yes view.Button) core.Answer {
	return core.Show(view.ToAsker(view.Beside, view.Message{
		Text: words.With(text.NameOf(ask.Who)), Pads: core.Confirm(yes), Subject: button.Write(&onTournament{t.ID, ask.Owner()}),
	}))
}

func (d desk) confirm(ctx context.Context, ask core.Ask, t record.Tournament, asked button.Owner, action view.Action) (_ core.Answer, err error) {
	switch {
	case asked != ask.Owner():
		err = core.ErrNotYours
	case action == view.No || t.Stage > record.Playing:
		return core.Unchanged(), nil
	case action == actionLeave:
		t, err = d.organiser.leave(ctx, t.ID, ask.Who)
	case action == actionCancel:
		if err = checkDirects(ctx, ask, t); err == nil {
			t, err = d.organiser.cancel(ctx, t.ID)
		}
	default:
		err = core.ErrOldButton
	}
	if err != nil {
		return core.Answer{}, err
	}
	return core.Answer{Dismiss: true, Views: d.edit(ctx, t)}, nil
}
