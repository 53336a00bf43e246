package web

import (
	"cmp"
	"errors"
	"maps"
	"net/url"
	"slices"
	"strings"

	"lolbot/adapters/internal/command"
	"lolbot/adapters/internal/core"
	"lolbot/adapters/internal/present"
	"lolbot/adapters/internal/site"
	"lolbot/adapters/internal/text"
	"lolbot/adapters/web/internal/page"
	"lolbot/game/match"
)

// The subcommands that a set-up can end in, and the option that only the second takes along with its clock.
const subNew, subInvite, optionFormat = "new", "invite", "format"

func (a *Adapter) gameToSetUp(v *visit) (*present.Game, error) {
	name := strings.ToLower(v.PathValue("game"))
	i := slices.IndexFunc(a.kit.Games, func(g *present.Game) bool {
		return string(g.Rules.Kind) == name || slices.Contains(g.Guide.Aliases, name)
	})
	if i < 0 {
		return nil, errNoPage
	} else if !a.mayPlay(v) {
		return nil, errUninvited
	}
	return a.kit.Games[i], nil
}

// optionsOf returns those of a game's subcommand that a form can hold.
func (a *Adapter) optionsOf(g *present.Game, subcommand string) []command.Option {
	named := func(all []core.Command, name string) core.Command {
		return all[slices.IndexFunc(all, func(c core.Command) bool { return c.Name == name })]
	}
	options := named(named(a.bot.Commands(), string(g.Rules.Kind)).Subcommands, subcommand).Options
	return slices.DeleteFunc(slices.Clone(options), func(o command.Option) bool { return o.Type == command.PersonOption })
}

// read returns the values that a form or a query gives some options, and why any could not be taken.
func read(options []command.Option, form url.Values) (given command.Arguments, complaint text.Text) {
	given = command.Arguments{}
	for _, o := range options {
		for _, name := range append([]string{o.Name}, o.Aliases...) {
			if strings.TrimSpace(form.Get(name)) == "" {
				continue
			}
			value, err := o.Read(form.Get(name))
			if refusal, refused := errors.AsType[text.Refusal](err); refused {
				complaint = text.Lines(complaint, refusal.Text)
			}
			given[o.Name] = value
		}
	}
	return given, complaint
}

// setUp fills the form in from the query, or else as the visitor last did.
func (a *Adapter) setUp(v *visit) (page.Page, error) {
	g, err := a.gameToSetUp(v)
	if err != nil {
		return page.Page{}, err
	}
	options := a.optionsOf(g, subNew)
	given, complaint := read(options, v.Form)
	usual := command.Arguments{optionFormat: string(present.MakeDuel)}
	if len(given) == 0 && !v.isNew() {
		last, _ := command.ReadGiven("", g.Options, strings.Fields(a.kit.People.LastSetup(v.Context(), v.user(), g.Rules.Kind))) // it may no longer be taken
		maps.Copy(usual, last)
	}
	setup := page.Setup{Game: page.Game{Kind: g.Rules.Kind, Goal: g.Guide.Goal.With()}, Rules: g.Guide.Gist.With(), Name: v.nameField(), Nonce: string(site.NewToken())}
	for i, o := range options {
		field := a.fieldOf(g, o, cmp.Or(given[o.Name], usual[o.Name], o.Default))
		if field.FixedInDuels = g.IsFixedInDuels(o.Name); field.FixedInDuels && given[o.Name] != "" {
			usual[optionFormat] = string(present.MakeSingle)
		}
		if i < len(g.Options) {
			setup.Fields = append(setup.Fields, field)
		} else if a.mayInvite(v) {
			setup.Terms = append(setup.Terms, field)
		}
	}
	return page.Page{Title: g.Title(), Path: "new/" + site.Path(g.Rules.Kind), Notice: complaint, Body: setup}, nil
}

func (a *Adapter) fieldOf(g *present.Game, o command.Option, value string) page.Field {
	field := page.Field{Name: o.Name, Legend: o.About.With(), Min: o.Min, Max: o.Max, Value: value}
	for _, c := range o.Choices {
		chosen := c.Name == value || value == "" && present.ClockNamed(c.Name) == a.kit.TurnTimeout
		about := c.About.With()
		if c.Name == string(present.MakeDuel) && g.FixedInDuels() >= 0 {
			about = text.Sentences(about, sayDealtBoard.With())
		}
		field.Choices = append(field.Choices, page.Choice{Value: c.Name, Label: cmp.Or(c.Label, present.TermLabel(c.Name)).With(), About: about, Chosen: chosen})
	}
	return field
}

// start takes a set-up, or the answer to the question whether it should replace a running game.
func (a *Adapter) start(v *visit) (page.Page, error) {
	g, err := a.gameToSetUp(v)
	if err != nil {
		return page.Page{}, err
	}
	inviting := v.PostForm.Has(subInvite)
	if inviting && !a.mayInvite(v) {
		return page.Page{}, errUninvited
	}
	given, complaint := read(a.optionsOf(g, subNew), v.PostForm)
	if complaint != nil {
		return a.setUp(v)
	}
	session, err := v.named()
	if err == nil {
		err = a.enrol(v, session)
	}
	if err != nil {
		return page.Page{}, err
	}
	request, notPressed := pressOf(v)
	if nonce := site.Token(v.PostForm.Get("nonce")); notPressed != nil {
		if request.Text = a.commandFor(g, given, inviting); nonce.IsWellFormed() { // so a form that is sent twice starts one game
			request.Event = match.EventID(string(match.Web) + ":" + string((v.token + nonce + site.Token(request.Text)).Hash()))
		}
	}
	response, err := a.ask(v, request)
	if err != nil {
		return page.Page{}, err
	}
	return a.answer(v, response, 0, a.setUp)
}

// commandFor writes a set-up as it would be typed, without what does not apply to that kind of game.
func (a *Adapter) commandFor(g *present.Game, given command.Arguments, inviting bool) string {
	typed, options := "/"+string(g.Rules.Kind)+" "+subNew, g.Options
	if inviting {
		typed, options = "/"+string(g.Rules.Kind)+" "+subInvite, a.optionsOf(g, subInvite)
	}
	for _, o := range options {
		value, err := o.Read(given[o.Name])
		if inDuel := inviting && given[optionFormat] != string(present.MakeSingle); err == nil && value != "" && (!inDuel || !g.IsFixedInDuels(o.Name)) {
			typed += " " + o.Name + ":" + value
		}
	}
	return typed
}
