package core

import (
	"context"
	"slices"

	lru "github.com/hashicorp/golang-lru/v2"

	"lolbot/adapters/internal/command"
	"lolbot/adapters/internal/limit"
	"lolbot/adapters/internal/present"
	"lolbot/adapters/internal/text"
	"lolbot/adapters/internal/view"
	"lolbot/game/match"
)

// play is the playing of a match, in parts that each have one job.
type play struct {
	*Kit
	targets     targets
	cards       cards
	invitations invitations
	moves       moves
	endings     endings
	coach       coach
	list        gameList
	help        help
}

func newPlay(k *Kit, store Store, limits *limit.People) play {
	p := play{Kit: k, targets: targets{k, store}, invitations: invitations{k, store, limits}, list: gameList{k}}
	changed, _ := lru.New[match.MessageID, card](recentCards) // fails only on a size below 1
	p.cards = cards{k, store, p.invitations, changed}
	p.moves, p.endings = moves{k, p.targets}, endings{k}
	p.coach = coach{k, p.endings}
	p.help = help{k, p.cards, p.invitations}
	return p
}

func (p play) feature(store Store) Feature {
	var commands []Command
	for _, g := range p.Games {
		commands = append(commands, Command{
			Name: string(g.Rules.Kind), Aliases: g.Guide.Aliases, About: g.Guide.About, Label: g.Guide.Title,
			Subcommands: p.subcommands(g), Run: p.newOrMove, game: g,
		})
	}
	return Feature{
		Commands: append(commands,
			Command{Name: commandGames, About: aboutGames, Label: labelGames, Tab: true, Run: p.list.show},
			Command{Name: "join", About: aboutJoin, Options: []command.Option{codeOption}, Run: p.invitations.join}),
		Buttons: []Format{
			onMatch(p.targets, func(b present.OnBoard) match.ID { return b.Match }, p.pressBoard),
			onMatch(p.targets, func(b onReplace) match.ID { return b.Running }, p.cards.pressReplace),
			onMatch(p.targets, func(b onResign) match.ID { return b.Match }, p.endings.pressResign),
			On(p.cards.press), On(p.invitations.pressSeat), On(p.invitations.pressSpokenSeat), On(p.list.press), On(p.coach.press),
		},
		Links:  []Link{{linkOpen, p.list.follow}},
		Topics: append(p.Boards.topics(), pings{p.Kit, store}.topics()...),
		Jobs:   clocks{p.Kit, store}.jobs(),
	}
}

var againstOption = command.Option{Name: "opponent", About: aboutAgainst, Type: command.PersonOption}

func (p play) subcommands(g *present.Game) []Command {
	opponent := command.Option{Name: "opponent", About: aboutOpponent, Type: command.PersonOption}
	table := []Command{{
		Name: "new", Aliases: []string{"play", "start"}, About: aboutNew,
		Options: slices.Concat(g.Options, []command.Option{opponent}, termOptions), Run: p.cards.newGame,
	}}
	for _, m := range g.Guide.Moves {
		table = append(table, Command{Name: m.Name, About: m.About, Options: append(slices.Clip(m.Options), againstOption), Run: p.moves.command(m)})
	}
	if len(g.Guide.Strategies) > 0 {
		table = append(table, Command{Name: "auto", About: aboutAuto, Label: labelSolve, Options: []command.Option{strategyOption(g)}, Run: p.targets.orStandIn(p.moves.auto)})
	}
	terms := slices.Concat(challengeOptions(g), termOptions)
	table = append(table,
		Command{Name: "challenge", About: aboutChallenge, Options: terms, Run: p.invitations.challenge},
		Command{Name: "invite", About: aboutInvite, Options: terms, Run: p.invitations.inviteByCode})
	table = append(table, p.ownGameCommands()...)
	return append(table, Command{Name: "help", Aliases: []string{wordRules}, About: aboutGameHelp, Run: p.help.show, Anonymous: true})
}

