package tournaments

import (
	"context"
	"slices"
	"strconv"
	"strings"

	"lolbot/adapters/internal/button"
	"lolbot/adapters/internal/core"
	"lolbot/adapters/internal/present"
	"lolbot/adapters/internal/text"
	"lolbot/adapters/internal/view"
	"lolbot/game"
	"lolbot/game/record"
)

const (
	actionSchedule view.Action = "schedule"
	actionRemove   view.Action = "remove"
	actionReserve  view.Action = "hosts-admins"
	actionRelease  view.Action = "hosts-anyone"

	// These are followed by a hyphen, and then a delay, the first of a page of players, and a player's tag.
	prefixDelay  = "in"
	prefixPage   = "from"
	prefixRemove = "out"
)

func withValue(prefix, value string) view.Action { return view.Action(prefix + "-" + value) }

// direct takes the buttons on a tournament's message that are for its host.
func (d desk) direct(ctx context.Context, ask core.Ask, t record.Tournament, action view.Action) (core.Answer, error) {
	err := d.checkDirects(ctx, ask, t)
	othersAreIn := slices.ContainsFunc(t.Entrants, func(e record.Entrant) bool { return e.ID != ask.Who.ID })
	switch clock := present.ClockNamed(action); {
	case err != nil:
	case action == actionStart && !ask.Traits.PostsUnasked(): // any more
		err = ask.NoPosts(sayTournamentNeedsGroup)
	case action == actionStart:
		t, err = d.organiser.start(ctx, t.ID)
	case action == actionCancel && t.Stage <= record.Playing && othersAreIn:
		return core.Show(view.ToAsker(view.Beside, question(ask, t, sayCancelTournament, core.Confirm(view.Key(labelCancelTournament, action))...))), nil
	case action == actionCancel:
		t, err = d.organiser.cancel(ctx, t.ID)
	case action == actionSchedule && t.Stage == record.Gathering:
		return core.Show(view.ToAsker(view.Beside, askWhen(ask, t))), nil
	case action == actionRemove && t.Stage == record.Gathering:
		return core.Show(view.ToAsker(view.Beside, askWhom(ask, t, 0))), nil
	case action == actionSchedule || action == actionRemove: // the message is out of date
	case clock != 0:
		t, err = d.organiser.revise(ctx, t.ID, func(t *record.Tournament) { t.Clock = clock })
	default:
		if _, err = d.Games.Of(game.Kind(action)); err == nil {
			t, err = d.organiser.revise(ctx, t.ID, func(t *record.Tournament) { t.Kind = game.Kind(action) })
		}
	}
	return d.redraw(ctx, ask, t, err)
}

// decide takes a host's answer to a question.
func (d desk) decide(ctx context.Context, ask core.Ask, t record.Tournament, action view.Action) (core.Answer, error) {
	err := d.checkDirects(ctx, ask, t)
	switch prefix, value, _ := strings.Cut(string(action), "-"); {
	case err != nil:
	case action == actionCancel:
		t, err = d.organiser.cancel(ctx, t.ID)
	case t.Stage != record.Gathering:
		return core.Unchanged(), nil
	case prefix == prefixDelay:
		t, err = d.organiser.revise(ctx, t.ID, func(t *record.Tournament) { d.schedule(t, delayNamed(value)) })
	case prefix == prefixRemove:
		t, err = d.organiser.revise(ctx, t.ID, func(t *record.Tournament) {
			for _, who := range applicants(*t) {
				if button.OwnerOf(who) == button.Owner(value) {
					expel(t, who.ID)
				}
			}
		})
	case prefix == prefixPage:
		from, _ := strconv.ParseUint(value, 10, 8) // 0 is as good as any
		return core.Show(view.Update(askWhom(ask, t, int(from)))), nil
	default:
		err = core.ErrOldButton
	}
	return d.dismiss(ctx, t, err)
}

// askWhom lists a page of those whom the sender could remove, the latest first.
func askWhom(ask core.Ask, t record.Tournament, from int) view.Message {
	const perPage = 12
	others := slices.DeleteFunc(applicants(t), ask.Who.Is)
	slices.Reverse(others)
	var names []view.Button
	for _, who := range others[min(from, len(others)):min(from+perPage, len(others))] {
		names = append(names, view.Button{Label: text.NameOf(who), Action: withValue(prefixRemove, string(button.OwnerOf(who)))})
	}
	onward := []view.Button{view.Key(labelCancel, view.No)}
	if from+perPage < len(others) {
		onward = append(onward, view.Key(labelMore, withValue(prefixPage, strconv.Itoa(from+perPage))))
	}
	if names == nil {
		return question(ask, t, sayNobodyToRemove, view.PadOf(onward...))
	}
	return question(ask, t, sayRemoveWhom, view.ListOf(names...), view.PadOf(onward...))
}

// checkDirects asks at each press, since the right to host can be taken away.
func (d desk) checkDirects(ctx context.Context, ask core.Ask, t record.Tournament) error {
	if t.Host.Is(ask.Who) {
		return d.checkMayHost(ctx, ask)
	}
	return ask.CheckAdmin(ctx, sayNotHost)
}

func (d desk) checkMayHost(ctx context.Context, ask core.Ask) error {
	if reserved, err := d.store.HostingReserved(ctx, ask.Where.Community); err != nil || !reserved {
		return err
	}
	return ask.CheckAdmin(ctx, sayAdminsHost)
}

func (d desk) drawHosting(ctx context.Context, ask core.Ask) (view.Message, error) {
	if ask.Traits.OnlyPlace {
		return view.Message{}, nil
	}
	reserved, err := d.store.HostingReserved(ctx, ask.Where.Community)
	line, flip := sayAnyoneHosts, view.Key(labelAdminsHost, actionReserve)
	if reserved {
		line, flip = sayAdminsHost, view.Key(labelAnyoneHosts, actionRelease)
	}
	return view.Message{Text: line.With(), Pads: []view.Pad{view.PadOf(flip)}}, err
}

func (d desk) switchHosting(ctx context.Context, ask core.Ask, _ button.Prefix, action view.Action) (view.Message, error) {
	if action != actionReserve && action != actionRelease {
		return view.Message{}, core.ErrOldButton
	}
	return view.Message{}, d.store.ReserveHosting(ctx, ask.Where.Community, action == actionReserve)
}
