package match

import "strings"

// A Code seats one guest at an invitation, from any place.
type Code string

const (
	// codeLetters leaves out 0, 1, I and O, which are easily misread.
	codeLetters = "23456789ABCDEFGHJKLMNPQRSTUVWXYZ"
	codeLength  = 10 // 50 bits
)

func (s *Service) newCode() Code {
	code := make([]byte, codeLength)
	for i := range code {
		code[i] = codeLetters[s.rng.IntN(len(codeLetters))]
	}
	return Code(code)
}

// ParseCode reads a code in any letter case, and reports whether it could be one.
func ParseCode(typed string) (Code, bool) {
	code := strings.ToUpper(typed)
	return Code(code), len(code) == codeLength && strings.Trim(code, codeLetters) == ""
}
