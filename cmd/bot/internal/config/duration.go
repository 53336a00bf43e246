package config

import (
	"errors"
	"regexp"
	"strconv"
	"strings"
	"time"
)

var (
	spacePattern    = regexp.MustCompile(`\pZ*(\pL+)[\pZ,]*`) // beside a unit, and not between two numbers
	longUnitPattern = regexp.MustCompile(`([\d.]+)(w(?:eeks?)?|d(?:ays?)?)`)
	unitWordPattern = regexp.MustCompile(`(h)(?:ou)?rs?|(m)in(?:ute)?s?|(s)ec(?:ond)?s?`)
	hoursIn         = map[byte]float64{'w': 7 * 24, 'd': 24}
)

// parseTimeout takes Go's durations, and also days, weeks, spaces and units in words.
func parseTimeout(value string) (time.Duration, error) {
	value = spacePattern.ReplaceAllString(strings.ToLower(value), "$1")
	value = longUnitPattern.ReplaceAllStringFunc(unitWordPattern.ReplaceAllString(value, "$1$2$3"), func(part string) string {
		found := longUnitPattern.FindStringSubmatch(part)
		n, err := strconv.ParseFloat(found[1], 64)
		if err != nil {
			return part
		}
		return strconv.FormatFloat(n*hoursIn[found[2][0]], 'f', -1, 64) + "h"
	})
	d, err := time.ParseDuration(value)
	if err != nil || d <= 0 {
		return 0, errors.New("must be a duration above zero with its unit, such as 30m, 24h or 3d")
	}
	return d, nil
}
