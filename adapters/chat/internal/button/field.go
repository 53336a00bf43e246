package button

import (
	"strconv"
	"strings"

	"lolbot/game"
	"lolbot/game/match"
)

// A field ties one part of the data to the variable that holds it.
type field struct {
	write func() string
	read  func(string) error
}

func word[T ~string](v *T) field {
	return field{func() string { return string(*v) }, func(s string) error {
		*v = T(s)
		return nil
	}}
}

func integer[T ~int | ~int64](v *T, base int) field {
	return field{func() string { return strconv.FormatInt(int64(*v), base) }, func(s string) error {
		n, err := strconv.ParseInt(s, base, 64)
		*v = T(n)
		return err
	}}
}

func number[T ~int](v *T) field { return integer(v, 10) }

func id(v *match.ID) field { return integer(v, 36) }

func setup(v *game.Setup) field {
	return field{func() string { return v.String() }, func(s string) (err error) {
		*v, err = game.ParseSetup(s)
		return err
	}}
}

// user stands a dot in for the colon after the platform.
func user(v *match.UserID) field {
	return field{func() string { return strings.Replace(string(*v), ":", ".", 1) }, func(s string) error {
		*v = match.UserID(strings.Replace(s, ".", ":", 1))
		return nil
	}}
}
