package core

import (
	"context"
	"errors"
	"slices"
	"strings"
	"unicode/utf8"

	"lolbot/adapters/internal/present"
	"lolbot/adapters/internal/text"
	"lolbot/adapters/internal/typed"
	"lolbot/adapters/internal/view"
	"lolbot/game/match"
)

const (
	digits    = "0123456789"
	wordRules = "rules"
)

// A reader works out what typed text asks for. It changes nothing.
type reader struct {
	*Kit
	targets     targets
	moves       moves
	invitations invitations
	help        help
	own         []Command // which work without a game's name
	lastShown   lastShown
}

// handlerFor returns nil for text that may not be meant for this bot.
func (r reader) handlerFor(ctx context.Context, ask Ask) (Handler, error) {
	words := r.wordsOf(ctx, ask)
	addressed := ask.Addressed || ask.Traits.Alone
	if addressed || ask.Traits.Discreet {
		if code := r.invitations.codeSent(ctx, ask, words); code != "" {
			return r.running(Command{Run: r.invitations.join}, []string{code}), nil
		}
	}
	if len(words) == 0 {
		return r.puzzled(addressed, ""), nil
	}
	name, slashed := strings.CutPrefix(words[0], "/")
	name, _, named := strings.Cut(name, "@") // the platform has checked whose bot it names
	addressed = addressed || named && slashed
	forThisBot := addressed || ask.Traits.Discreet
	if first, second, joined := strings.Cut(strings.ReplaceAll(name, "-", "_"), "_"); joined && slashed && forThisBot {
		name, words = first, slices.Insert(words, 1, second) // as in "/lol_new"
	}
	c, known := findCommand(r.registry.commands, name)
	known = known && (slashed || forThisBot) // in a group, "help" or "lol" is mere talk
	if own, ok := findCommand(r.own, name); ok && !known {
		// In a group, these names might be another bot's, or mere talk.
		_, aboutGame, _ := r.targets.repliedTo(ctx, ask, nil) // the command itself meets any fault again
		c, known = own, aboutGame || forThisBot && (slashed || ask.RepliesTo == "" || ask.Traits.Discreet)
	}
	switch tooLong := utf8.RuneCountInString(ask.Text) > maxInput; {
	case !slashed && tooLong || slashed && !known:
		return r.puzzled(addressed, name), nil
	case !slashed && (!known || len(words) > 1):
		if handle, err := r.bareWords(ctx, ask, words, addressed); handle != nil || err != nil {
			return handle, err
		} else if data, ok := r.lastShown.find(ask); ok {
			return r.pressByLabel(data), nil
		}
		return r.puzzled(addressed, name), nil
	case tooLong:
		return func(context.Context, Ask) (Answer, error) { return Answer{}, sayTooLong.Refuse(text.Int(maxInput)) }, nil
	}
	return r.running(c, words[1:]), nil
}

// puzzled answers what is surely for the bot but makes no sense to it: with the
// command that its first word is nearest to, or else the menu.
func (r reader) puzzled(addressed bool, first string) Handler {
	if !addressed {
		return nil
	}
	return r.unlessBanned(func(_ context.Context, ask Ask) (Answer, error) {
		var names []string
		for _, c := range slices.Concat(r.registry.commands, r.own) {
			names = append(append(names, c.Name), c.Aliases...)
		}
		menu := r.help.menu(ask)
		menu.Text = text.Lines(sayPuzzled.With(), menu.Text)
		if nearest, ok := typed.Nearest(first, names); ok && len(first) < maxInput {
			menu.Text = sayNearest.With(text.Of(nearest))
		}
		return Show(view.ToAsker(view.Passing, menu)), nil
	}, false)
}

// bareWords takes words for a move or a subcommand of the game that the sender
// last touched, if that is what they look like.
func (r reader) bareWords(ctx context.Context, ask Ask, words []string, addressed bool) (Handler, error) {
	if handle, err := r.Focus.handlerFor(ctx, ask, words); handle != nil || err != nil {
		return handle, err
	}
	m, err := r.targets.open(ctx, ask, nil)
	if _, none := errors.AsType[text.Refusal](err); none || errors.Is(err, match.ErrNotPlayer) {
		resembles := func(g *present.Game) bool { return g.Presenter.Resembles(words) }
		if (ask.Traits.Alone || ask.Traits.OneKeyboard) && strings.ContainsAny(words[0], digits) && slices.ContainsFunc(r.Games, resembles) {
			return nil, err
		}
		return nil, nil
	} else if err != nil {
		return nil, err
	}
	c, ok := findCommand(r.registry.commands, string(m.Kind))
	if !ok {
		return nil, nil
	}
	g := c.game
	if len(words) > 1 && (c.answersTo(words[0]) || words[0] == g.Guide.Moves[0].Name) {
		words = words[1:] // a command without its slash
	}
	switch seat, _ := m.SeatOf(ask.Who); {
	case len(words) == 1 && (words[0] == "new" || words[0] == wordRules && addressed), words[0] == "auto" && len(g.Guide.Strategies) > 0:
		return r.running(c, words), nil
	case g.Presenter.Resembles(words), len(words) == 1 && strings.ContainsAny(words[0][:1], digits), addressed && nearMiss(g, words),
		isSecondHalf(g, words) && (addressed || m.Seats[seat].Draft != ""):
		if r.targets.isBuried(ctx, ask, m) {
			return nil, sayThatIsOver.Refuse(g.Title(), text.Of(string(m.Kind)))
		}
		return r.running(Command{game: g, Run: r.moves.whicheverIsDue}, words), nil
	}
	return nil, nil
}

// A missJudge is a [present.Presenter] that can tell a slip in a move from other words.
type missJudge interface{ NearlyResembles(words []string) bool }

func nearMiss(g *present.Game, words []string) bool {
	judge, ok := g.Presenter.(missJudge)
	return ok && judge.NearlyResembles(words)
}

// running returns the handler that runs a command on some words.
func (r reader) running(c Command, words []string) Handler {
	g := c.game
	for i, word := range words { // a subcommand may stand anywhere
		if sub, ok := findCommand(c.Subcommands, word); ok {
			c, words = sub, slices.Delete(words, i, i+1)
			break
		} else if strings.HasSuffix(word, ":") {
			break // the rest are values
		}
	}
	c.Run = r.unlessBanned(c.Run, c.openToAll)
	return func(ctx context.Context, ask Ask) (Answer, error) {
		if ask.Anonymous && !c.Anonymous {
			return Answer{}, ErrAnonymous
		}
		if ask.Event != "" {
			// The version in a button guards a press. A command has only this.
			if _, err := r.Matches.ChangedBy(ctx, ask.Event); err == nil {
				return Answer{}, match.ErrDuplicate
			} else if !errors.Is(err, match.ErrNotFound) {
				return Answer{}, err
			}
		}
		// The platform has taken the person out of the text, but not their label.
		ask.game, ask.Words = g, slices.DeleteFunc(words, func(word string) bool {
			return ask.namesSomeone() && slices.Contains([]string{"opponent:", "opponent", "vs", "against"}, word)
		})
		return c.Run(ctx, ask)
	}
}

// ErrAnonymous refuses a sender who cannot be told from others.
var ErrAnonymous = sayAnonymous.Refuse()
