package discord

import (
	"cmp"
	"context"
	"encoding/json"
	"strconv"
	"strings"

	"github.com/bwmarrin/discordgo"

	"lolbot/adapters/internal/core"
	"lolbot/adapters/internal/view"
	"lolbot/game/match"
)

// Stored IDs take these forms:
//
//	user       discord:USER
//	community  discord:GUILD, or outside a server discord:CHANNEL
//	place      discord:CHANNEL
//	message    discord:CHANNEL:MESSAGE[:ephemeral]
const (
	platform match.Platform = "discord"
	prefix                  = string(platform) + ":"
)

func snowflake[ID ~string](id ID) string { return strings.TrimPrefix(string(id), prefix) }

func messageID(place match.PlaceID, id string) match.MessageID {
	if id == "" {
		return ""
	}
	return match.MessageID(string(place) + ":" + id)
}

// A setting is the kind of chat that an interaction comes from.
type setting int

const (
	inGuild   setting = 0
	inBotDM   setting = 1
	inOtherDM setting = 2
)

// These are the parts of an interaction that the bot reads. discordgo's own
// type drops the context and the channel, and fails on newer components.
type (
	interaction struct {
		ID      string                    `json:"id"`
		AppID   string                    `json:"application_id"`
		Type    discordgo.InteractionType `json:"type"`
		Token   string                    `json:"token"`
		Locale  string                    `json:"locale"`
		Setting setting                   `json:"context"`
		// Owners has a key for each way in which the app is installed here.
		Owners         map[string]string `json:"authorizing_integration_owners"`
		AppPermissions *int64            `json:"app_permissions,string"`
		GuildID        string            `json:"guild_id"`
		ChannelID      string            `json:"channel_id"` // which Discord has deprecated
		Channel        struct {
			ID       string                `json:"id"`
			Type     discordgo.ChannelType `json:"type"`
			ParentID string                `json:"parent_id"`
		} `json:"channel"`
		Member struct {
			User        user  `json:"user"`
			Permissions int64 `json:"permissions,string"`
		} `json:"member"`
		User    user `json:"user"` // outside a server
		Message struct {
			ID    string                 `json:"id"`
			Flags discordgo.MessageFlags `json:"flags"`
		} `json:"message"`
		Data struct {
			Name     string   `json:"name"`
			Options  []option `json:"options"`
			Resolved struct {
				Users map[string]user `json:"users"`
			} `json:"resolved"`
			CustomID string   `json:"custom_id"`
			Values   []string `json:"values"`
			Answers  []label  `json:"components"`
		} `json:"data"`
	}
	user struct {
		ID         string `json:"id"`
		Bot        bool   `json:"bot"`
		Username   string `json:"username"`
		GlobalName string `json:"global_name"`
	}
	option struct {
		Name    string                                 `json:"name"`
		Type    discordgo.ApplicationCommandOptionType `json:"type"`
		Value   json.RawMessage                        `json:"value"`
		Options []option                               `json:"options"`
	}
	messageRef struct {
		ID string `json:"id"`
	}
)

// person leaves out a nickname, which belongs to one server.
func (u user) person() match.Person {
	return match.Person{ID: match.UserID(prefix + u.ID), Name: cmp.Or(u.GlobalName, u.Username)}
}

// useExternalApps is a permission that discordgo v0.28.1 lacks.
const useExternalApps = 1 << 50

func (in *interaction) traits() view.Traits {
	t := view.Traits{Whispers: true, Discreet: true, QuietExits: true, Alone: in.Setting == inBotDM}
	guest := in.asGuest()
	hidden := in.AppPermissions != nil && *in.AppPermissions&discordgo.PermissionViewChannel == 0
	t.AnswersOnly = !t.Alone && (guest || hidden)
	send := int64(discordgo.PermissionSendMessages)
	if in.inThread() {
		send = discordgo.PermissionSendMessagesInThreads
	}
	t.CannotPost = !t.Alone && in.AppPermissions != nil && *in.AppPermissions&send == 0
	t.Muted = guest && in.GuildID != "" && in.Member.Permissions&(useExternalApps|discordgo.PermissionAdministrator) == 0
	t.PrivateMessage = in.Message.Flags&discordgo.MessageFlagsEphemeral != 0
	return t
}

// asGuest reports whether the bot is here only because a user has installed it.
func (in *interaction) asGuest() bool {
	_, inServer := in.Owners[strconv.Itoa(guildInstall)]
	return len(in.Owners) > 0 && !inServer || in.Setting == inOtherDM
}

func (in *interaction) inThread() bool { return (&discordgo.Channel{Type: in.Channel.Type}).IsThread() }

// isPress counts the answer to a form too, since only a press opens one.
func (in *interaction) isPress() bool {
	return in.Type == discordgo.InteractionMessageComponent || in.Type == discordgo.InteractionModalSubmit
}

// request reports false for an interaction that is neither a command nor a press.
func (in *interaction) request() (core.Request, bool) {
	sender := cmp.Or(in.Member.User, in.User)
	if in.ID == "" || sender.ID == "" || !in.isPress() && in.Type != discordgo.InteractionApplicationCommand {
		return core.Request{}, false
	}
	channel := cmp.Or(in.Channel.ID, in.ChannelID)
	r := core.Request{
		Action: match.Action{
			Event: match.EventID(prefix + in.ID),
			Who:   sender.person(),
			Where: match.Place{ID: match.PlaceID(prefix + channel), Community: match.CommunityID(prefix + cmp.Or(in.GuildID, channel))},
		},
		Traits: in.traits(), Locale: in.Locale,
	}
	if in.inThread() {
		r.Parent = match.PlaceID(prefix + in.Channel.ParentID)
	}
	if in.GuildID != "" {
		admin := in.Member.Permissions&(discordgo.PermissionAdministrator|discordgo.PermissionManageServer) != 0
		r.IsAdmin = func(context.Context) (bool, error) { return admin, nil }
	}
	switch {
	case !in.isPress():
		r.Text = "/" + in.Data.Name
		in.addOptions(&r, in.Data.Options)
	case len(in.Data.Values) > 0:
		r.Pressed, r.Data = messageID(r.Where.ID, in.Message.ID), in.Data.Values[0]
	default:
		r.Pressed, r.Data = messageID(r.Where.ID, in.Message.ID), in.Data.CustomID
	}
	if r.Data, r.Traits.StandIn = strings.CutPrefix(r.Data, standInMark); r.Traits.StandIn {
		r.Pressed += standInSuffix
	}
	for _, answer := range in.Data.Answers {
		r.Text = answer.Input.Value
	}
	return r, true
}

// addOptions writes options as they would be typed, so that one grammar serves all platforms.
func (in *interaction) addOptions(r *core.Request, options []option) {
	for _, o := range options {
		var value string
		if json.Unmarshal(o.Value, &value) != nil {
			value = string(o.Value) // a number
		}
		switch o.Type {
		case discordgo.ApplicationCommandOptionSubCommand:
			r.Text += " " + o.Name
			in.addOptions(r, o.Options)
		case discordgo.ApplicationCommandOptionUser:
			named := in.Data.Resolved.Users[value]
			named.ID = value
			r.Mentioned, r.MentionedBot = named.person(), named.Bot
		default:
			r.Text += " " + o.Name + ":" + value
		}
	}
}
