package core

import (
	"context"
	"strconv"
	"strings"
	"unicode/utf8"

	"lolbot/adapters/internal/button"
	"lolbot/adapters/internal/present"
	"lolbot/adapters/internal/view"
	"lolbot/game"
	"lolbot/game/match"
	"lolbot/game/record"
)

// A registry holds what the features have brought. It does not change once the bot is made.
type registry struct {
	commands     []Command
	news         []Handler
	formats      map[string]Format
	links        map[string]Link
	sections     map[Panel][]Section
	boardButtons map[view.Action]MatchHandler
	sequels      []Sequel
	onBoards     []func(context.Context, match.Match) ([]view.Button, error)
	onSheets     []func(context.Context, match.Match, game.Seat, *present.Sheet) error
	gallery      func(context.Context, record.TournamentID) (present.Gallery, error)
	listeners    []func(context.Context, Event) error
	bans         []func(context.Context, match.CommunityID, match.UserID) (bool, error)
}

func newRegistry() *registry {
	return &registry{formats: map[string]Format{}, links: map[string]Link{}, sections: map[Panel][]Section{}, boardButtons: map[view.Action]MatchHandler{}}
}

func (r *registry) add(f Feature) {
	for _, c := range f.Commands {
		c.openToAll = f.OpenToAll
		r.commands = append(r.commands, c)
	}
	for _, format := range f.Buttons {
		format.openToAll = f.OpenToAll
		register(r.formats, format.name, format)
	}
	for _, link := range f.Links {
		register(r.links, link.Word, link)
	}
	for action, handle := range f.BoardButtons {
		register(r.boardButtons, action, handle)
	}
	for _, s := range f.Sections {
		r.sections[s.Panel] = append(r.sections[s.Panel], s)
	}
	if f.News != nil {
		r.news = append(r.news, f.News)
	}
	if f.Hear != nil {
		r.listeners = append(r.listeners, f.Hear)
	}
	if f.Bans != nil {
		r.bans = append(r.bans, f.Bans)
	}
	if f.OnBoard != nil {
		r.onBoards = append(r.onBoards, f.OnBoard)
	}
	if f.OnSheet != nil {
		r.onSheets = append(r.onSheets, f.OnSheet)
	}
	if f.Gallery != nil {
		r.gallery = f.Gallery
	}
	if f.Sequel != nil {
		r.sequels = append(r.sequels, f.Sequel)
	}
}

func register[K ~string, V any](all map[K]V, name K, value V) {
	if _, taken := all[name]; taken {
		panic("two features have registered " + name)
	}
	all[name] = value
}

// press answers the button that was pressed.
func (k *Kit) press(ctx context.Context, ask Ask) (Answer, error) {
	return k.pressing(ask.Data)(ctx, ask)
}

// pressing returns the handler of a button's data.
func (k *Kit) pressing(data string) Handler {
	return func(ctx context.Context, ask Ask) (Answer, error) {
		format, ok := k.registry.formats[button.FormatOf(data)]
		if !ok || len(data) > maxInput || utf8.RuneCountInString(ask.Text) > maxInput {
			return Answer{}, ErrOldButton
		}
		press := func(ctx context.Context, ask Ask) (Answer, error) { return format.press(ctx, ask, data) }
		return k.unlessBanned(press, format.openToAll)(ctx, ask)
	}
}

// link returns the handler of what follows /start, or nil.
func (r *registry) link(word string) Handler {
	name, digits, hasID := strings.Cut(word, "-")
	if hasID {
		name += "-"
	}
	link, ok := r.links[name]
	if !ok {
		return nil
	}
	id, _ := strconv.ParseInt(digits, 36, 64) // nothing has the ID 0
	return func(ctx context.Context, ask Ask) (Answer, error) { return link.Follow(ctx, ask, id) }
}