// ownGameCommands also work without a game's name, on the game last touched.
func (p play) ownGameCommands() []Command {
	return []Command{
		{Name: "board", About: aboutBoard, Options: []command.Option{againstOption}, Run: p.targets.orStandIn(p.moves.showBoard)},
		{Name: "hint", About: aboutHint, Label: labelHint, Run: p.targets.orStandIn(about(p.targets.open, p.coach.hint))},
		{Name: "review", About: aboutReview, Label: labelReview, Run: about(p.targets.played, p.coach.review)},
		{Name: "rematch", About: aboutRematch, Label: labelRematch, Run: about(p.targets.ended, p.endings.rematch)},
		{Name: "resign", About: aboutResign, Label: labelResign, Options: []command.Option{againstOption}, Run: p.targets.orStandIn(about(p.targets.open, p.endings.resign))},
	}
}

// newOrMove settles what a game's command means without a subcommand. Where
// both readings work, as in "4 3 2" for Mastermind, a running game gets the move.
func (p play) newOrMove(ctx context.Context, ask Ask) (Answer, error) {
	g := ask.game
	words := command.WithoutNames(ask.Words, g.Guide.Moves[0].Options...)
	if len(words) == 0 || !g.Presenter.Resembles(words) && !nearMiss(g, words) && !isSecondHalf(g, words) {
		return p.cards.newGame(ctx, ask)
	}
	if _, _, err := readTerms(g, g.Options, ask.Words, false); err == nil {
		if _, err := p.targets.open(ctx, ask, g); err != nil {
			return p.cards.newGame(ctx, ask)
		}
	}
	return p.moves.orPuzzle(ctx, ask, words, p.moves.whicheverIsDue)
}

func (p play) pressBoard(ctx context.Context, ask Ask, b present.OnBoard, action view.Action, m match.Match) (Answer, error) {
	_, plays := m.SeatOf(ask.Who)
	switch {
	case action == view.Rules || action == view.More: // which an onlooker may want too
		return p.explain(ctx, ask, m, action)
	case isTerm(action):
		return p.invitations.revise(ctx, ask, m, action)
	case !plays && action != view.Join:
		return Answer{}, match.ErrNotPlayer
	case action == view.Open:
		return p.list.open(ctx, ask, m)
	case action == present.MyGames:
		return p.help.pressMenu(ctx, ask, onMenu{}, commandGames)
	case ask.Traits.PrivateMessage && (m.Phase != match.Running || m.Version != b.Version):
		return Show(view.Update(present.Done(sayStale.With()))), nil // the keypad of a secret that is no longer due
	}
	after := p.Boards.After(ctx, ask)
	switch action {
	case view.Join:
		return after(p.Matches.Join(ctx, ask.Action, m, b.Version))
	case present.Decline:
		if m.Phase == match.Finished {
			return p.endings.dropRematch(ctx, ask, m)
		}
		return after(p.Matches.Decline(ctx, ask.Action, m))
	case present.Resign:
		return p.endings.resign(ctx, ask, m)
	case present.Rematch:
		return p.endings.rematch(ctx, ask, m)
	case present.Review:
		return p.coach.review(ctx, ask, m)
	case view.Redraw:
		return p.Boards.current(ctx, ask, m, present.Drawing{})
	}
	if handle, ok := p.registry.boardButtons[action]; ok {
		return handle(ctx, ask, m)
	}
	switch {
	case m.Phase == match.Finished:
		return p.Boards.stale(ctx, ask, m) // its board was not brought up to date
	case action == view.Hint:
		return p.coach.hint(ctx, ask, m)
	}
	return p.moves.press(ctx, ask, m, b.Version, action)
}

// explain gives the rules, or the buttons that a board has no room for.
func (p play) explain(ctx context.Context, ask Ask, m match.Match, action view.Action) (Answer, error) {
	switch g, err := p.Games.Of(m.Kind); {
	case err != nil:
		return Answer{}, err
	case action == view.Rules && m.Phase == match.Invited:
		return Tell(text.Sentences(g.Guide.Goal.With(), present.Terms(g, m))), nil
	case action == view.Rules:
		return Tell(g.Guide.Gist.With()), nil
	case m.Phase != match.Running:
		return p.Boards.stale(ctx, ask, m)
	default:
		return More(p.Boards.paint(ctx, m, drawingFor(ask, present.Drawing{})).Message, sayBold.With(g.Title())), nil
	}
}
