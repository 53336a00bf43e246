package core

import (
	"context"

	"lolbot/adapters/internal/courier"
	"lolbot/adapters/internal/present"
	"lolbot/adapters/internal/view"
	"lolbot/game"
	"lolbot/game/match"
	"lolbot/game/record"
)

const (
	boardsPerRound = 50
	// BacklogPerRound keeps one topic's backlog to about half of what a platform takes.
	BacklogPerRound = 3
)

// Once it is drawn, an overdue board is tracked as any other.
func (b *Boards) topics() []courier.Topic {
	return []courier.Topic{
		{Name: record.Boards, PerRound: boardsPerRound, Pace: courier.Urgent, Draw: b.drawDue, Delivered: b.delivered, Refused: b.refused},
		{Name: record.OverdueBoards, PerRound: BacklogPerRound, Pace: courier.Patient, Draw: b.drawDue},
	}
}

func (b *Boards) drawDue(ctx context.Context, p record.Parcel) (view.View, error) {
	m, err := b.kit.Matches.Match(ctx, match.ID(p.ID))
	if err != nil {
		return view.View{}, err
	}
	if p.StartsClock && !m.Deadline.IsZero() { // so the board should say when that will run out
		m.Deadline = m.Deadline.Add(b.kit.Now().Sub(m.MovedAt))
	}
	board, _ := m.BoardIn(p.Place.ID)
	v := b.paint(ctx, m, present.Drawing{Place: p.Place.ID, Ping: board.Message == ""}).View
	v.Over, v.AnswersOnly = board.Message, p.AnswersOnly
	v.Tracking.Needed = !m.Solo() && !v.Tracking.Patient && m.Outcome != game.Undecided
	return v, nil
}

// refused keeps a board from being sent again until someone acts there. Its clock runs as usual.
func (b *Boards) refused(ctx context.Context, p record.Parcel, _ bool) error {
	return b.store.NoteUnreachable(ctx, match.BoardID{Match: match.ID(p.ID), Place: p.Place.ID})
}

func (b *Boards) delivered(ctx context.Context, r view.Reply, id match.MessageID) ([]view.View, error) {
	switch {
	case id == "":
		return nil, nil
	case id != r.Over:
		return b.adopt(ctx, r, id)
	}
	if b.courier.Note(r, id); r.Tracking.Drafts {
		return b.redrawDraft(ctx, r)
	}
	return nil, nil
}

// adopt makes a new message the match's board, in place of the old one.
func (b *Boards) adopt(ctx context.Context, r view.Reply, id match.MessageID) ([]view.View, error) {
	c, err := b.kit.Matches.SetBoardIn(ctx, match.BoardID{Match: r.Match(), Place: r.Place}, id)
	if err != nil {
		return nil, err
	}
	edits := retired(c)
	if c.After.Version == r.Tracking.Version {
		b.courier.Note(r, id)
	} else if before, _ := c.Before.BoardIn(r.Place); before.Message != id { // or else a press on it has been answered
		edits = append(edits, b.Refresh(ctx, c.After, r.Place)...)
	}
	return edits, nil
}

// redrawDraft returns the edit that brings a delivered draft up to date. A
// draft has no version, so the store cannot tell when two have crossed.
func (b *Boards) redrawDraft(ctx context.Context, r view.Reply) ([]view.View, error) {
	m, err := b.kit.Matches.Match(ctx, r.Match())
	if board, _ := m.BoardIn(r.Place); err != nil || board.Message != r.Over || m.Version != r.Tracking.Version {
		return nil, err
	}
	again := b.paint(ctx, m, present.Drawing{Place: r.Place, Picking: true}).View
	if again.Tracking.Draft == r.Tracking.Draft {
		return nil, nil
	}
	again.Over, again.Tracking.Patient = r.Over, r.Tracking.Patient
	return []view.View{again}, nil
}
