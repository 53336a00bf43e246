package chat

import (
	"context"
	"slices"
	"strconv"
	"strings"

	"lolbot/game"
)

// A Command is an entry in the one table behind dispatch, help, the platforms'
// menus and the terminal's questions.
type Command struct {
	Name, About string
	Aliases     []string
	Options     []Option
	Subcommands []Command // a game has them; the first starts a game

	// Communal says that it makes no sense in a private chat.
	Communal bool

	label     string // of its button in the menu, if it has one
	game      *offering
	run       handler
	anonymous bool // it does not need to know who is asking
}

type handler func(*exchange, context.Context, call) (result, error)

// A call is a command as it was typed.
type call struct {
	game  *offering // nil outside a game's command
	words []string  // after the command and subcommand
}

func (c Command) answersTo(word string) bool {
	return word == c.Name || slices.Contains(c.Aliases, word)
}

func findCommand(commands []Command, word string) (Command, bool) {
	i := slices.IndexFunc(commands, func(c Command) bool { return c.answersTo(word) })
	if i < 0 {
		return Command{}, false
	}
	return commands[i], true
}

// Commands returns the commands that belong in a menu.
func (b *Bot) Commands() []Command { return b.commands }

// Profile returns what the bot says of itself before anyone has written to it: in brief, and in full.
func (b *Bot) Profile() (brief, full string) { return aboutBot, aboutBotInFull }

func commandTable(games []*offering) []Command {
	var table []Command
	for _, g := range games {
		table = append(table, Command{
			Name: string(g.Rules.Kind), Aliases: g.guide.Aliases, About: string(g.guide.About),
			Subcommands: subcommands(g), game: g,
		})
	}
	rival := Option{Name: "opponent", About: aboutRival, Type: PersonOption}
	return append(table,
		Command{Name: "games", About: aboutGames, label: labelGames, run: (*exchange).listGames},
		Command{Name: "join", About: aboutJoin, Options: []Option{codeOption}, run: (*exchange).join},
		Command{Name: "puzzle", About: aboutPuzzle, Options: []Option{puzzleOption(games)}, label: labelPuzzle, run: (*exchange).puzzle, anonymous: true},
		Command{Name: "practice", Aliases: []string{"practise"}, About: aboutPractice, label: labelPractice, run: (*exchange).practice},
		Command{Name: "history", About: aboutHistory, label: labelHistory, run: (*exchange).history},
		Command{Name: "stats", About: aboutStats, label: labelStats, Options: []Option{rival}, run: (*exchange).stats},
		Command{Name: "top", About: aboutTop, Options: topOptions(games), label: labelTop, Communal: true, run: (*exchange).top, anonymous: true},
		Command{Name: "tournament", About: aboutTournament, Options: tournamentOptions(games), Communal: true, run: (*exchange).tournament},
		Command{Name: "preferences", About: aboutPreferences, label: labelPreferences, run: (*exchange).showPreferences},
		Command{Name: "language", About: aboutLanguage, Options: []Option{languageOption}, run: (*exchange).language},
		Command{Name: "settings", About: aboutSettings, Communal: true, run: (*exchange).settings, anonymous: true},
		Command{Name: "forget", About: aboutForget, run: (*exchange).forget},
		Command{Name: "help", Aliases: []string{"start"}, About: aboutHelp, run: (*exchange).help, anonymous: true},
	)
}

func subcommands(g *offering) []Command {
	opponent := Option{Name: "opponent", About: aboutOpponent, Type: PersonOption}
	table := []Command{{
		Name: "new", Aliases: []string{"play", "start"}, About: aboutNew,
		Options: slices.Concat(g.options, []Option{opponent}, termOptions), run: (*exchange).newGame,
	}}
	for _, m := range g.guide.Moves {
		table = append(table, Command{Name: m.Name, About: m.About, Options: append(slices.Clip(m.Options), againstOption),
			run: func(x *exchange, ctx context.Context, c call) (result, error) { return x.move(ctx, c, m) }})
	}
	if len(g.guide.Strategies) > 0 {
		table = append(table, Command{Name: "auto", About: aboutAuto, Options: []Option{strategyOption(g.guide)}, run: (*exchange).auto})
	}
	terms := slices.Concat(challengeOptions(g), termOptions)
	table = append(table,
		Command{Name: "challenge", About: aboutChallenge, Options: terms, run: (*exchange).challenge},
		Command{Name: "invite", About: aboutInvite, Options: terms, run: (*exchange).inviteByCode})
	table = append(table, ownGameCommands()...)
	return append(table, Command{Name: "help", Aliases: []string{"rules"}, About: aboutGameHelp, run: (*exchange).help, anonymous: true})
}

// ownGameCommands also work without a game's name, on the game last touched.
func ownGameCommands() []Command {
	return []Command{
		{Name: "board", About: aboutBoard, Options: []Option{againstOption}, run: (*exchange).showBoard},
		{Name: "hint", About: aboutHint, run: (*exchange).hint},
		{Name: "review", About: aboutReview, run: (*exchange).review},
		{Name: "rematch", About: aboutRematch, run: (*exchange).rematch},
		{Name: "resign", About: aboutResign, Options: []Option{againstOption}, run: (*exchange).resign},
	}
}

var (
	codeOption    = Option{Name: "code", About: aboutCode, Type: WordsOption}
	againstOption = Option{Name: "opponent", About: aboutAgainst, Type: PersonOption}
)

const optionMode = "mode"

func setUpOptions(rules game.Rules, guide Guide) []Option {
	var options []Option
	for i, d := range rules.Dimensions {
		options = append(options, Option{
			Name: d.Name, Aliases: guide.Dimensions[i].Aliases, About: guide.Dimensions[i].About,
			Type: NumberOption, Min: d.Min, Max: d.Max, Default: strconv.Itoa(d.Default),
		})
	}
	if len(guide.Levels) > 1 {
		options = append(options, Option{
			Name: optionMode, Aliases: []string{"level"}, About: aboutMode,
			Type: ChoiceOption, Choices: guide.Levels, Default: string(guide.Level),
		})
	}
	side := guide.SideOption
	side.Type, side.Default = ChoiceOption, guide.Sides[0].Name
	for _, s := range guide.Sides {
		side.Choices = append(side.Choices, s.Choice)
	}
	return append(options, side)
}

func challengeOptions(g *offering) []Option {
	return slices.DeleteFunc(slices.Clone(g.options), func(o Option) bool { return o.Name == optionMode })
}

func strategyOption(guide Guide) Option {
	return Option{Name: "strategy", About: aboutStrategy, Type: ChoiceOption, Choices: guide.Strategies, Default: guide.Strategies[0].Name}
}

// suggestedBy reports whether word is one of the command's names, or the start of one.
func (c Command) suggestedBy(word string) bool {
	word = strings.TrimPrefix(word, "/")
	return c.answersTo(word) || strings.HasPrefix(c.Name, word)
}
