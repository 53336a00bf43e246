package chat

import (
	"context"
	"slices"
	"strconv"
	"time"

	"lolbot/adapters/chat/internal/button"
	"lolbot/adapters/chat/internal/night"
	"lolbot/adapters/internal/text"
	"lolbot/game"
	"lolbot/game/match"
	"lolbot/game/record"
)

const (
	actionLeave     Action = "leave"
	actionStart     Action = "start"
	actionCancel    Action = "cancel"
	actionOwnPlace  Action = "place"
	actionPlayAgain Action = "again"
)

func tournamentOptions(games offerings) []Option {
	which, clock := games.option(), clockOption
	if clock.Default = clock.Choices[0].Name; len(games) > 0 {
		which.Default = which.Choices[0].Name
	}
	return []Option{which, clock}
}

func (x *exchange) tournament(ctx context.Context, c call) (result, error) {
	args, err := readArguments("tournament", tournamentOptions(x.games), c.words)
	if err != nil {
		return nil, err
	}
	return x.openTournament(ctx, game.Kind(args[optionGame]), clocks[args[optionClock]])
}

// openTournament posts a new tournament, or else the one that this place has.
func (x *exchange) openTournament(ctx context.Context, kind game.Kind, clock time.Duration) (result, error) {
	switch {
	case x.nights == nil:
		return nil, sayUnsupported.Refuse()
	case x.isPrivate() || x.Traits.AnswersOnly || x.Traits.CannotPost || x.Traits.Muted || x.Traits.EditsOnly:
		return nil, sayTournamentNeedsGroup.Refuse()
	}
	if err := x.checkPlace(ctx); err != nil {
		return nil, err
	}
	if err := x.admitChatter(); err != nil {
		return nil, err
	}
	t, isNew, err := x.nights.Open(ctx, record.Tournament{
		Kind: kind, Clock: clock, Place: x.Where, Host: x.Who, Language: x.Language, Deadline: x.config.Now().Add(x.config.TurnTimeout),
	})
	if err != nil {
		return nil, err
	} else if !isNew && x.Pressed != "" { // several may press at once
		return nil, sayTournamentIsOpen.Refuse()
	}
	r := x.nights.draw(ctx, t)
	r.Over = ""
	return answer{Replies: []Reply{r}}, nil
}

func (x *exchange) pressTournament(ctx context.Context, b *button.Tournament, action Action) (result, error) {
	if x.nights == nil {
		return nil, errOldButton
	}
	t, err := x.nights.store.Tournament(ctx, b.ID)
	switch {
	case err != nil:
		return nil, err
	case t.Place.Community != x.Where.Community:
		return nil, sayElsewhere.Refuse()
	case b.Asked != "":
		return x.confirmInTournament(ctx, t, b.Asked, action)
	}
	player, entered := t.PlayerOf(x.Who.ID)
	switch action {
	case Join:
		return x.joinTournament(ctx, t)
	case actionRules:
		return answer{Notice: night.Rules.With()}, nil
	case actionPlayAgain:
		x.Where = t.Place
		return x.openTournament(ctx, t.Kind, t.Clock)
	case actionOwnPlace:
		if !entered {
			return nil, night.ErrNotEntered
		}
		return answer{Notice: night.OwnPlace(t, player)}, nil
	case actionLeave:
		if entered && t.Stage == record.Playing {
			return x.askInTournament(t, sayLeaveTournament, Button{labelLeave, action, Danger}), nil
		}
		t, err := x.nights.Leave(ctx, t.ID, x.Who)
		return x.redrawTournament(ctx, t, err)
	case actionStart, actionCancel:
		return x.directTournament(ctx, t, action)
	}
	return nil, errOldButton
}

// redrawTournament answers a press on a tournament's message.
func (x *exchange) redrawTournament(ctx context.Context, t record.Tournament, err error) (answer, error) {
	if err != nil {
		return answer{}, err
	}
	r := x.nights.draw(ctx, t)
	r.Over = x.Pressed
	return answer{Replies: []Reply{r}}, nil
}

