package chat

import (
	"cmp"
	"context"
	"log/slog"
	"slices"
	"time"
	"unicode/utf8"

	"lolbot/adapters/chat/internal/typed"
	"lolbot/adapters/internal/locale"
	"lolbot/adapters/internal/text"
	"lolbot/game/match"
	"lolbot/game/record"
)

// languages chooses the language of each message. All is drawn in English, and
// translated once, as it leaves this package.
type languages struct {
	store    Store
	people   *people
	log      *slog.Logger
	fallback *locale.Language
	chats    recent[match.CommunityID, match.Language]
}

func newLanguages(config Config, people *people) *languages {
	return &languages{
		config.Store, people, config.Log, cmp.Or(locale.Find(config.Language), locale.English),
		newRecent[match.CommunityID, match.Language](2*time.Second, config.Now),
	}
}

// Speaks reports whether the bot has the language of a tag such as "pt-BR", or of a locale such as "de_AT.UTF-8".
func Speaks(tag string) bool { return locale.Find(tag) != nil }

// setFor returns what a community's administrators have chosen, or nil.
func (l *languages) setFor(ctx context.Context, community match.CommunityID) *locale.Language {
	tag, known := l.chats.get(community)
	if !known {
		settings, err := l.store.Settings(ctx, community)
		if err != nil {
			l.log.Debug("could not read a chat's language", "error", err)
		}
		tag = settings.Language
		l.chats.set(community, tag)
	}
	return locale.Find(tag)
}

// shared is for a message that others see, which someone with a language has started.
func (l *languages) shared(ctx context.Context, community match.CommunityID, starter match.Language) *locale.Language {
	return cmp.Or(l.setFor(ctx, community), locale.Find(starter), l.fallback)
}

// own is for a message that only one person sees.
func (l *languages) own(ctx context.Context, community match.CommunityID, theirs match.Language) *locale.Language {
	if own := locale.Find(theirs); own != nil {
		return own
	}
	return l.shared(ctx, community, "")
}

// of is for a place that may be someone's private chat.
func (l *languages) of(ctx context.Context, b match.Board) *locale.Language {
	if b.Owner == "" {
		return l.shared(ctx, b.Place.Community, b.Language)
	}
	chosen := l.people.preferences(ctx, b.Owner)
	return cmp.Or(locale.Find(cmp.Or(chosen.Language, chosen.AppLanguage)), l.fallback)
}

// appLanguage returns the sender's app's language, if the bot speaks it.
func (r Request) appLanguage() match.Language {
	if l := locale.Find(r.Locale); l != nil {
		return l.Tag
	}
	return ""
}

// learnLanguage settles the sender's own language.
func (x *exchange) learnLanguage(ctx context.Context) {
	if x.Anonymous {
		return
	}
	chosen := x.people.preferences(ctx, x.Who.ID)
	x.Language = cmp.Or(chosen.Language, x.appLanguage())
	if x.Locale == "" {
		x.Language = cmp.Or(x.Language, chosen.AppLanguage)
	}
}

// rememberApp stores the language of the sender's app, unless that would change nothing.
func (x *exchange) rememberApp(ctx context.Context) {
	app, usual := x.appLanguage(), x.languages.fallback.Tag
	if x.Locale != "" && x.people.store != nil && cmp.Or(app, usual) != cmp.Or(x.people.preferences(ctx, x.Who.ID).AppLanguage, usual) {
		x.people.warn(x.people.changePreferences(ctx, x.Who, func(p *record.Preferences) { p.AppLanguage = app }))
	}
}

// translate puts each part of a response into the language of those who see it.
func (x *exchange) translate(ctx context.Context, response *Response) {
	own := x.languages.own(ctx, x.Where.Community, x.Language)
	response.language, response.Notice, response.Toast = own, own.Say(response.Notice), own.Say(response.Toast)
	if f := response.Form; f != nil {
		f.Title, f.Label, f.Hint = own.Label(f.Title), own.Label(f.Label), own.Label(f.Hint)
	}
	for i := range response.Replies {
		switch r := &response.Replies[i]; {
		case r.language != nil:
		case r.Private || x.Traits.Alone || x.Traits.PrivateMessage && r.Over != "" || r.Place != x.Where.ID:
			r.language = own
		default:
			r.language = x.languages.shared(ctx, x.Where.Community, x.Language)
		}
	}
	translateAll(response.Replies)
}

// translateAll puts replies into the languages that have been chosen for them.
func translateAll(replies []Reply) []Reply {
	for i := range replies {
		replies[i].Message = replies[i].translated()
	}
	return replies
}

func (m Message) translated() Message {
	l := cmp.Or(m.language, locale.English)
	m.Text, m.Image.Description, m.Forward.Label = l.Say(m.Text), l.Say(m.Image.Description), l.Label(m.Forward.Label)
	m.Pads = slices.Clone(m.Pads) // some are shared
	for p := range m.Pads {
		rows := slices.Clone(m.Pads[p].Rows)
		for i, row := range rows {
			rows[i] = Row{Title: l.Label(row.Title), Buttons: slices.Clone(row.Buttons)}
			if row.Entry != nil {
				rows[i].Entry = func(b Button) string { return l.Label(row.Entry(b)) }
			}
			for j, b := range row.Buttons {
				rows[i].Buttons[j].Label = l.Label(b.Label)
			}
		}
		m.Pads[p].Rows = rows
	}
	return m
}

// Say puts an adapter's own words into the language of the message.
func (m Message) Say(t text.Text) text.Text { return m.language.Say(t) }

// Say puts an adapter's own words into the language of the request's sender.
func (r Response) Say(t text.Text) text.Text { return r.language.Say(t) }

// NoticeAsMessage returns the notice for a platform that has to post it.
func (r Response) NoticeAsMessage() Message { return Message{Text: r.Notice, language: r.language} }

// A namer is a [Presenter] whose moves may be typed as a row of words, such as colours.
type namer interface{ MoveWords() []text.Phrase }

// read returns the words that the sender has typed, with a move in their language or the chat's put into English.
func (x *exchange) read(ctx context.Context) []string {
	words := typed.Words(x.Text)
	if utf8.RuneCountInString(x.Text) > maxInput {
		return words
	}
	for _, l := range []*locale.Language{locale.Find(x.Language), x.languages.shared(ctx, x.Where.Community, "")} {
		if l == nil || l == locale.English {
			continue
		}
		english := map[string]string{}
		for _, g := range x.games {
			if n, ok := g.Presenter.(namer); ok {
				for _, word := range n.MoveWords() {
					english[string(l.Phrase(word, 0))] = string(word)
				}
			}
		}
		words = typed.InEnglish(words, english)
	}
	return words
}
