package game

import (
	"fmt"
	"strconv"
	"strings"
)

// A Dimension is one number that shapes a board, such as its size.
type Dimension struct {
	Name              string
	Min, Max, Default int
}

// A Setup holds a value for each Dimension of a game, in order.
type Setup []int

// String returns the form that is stored and carried by buttons: "5.4.10".
func (s Setup) String() string {
	values := make([]string, len(s))
	for i, v := range s {
		values[i] = strconv.Itoa(v)
	}
	return strings.Join(values, ".")
}

// ParseSetup reverses [Setup.String].
func ParseSetup(text string) (Setup, error) {
	if text == "" {
		return nil, nil
	}
	var s Setup
	for value := range strings.SplitSeq(text, ".") {
		v, err := strconv.Atoi(value)
		if err != nil {
			return nil, fmt.Errorf("set-up %q is not a list of numbers", text)
		}
		s = append(s, v)
	}
	return s, nil
}

// Rules describe one game.
type Rules struct {
	Kind       Kind
	Dimensions []Dimension
	// Start returns the opening state for a set-up that is within Dimensions.
	Start func(Setup) State
}

// Defaults returns the set-up that a player gets without choosing.
func (r Rules) Defaults() Setup {
	var s Setup
	for _, d := range r.Dimensions {
		s = append(s, d.Default)
	}
	return s
}

// Replay returns the state that moves lead to. Its error names the dimension
// or the number of the move at fault, but never quotes a move, which may be a
// secret.
func (r Rules) Replay(s Setup, moves []Move) (State, error) {
	if len(s) != len(r.Dimensions) {
		return nil, fmt.Errorf("%s has %d dimensions, not %d", r.Kind, len(r.Dimensions), len(s))
	}
	for i, d := range r.Dimensions {
		if s[i] < d.Min || s[i] > d.Max {
			return nil, fmt.Errorf("%s %d is outside %d to %d", d.Name, s[i], d.Min, d.Max)
		}
	}
	state := r.Start(s)
	for i, m := range moves {
		var err error
		if state, err = state.Play(m); err != nil {
			return nil, fmt.Errorf("move %d: %w", i+1, err)
		}
	}
	return state, nil
}