// joinTournament sends the boards to the private chat where a shared one could not carry them.
func (x *exchange) joinTournament(ctx context.Context, t record.Tournament) (result, error) {
	guest := match.Guest{Person: x.Who}
	if x.Traits.Toasts && t.Stage == record.Gathering {
		there, reachable := x.moveToPrivate(ctx)
		if !reachable {
			return answer{Notice: sayNoPrivateChat.With(), Start: startTournament + strconv.FormatInt(int64(t.ID), 36)}, nil
		}
		guest.Private = there.Where
	}
	t, err := x.nights.Join(ctx, t.ID, guest)
	joined, err := x.redrawTournament(ctx, t, err)
	joined.Toast = sayEntered.With()
	return joined, err
}

// joinByLink enters someone who has come to the private chat for that.
func (x *exchange) joinByLink(ctx context.Context, id record.TournamentID) (result, error) {
	if x.nights == nil {
		return nil, errOldButton
	}
	t, err := x.nights.store.Tournament(ctx, id)
	if err != nil {
		return nil, err
	} else if t.Place.Platform() != x.Where.Platform() {
		return nil, sayElsewhere.Refuse()
	}
	if t, err = x.nights.Join(ctx, id, match.Guest{Person: x.Who, Private: x.Where}); err != nil {
		return nil, err
	}
	joined := x.post(Message{Text: text.Sentences(sayEntered.With(), sayBoardsComeHere.With())})
	joined.Replies = append(joined.Replies, x.nights.edit(ctx, t)...)
	return joined, nil
}

func (x *exchange) directTournament(ctx context.Context, t record.Tournament, action Action) (result, error) {
	switch err := x.checkDirects(ctx, t); {
	case err != nil:
		return nil, err
	case action == actionStart:
		t, err := x.nights.Start(ctx, t.ID)
		return x.redrawTournament(ctx, t, err)
	case t.Stage <= record.Playing && slices.ContainsFunc(t.Entrants, func(e record.Entrant) bool { return e.ID != x.Who.ID }):
		return x.askInTournament(t, sayCancelTournament, Button{labelCancelTournament, action, Danger}), nil
	}
	t, err := x.nights.Cancel(ctx, t.ID)
	return x.redrawTournament(ctx, t, err)
}

func (x *exchange) checkDirects(ctx context.Context, t record.Tournament) error {
	if t.Host.Is(x.Who) {
		return nil
	}
	return x.checkAdmin(ctx, sayNotHost)
}

func (x *exchange) askInTournament(t record.Tournament, question text.Phrase, yes Button) answer {
	x.Pressed = "" // the standings stay
	return x.aside(Message{
		Text:    question.With(text.NameOf(x.Who)),
		Pads:    []Pad{padOf(Button{labelKeep, actionNo, Primary}, yes)},
		subject: button.Write(&button.Tournament{ID: t.ID, Asked: button.OwnerOf(x.Who)}),
	})
}

func (x *exchange) confirmInTournament(ctx context.Context, t record.Tournament, asked button.Owner, action Action) (_ result, err error) {
	if asked != button.OwnerOf(x.Who) {
		return nil, sayNotYours.Refuse()
	}
	x.leave()
	switch {
	case action == actionNo || t.Stage > record.Playing:
		return answer{Toast: sayNothingChanged.With()}, nil
	case action == actionLeave:
		t, err = x.nights.Leave(ctx, t.ID, x.Who)
	case action == actionCancel:
		if err = x.checkDirects(ctx, t); err == nil {
			t, err = x.nights.Cancel(ctx, t.ID)
		}
	default:
		err = errOldButton
	}
	if err != nil {
		return nil, err
	}
	return answer{Replies: x.nights.edit(ctx, t)}, nil
}
