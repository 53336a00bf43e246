package tournaments

import (
	"context"
	"errors"

	"lolbot/adapters/internal/core"
	"lolbot/adapters/internal/text"
	"lolbot/game/match"
	"lolbot/game/record"
)

// hear keeps a community's open tournaments in step with who is there.
func (d desk) hear(ctx context.Context, e core.Event) error {
	follow := map[core.EventKind]func(context.Context, record.TournamentID, core.Event) error{
		core.MemberBanned: d.followBan, core.MemberLeft: d.followExit, core.BotRemoved: d.followRemoval,
	}[e.Kind]
	if follow == nil {
		return nil
	}
	open, err := d.store.OpenTournaments(ctx, e.Where.Community)
	for _, id := range open {
		failure := follow(ctx, id, e)
		if _, needless := errors.AsType[text.Refusal](failure); !needless {
			err = errors.Join(err, failure)
		}
	}
	return err
}

// followBan leaves the duel to the ban itself. A lobby takes them back once the ban is lifted.
// It saves even if they are not in, so that an entry which is under way has to look again.
func (d desk) followBan(ctx context.Context, id record.TournamentID, e core.Event) error {
	_, err := d.organiser.update(ctx, id, func(t *record.Tournament) ([]match.Change, error) {
		if t.Host.Is(e.Who) {
			t.Host = e.By
		}
		if t.Stage == record.Gathering {
			takeOut(t, e.Who.ID)
		} else {
			expel(t, e.Who.ID)
		}
		return nil, nil
	})
	return err
}

func (d desk) followExit(ctx context.Context, id record.TournamentID, e core.Event) error {
	_, err := d.organiser.leave(ctx, id, e.Who)
	return err
}

// followRemoval cancels a tournament that has not started. One that has goes on in private chats.
func (d desk) followRemoval(ctx context.Context, id record.TournamentID, e core.Event) error {
	_, err := d.organiser.update(ctx, id, func(t *record.Tournament) (_ []match.Change, err error) {
		switch t.Stage {
		case record.Gathering:
			t.Stage, t.Schedule = record.Cancelled, record.Unscheduled
		case record.Playing:
			err = d.findPrivateChats(ctx, e.Where.Community, t.Entrants)
		}
		return nil, err
	})
	return err
}

func (d desk) findPrivateChats(ctx context.Context, community match.CommunityID, entrants []record.Entrant) (err error) {
	for i, e := range entrants {
		if e.Private.ID != "" || e.Withdrawn {
			continue
		}
		if entrants[i].Private, err = d.PrivateChatOf(ctx, community, e.ID); err != nil {
			return err
		}
	}
	return nil
}
