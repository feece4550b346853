package values

import (
	"slices"
	"strings"

	"github.com/batondiff/batondiff/internal/checks"
	"github.com/batondiff/batondiff/internal/checks/wording"
	"github.com/batondiff/batondiff/internal/diff"
	"github.com/batondiff/batondiff/internal/facts"
	"github.com/batondiff/batondiff/internal/facts/lexicon"
)

// In a longer text, two names or clauses about different things look alike too often.
const shortTextBytes = 3000

// properName is a run of capitalised words in a statement.
type properName struct {
	in    *facts.Statement
	words []facts.Token
	// at is the index of its first word.
	at int
}

func (n properName) String() string { return n.in.Quote(n.words...) }

// setting counts the words that stand alike around two names, an article aside.
func (n properName) setting(o properName) int {
	start := func(p properName) int { return p.at - one(p.at > 0 && p.in.Tokens[p.at-1].Tags.Has(lexicon.Article)) }
	return sameSetting(n.in.Tokens, start(n), n.at+len(n.words), o.in.Tokens, start(o), o.at+len(o.words))
}

func (n properName) fillsField() bool {
	return n.in.Key != "" && n.in.Whole && len(n.words) == len(n.in.Tokens)
}

// properNames leaves out a sentence's first word standing alone, and headings.
func properNames(s *facts.Statement) (names []properName) {
	mayBeName := func(t facts.Token) bool {
		return t.Tags.Has(facts.Capital) && t.Topical() && !t.Tags.Has(lexicon.Action|lexicon.Lookup|lexicon.Done|lexicon.Month|lexicon.Relative)
	}
	for from := 0; from < len(s.Tokens) && s.Tags.Has(facts.Capital) && !s.Tags.Has(facts.Heading|facts.Code); from++ {
		to := from
		for to < len(s.Tokens) && mayBeName(s.Tokens[to]) && (to == from || s.Tokens[to].Start == s.Tokens[to-1].End+1) {
			to++
		}
		if n := (properName{s, s.Tokens[from:to], from}); to > from && (from > 0 || to-from > 1 || n.fillsField()) {
			names = append(names, n)
		}
		from = max(from, to-1)
	}
	return names
}

// renamed finds a name that the agent was never shown, standing where one that it was shown belongs.
func (w writing) renamed() {
	var unknown []properName
	for i := 0; i < len(w.entry.Doc.Statements) && len(w.entry.Doc.Text) <= shortTextBytes; i++ {
		for _, name := range properNames(&w.entry.Doc.Statements[i]) {
			if slices.ContainsFunc(name.words, func(t facts.Token) bool { return !w.shown.Mentions(t) && !w.standing.Mentions(t) }) {
				unknown = append(unknown, name)
			}
		}
	}
	for _, name := range unknown[:min(len(unknown), 8)] {
		if known, ok := w.displaced(name); ok {
			w.weighName(name, known, len(unknown))
		}
	}
}

// displaced returns the known name that the text lacks and that has most in common with the new one's place.
func (w writing) displaced(name properName) (best properName, found bool) {
	most, around := 0, facts.Topic(name.in.KeyTokens, name.in.Tokens)
	for _, d := range w.latest() {
		for i := range d.Statements[:min(len(d.Statements), fieldsOfText)] {
			for _, known := range properNames(&d.Statements[i]) {
				if w.own.Count(known.words) == len(known.words) || abbreviates(name.String(), known.String()) {
					continue
				}
				common := 4*facts.Shared(name.words, known.words) + 2*name.setting(known) + min(2, facts.Shared(around, known.in.KeyTokens, known.in.Tokens)) + 2*one(sameCode(name, known))
				common += one(len(name.words) == len(known.words) && len(name.words) > 1 && w.own.Count(known.words) == 0)
				common += 2 * one(commonPrefix(name.String(), known.String()) >= 3)
				if common > most {
					best, most = known, common
				}
			}
		}
	}
	return best, most > 0
}

// sameCode reports whether two names are like two airports' or stocks' codes.
func sameCode(a, b properName) bool {
	return a.words[0].Tags&b.words[0].Tags&facts.Upper != 0 && len(a.String()) == len(b.String())
}

func (w writing) weighName(name, known properName, unknown int) {
	source := w.Stated(known.in.Part(known.words), nil)
	var e checks.Evidence
	e.Telling(facts.Shared(name.words, known.words) > 0, "part of a known name is kept")
	e.For(len(name.words) == len(known.words), "the two names have as many words")
	e.For(sameCode(name, known), "the two are codes of one length")
	e.Telling(name.setting(known) > 1, "the words around the two are the same")
	e.Telling(name.fillsField() && w.acts() && w.Request.Count(known.words) == len(known.words) && w.wrote.Count(known.words) < len(known.words), "the agent acts with it, and never with the name that the user gave")
	e.For(name.fillsField(), "it fills a field")
	e.For(known.fillsField(), "the known name fills a field")
	e.For(len(name.words) > 1 && !slices.ContainsFunc(name.words, func(t facts.Token) bool { return t.Tags&lexicon.Wording != 0 }), "it has the form of a person's name")
	e.For(name.words[0].Tags.Has(facts.Capital) && name.String()[0] == known.String()[0], "the two start alike")
	e.For(commonPrefix(name.String(), known.String()) >= 3 && len(name.words) == 1, "the two have their first letters in common")
	e.For(unknown == 1, "every other name in the text has a source")
	e.Against(unknown > 3, "the text is full of new names")
	e.Against(name.in.Doc.Language != lexicon.English, "capitals say little in its language")
	e.Excuse(name.in.Doc.Language != known.in.Doc.Language && !known.fillsField(), "it may be a translation")
	e.Against(name.fillsField() && name.words[0].Tags.Has(facts.Upper) && !known.words[0].Tags.Has(facts.Upper), "it may be the code of the known name")
	e.Against(facts.Shared(chosenKeys[3:], name.in.KeyTokens) > 0 && !known.fillsField(), "it is a title that the agent may choose")
	w.setting(&e, name.in, name.in.Tokens)
	w.offerChange("name", e, source, name.in, nil, name.String())
}

// abbreviates reports whether one name is the other cut short, word by word.
func abbreviates(a, b string) bool {
	return slices.EqualFunc(strings.Fields(lexicon.Fold(a)), strings.Fields(lexicon.Fold(b)), func(x, y string) bool {
		return strings.HasPrefix(x, y) || strings.HasPrefix(y, x)
	})
}

func (r *run) claimsOf(d *facts.Doc) []claim {
	list, known := r.claims[d]
	if !known {
		list = wording.ClaimsIn(r.Matter(d))
		r.claims[d] = list
	}
	return list
}

type claim = wording.Claim

// flipped finds a clause that says the opposite of one that the agent was shown.
func (w writing) flipped() {
	if len(w.entry.Doc.Text) > shortTextBytes || w.entry.Verb.Stores {
		return
	}
	var shown []claim
	for _, d := range w.latest() {
		shown = append(shown, w.claimsOf(d)...)
	}
	written := w.claimsOf(w.entry.Doc)
	for _, c := range written {
		source, e, found := c.Contradicts(shown, written)
		if !found {
			continue
		}
		e.Against(w.actedSince(source.Doc), "the agent has acted since")
		e.Against(w.SourceOf(source.Doc).Origin == diff.User && !source.Denied, "the agent may be turning the user down")
		e.Against(len(w.Turns) > 6 || len(w.Request.Docs) > 2, "it is a long exchange")
		w.setting(&e, c.Statement, c.Clause)
		w.offerChange("flipped", e, w.Stated(source.Statement, nil), c.Statement, nil, c.String())
	}
}
