package chat

import (
	"hash/fnv"
	"strconv"
	"strings"

	"lolbot/game/match"
)

// A button's data is "format:field:…:action", in at most 64 bytes. Buttons
// outlive releases: add formats and actions, but never change one.
type format string

const (
	formatMatch    format = "1m" // match, version
	formatCard     format = "1c" // game, owner, set-up, level, side, count of changes
	formatReplace  format = "1r" // as a card, but ending in the match to give up
	formatSeat     format = "1i" // game, set-up
	formatGames    format = "1g" // none; the action is a game
	formatHelp     format = "1h" // game
	formatPuzzle   format = "1p" // day
	formatSettings format = "1s" // none
	formatForget   format = "1f" // owner
)

// A subject is the part of the data that all of a message's buttons share.
type subject string

func (f format) subject(fields ...string) subject {
	return subject(strings.Join(append([]string{string(f)}, fields...), ":"))
}

// An Action is what a button does. On a board, one that is not listed here is a move.
type Action string

// The actions that presenters and adapters need to know.
const (
	Join   Action = "join"
	Taken  Action = "taken" // a square that holds something
	Undo   Action = "undo"
	Submit Action = "submit"
)

const (
	actionDecline Action = "decline"
	actionHint    Action = "hint"
	actionResign  Action = "resign"
	actionRematch Action = "rematch"
	actionReview  Action = "review"
	actionBoard   Action = "board"
	actionAuto    Action = "auto"
	actionPlay    Action = "play"
	actionFriend  Action = "challenge"
	actionSetUp   Action = "setup"
	actionLesson  Action = "lesson"
	actionShare   Action = "share"
	actionYes     Action = "yes"
	actionNo      Action = "no"

	prefixAppend   = "+"
	prefixPage     = "page-"
	prefixStrategy = "auto-"
)

// Append returns the action that adds one character to a draft.
func Append(c byte) Action { return Action(prefixAppend + string(rune(c))) }

// Page returns the action that draws the board again with [Scene.Page] set.
func Page(n int) Action { return Action(prefixPage + strconv.Itoa(n)) }

// A press is a button's data, taken apart.
type press struct {
	format format
	fields []string
	action Action
}

func parsePress(data string) (press, bool) {
	parts := strings.Split(data, ":")
	if len(parts) < 2 {
		return press{}, false
	}
	last := len(parts) - 1
	return press{format(parts[0]), parts[1:last], Action(parts[last])}, true
}

func formatID(id match.ID) string { return strconv.FormatInt(int64(id), 36) }

func parseID(field string) (match.ID, error) {
	id, err := strconv.ParseInt(field, 36, 64)
	return match.ID(id), err
}

// ownerTag tells whose card a message is, in less room than their ID. It only
// guards manners: what a press does, it does to the presser's own games.
func ownerTag(who match.Person) string {
	h := fnv.New32a()
	_, _ = h.Write([]byte(who.ID)) // a hash never fails
	return strconv.FormatUint(uint64(h.Sum32()>>7), 36)
}

func matchSubject(m match.Match) subject {
	return formatMatch.subject(formatID(m.ID), strconv.Itoa(m.Version))
}
