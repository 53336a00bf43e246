package guard

import (
	"net/http"
	"net/netip"
	"slices"
	"strings"
)

// A Visitor is an IPv4 address, or the 64 bits of an IPv6 one that a household shares.
type Visitor netip.Prefix

// VisitorOf returns the nearest sender of a request that is no trusted proxy. What
// stands before that in X-Forwarded-For, the sender may have made up.
func (g *Guard) VisitorOf(r *http.Request) Visitor {
	sender, _ := addressIn(r.RemoteAddr)
	for _, hop := range slices.Backward(strings.Split(strings.Join(r.Header.Values("X-Forwarded-For"), ","), ",")) {
		before, ok := addressIn(hop)
		if !ok || !slices.ContainsFunc(g.proxies, func(p netip.Prefix) bool { return p.Contains(sender) }) {
			break
		}
		sender = before
	}
	const household = 64
	network, _ := sender.Prefix(min(sender.BitLen(), household)) // fails only on too many bits
	return Visitor(network)
}

// addressIn reads an address, which some proxies write with its port.
func addressIn(written string) (netip.Addr, bool) {
	written = strings.TrimSpace(written)
	address, err := netip.ParseAddr(written)
	if withPort, noPort := netip.ParseAddrPort(written); noPort == nil {
		address, err = withPort.Addr(), nil
	}
	return address.Unmap().WithZone(""), err == nil
}
