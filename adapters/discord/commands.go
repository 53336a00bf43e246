package discord

import (
	"cmp"
	"context"
	"encoding/json"
	"net/http"

	"github.com/bwmarrin/discordgo"

	"lolbot/adapters/internal/command"
	"lolbot/adapters/internal/core"
	"lolbot/adapters/internal/locale"
	"lolbot/adapters/internal/remote"
	"lolbot/adapters/internal/text"
)

// A slashCommand adds the fields for user installs, which discordgo v0.28.1 lacks.
type slashCommand struct {
	*discordgo.ApplicationCommand
	IntegrationTypes []int     `json:"integration_types"`
	Contexts         []setting `json:"contexts"`
}

// The ways in which an app is installed.
const (
	guildInstall = 0
	userInstall  = 1
)

// register replaces the app's slash commands. A failure leaves the old ones working.
func (a *Adapter) register(ctx context.Context, app application) {
	path := "/applications/" + app.ID + "/commands"
	kept := a.entryPoints(ctx, path)
	languages := locale.Borrow()
	put := func(installs []int, settings ...setting) error {
		var commands []any
		for _, c := range a.bot.Commands() {
			slash := &discordgo.ApplicationCommand{
				Type: discordgo.ChatApplicationCommand, Name: c.Name, Options: optionsOf(c, languages),
				Description: string(c.About), DescriptionLocalizations: new(localized(languages, "", c.About, "")),
			}
			commands = append(commands, slashCommand{slash, installs, settings})
		}
		commands = append(commands, kept...)
		return remote.Persist(ctx, func() error { return a.rest.call(ctx, http.MethodPut, path, commands, nil) })
	}
	putAnyhow := func() error {
		err := put([]int{guildInstall, userInstall}, inGuild, inBotDM, inOtherDM)
		if remote.Is(err, remote.Refused) && ctx.Err() == nil {
			if err = put([]int{guildInstall}, inGuild, inBotDM); err == nil {
				a.host.Log.Warn(adviceUserInstall)
			}
		}
		return err
	}
	err := putAnyhow()
	if remote.Is(err, remote.Refused) && ctx.Err() == nil {
		a.host.Log.Warn("the slash commands were refused, so they go again without translations", "error", err)
		languages = nil
		err = putAnyhow()
	}
	if err != nil && ctx.Err() == nil {
		a.host.Log.Error("could not register the slash commands", "error", err)
	}
}

// entryPoints returns the command that launches the app's Activity, if it has
// one. Discord refuses a list of commands that leaves it out.
func (a *Adapter) entryPoints(ctx context.Context, path string) (found []any) {
	const entryPoint = 4
	var commands []json.RawMessage
	// After a failure, registering is still worth a try.
	_ = remote.Persist(ctx, func() error { return a.rest.call(ctx, http.MethodGet, path+"?with_localizations=true", nil, &commands) })
	for _, raw := range commands {
		var c struct {
			Type int `json:"type"`
		}
		if json.Unmarshal(raw, &c) == nil && c.Type == entryPoint {
			found = append(found, raw)
		}
	}
	return found
}

func optionsOf(c core.Command, languages []*locale.Language) []*discordgo.ApplicationCommandOption {
	var options []*discordgo.ApplicationCommandOption
	for _, sub := range c.Subcommands {
		options = append(options, &discordgo.ApplicationCommandOption{
			Type: discordgo.ApplicationCommandOptionSubCommand, Name: sub.Name, Options: optionsOf(sub, languages),
			Description: string(sub.About), DescriptionLocalizations: localized(languages, "", sub.About, ""),
		})
	}
	for _, o := range c.Options {
		options = append(options, optionOf(o, languages))
	}
	return options
}

func optionOf(o command.Option, languages []*locale.Language) *discordgo.ApplicationCommandOption {
	var usual string
	if o.Default != "" {
		usual = " (" + o.Default + ")"
	}
	option := &discordgo.ApplicationCommandOption{
		Type: discordgo.ApplicationCommandOptionString, Name: o.Name, Required: o.Default == "" && !o.Optional,
		Description: string(o.About) + usual, DescriptionLocalizations: localized(languages, "", o.About, usual),
	}
	switch o.Type {
	case command.NumberOption:
		option.Type, option.MinValue, option.MaxValue = discordgo.ApplicationCommandOptionInteger, new(float64(o.Min)), float64(o.Max)
	case command.PersonOption:
		option.Type, option.Required = discordgo.ApplicationCommandOptionUser, false
	case command.ChoiceOption:
		for _, c := range o.Choices {
			choice := &discordgo.ApplicationCommandOptionChoice{Name: c.Name, Value: c.Name}
			if about := cmp.Or(c.About, c.Label); about != "" && string(about) != c.Name {
				choice.Name, choice.NameLocalizations = c.Name+": "+string(about), localized(languages, c.Name+": ", about, "")
			}
			option.Choices = append(option.Choices, choice)
		}
	}
	return option
}

// localized returns a description in each language that Discord has, between two parts that stay as they are.
func localized(languages []*locale.Language, before string, english text.Phrase, after string) map[discordgo.Locale]string {
	translations := map[discordgo.Locale]string{}
	for _, l := range languages {
		name := discordgo.Locale(l.Tag)
		if l.Tag == "es" {
			name = discordgo.SpanishES // to which Latin American Spanish falls back
		}
		if !l.RightToLeft() {
			translations[name] = before + l.Plain(english) + after
		}
	}
	return translations
}
