package chat

import (
	"context"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"lolbot/adapters/chat/internal/button"
	"lolbot/game"
	"lolbot/game/match"
	"lolbot/game/record"
)

func (x *exchange) handlePress(ctx context.Context) (result, error) {
	if err := x.welcome(ctx); err != nil {
		return nil, err
	}
	return x.press(ctx, x.Data)
}

func (x *exchange) press(ctx context.Context, data string) (result, error) {
	subject, word, ok := button.Read(data)
	if !ok || len(data) > maxInput || utf8.RuneCountInString(x.Text) > maxInput {
		return nil, errOldButton
	}
	if strings.HasPrefix(word, string(Taken)) { // an adapter may number them
		word = string(Taken)
	}
	switch action := Action(word); s := subject.(type) {
	case *button.Board:
		return x.pressBoard(ctx, s, action)
	case *button.Card:
		return x.pressCard(ctx, s, action)
	case *button.Replace:
		return x.pressReplace(ctx, s, action)
	case *button.Seat:
		return x.pressSeat(ctx, s, "", action)
	case *button.SpokenSeat:
		return x.pressSeat(ctx, &s.Seat, s.Language, action)
	case *button.Menu:
		return x.pressMenu(ctx, action)
	case *button.Help:
		return x.pressHelp(ctx, s, action)
	case *button.Puzzle:
		return x.pressPuzzle(ctx, s, action)
	case *button.Settings:
		return x.pressSettings(ctx, action)
	case *button.Forget:
		return x.pressForget(ctx, s, action)
	case *button.Preferences:
		return x.pressPreferences(ctx, s, action)
	case *button.Stats:
		return x.pressStats(ctx, s, action)
	case *button.Listed:
		if action == actionOpen {
			return x.openByID(ctx, s.Match)
		}
	case *button.DailyCode:
		return x.pressDailyCode(ctx, s, action)
	case *button.History:
		return x.pressHistory(ctx, s, action)
	case *button.Replay:
		return x.pressReplay(ctx, s, action)
	case *button.Practice:
		return x.pressPractice(ctx, s, action)
	case *button.Tournament:
		return x.pressTournament(ctx, s, action)
	case *button.Top:
		return x.pressTop(ctx, s, action)
	case *button.Language:
		return x.pressLanguage(ctx, s, action)
	case *button.Resign:
		return x.pressResign(ctx, s, action)
	}
	return nil, errOldButton
}

// load returns the match that a button names, if it has a board where the button was pressed.
func (x *exchange) load(ctx context.Context, id match.ID) (match.Match, error) {
	m, err := x.matches.Match(ctx, id)
	if err != nil {
		return match.Match{}, err
	}
	board, ok := m.BoardIn(x.Where.ID)
	if !ok { // a press on a very old message may not know its topic
		boards := m.Boards()
		i := slices.IndexFunc(boards, func(b match.Board) bool { return b.Place.Community == x.Where.Community })
		if i < 0 {
			return match.Match{}, sayElsewhere.Refuse()
		}
		board = boards[i]
	} else if board.Place.Community != x.Where.Community {
		return match.Match{}, sayElsewhere.Refuse()
	}
	if x.Where = board.Place; board.Message == x.Pressed { // a platform may hide even a board
		x.Traits.PrivateMessage = false
	}
	return m, nil
}

func (x *exchange) pressBoard(ctx context.Context, b *button.Board, action Action) (result, error) {
	m, err := x.load(ctx, b.Match)
	if err != nil {
		return nil, err
	}
	if action == actionRules { // which an onlooker may want too
		g, err := x.games.of(m.Kind)
		if err != nil {
			return nil, err
		}
		return answer{Notice: g.guide.Gist.With()}, nil
	}
	if _, ok := m.SeatOf(x.Who); !ok && action == actionDuel {
		return nil, sayNotYourInvitation.Refuse()
	} else if !ok && action != Join {
		return nil, match.ErrNotPlayer
	}
	if x.Traits.PrivateMessage && (m.Phase != match.Running || m.Version != b.Version) {
		return x.reply(Message{Text: sayStale.With()}), nil // the keypad of a secret that is no longer due
	}
	switch action {
	case Join:
		return resultOf(x.matches.Join(ctx, x.Action, m, b.Version))
	case actionDecline:
		return resultOf(x.matches.Decline(ctx, x.Action, m))
	case actionResign:
		return x.giveUp(ctx, m)
	case actionDuel:
		return resultOf(x.matches.MakeDuel(ctx, x.Action, m))
	case actionRematch:
		return x.askForRematch(ctx, m)
	case actionReview:
		if m.Next != 0 && x.Traits.EditsOnly {
			return stale{m}, nil // it would cover the rematch
		}
		return x.giveReview(ctx, m)
	case actionBoard:
		return current{match: m}, nil
	case actionOpen:
		return x.open(ctx, m)
	case actionShare:
		return x.shareDailyCode(ctx, record.Day(m.Day))
	case actionGames:
		return x.listGames(ctx, call{})
	}
	if m.Phase == match.Finished {
		return stale{m}, nil // its board was not brought up to date
	}
	if page, ok := strings.CutPrefix(string(action), prefixPage); ok {
		n, _ := strconv.Atoi(page) // 0 is as good as any
		return current{m, drawing{page: n}}, nil
	}
	switch strategy, isAuto := strings.CutPrefix(string(action), prefixStrategy); {
	case action == actionHint:
		return x.giveHint(ctx, m)
	case action == actionSolve && m.Solo() && m.Purpose != match.Daily:
		return current{m, drawing{solving: true}}, nil
	case action == actionAuto:
		return x.handOver(ctx, m, b.Version, nil)
	case isAuto:
		return x.handOver(ctx, m, b.Version, []string{strategy})
	}
	return x.pressMove(ctx, m, b.Version, action)
}

func (x *exchange) pressMove(ctx context.Context, m match.Match, version int, action Action) (result, error) {
	view, err := m.ViewToMove(x.Who, version)
	switch {
	case err != nil:
		return resultOf(match.Change{After: m}, err)
	case action == Taken:
		return nil, sayTaken.Refuse()
	case slices.Contains([]Action{Submit, Undo, Fill, actionPeek}, action) || strings.HasPrefix(string(action), prefixAppend):
		return x.pressDraft(ctx, m, view, action)
	}
	return resultOf(x.play(ctx, m, view, game.Move(action)))
}

// gameUnderPress returns a result if the pressed message has become the board of one of the sender's games.
func (x *exchange) gameUnderPress(ctx context.Context) (result, error) {
	open, err := x.matches.Open(ctx, x.Who)
	for _, m := range open {
		if board, _ := m.BoardIn(x.Where.ID); board.Message == x.Pressed && x.Pressed != "" {
			return stale{m}, nil
		}
	}
	return nil, err
}
