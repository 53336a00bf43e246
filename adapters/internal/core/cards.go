package core

import (
	"context"
	"errors"

	lru "github.com/hashicorp/golang-lru/v2"

	"lolbot/adapters/internal/button"
	"lolbot/adapters/internal/present"
	"lolbot/adapters/internal/text"
	"lolbot/adapters/internal/view"
	"lolbot/game"
	"lolbot/game/match"
)

const recentCards = 1024

// A levelStore finds the match from which an adaptive level follows.
type levelStore interface {
	LastAt(context.Context, match.UserID, game.Kind, game.Level) (match.Match, error)
}

// cards sets games up, and starts those against the computer.
type cards struct {
	*Kit
	store       levelStore
	invitations invitations
	changed     *lru.Cache[match.MessageID, card] // each as it was last changed
}

func (s cards) newGame(ctx context.Context, ask Ask) (Answer, error) {
	c, t, err := readTerms(ask.game, ask.game.Options, ask.Words, false)
	switch {
	case err != nil:
		return Answer{}, err
	case ask.namesSomeone():
		return s.invitations.invite(ctx, ask, c, t, ask.Mentioned)
	case t != terms{}:
		return Answer{}, sayTermsNeedPeople.Refuse(text.Of(string(ask.game.Rules.Kind)))
	case len(ask.Words) > 0:
		return s.start(ctx, ask, c, 0)
	}
	return s.offer(ctx, ask, ask.game)
}

// offer shows a card as the sender last set that game up.
func (s cards) offer(ctx context.Context, ask Ask, g *present.Game) (Answer, error) {
	if err := s.CheckPlace(ctx, ask); err != nil {
		return Answer{}, err
	}
	return Show(view.ToAsker(view.Instead, s.lastCard(ctx, ask, g).front(ask))), nil
}

func (s cards) press(ctx context.Context, ask Ask, b onCard, action view.Action) (Answer, error) {
	c, err := b.card(s.Games, ask.Owner())
	if err != nil {
		return Answer{}, err
	}
	if answer, taken, err := s.gameUnderPress(ctx, ask); taken || err != nil {
		return answer, err
	}
	// Taps can be quicker than edits, so these buttons may lack the last choices.
	c.changes = b.Changes
	if newer, ok := s.changed.Get(ask.Pressed); ok && ask.Pressed != "" && newer.changes > c.changes {
		c = newer
	}
	switch {
	case action == view.Play:
		return s.start(ctx, ask, c, 0)
	case action == actionFriend:
		return s.invitations.invite(ctx, ask, c, termsOf(c), match.Person{})
	case action == actionChallenge:
		return s.invitations.invite(ctx, ask, c, terms{}, match.Person{})
	case action == view.Card:
		return Show(view.Update(c.front(ask))), nil
	case action == view.Rules:
		return Show(view.Update(c.rules(ask, s.InWords(ctx, ask)))), nil
	case action == actionLesson && c.game.Guide.Lesson != "":
		return Show(view.ToAsker(view.Beside, c.lesson(ask))), nil
	case action == actionCommands:
		return Show(view.Update(c.message(ask, s.registry.listCommands(c.game), view.PadOf(playKey(), view.Key(labelBack, view.Card))))), nil
	case action == view.Options || action == view.More:
		return Show(view.Update(c.back(ask, action == view.More))), nil
	case !c.step(string(action)) && !c.choose(string(action)):
		return Answer{}, ErrOldButton
	}
	c.changes++
	s.changed.Add(ask.Pressed, c)
	return Answer{Views: []view.View{view.Update(c.back(ask, false))}, Toast: c.summary()}, nil
}

// skip starts the sender's last game, or invites to a duel, from a message that is no card.
func (s cards) skip(ctx context.Context, ask Ask, g *present.Game, action view.Action) (Answer, error) {
	if !ask.Traits.Alone && !ask.Traits.PrivateMessage { // others may want that message too
		ask = ask.Beside()
	}
	if answer, taken, err := s.gameUnderPress(ctx, ask); taken || err != nil {
		return answer, err
	}
	c := s.lastCard(ctx, ask, g)
	if action == actionFriend {
		return s.invitations.invite(ctx, ask, c, terms{duel: true, withCode: true}, match.Person{})
	}
	return s.start(ctx, ask, c, 0)
}

