package fake

import (
	"regexp"
	"strings"
)

// A Player is one user in one room. Its methods wait for the bot's answer.
type Player struct {
	Platform
	User
	Room Room
}

// Seat returns user number n, in a room with the number room.
func Seat(p Platform, n, room int64) Player {
	return Player{p, User{ID: 9000 + n, Name: "Player"}, Room{ID: room}}
}

// Mark returns the place in [Platform.Shown] at which the next message will be.
func (p Player) Mark() int { return len(p.Shown()) }

// Sees returns the first message from mark on that is in the player's room, or
// for them alone, and that want accepts.
func (p Player) Sees(mark int, want func(Message) bool) Message {
	return p.Await(mark, func(m Message) bool {
		return (m.OnlyFor == p.ID || m.OnlyFor == 0 && m.Room == p.Room) && want(m)
	})
}

// Send sends a command and returns the wanted answer.
func (p Player) Send(command string, want func(Message) bool, opponent ...User) Message {
	mark := p.Mark()
	p.Say(p.User, p.Room, command, opponent...)
	return p.Sees(mark, want)
}

// Tap presses a button, and returns the wanted answer once the press is acknowledged.
func (p Player) Tap(m Message, action string, want func(Message) bool) Message {
	mark := p.Mark()
	p.Press(p.User, m, action).AwaitAnswer()
	return p.Sees(mark, want)
}

// NewLOL starts a game against Hard on 10 squares, where each move is one press.
func (p Player) NewLOL() Message { return p.Send("/lol new size:10 mode:hard", Letters(0)) }

// Stored returns the player's LOL board as the bot has it.
func (p Player) Stored() Message {
	return p.Send("/lol board", func(m Message) bool { return !m.Edited && m.Board() != "" })
}

// AwaitDeleted waits until a message is gone.
func (p Player) AwaitDeleted(m Message) {
	p.Until("the deletion of "+m.Text, func() bool { return p.Current(m).ID == 0 })
}

// Private accepts a message for one user alone.
func Private(m Message) bool { return m.OnlyFor != 0 && m.Text != "" }

// Says accepts a message that holds some words.
func Says(words string) func(Message) bool {
	return func(m Message) bool { return strings.Contains(m.Text, words) }
}

// Offers accepts a message with a button for an action.
func Offers(action string) func(Message) bool {
	return func(m Message) bool { return m.Offers(action) }
}

// Letters accepts a LOL board with n letters.
func Letters(n int) func(Message) bool {
	return func(m Message) bool { return m.Board() != "" && m.Letters() == n }
}

var boardLine = regexp.MustCompile("(?m)^(?:<code>|`)([xLO]{3,})(?:</code>|`)$")

// Board returns the current LOL board in a message, if it is a short one.
func (m Message) Board() string {
	lines := boardLine.FindAllStringSubmatch(m.Text, -1)
	if lines == nil {
		return ""
	}
	return lines[len(lines)-1][1]
}

var joinLine = regexp.MustCompile(`/join(?:@\w+)? (\w+)`)

// Code returns the code of an invitation, or "".
func (m Message) Code() string {
	if found := joinLine.FindStringSubmatch(m.Text); found != nil {
		return found[1]
	}
	return ""
}

// Invites accepts an invitation with a code.
func Invites(m Message) bool { return m.Code() != "" }

// Letters counts the letters on [Message.Board].
func (m Message) Letters() int { return len(m.Board()) - strings.Count(m.Board(), "x") }
