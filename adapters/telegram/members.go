package telegram

import (
	"context"
	"errors"
	"regexp"
	"strconv"
	"strings"

	tgbotapi "github.com/go-telegram-bot-api/telegram-bot-api/v5"

	"lolbot/adapters/internal/core"
	"lolbot/adapters/internal/remote"
	"lolbot/adapters/internal/text"
	"lolbot/game/match"
)

type (
	// A membership is someone's standing in a chat. The library's own type predates the right to send photos.
	membership struct {
		User     tgbotapi.User `json:"user"`
		Status   string        `json:"status"`
		IsMember bool          `json:"is_member"` // if restricted, as are the rights
		MayWrite bool          `json:"can_send_messages"`
		MayPhoto bool          `json:"can_send_photos"`
	}
	memberUpdate struct {
		Chat struct {
			chatRef
			Type string `json:"type"`
		} `json:"chat"`
		From tgbotapi.User `json:"from"`
		Old  membership    `json:"old_chat_member"`
		New  membership    `json:"new_chat_member"`
	}
)

func (m membership) isIn() bool {
	return m.Status != "left" && m.Status != "kicked" && (m.Status != "restricted" || m.IsMember)
}

// events returns what an update says of who is in a group.
func (u update) events() (events []core.Event) {
	member := func(c chatID, user *tgbotapi.User, isIn bool) {
		e := core.Event{Kind: core.MemberLeft, Where: placeOf(c, 0), Who: personOf(user)}
		if isIn {
			e.Kind = core.MemberJoined
		}
		if !user.IsBot {
			events = append(events, e)
		}
	}
	switch own, other, m := u.OwnMembership, u.Membership, u.Message; {
	case own.changesGroup() && own.New.isIn():
		return []core.Event{{Kind: core.BotAdded, Where: placeOf(own.Chat.ID, 0), Locale: own.From.LanguageCode}}
	case own.changesGroup():
		return []core.Event{{Kind: core.BotRemoved, Where: placeOf(own.Chat.ID, 0)}}
	case other.changesGroup(): // which comes only to an administrator, but also where there is no service message
		member(other.Chat.ID, &other.New.User, other.New.isIn())
	case m != nil && m.Left != nil:
		member(m.Chat.ID, m.Left, false)
	case m != nil:
		for _, user := range m.Joined {
			member(m.Chat.ID, &user, true)
		}
	}
	return events
}

// changesGroup reports whether someone has come into a group or gone out of it.
func (u *memberUpdate) changesGroup() bool {
	return u != nil && (u.Chat.Type == "group" || u.Chat.Type == "supergroup") && u.Old.isIn() != u.New.isIn()
}

// hear reports false if the database has failed, so that trying again may help.
func (a *Adapter) hear(ctx context.Context, events []core.Event) (settled bool) {
	var err error
	for _, e := range events {
		err = errors.Join(err, a.bot.Hear(ctx, e))
	}
	if err != nil {
		a.host.Log.Error("could not note who has joined or left a group", "error", err)
	}
	return !errors.Is(err, match.ErrDatabase) && !errors.Is(err, match.ErrUnconfirmed)
}

func (a *Adapter) directory() core.Directory {
	return core.Directory{HasBot: a.hasBot, HasMember: a.hasMember, PrivateChat: func(_ context.Context, user match.UserID) (match.Place, error) {
		own, _ := split(user)
		return placeOf(own, 0), nil
	}}
}

func (a *Adapter) membershipOf(ctx context.Context, c chatID, user int64) (m membership, err error) {
	params := tgbotapi.Params{"chat_id": c.String(), "user_id": strconv.FormatInt(user, 10)}
	err = remote.Briefly(ctx, func(ctx context.Context) error { return a.api.call(ctx, "getChatMember", params, &m) })
	return m, err
}

// isAdmin asks about someone who has just acted in the chat. Unless the bot is an
// administrator too, Telegram may claim that an anonymous one is not there.
func (a *Adapter) isAdmin(ctx context.Context, c chatID, user int64) (bool, error) {
	m, err := a.membershipOf(ctx, c, user)
	if m.Status == "left" || isBadRequest(err) {
		return false, sayHiddenAdmin.Refuse()
	}
	return m.Status == "creator" || m.Status == "administrator", err
}

func (a *Adapter) hasBot(ctx context.Context, community match.CommunityID) (bool, error) {
	c, _ := split(community)
	m, err := a.membershipOf(ctx, c, a.me.Load().ID)
	if moved, ok := errors.AsType[migration](err); ok && a.migrate(ctx, c, moved.to) {
		return false, err // its supergroup is asked next time
	} else if remote.IsClosed(err) && !strings.Contains(err.Error(), "rights") {
		return false, nil
	}
	return m.isIn(), err
}

// unknownMember matches what Telegram says of someone who has never been in a chat.
var unknownMember = regexp.MustCompile(`(user|member) not found|PARTICIPANT_ID_INVALID|USER_NOT_PARTICIPANT`)

// hasMember counts everyone who can write under a channel's post, or to the channel, which takes no membership.
func (a *Adapter) hasMember(ctx context.Context, place match.Place, user match.UserID) (bool, error) {
	to := destinationOf(place.ID)
	if to.post != "" || to.direct != "" {
		return true, nil
	}
	own, _ := split(user)
	m, err := a.membershipOf(ctx, to.chat, int64(own))
	if isBadRequest(err) && unknownMember.MatchString(err.Error()) {
		return false, nil
	}
	return m.isIn(), err
}

// lacks returns [core.Request.Lacks] for a chat.
func (a *Adapter) lacks(c chatID) func(context.Context) []text.Phrase {
	return func(ctx context.Context) (lacking []text.Phrase) {
		m, _ := a.membershipOf(ctx, c, a.me.Load().ID) // what is not known is not named
		if m.Status == "restricted" && !m.MayWrite {
			lacking = append(lacking, sayRightToWrite)
		}
		if m.Status == "restricted" && !m.MayPhoto && !a.host.NoPictures {
			lacking = append(lacking, sayRightToPhotos)
		}
		return lacking
	}
}
