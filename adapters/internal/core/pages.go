package core

import (
	"context"

	"lolbot/adapters/internal/present"
	"lolbot/adapters/internal/view"
	"lolbot/game"
	"lolbot/game/match"
	"lolbot/game/record"
)

// These serve a platform with [view.Traits.Pages]. None changes anything.

// Sheet draws a match for the player in a seat, or for an onlooker. One that they may not see is [match.ErrNotFound].
func (k *Kit) Sheet(ctx context.Context, m match.Match, reader game.Seat) (present.Sheet, error) {
	if !present.MayRead(m, reader) {
		return present.Sheet{}, match.ErrNotFound
	} else if reader == game.Onlooker {
		return k.Painter.Sheet(m, reader, nil)
	}
	var sequels []view.Button
	if m.Phase == match.Finished {
		sequels = k.Sequels(ctx, m.Seats[reader].Person, m, 0)
	}
	sheet, err := k.Painter.Sheet(m, reader, sequels)
	for _, add := range k.registry.onSheets {
		if err == nil && sheet.Sitters != nil {
			err = add(ctx, m, reader, &sheet)
		}
	}
	return sheet, err
}

// Gallery draws a tournament.
func (k *Kit) Gallery(ctx context.Context, id record.TournamentID) (present.Gallery, error) {
	if k.registry.gallery == nil {
		return present.Gallery{}, match.ErrNotFound
	}
	return k.registry.gallery(ctx, id)
}
