package terminal

import (
	"cmp"
	"context"
	"crypto/rand"

	"lolbot/adapters/internal/view"
	"lolbot/game/match"
	"lolbot/game/record"
)

// show prints a response, and reports whether it held anything.
func (s *session) show(ctx context.Context, response view.Response) bool {
	if response.Notice != nil {
		s.console.sayText(response.Notice)
	}
	for _, r := range response.Replies {
		switch {
		case r.Delete: // what is printed cannot be taken back
		case r.Over != "" && r.Over != s.screen.id && r.Over != s.board.id: // it has scrolled away
		case r.Tracking.Topic == record.Pings: // nobody at a keyboard needs calling
			s.bot.Courier().Refused(ctx, r)
		default:
			s.showReply(ctx, r)
		}
	}
	return response.Notice != nil || response.Replies != nil
}

func (s *session) showReply(ctx context.Context, r view.Reply) {
	s.print(r)
	shown := screen{r, cmp.Or(r.Over, newMessageID())}
	if r.Match() != 0 {
		s.board = shown
	}
	if shown.live() || r.Over != "" || r.Match() != 0 {
		s.screen = shown
	}
	if shown.live() {
		s.console.sayText(shown.choices())
	}
	s.bot.Courier().Delivered(ctx, r, shown.id) // what is printed cannot be edited
}

func (s *session) print(r view.Reply) {
	s.console.say("\n" + s.console.look().message(r.Message))
}

func newMessageID() match.MessageID { return match.MessageID(prefix + rand.Text()) }
