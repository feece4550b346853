package diff

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"github.com/batondiff/batondiff/internal/facts"
	"github.com/batondiff/batondiff/internal/facts/lexicon"
	"github.com/batondiff/batondiff/internal/record"
)

// Shown returns the rows that a person would call fields, each once. The checks read the others too.
func (h *Handoff) Shown() (rows []Row) {
	type identity struct {
		name, owner, wording string
		fate                 record.Fate
	}
	type code struct {
		value lexicon.Stem
		fate  record.Fate
	}
	rows = make([]Row, 0, len(h.Rows))
	seen, codes := map[identity]bool{}, map[code]bool{}
	for _, row := range h.Rows {
		if row.Of == nil && row.Labelled() && row.Value != nil {
			codes[code{row.Value.Identity(), row.Fate}] = true
		}
	}
	for i, row := range h.Rows {
		if row.Of == nil {
			name, _, given := row.name()
			id := identity{strings.ToLower(name), row.OwnerName(), row.Wording(), row.Fate}
			if row.Value == nil && !row.Whole && row.Form == facts.Structured {
				id.wording = "" // the sentences of one text
			}
			rare := row.Value != nil && (row.Value.Identifies() || row.Value.Kind == facts.Date)
			if seen[id] || row.signposts() || row.partOfError() || row.partOfProgram() || !row.Labelled() && (rare && codes[code{row.Value.Identity(), row.Fate}] || !row.matters(given) || inCaveat(row, h.Rows[max(0, i-shortList):i])) {
				continue
			}
			if seen[id] = true; rare {
				codes[code{row.Value.Identity(), row.Fate}] = true
			}
		}
		rows = append(rows, row)
	}
	return rows
}

// matters reports whether something in prose deserves a row: a named value, a sentence that reads as a caveat, or what the user gave and the handoff lost.
// A long text is a template or a pasted page, of which only a change is news, or what is picked from it.
func (r Row) matters(named bool) bool {
	const caveat, templateBytes = 0.5, 1000
	origin := r.Source().Origin
	switch {
	case r.Fate == record.Changed && !r.Match.Rounded:
		return named || len(r.Doc.Text) <= templateBytes || r.Value == nil || len(r.Value.Label()) > 0
	case r.Value != nil && r.Value.Kind == facts.ID && !r.Value.Issued(), len(r.Doc.Text) > 2*documentBytes, origin == Agent && r.Fate != record.Dropped && len(r.Doc.Text) > templateBytes:
		return false
	case origin == User && r.Fate == record.Dropped:
		// A bare number in a sum or a question has nothing to be called by.
		return len(r.Doc.Text) <= templateBytes && (named || r.Value == nil || r.Value.Kind != facts.Number || r.Value.Identifies() || r.Value.Unit != nil || len(r.Value.Label()) > 0)
	case r.Value == nil && origin != User && r.Fate == record.Kept && r.Tags.Has(lexicon.Speaker):
		return false // It tells the reader how to behave, and has arrived.
	case r.Value == nil:
		return r.Tags.Has(lexicon.Risk|lexicon.Restriction) && r.Salience() >= caveat && len(r.Tokens) > 1 && len(r.Doc.Text) <= templateBytes
	}
	return named || r.Value.Identifies() && strings.ContainsAny(r.Value.Text, "0123456789@") && origin != Agent && r.Value.At > 0 && len(r.Doc.Text) <= templateBytes
}

// partOfError reports whether a row is a piece of a failed call's message, such as "Available: km, miles".
func (r Row) partOfError() bool {
	first := &r.Doc.Statements[0]
	return r.Form == facts.Labelled && r.Fate != record.Changed && r.Source().Origin == Tool && first.Form == facts.Labelled && first.KeyTags.Has(lexicon.Failure)
}

var programText = regexp.MustCompile(`^([\w.]+\(|[fr]"|self\.)|\.\w+\(.*\)$`)

// partOfProgram reports whether a row is a line of code, as a traceback quotes them.
func (r Row) partOfProgram() bool {
	return r.Fate != record.Changed && (strings.HasPrefix(r.Key, "self.") || (r.Form == facts.Labelled || r.Tags.Has(facts.Code)) && programText.MatchString(r.Text))
}

// signposts reports whether a label only orders a text or leads into it, as "Step 2: Find the address", "Check the results:" and "Here is the output:" do.
func (r Row) signposts() bool {
	r.Field = cmp.Or(r.keyed, r.Field)
	const labelWords = 3
	if r.Fate == record.Changed || r.Form == facts.Prose || len(r.KeyTokens) == 0 {
		return false
	}
	numbered := facts.TagsOf(r.KeyTokens).Has(facts.Valued) && (len(r.Tokens) > 1 || r.KeyTokens[0].Tags.Has(lexicon.Generic))
	sentence := len(r.KeyTokens) > labelWords && strings.Contains(r.Key, " ") && slices.ContainsFunc(r.KeyTokens, func(t facts.Token) bool { return holdsRoot(copulas, t) || t.Tags.Has(lexicon.Article) })
	order := len(r.KeyTokens) > 2 && r.Form == facts.Labelled && r.KeyTokens[1].Tags.Has(lexicon.Article)
	asks := len(r.KeyTokens) > 1 && r.Form == facts.Labelled && r.KeyTokens[0].Tags.Has(lexicon.Stop) && len(r.Tokens) > 2*labelWords
	return sentence || order || asks || strings.Count(r.Key, "[") != strings.Count(r.Key, "]") || r.Form == facts.Labelled && r.Value == nil && (numbered && !r.Tags.Has(lexicon.Risk|lexicon.Restriction) || strings.HasSuffix(r.Text, ":"))
}

// inCaveat reports whether a figure stands in a sentence that has a row of its own.
func inCaveat(row Row, earlier []Row) bool {
	return row.Value != nil && slices.ContainsFunc(earlier, func(other Row) bool {
		return other.Statement == row.Statement && other.Value == nil && other.Fate == row.Fate && other.matters(true)
	})
}
