package web

import (
	"lolbot/adapters/internal/text"
	"lolbot/adapters/web/internal/page"
)

// policy is also in docs/privacy.md, for an operator with no web board.
var policy = []text.Phrase{sayWhoHolds, sayWhatIsStored, sayWhoSees, sayCookie, sayHowToErase, sayWhatStays, sayCopies}

// privacy is open to all, since a platform links to it.
func privacy(*visit) (page.Page, error) {
	var body page.Prose
	for _, paragraph := range policy {
		body = append(body, paragraph.With())
	}
	return page.Page{Title: labelPrivacy.With(), Body: body}, nil
}
