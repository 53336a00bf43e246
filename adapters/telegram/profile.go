package telegram

import (
	"context"
	"errors"
	"time"

	tgbotapi "github.com/go-telegram-bot-api/telegram-bot-api/v5"

	"lolbot/adapters/internal/locale"
	"lolbot/adapters/internal/remote"
)

// introduce sets the command menus, and what people read before they start the
// bot, for the apps with a language code. With none, it is for all the others.
func (a *Adapter) introduce(ctx context.Context, l *locale.Language, code string) error {
	var everywhere, inPrivate []tgbotapi.BotCommand
	for _, c := range a.bot.Commands() {
		entry := tgbotapi.BotCommand{Command: c.Name, Description: l.Plain(c.About)}
		if everywhere = append(everywhere, entry); !c.Communal {
			inPrivate = append(inPrivate, entry)
		}
	}
	set := func(method string, params tgbotapi.Params) error {
		params.AddNonEmpty("language_code", code)
		return a.api.call(ctx, method, params, nil)
	}
	brief, full := a.bot.Profile()
	return errors.Join(
		set("setMyCommands", tgbotapi.Params{"commands": toJSON(inPrivate), "scope": `{"type":"all_private_chats"}`}),
		set("setMyCommands", tgbotapi.Params{"commands": toJSON(everywhere)}),
		set("setMyShortDescription", tgbotapi.Params{"short_description": l.Plain(brief)}),
		set("setMyDescription", tgbotapi.Params{"description": l.Plain(full)}),
	)
}

// introduceAbroad takes many calls, so nothing waits for it.
func (a *Adapter) introduceAbroad(ctx context.Context) {
	for _, l := range locale.Borrow() {
		if locale.Find(l.Base()).Tag != l.Tag { // Telegram has one code for both kinds of Chinese
			continue
		}
		if err := remote.Persist(ctx, func() error { return a.introduce(ctx, l, l.Base()) }); ctx.Err() != nil {
			return
		} else if err != nil {
			a.host.Log.Warn("could not translate the command menu or the description", "language", l.Tag, "error", err)
		}
	}
}

func (a *Adapter) startLink() string { return "https://t.me/" + a.me.Load().UserName + "?start=" }

// announce lets every process on the database offer the start link.
func (a *Adapter) announce(ctx context.Context) {
	if err := a.bot.AnnounceLink(ctx, platform, a.startLink()); err != nil && ctx.Err() == nil {
		a.host.Log.Warn("could not store the start link; invitations will have only a code", "error", err)
	}
}

func (a *Adapter) keepAnnouncing(ctx context.Context) {
	for remote.Sleep(ctx, time.Hour) {
		a.announce(ctx)
	}
}
