package telegram

import (
	"strconv"
	"strings"

	"lolbot/game/match"
)

// Stored IDs take these forms:
//
//	user       telegram:USER
//	community  telegram:CHAT           telegram:inline:CHAT_INSTANCE
//	place      telegram:CHAT[:TOPIC]   telegram:inline:CHAT_INSTANCE
//	           telegram:CHAT:comments:POST
//	           telegram:CHAT:direct:TOPIC
//	message    telegram:CHAT:MESSAGE   telegram:inline:INLINE_MESSAGE
const (
	platform         match.Platform = "telegram"
	prefix                          = string(platform) + ":"
	inlinePrefix                    = prefix + "inline:"
	supergroupPrefix                = prefix + "-100"

	commentsPrefix = "comments:" // under a channel's post, in its discussion group
	directPrefix   = "direct:"   // one person's direct messages to a channel
)

// A chatID is positive for a private chat, and negative for a group.
type chatID int64

func (c chatID) String() string { return strconv.FormatInt(int64(c), 10) }

func userID(id int64) match.UserID { return match.UserID(prefix + strconv.FormatInt(id, 10)) }

// placeOf returns a topic of a chat, or with topic 0 the chat itself.
func placeOf(c chatID, topic int) match.Place {
	id := prefix + c.String()
	place := match.Place{ID: match.PlaceID(id), Community: match.CommunityID(id)}
	if topic != 0 {
		place.ID += match.PlaceID(":" + strconv.Itoa(topic))
	}
	return place
}

// partOf returns a place within a chat. Kind is [commentsPrefix] or [directPrefix].
func partOf(c chatID, kind string, id int64) match.Place {
	place := placeOf(c, 0)
	place.ID += match.PlaceID(":" + kind + strconv.FormatInt(id, 10))
	return place
}

func messageID(c chatID, message int) match.MessageID {
	return match.MessageID(prefix + c.String() + ":" + strconv.Itoa(message))
}

// split returns the chat in an ID and what follows it. An inline ID has chat 0.
func split[ID ~string](id ID) (c chatID, rest string) {
	first, rest, _ := strings.Cut(strings.TrimPrefix(string(id), prefix), ":")
	n, _ := strconv.ParseInt(first, 10, 64)
	return chatID(n), rest
}
