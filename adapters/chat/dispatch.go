package chat

import (
	"context"
	"errors"
	"slices"
	"strings"
	"unicode/utf8"

	"lolbot/adapters/chat/internal/typed"
	"lolbot/adapters/internal/text"
	"lolbot/game/match"
)

const digits = "0123456789"

// handleText runs what was typed. What may not be for this bot gets silence.
func (x *exchange) handleText(ctx context.Context) (result, error) {
	tooLong := utf8.RuneCountInString(x.Text) > maxInput
	words := x.read(ctx)
	if len(words) == 0 {
		return x.puzzled(ctx, "")
	}
	name, slashed := strings.CutPrefix(words[0], "/")
	name, _, named := strings.Cut(name, "@") // the adapter has checked whose bot it names
	x.Addressed = x.Addressed || named && slashed || x.Traits.Alone
	forThisBot := x.Addressed || x.Traits.Discreet
	if first, second, joined := strings.Cut(strings.ReplaceAll(name, "-", "_"), "_"); joined && slashed && forThisBot {
		name, words = first, slices.Insert(words, 1, second) // as in "/lol_new"
	}
	command, known := findCommand(x.commands, name)
	known = known && (slashed || forThisBot) // in a group, "help" or "lol" is mere talk
	if own, ok := findCommand(ownGameCommands(), name); ok && !known {
		// In a group, these names might be another bot's, or mere talk.
		_, aboutGame, _ := x.repliedTo(ctx, nil) // the command itself meets any fault again
		command, known = own, aboutGame || forThisBot && (slashed || x.RepliesTo == "" || x.Traits.Discreet)
	}
	switch {
	case !slashed && tooLong || slashed && !known:
		return x.puzzled(ctx, name)
	case !slashed && (!known || len(words) > 1):
		if r, err := x.handleBareWords(ctx, words); r != nil || err != nil {
			return r, err
		}
		return x.puzzled(ctx, name)
	}
	if err := x.welcome(ctx); err != nil {
		return nil, err
	}
	if tooLong {
		return nil, sayTooLong.Refuse(text.Int(maxInput))
	}
	return x.run(ctx, command, words[1:])
}

// puzzled answers what is surely for the bot but makes no sense to it: with the
// command that its first word is nearest to, or else the menu.
func (x *exchange) puzzled(ctx context.Context, first string) (result, error) {
	if !x.Addressed && !x.Traits.Alone {
		return nil, nil
	}
	if err := x.welcome(ctx); err != nil {
		return nil, err
	}
	var names []string
	for _, c := range slices.Concat(x.commands, ownGameCommands()) {
		names = append(append(names, c.Name), c.Aliases...)
	}
	menu := x.menu()
	menu.Text = text.Lines(sayPuzzled.With(), menu.Text)
	if nearest, ok := typed.Nearest(first, names); ok && len(first) < maxInput {
		menu.Text = sayNearest.With(text.Of(nearest))
	}
	return x.whisper(menu), nil
}

// handleBareWords takes words for a move or a subcommand of the game that the
// sender last touched, if that is what they look like.
func (x *exchange) handleBareWords(ctx context.Context, words []string) (result, error) {
	if r, err := x.answerExercise(ctx, words); r != nil || err != nil {
		return r, err
	}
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
	case g.Presenter.Resembles(words) || len(words) == 1 && strings.ContainsAny(words[0][:1], digits),
		x.Addressed && nearMiss(g, words):
		command = Command{game: g, run: (*exchange).anyMove}
	default:
		return nil, nil
	}
	if err := x.welcome(ctx); err != nil {
		return nil, err
	}
	return x.run(ctx, command, words)
}

// A missJudge is a [Presenter] that can tell a slip in a move from other words.
type missJudge interface{ NearlyResembles(words []string) bool }

func nearMiss(g *offering, words []string) bool {
	judge, ok := g.Presenter.(missJudge)
	return ok && judge.NearlyResembles(words)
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
	if len(words) == 0 || !c.game.Presenter.Resembles(words) && !nearMiss(c.game, words) {
		return x.newGame(ctx, c)
	}
	if _, _, err := c.game.readTerms(c.game.options, c.words, false); err == nil {
		if _, err := x.target(ctx, c.game); err != nil {
			return x.newGame(ctx, c)
		}
	}
	if r, err := x.answerExercise(ctx, words); r != nil || err != nil {
		return r, err
	}
	return x.anyMove(ctx, call{c.game, words})
}

func withoutLabels(words []string, options []Option) []string {
	return slices.DeleteFunc(slices.Clone(words), func(word string) bool {
		return slices.ContainsFunc(options, func(o Option) bool { return o.namedBy(word) })
	})
}
