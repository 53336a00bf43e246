package terminal

import (
	"cmp"
	"context"
	"crypto/rand"

	"lolbot/adapters/chat"
	"lolbot/game/match"
)

// show prints a response, and reports whether it held anything.
func (s *session) show(ctx context.Context, response chat.Response) bool {
	if response.Notice != nil {
		s.console.sayText(response.Notice)
	}
	for _, r := range response.Replies {
		switch {
		case r.Delete: // what is printed cannot be taken back
		case r.Over != "" && r.Over != s.screen.id && r.Over != s.board.id: // it has scrolled away
		case r.Text.Pings() != nil && r.Match() == 0: // nobody at a keyboard needs calling
		default:
			s.showReply(ctx, r)
		}
	}
	return response.Notice != nil || response.Replies != nil
}

func (s *session) showReply(ctx context.Context, r chat.Reply) {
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
	s.bot.Delivered(ctx, r, shown.id) // what is printed cannot be edited
}

func (s *session) print(r chat.Reply) {
	r.Text = withTypedMoves(r.Text)
	s.console.say("\n" + s.console.look().message(r.Message))
}

func newMessageID() match.MessageID { return match.MessageID(prefix + rand.Text()) }
