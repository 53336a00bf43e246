package telegram

import (
	"context"
	"maps"
	"slices"
	"time"

	tgbotapi "github.com/go-telegram-bot-api/telegram-bot-api/v5"

	"lolbot/adapters/internal/locale"
	"lolbot/adapters/internal/remote"
)

// A profilePart is a command menu, or what people read before they start the bot.
type profilePart struct {
	name   string          // after "get" and "set" in the names of its methods
	params tgbotapi.Params // which say whom it is for
	// It is a menu, or else a text in a field.
	menu        []tgbotapi.BotCommand
	field, text string
}

// profileIn returns the parts for the apps with a language code, or with none for all the others.
func (a *Adapter) profileIn(l *locale.Language, code string) []profilePart {
	var everywhere, inPrivate []tgbotapi.BotCommand
	for _, c := range a.bot.Commands() {
		entry := tgbotapi.BotCommand{Command: c.Name, Description: l.Plain(c.About)}
		if everywhere = append(everywhere, entry); !c.Communal {
			inPrivate = append(inPrivate, entry)
		}
	}
	brief, full := a.bot.Profile()
	parts := []profilePart{
		{name: "MyCommands", params: tgbotapi.Params{"scope": `{"type":"all_private_chats"}`}, menu: inPrivate},
		{name: "MyCommands", params: tgbotapi.Params{}, menu: everywhere},
		{name: "MyShortDescription", params: tgbotapi.Params{}, field: "short_description", text: l.Plain(brief)},
		{name: "MyDescription", params: tgbotapi.Params{}, field: "description", text: l.Plain(full)},
	}
	for _, p := range parts {
		p.params.AddNonEmpty("language_code", code)
	}
	return parts
}

// introduce brings the profile up to date, English first. Nothing waits for it.
func (a *Adapter) introduce(ctx context.Context) {
	parts := a.profileIn(locale.English, "")
	for _, l := range locale.Borrow() {
		if locale.Find(l.Base()).Tag == l.Tag { // Telegram has one code for both kinds of Chinese
			parts = append(parts, a.profileIn(l, l.Base())...)
		}
	}
	for _, p := range parts {
		if err := remote.Persist(ctx, func() error { return a.update(ctx, p) }); ctx.Err() != nil {
			return
		} else if err != nil {
			a.host.Log.Warn("could not set a command menu or a description; commands still work", "language", p.params["language_code"], "error", err)
		}
	}
}

// update sets a part only if it has changed, since setting has flood limits that a few restarts would reach.
func (a *Adapter) update(ctx context.Context, p profilePart) (err error) {
	var current bool
	wanted := maps.Clone(p.params)
	if p.menu != nil {
		var menu []tgbotapi.BotCommand
		err = a.api.call(ctx, "get"+p.name, p.params, &menu)
		current, wanted["commands"] = slices.Equal(menu, p.menu), toJSON(p.menu)
	} else {
		var fields map[string]string
		err = a.api.call(ctx, "get"+p.name, p.params, &fields)
		current, wanted[p.field] = fields[p.field] == p.text, p.text
	}
	if current || remote.Temporary(err) {
		return err
	}
	return a.api.call(ctx, "set"+p.name, wanted, nil)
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
