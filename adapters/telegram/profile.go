package telegram

import (
	"context"
	"errors"
	"time"

	"lolbot/adapters/internal/remote"

	tgbotapi "github.com/go-telegram-bot-api/telegram-bot-api/v5"
)

// introduce sets the command menus, and what people read before they start the bot.
func (a *Adapter) introduce(ctx context.Context) error {
	var everywhere, inPrivate []tgbotapi.BotCommand
	for _, c := range a.host.Bot.Commands() {
		entry := tgbotapi.BotCommand{Command: c.Name, Description: c.About}
		if everywhere = append(everywhere, entry); !c.Communal {
			inPrivate = append(inPrivate, entry)
		}
	}
	brief, full := a.host.Bot.Profile()
	return errors.Join(
		a.api.call(ctx, "setMyCommands", tgbotapi.Params{"commands": toJSON(inPrivate), "scope": `{"type":"all_private_chats"}`}, nil),
		a.api.call(ctx, "setMyCommands", tgbotapi.Params{"commands": toJSON(everywhere)}, nil),
		a.api.call(ctx, "setMyShortDescription", tgbotapi.Params{"short_description": brief}, nil),
		a.api.call(ctx, "setMyDescription", tgbotapi.Params{"description": full}, nil),
	)
}

func (a *Adapter) startLink() string { return "https://t.me/" + a.me.Load().UserName + "?start=" }

// announce lets every process on the database offer the start link.
func (a *Adapter) announce(ctx context.Context) {
	if err := a.host.Bot.AnnounceLink(ctx, platform, a.startLink()); err != nil && ctx.Err() == nil {
		a.host.Log.Warn("could not store the start link; invitations will have only a code", "error", err)
	}
}

func (a *Adapter) keepAnnouncing(ctx context.Context) {
	for remote.Sleep(ctx, time.Hour) {
		a.announce(ctx)
	}
}
