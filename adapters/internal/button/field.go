package button

import (
	"strconv"
	"strings"

	"lolbot/game"
	"lolbot/game/match"
)

// A Field ties one part of the data to the variable that holds it.
type Field struct {
	write func() string
	read  func(string) error
}

// Word is a field that is written as it is.
func Word[T ~string](v *T) Field {
	return Field{func() string { return string(*v) }, func(s string) error {
		*v = T(s)
		return nil
	}}
}

// Number is a field in base 10.
func Number[T ~int](v *T) Field { return integer(v, 10) }

// ID is a field in base 36.
func ID[T ~int64](v *T) Field { return integer(v, 36) }

func integer[T ~int | ~int64](v *T, base int) Field {
	return Field{func() string { return strconv.FormatInt(int64(*v), base) }, func(s string) error {
		n, err := strconv.ParseInt(s, base, 64)
		*v = T(n)
		return err
	}}
}

// Setup is a field for a game's set-up.
func Setup(v *game.Setup) Field {
	return Field{func() string { return v.String() }, func(s string) (err error) {
		*v, err = game.ParseSetup(s)
		return err
	}}
}

// User is a field in which a dot stands in for the colon after the platform.
func User(v *match.UserID) Field {
	return Field{func() string { return strings.Replace(string(*v), ":", ".", 1) }, func(s string) error {
		*v = match.UserID(strings.Replace(s, ".", ":", 1))
		return nil
	}}
}
