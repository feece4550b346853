package diff

import (
	"regexp"

	"github.com/batondiff/batondiff/internal/facts"
)

// masked matches what stands where a value was taken out.
var masked = regexp.MustCompile(`(?i)\*\*\*|•••|xxx|^\W*(redacted|masked|hidden|removed|withheld|omitted)\b|^(<[^<>]*>|\[[A-Z_ ]+\d*\])$`)

// Exposure grades what a turn's model saw of a field: under one of its names, or as a value that a
// tool or the user gave for it. Instructions may well name the field, to forbid it.
func (c *Chain) Exposure(term *Term, to *Turn) (worst Match) {
	for at := range term.places(to.Saw.Messages) {
		if secret(at) {
			return Match{Grade: Exact, In: at.Statement}
		}
	}
	for at := range c.versions(term, c.Sources, to) {
		if !secret(at) {
			continue
		}
		m := to.Saw.Match(term.field(c, at))
		// Speaking of a field shows none of its value.
		speaksOf := m.Grade == Related && m.Cover == 0 && m.Value == nil && at.value == nil
		if m.better(worst) && !speaksOf && (m.Grade >= Equivalent || !masked.MatchString(m.In.Text)) {
			worst = m
		}
	}
	return worst
}

func secret(at place) bool {
	return !at.Empty() && !masked.MatchString(at.Text) && (at.value == nil || at.value.Alone() || at.value.Distinctive()) && at.Form != facts.Prose ||
		at.value != nil && at.value.Distinctive() && !masked.MatchString(at.Text)
}
