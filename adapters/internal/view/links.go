package view

import (
	"slices"

	"lolbot/adapters/internal/text"
)

// HasLinks reports whether any of the message's buttons has one.
func (m Message) HasLinks() bool {
	for _, pad := range m.Pads {
		for _, row := range pad.Rows {
			if slices.ContainsFunc(row.Buttons, func(b Button) bool { return b.Link != Link{} }) {
				return true
			}
		}
	}
	return false
}

// WithoutLinks returns the plain form of a message, for a platform that refuses
// such buttons. Each keeps its action, or else its URL goes into the text.
func (m Message) WithoutLinks() Message {
	m.Pads = slices.Clone(m.Pads)
	for i, pad := range m.Pads {
		m.Pads[i].Rows = slices.Clone(pad.Rows)
		for j, row := range pad.Rows {
			var kept []Button
			for _, b := range row.Buttons {
				if b.Link.URL != "" {
					m.Text = text.Lines(m.Text, text.In(text.Link, b.Link.URL))
					continue
				}
				b.Link = Link{}
				kept = append(kept, b)
			}
			m.Pads[i].Rows[j].Buttons = kept
		}
	}
	return m
}
