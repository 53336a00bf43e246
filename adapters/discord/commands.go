package discord

import (
	"context"
	"encoding/json"
	"net/http"

	"github.com/bwmarrin/discordgo"

	"lolbot/adapters/chat"
	"lolbot/adapters/internal/remote"
)

// A command adds the fields for user installs, which discordgo v0.28.1 lacks.
type command struct {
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
	put := func(installs []int, settings ...setting) error {
		var commands []any
		for _, c := range a.host.Bot.Commands() {
			slash := &discordgo.ApplicationCommand{Type: discordgo.ChatApplicationCommand, Name: c.Name, Description: c.About, Options: optionsOf(c)}
			commands = append(commands, command{slash, installs, settings})
		}
		commands = append(commands, kept...)
		return remote.Persist(ctx, func() error { return a.rest.call(ctx, http.MethodPut, path, commands, nil) })
	}
	err := put([]int{guildInstall, userInstall}, inGuild, inBotDM, inOtherDM)
	if remote.Is(err, remote.Refused) && ctx.Err() == nil {
		if err = put([]int{guildInstall}, inGuild, inBotDM); err == nil {
			a.host.Log.Warn(adviceUserInstall)
		}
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

func optionsOf(c chat.Command) []*discordgo.ApplicationCommandOption {
	var options []*discordgo.ApplicationCommandOption
	for _, sub := range c.Subcommands {
		options = append(options, &discordgo.ApplicationCommandOption{
			Type: discordgo.ApplicationCommandOptionSubCommand, Name: sub.Name, Description: sub.About, Options: optionsOf(sub),
		})
	}
	for _, o := range c.Options {
		options = append(options, optionOf(o))
	}
	return options
}

func optionOf(o chat.Option) *discordgo.ApplicationCommandOption {
	option := &discordgo.ApplicationCommandOption{
		Type: discordgo.ApplicationCommandOptionString, Name: o.Name, Description: o.About, Required: o.Default == "" && !o.Optional,
	}
	if o.Default != "" {
		option.Description += " (" + o.Default + ")"
	}
	switch o.Type {
	case chat.NumberOption:
		option.Type, option.MinValue, option.MaxValue = discordgo.ApplicationCommandOptionInteger, new(float64(o.Min)), float64(o.Max)
	case chat.PersonOption:
		option.Type, option.Required = discordgo.ApplicationCommandOptionUser, false
	case chat.ChoiceOption:
		for _, c := range o.Choices {
			name := c.Name
			if c.About != "" {
				name += " " + c.About
			}
			option.Choices = append(option.Choices, &discordgo.ApplicationCommandOptionChoice{Name: name, Value: c.Name})
		}
	}
	return option
}
