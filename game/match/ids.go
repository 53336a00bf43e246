package match

import "strings"

// An ID names a match. Later matches have greater IDs.
type ID int64

// A Platform is a chat service, the terminal or the web.
type Platform string

// Web is the platform whose boards are pages. A page is drawn from its match when it is read, so none is ever due.
const Web Platform = "web"

// These IDs start with their platform and a colon. Only that platform's
// adapter reads the rest.
type (
	// A UserID names a person.
	UserID string
	// A PlaceID names a channel, thread, topic or private chat.
	PlaceID string
	// A CommunityID names a server or group, or else a private chat.
	CommunityID string
	// A MessageID holds all that is needed to edit a message.
	MessageID string
	// An EventID names a command or a press, however often it is delivered.
	EventID string
)

// A Language is a BCP 47 tag, or empty if none is known.
type Language string

// Forgotten stands in old matches for anyone who has asked to be erased.
const Forgotten UserID = "forgotten"

// A Person is someone who plays. An invitation may know only their Handle.
type Person struct {
	ID     UserID
	Name   string
	Handle string // a public user name, in lower case
}

// Is reports whether other is the person whom p describes.
func (p Person) Is(other Person) bool {
	if p.ID != "" {
		return p.ID == other.ID
	}
	return p.Handle != "" && p.Handle == other.Handle
}

// A Place is where a match lives.
type Place struct {
	ID        PlaceID
	Community CommunityID
}

// Platform returns the platform that qualifies the place's ID.
func (p Place) Platform() Platform { return platformOf(p.ID) }

// Platform returns the platform that qualifies the ID.
func (u UserID) Platform() Platform { return platformOf(u) }

func platformOf[Qualified ~string](id Qualified) Platform {
	platform, _, _ := strings.Cut(string(id), ":")
	return Platform(platform)
}

// An Action says who asks for something, where, and through which event.
type Action struct {
	Event    EventID
	Who      Person
	Where    Place
	Pressed  MessageID // the message whose button was pressed, if one was
	Private  bool      // Where is the actor's private chat
	Language Language  // the actor's
}
