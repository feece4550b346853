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
			if w.known.Count(name) == len(name) {
				continue
			}
			if source := w.displacedName(s, name, own); source != nil {
				w.reportMutated(diff.Fact{Statement: source}, s, s.Quote(name...), nil)
			}
		}
	}
}

// properNames returns the runs of capitalised words, but for a sentence's first word standing alone.
func properNames(s *facts.Statement) (names [][]facts.Token) {
	for from := 0; from < len(s.Tokens); from++ {
		to := from
		for to < len(s.Tokens) && s.Tokens[to].Tags.Has(facts.Capital) && s.Tokens[to].Topical() && !s.Tokens[to].Tags.Has(lexicon.Action|lexicon.Lookup|lexicon.Done|lexicon.Month) &&
			(to == from || s.Tokens[to].Start == s.Tokens[to-1].End+1) {
			to++
		}
		if to > from && (from > 0 || to-from > 1 || isShortField(s)) {
			names = append(names, s.Tokens[from:to])
		}
		from = max(from, to-1)
	}
	return names
}

func isShortField(s *facts.Statement) bool { return s.Key != "" && s.Whole && len(s.Tokens) <= 4 }

// displacedName returns a known name that is missing from the text and that the new one has replaced.
func (w writing) displacedName(in *facts.Statement, name []facts.Token, own *facts.Set) *facts.Statement {
	field := isShortField(in) && len(name) == len(in.Tokens)
	for source := range w.shown.Statements() {
		if source.Doc == w.turn.Prompt || !source.Tags.Has(facts.Capital) || source.Doc.Language != in.Doc.Language && in.Form != facts.Structured && source.Form != facts.Structured {
			continue
		}
		for _, known := range properNames(source) {
			missing := len(known) - own.Count(known)
			if missing == 0 || abbreviates(in.Quote(name...), source.Quote(known...)) {
				continue
			}
			sameField := field && isShortField(source) && source.KeyID() == in.KeyID() && !source.Listed && len(known) == len(source.Tokens) &&
				len(name) >= 2 && len(known) >= 2 && in.Form == facts.Structured
			shared := facts.Shared(name, known)
			partly := shared > 0 && shared < len(known) && len(name) >= 2 && (w.acts() && field || isShortField(source) && len(known) == len(source.Tokens) && len(known) == len(name) && in.Doc.Language != lexicon.German && w.known.Count(name) == shared && source.Form == facts.Structured)
			codes := w.acts() && field && len(name) == 1 && len(known) == 1 && name[0].Tags.Has(facts.Upper) && known[0].Tags.Has(facts.Upper) &&
				name[0].End-name[0].Start == known[0].End-known[0].Start && name[0].End-name[0].Start >= 3 && !source.Listed && !w.usedByTool(diff.Fact{Statement: source.Part(known)}) && w.Request().Mentions(known[0])
			if sameField || partly || codes {
				if isShortField(source) {
					return source
				}
				part := source.Part(known)
				part.Text, part.Tokens = source.Quote(known...), shift(known)
				return part
			}
		}
	}
	return nil
}

// shift makes tokens' offsets count from the first of them.
func shift(tokens []facts.Token) []facts.Token {
	shifted := slices.Clone(tokens)
	for i := range shifted {
		shifted[i].Start -= tokens[0].Start
		shifted[i].End -= tokens[0].Start
	}
	return shifted
}

// abbreviates reports whether one name is the other cut short, word by word.
func abbreviates(a, b string) bool {
	return slices.EqualFunc(strings.Fields(lexicon.Fold(a)), strings.Fields(lexicon.Fold(b)), func(x, y string) bool {
		return strings.HasPrefix(x, y) || strings.HasPrefix(y, x)
	})
}
