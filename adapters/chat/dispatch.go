package chat

import (
	"context"
	"errors"
	"slices"
	"strings"
	"unicode/utf8"

	"lolbot/adapters/internal/text"
	"lolbot/game/match"
)

const digits = "0123456789"

// handleText runs what was typed. What is not for this bot gets silence.
func (x *exchange) handleText(ctx context.Context) (result, error) {
	words := splitWords(x.Text)
	if len(words) == 0 {
		return nil, nil
	}
	name, slashed := strings.CutPrefix(words[0], "/")
	name, _, addressed := strings.Cut(name, "@") // the adapter has checked whose bot it names
	command, known := findCommand(x.commands, name)
	known = known && (slashed || x.Traits.Discreet) // in a group, "help" or "lol" is mere talk
	if !known && (x.Traits.Discreet || addressed || x.RepliesTo != "" && !x.namesSomeone()) {
		// In a group, these names might be another bot's.
		command, known = findCommand(ownGameCommands(), name)
	}
	tooLong := utf8.RuneCountInString(x.Text) > maxInput
	switch {
	case !slashed && tooLong || slashed && !known:
		return nil, nil
	case !slashed && (!known || len(words) > 1):
		return x.handleBareWords(ctx, words)
	}
	if err := x.welcome(ctx); err != nil {
		return nil, err
	}
	if tooLong {
		return nil, sayTooLong.Refuse(text.Int(maxInput))
	}
	return x.run(ctx, command, words[1:])
}

// handleBareWords takes words for a move or a subcommand of the game that the
// sender last touched, if that is what they look like.
func (x *exchange) handleBareWords(ctx context.Context, words []string) (result, error) {
	m, err := x.target(ctx, nil)
	if _, none := errors.AsType[text.Refusal](err); none || errors.Is(err, match.ErrNotPlayer) {
		resembles := func(g *offering) bool { return g.Presenter.Resembles(words) }
		if x.Traits.Alone && strings.ContainsAny(words[0], digits) && slices.ContainsFunc(x.games, resembles) {
			return nil, err
		}
		return nil, nil
	} else if err != nil {
		return nil, err
	}
	command, ok := findCommand(x.commands, string(m.Kind))
	if !ok {
		return nil, nil
	}
	g := command.game
	if len(words) > 1 && (command.answersTo(words[0]) || words[0] == g.guide.Moves[0].Name) {
		words = words[1:] // a command without its slash
	}
	switch {
	case len(words) == 1 && words[0] == "new", words[0] == "auto" && len(g.guide.Strategies) > 0:
	case g.Presenter.Resembles(words) || len(words) == 1 && strings.ContainsAny(words[0][:1], digits):
		command = Command{game: g, run: (*exchange).anyMove}
	default:
		return nil, nil
	}
	if err := x.welcome(ctx); err != nil {
		return nil, err
	}
	return x.run(ctx, command, words)
}

func (x *exchange) run(ctx context.Context, command Command, words []string) (result, error) {
	c := call{command.game, words}
	if command.Subcommands != nil {
		command, c.words = pickSubcommand(command, words)
	}
	if x.Anonymous && !command.anonymous {
		return nil, sayAnonymous.Refuse()
	}
	if x.Event != "" {
		// The version in a button guards a press. A command has only this.
		if _, err := x.matches.ChangedBy(ctx, x.Event); err == nil {
			return nil, match.ErrDuplicate
		} else if !errors.Is(err, match.ErrNotFound) {
			return nil, err
		}
	}
	// The adapter has taken the person out of the text, but not their label.
	c.words = slices.DeleteFunc(c.words, func(word string) bool {
		return x.namesSomeone() && slices.Contains([]string{"opponent:", "opponent", "vs", "against"}, word)
	})
	return command.run(x, ctx, c)
}

func (x *exchange) namesSomeone() bool { return x.Mentioned != match.Person{} }

// pickSubcommand takes the subcommand out of words, wherever it stands.
func pickSubcommand(command Command, words []string) (Command, []string) {
	for i, word := range words {
		if sub, ok := findCommand(command.Subcommands, word); ok {
			return sub, slices.Delete(words, i, i+1)
		}
		if strings.HasSuffix(word, ":") {
			break // the rest are values
		}
	}
	return Command{run: (*exchange).newOrMove}, words
}

// newOrMove settles what a game's command means without a subcommand. Where
// both readings work, as in "4 3 2" for Mastermind, a running game gets the move.
func (x *exchange) newOrMove(ctx context.Context, c call) (result, error) {
	words := withoutLabels(c.words, c.game.guide.Moves[0].Options)
	if len(words) == 0 || !c.game.Presenter.Resembles(words) {
		return x.newGame(ctx, c)
	}
	if _, _, err := c.game.readTerms(c.game.options, c.words, false); err == nil {
		if _, err := x.target(ctx, c.game); err != nil {
			return x.newGame(ctx, c)
		}
	}
	return x.anyMove(ctx, call{c.game, words})
}

func withoutLabels(words []string, options []Option) []string {
	return slices.DeleteFunc(slices.Clone(words), func(word string) bool {
		return slices.ContainsFunc(options, func(o Option) bool { return o.namedBy(word) })
	})
}