// gameUnderPress answers if the pressed message has become the board of one of the sender's games.
func (s cards) gameUnderPress(ctx context.Context, ask Ask) (_ Answer, taken bool, err error) {
	open, err := s.Matches.Open(ctx, ask.Who)
	for _, m := range open {
		if board, _ := m.BoardIn(ask.Where.ID); board.Message == ask.Pressed && ask.Pressed != "" {
			answer, err := s.Boards.stale(ctx, ask, m)
			return answer, true, err
		}
	}
	return Answer{}, false, err
}

// start begins a game against the computer, or asks before giving one up.
func (s cards) start(ctx context.Context, ask Ask, c card, replace match.ID) (Answer, error) {
	if err := s.CheckPlace(ctx, ask); err != nil {
		return Answer{}, err
	}
	s.rememberCard(ctx, ask, c)
	plan := c.plan()
	level, err := s.levelFor(ctx, ask.Who, c.game, plan.Level)
	if plan.Level = level; err != nil {
		return Answer{}, err
	}
	public := ask.inPublic()
	started, err := s.Matches.Start(ctx, public.Action, plan, replace)
	if errors.Is(err, match.ErrBusy) {
		return Show(view.ToAsker(view.InPlace, view.Message{
			Text:    sayReplace.With(text.NameOf(ask.Who), c.game.Title()),
			Pads:    Confirm(view.Key(labelReplace, view.Yes)),
			Subject: button.Write(&onReplace{c.forButtons(ask.Owner()), started.Match.ID}),
		})), nil
	}
	answer, err := s.Boards.After(ctx, public)(match.Change{After: started.Match}, err)
	answer.Dismiss = ask.Traits.PrivateMessage
	if old := started.Replaced; old.Board != "" && old.Outcome == game.Undecided && old.Away == nil {
		return answer.with(view.Deletion(old.Place.ID, old.Board)), err
	}
	return answer.with(s.Boards.Refresh(ctx, started.Replaced, ask.Where.ID)...), err
}

// levelFor returns the level at which the computer meets a person, if they chose one that adapts.
func (s cards) levelFor(ctx context.Context, who match.Person, g *present.Game, chosen game.Level) (game.Level, error) {
	first := g.LevelAfter(match.Match{Level: chosen})
	if first == chosen {
		return first, nil
	}
	last, err := s.store.LastAt(ctx, who.ID, g.Rules.Kind, chosen)
	if errors.Is(err, match.ErrNotFound) {
		return first, nil
	}
	return g.LevelAfter(last), err
}

func (s cards) pressReplace(ctx context.Context, ask Ask, b onReplace, action view.Action, running match.Match) (Answer, error) {
	c, err := b.card(s.Games, ask.Owner())
	if err != nil {
		return Answer{}, err
	}
	if answer, taken, err := s.gameUnderPress(ctx, ask); taken || err != nil {
		return answer, err
	}
	switch _, plays := running.SeatOf(ask.Who); {
	case !plays:
		return Answer{}, match.ErrNotPlayer
	case action == view.Yes:
		return s.start(ctx, ask, c, running.ID)
	case action != view.No:
		return Answer{}, ErrOldButton
	}
	if public := ask.inPublic(); public.Pressed == "" {
		answer, err := s.Boards.current(ctx, public, running, present.Drawing{})
		answer.Dismiss = true
		return answer, err
	}
	// The question becomes the board, since it is at the foot of the chat.
	if running, err = s.Matches.Latest(ctx, running); err != nil {
		return Answer{}, err
	}
	return s.Boards.After(ctx, ask)(s.Matches.SetBoardIn(ctx, match.BoardID{Match: running.ID, Place: ask.Where.ID}, ask.Pressed))
}
