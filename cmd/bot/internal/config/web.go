package config

import (
	"errors"
	"net/netip"
	"net/url"
	"regexp"
	"strings"
)

var folderPattern = regexp.MustCompile(`^(/[\w~-][\w.~-]*)*$`)

func parseSiteURL(value string) (string, error) {
	value, err := parseBaseURL(value)
	if err != nil {
		return "", err
	}
	u, _ := url.Parse(value) // it has parsed before
	if u.User != nil || strings.ContainsAny(value, "?#") || !folderPattern.MatchString(u.Path) {
		return "", errors.New("must be only a host and perhaps a plain folder, such as https://lol.example.org or https://example.org/lol")
	}
	u.Host = strings.ToLower(u.Host) // as browsers send it
	return u.String(), nil
}

func parseGuests(value string) (invitedOnly bool, err error) {
	if value = strings.ToLower(value); value != "all" && value != "invited" {
		return false, errors.New("must be all or invited")
	}
	return value == "invited", nil
}

// parseProxies takes addresses and ranges, with commas or spaces between them.
func parseProxies(value string) (ranges []netip.Prefix, err error) {
	if strings.EqualFold(value, "none") {
		return nil, nil
	}
	for word := range strings.FieldsFuncSeq(value, func(r rune) bool { return strings.ContainsRune(",; \t\r\n[]\"'", r) }) {
		prefix, err := netip.ParsePrefix(word)
		if address, notOne := netip.ParseAddr(word); notOne == nil {
			prefix = netip.PrefixFrom(address, address.BitLen())
		} else if err != nil {
			return nil, errors.New("must be none, or addresses and ranges such as 127.0.0.1, 172.16.0.0/12")
		}
		ranges = append(ranges, prefix)
	}
	return ranges, nil
}
