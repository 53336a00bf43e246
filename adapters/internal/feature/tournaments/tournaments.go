// Package tournaments is /tournament: gathering players, pairing rounds, and the one message that shows it all.
package tournaments

import (
	"context"
	"math"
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
	OpenTournaments(context.Context, match.CommunityID) ([]record.TournamentID, error)
	SaveTournament(ctx context.Context, before, after record.Tournament, duels ...match.Change) error
	Gone(context.Context, match.CommunityID, match.UserID) (bool, error)
	HostingReserved(context.Context, match.CommunityID) (bool, error)
	ReserveHosting(ctx context.Context, community match.CommunityID, reserved bool) error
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
		Topics: []courier.Topic{
			{Name: record.TournamentMessages, PerRound: perRound, Draw: d.drawDue},
			{Name: record.TournamentLetters, PerRound: core.BacklogPerRound, Pace: courier.Patient, Draw: d.drawLetter},
		},
		Jobs: []courier.Job{
			{Name: record.Rounds, PerRound: math.MaxInt32, Do: d.organiser.advanceAll},
			{Name: record.OldDuels, PerRound: core.BacklogPerRound, Do: d.organiser.sweep},
		},
		Gallery:   d.gallery,
		Hear:      d.hear,
		Sections:  []core.Section{{Panel: core.SettingsPanel, Draw: d.drawHosting, Press: d.switchHosting}},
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
	return []command.Option{which, clock, startsOption()}
}

func (d desk) command(ctx context.Context, ask core.Ask) (core.Answer, error) {
	args, err := command.Read("tournament", d.options(), ask.Words)
	if err != nil {
		return core.Answer{}, err
	}
	return d.open(ctx, ask, game.Kind(args[present.GameOption]), present.ClockNamed(args[present.ClockOption().Name]), delayNamed(args[optionStarts]))
}

// open posts a new tournament, or else the one that this place has.
func (d desk) open(ctx context.Context, ask core.Ask, kind game.Kind, clock, delay time.Duration) (core.Answer, error) {
	if ask.IsPrivate() || !ask.Traits.PostsUnasked() {
		return core.Answer{}, ask.NoPosts(sayTournamentNeedsGroup)
	}
	if err := d.CheckPlace(ctx, ask); err != nil {
		return core.Answer{}, err
	}
	id, err := d.store.OpenTournament(ctx, ask.Where.ID)
	if err == nil && id == 0 {
		err = d.checkMayHost(ctx, ask)
	}
	if err == nil {
		err = ask.AdmitChatter()
	}
	if err != nil {
		return core.Answer{}, err
	}
	plan := record.Tournament{Kind: kind, Clock: clock, Place: ask.Where, Host: ask.Who, Language: ask.Language}
	d.schedule(&plan, delay)
	t, isNew, err := d.organiser.open(ctx, plan)
	if err != nil {
		return core.Answer{}, err
	} else if !isNew && ask.Pressed != "" { // several may press at once
		return core.Answer{}, sayTournamentIsOpen.Refuse()
	}
	shown := core.Show(d.draw(ctx, t, ""))
	if !isNew && len(ask.Words) > 0 { // they wanted one of their own
		shown.Notice = sayOneAtATime.With(d.Games.TitleOf(t.Kind))
	}
	return shown, nil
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
		return d.open(ctx, there, t.Kind, t.Clock, 0)
	case actionOwnPlace:
		if !entered {
			return core.Answer{}, errNotEntered
		}
		return core.Tell(ownPlace(t, player)), nil
	case actionLeave:
		if entered && t.Stage == record.Playing {
			return core.Show(view.ToAsker(view.Beside, question(ask, t, sayLeaveTournament, core.Confirm(view.Key(labelLeave, action))...))), nil
		}
		t, err = d.organiser.leave(ctx, t.ID, ask.Who)
		return d.redraw(ctx, ask, t, err)
	}
	return d.direct(ctx, ask, t, action)
}

// redraw answers a press on a tournament's message.
func (d desk) redraw(ctx context.Context, ask core.Ask, t record.Tournament, err error) (core.Answer, error) {
	if err != nil {
		return core.Answer{}, err
	}
	return core.Show(d.draw(ctx, t, ask.Pressed)), nil
}

func question(ask core.Ask, t record.Tournament, words text.Phrase, answers ...view.Pad) view.Message {
	return view.Message{Text: words.With(text.NameOf(ask.Who)), Pads: answers, Subject: button.Write(&onTournament{t.ID, ask.Owner()})}
}

// confirm takes the answer to a question.
func (d desk) confirm(ctx context.Context, ask core.Ask, t record.Tournament, asked button.Owner, action view.Action) (_ core.Answer, err error) {
	switch {
	case asked != ask.Owner():
		return core.Answer{}, core.ErrNotYours
	case action == view.No || t.Stage > record.Playing:
		return core.Unchanged(), nil
	case action == actionLeave:
		t, err = d.organiser.leave(ctx, t.ID, ask.Who)
		return d.dismiss(ctx, t, err)
	}
	return d.decide(ctx, ask, t, action)
}

// dismiss answers a question that has changed a tournament.
func (d desk) dismiss(ctx context.Context, t record.Tournament, err error) (core.Answer, error) {
	if err != nil {
		return core.Answer{}, err
	}
	return core.Answer{Dismiss: true, Views: d.edit(ctx, t)}, nil
}
