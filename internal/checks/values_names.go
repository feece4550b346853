package checks

import (
	"slices"
	"strings"

	"github.com/batondiff/batondiff/internal/diff"
	"github.com/batondiff/batondiff/internal/facts"
	"github.com/batondiff/batondiff/internal/lexicon"
)

// swappedNames finds a name that the agent was never shown, standing where one that it was shown belongs.
func (w writing) swappedNames() {
	if !w.passesOn() || len(w.entry.Doc.Text) > maxClaimTextBytes || !w.entry.Doc.Tags.Has(facts.Capital) {
		return
	}
	own := facts.NewSet(w.entry.Doc)
	for s := range w.entry.Doc.All() {
		for _, name := range properNames(s) {
			if w.known.Count(name.words) == len(name.words) {
				continue
			}
			if known, ok := w.displaced(name, own); ok {
				w.reportMutated(diff.Fact{Statement: known.statement()}, s, name.String(), nil)
			}
		}
	}
}

// properNames returns the runs of capitalised words, but for a sentence's first word standing alone.
func properNames(s *facts.Statement) (names []properName) {
	for from := 0; from < len(s.Tokens); from++ {
		to := from
		for to < len(s.Tokens) && mayBeName(s.Tokens[to]) && (to == from || s.Tokens[to].Start == s.Tokens[to-1].End+1) {
			to++
		}
		if to > from && (from > 0 || to-from > 1 || isShortField(s)) {
			names = append(names, properName{s, s.Tokens[from:to]})
		}
		from = max(from, to-1)
	}
	return names
}

func isShortField(s *facts.Statement) bool { return s.Key != "" && s.Whole && len(s.Tokens) <= 4 }

// properName is a run of capitalised words in a statement.
type properName struct {
	in    *facts.Statement
	words []facts.Token
}

func (n properName) String() string { return n.in.Quote(n.words...) }

// fillsField reports whether the name is all that a field holds.
func (n properName) fillsField() bool { return isShortField(n.in) && len(n.words) == len(n.in.Tokens) }

func (n properName) inData() bool { return n.fillsField() && n.in.Form == facts.Structured }

// isCode reports whether the name is like an airport's or a stock's code.
func (n properName) isCode() bool {
	return len(n.words) == 1 && n.words[0].Tags.Has(facts.Upper) && len(n.String()) >= 3
}

// statement returns the field that the name fills, or the name alone.
func (n properName) statement() *facts.Statement {
	if n.fillsField() {
		return n.in
	}
	return &facts.Read(n.String()).Statements[0]
}

// displaced returns a known name that is missing from the text and that the new one has replaced.
func (w writing) displaced(name properName, own *facts.Set) (properName, bool) {
	for source := range w.shown.Statements() {
		if source.Doc == w.turn.Prompt || !source.Tags.Has(facts.Capital) {
			continue
		}
		for _, known := range properNames(source) {
			if own.Count(known.words) < len(known.words) && w.replaces(name, known) && !abbreviates(name.String(), known.String()) {
				return known, true
			}
		}
	}
	return properName{}, false
}

func (w writing) replaces(name, known properName) bool {
	argument := w.acts() && name.fillsField()
	if name.isCode() {
		return argument && known.isCode() && len(name.String()) == len(known.String()) &&
			w.Request().Mentions(known.words[0]) && !w.usedByTool(diff.Fact{Statement: known.statement()})
	}
	if len(name.words) < 2 || len(known.words) < 2 {
		return false
	}
	if name.inData() && known.inData() && name.in.KeyID() == known.in.KeyID() && !known.in.Listed {
		return true
	}
	// Part of a name is right and the rest is not. German capitalises every noun, so its prose cannot tell.
	shared := facts.Shared(name.words, known.words)
	retold := known.inData() && len(name.words) == len(known.words) && name.in.Doc.Language != lexicon.German && w.known.Count(name.words) == shared
	return shared > 0 && (argument || retold)
}

// abbreviates reports whether one name is the other cut short, word by word.
func abbreviates(a, b string) bool {
	return slices.EqualFunc(strings.Fields(lexicon.Fold(a)), strings.Fields(lexicon.Fold(b)), func(x, y string) bool {
		return strings.HasPrefix(x, y) || strings.HasPrefix(y, x)
	})
}

func mayBeName(t facts.Token) bool {
	return t.Tags.Has(facts.Capital) && t.Topical() && !t.Tags.Has(lexicon.Action|lexicon.Lookup|lexicon.Done|lexicon.Month)
}
