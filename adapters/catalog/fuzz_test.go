package catalog_test

import (
	"errors"
	"strings"
	"testing"

	"lolbot/adapters/catalog"
	"lolbot/adapters/internal/text"
	"lolbot/game"
)

// FuzzReadMove needs no database, so it gets much further than FuzzCommand.
func FuzzReadMove(f *testing.F) {
	for _, seed := range []string{"3 l", "o-1", "1 0", "c3", "brown🔴-4 r", "99999999999999999999l"} {
		f.Add(seed)
	}
	games := catalog.Games()
	f.Fuzz(func(t *testing.T, typed string) {
		words := strings.Fields(strings.ToLower(typed))
		for _, g := range games {
			state := g.Rules.Start(g.Rules.Defaults())
			view := state.SeenBy(game.First)
			move, err := g.Presenter.ReadMove(words, view)
			if _, refused := errors.AsType[text.Refusal](err); err != nil && !refused {
				t.Errorf("%s: %v is no answer for a player", g.Rules.Kind, err)
			}
			if _, err = state.Play(move); err != nil && g.Presenter.Explain(err, view) == nil {
				t.Errorf("%s: %v has no explanation", g.Rules.Kind, err)
			}
			// A command's subcommand may be left out only for words that resemble a move.
			if resembles := g.Presenter.Resembles(words); err == nil && len(words) == 1 && !resembles {
				t.Errorf("%s: the legal move %s does not resemble one", g.Rules.Kind, move)
			}
		}
	})
}
