package people

import (
	"cmp"
	"context"
	"time"

	"lolbot/adapters/internal/locale"
	"lolbot/game/match"
	"lolbot/game/record"
)

// Languages chooses the language of each message.
type Languages struct {
	// Fallback is for whoever has shown or chosen none.
	Fallback *locale.Language

	people *People
	chats  recent[match.CommunityID, match.Language]
}

// Languages returns a chooser that falls back on the language of a name or a tag, or else on English.
func (p *People) Languages(fallback string) *Languages {
	return &Languages{cmp.Or(locale.Named(fallback), locale.English), p, newRecent[match.CommunityID, match.Language](2*time.Second, p.now)}
}

// SetFor returns what a community's administrators have chosen, or nil.
func (l *Languages) SetFor(ctx context.Context, community match.CommunityID) *locale.Language {
	tag, known := l.chats.get(community)
	if !known {
		settings, err := l.people.store.Settings(ctx, community)
		if err != nil {
			l.people.log.Debug("could not read a chat's language", "error", err)
		}
		tag = settings.Language
		l.chats.set(community, tag)
	}
	return locale.Find(tag)
}

// NoteSet is told that a community's choice has just been saved.
func (l *Languages) NoteSet(community match.CommunityID, tag match.Language) {
	l.chats.set(community, tag)
}

// Shared is for a message that others see, which someone with a language has started.
func (l *Languages) Shared(ctx context.Context, community match.CommunityID, starter match.Language) *locale.Language {
	return cmp.Or(l.SetFor(ctx, community), locale.Find(starter), l.Fallback)
}

// Own is for a message that only one person sees.
func (l *Languages) Own(ctx context.Context, community match.CommunityID, theirs match.Language) *locale.Language {
	if own := locale.Find(theirs); own != nil {
		return own
	}
	return l.Shared(ctx, community, "")
}

// Of is for a place that may be someone's private chat.
func (l *Languages) Of(ctx context.Context, b match.Board) *locale.Language {
	if b.Owner == "" {
		return l.Shared(ctx, b.Place.Community, b.Language)
	}
	chosen := l.people.Preferences(ctx, b.Owner)
	return cmp.Or(locale.Find(cmp.Or(chosen.Language, chosen.AppLanguage)), l.Fallback)
}

// Spoken returns a user's own language, given the locale of their app if it says.
func (l *Languages) Spoken(ctx context.Context, user match.UserID, app string) match.Language {
	chosen := l.people.Preferences(ctx, user)
	if app == "" {
		return cmp.Or(chosen.Language, chosen.AppLanguage)
	}
	return cmp.Or(chosen.Language, TagOf(app))
}

// RememberApp stores the language of a person's app, unless that would change nothing.
func (l *Languages) RememberApp(ctx context.Context, who match.Person, app string) {
	tag, usual := TagOf(app), l.Fallback.Tag
	if app != "" && cmp.Or(tag, usual) != cmp.Or(l.people.Preferences(ctx, who.ID).AppLanguage, usual) {
		l.people.warn(l.people.ChangePreferences(ctx, who, func(p *record.Preferences) { p.AppLanguage = tag }))
	}
}

// TagOf returns the language of an app's locale, if the bot speaks it.
func TagOf(app string) match.Language {
	if l := locale.Find(app); l != nil {
		return l.Tag
	}
	return ""
}
