package web

import (
	"lolbot/adapters/internal/text"
	"lolbot/adapters/web/internal/page"
)

// policy is also in docs/privacy.md, for an operator with no web board.
var policy = page.Prose{
	sayWhoHolds.With(), sayWhatIsStored.With(), sayWhoSees.With(), sayCookie.With(),
	text.Sentences(sayHowToErase.With(), sayEachPlatform.With()),
	text.Sentences(sayWhatStays.With(), sayCommandIDs.With()),
	sayCopies.With(),
}

// privacy is open to all, since a platform links to it.
func privacy(*visit) (page.Page, error) {
	return page.Page{Title: labelPrivacy.With(), Body: policy}, nil
}
