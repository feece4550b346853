package memory

import (
	"slices"

	"github.com/batondiff/batondiff/internal/facts"
	"github.com/batondiff/batondiff/internal/lexicon"
)

const moodGroup = "mood"

// replacedField finds a field that a tool gave with one word, stored with another that has no source.
func replacedField(c *comparison) *flaw {
	if c.field.Note || len(c.stored.sentences) != 1 || len(c.deeds) > 0 || c.brief.terms.has(judgingMarker) {
		return nil
	}
	stored := c.stored.sentences[0]
	words := facts.Topic(stored.Tokens)
	if len(words) == 0 || len(words) > 2 || len(facts.Topic(stored.KeyTokens)) == 0 || c.seen.set.Count(words)+c.brief.set.Count(words) > 0 {
		return nil
	}
	sources := c.told.set.Fields(stored.Statement)
	if len(sources) != 1 || !sources[0].Whole || len(facts.Topic(sources[0].Tokens)) == 0 {
		return nil
	}
	source := sources[0]
	// A code, such as "DE" for Germany, may be the same thing.
	const longestCode = 3
	certain := len(source.Tokens) <= 2 && len(source.Text) > longestCode && len(stored.Text) > longestCode && !c.sharePole(source)
	return &flaw{reason: "value", source: source.String(), stored: stored.String(), certain: certain}
}

// replacedAmount finds another amount where the sources hold only one, so that none can have been computed.
func replacedAmount(c *comparison) *flaw {
	var source *facts.Value
	for v := range c.seen.set.Values() {
		if v.Kind == facts.Number && source != nil && !v.Equal(source) {
			return nil
		} else if v.Kind == facts.Number {
			source = v
		}
	}
	if source == nil || source.Unit == nil || c.stored.set.Has(source) {
		return nil
	}
	for v := range c.stored.set.Values() {
		if v.Kind != facts.Number || v.Unit != source.Unit || v.Round(source.Number) || c.brief.set.Has(v) {
			continue
		}
		// A rate per month and one per year differ rightly.
		perPeriod := slices.ContainsFunc(c.stored.terms.in(choices), func(pole term) bool { return pole.group == "period" && !c.seen.terms[pole] })
		if facts.Shared(facts.Topic(v.In.Tokens), source.In.KeyTokens, source.In.Tokens) > 0 {
			return &flaw{reason: "value", source: source.Text, stored: v.Text, certain: !perPeriod && !c.brief.terms.has(judgingMarker) && len(c.brief.set.Docs[0].Values) == 0}
		}
	}
	return nil
}

func (c *comparison) sharePole(source *facts.Statement) bool {
	return slices.ContainsFunc(termsIn(source.Text).poles(), func(pole term) bool { return c.stored.terms[pole] })
}

// rival reports whether two poles exclude each other.
func rival(a, b term) bool { return a.section == b.section && a.group == b.group && a.name != b.name }

// supports reports whether a passage affirms a pole, or leaves room for it by denying a rival.
func (p *passage) supports(pole term) bool {
	return p.affirms[pole] || !p.denies[pole] && slices.ContainsFunc(p.denies.poles(), func(denied term) bool { return rival(pole, denied) })
}

// reversedPole finds "approved" for "declined", or "Tuesday" for "Thursday".
func reversedPole(c *comparison) (doubtful *flaw) {
	for _, stored := range c.stored.clauses {
		for _, pole := range stored.affirms.poles() {
			if !stored.asserts() && pole.section == opposites || stored.tags.Has(lexicon.Negation) && pole.section == choices || c.seen.supports(pole) {
				continue
			}
			for _, source := range c.seen.clauses {
				if found := c.againstPole(stored, pole, source); found != nil && found.certain {
					return found
				} else if found != nil {
					doubtful = found
				}
			}
		}
	}
	return doubtful
}

func (c *comparison) againstPole(stored *clause, pole term, source *clause) *flaw {
	replaced := slices.ContainsFunc(source.affirms.poles(), func(other term) bool { return rival(pole, other) && !c.stored.terms[other] })
	// "No calls before ten" is rightly stored as "calls after ten", and "no meat, not even fish" as a diet.
	denied := source.denies[pole] && !stored.terms.has(aversionMarker) && len(source.denied) <= 3
	if !replaced && !denied || source.Listed || source.Tags.Has(facts.Question) && pole.section == opposites {
		return nil
	}
	shared := facts.Shared(facts.Topic(stored.plain(), stored.KeyTokens), source.sentence.words)
	certain := shared > 0 || denied && pole.section == choices
	switch {
	case pole.group == moodGroup:
		certain = facts.Shared(stored.plain(), source.words) > 0 && c.seen.set.Count(stored.plain()) == facts.Shared(stored.plain(), source.sentence.words)
	case pole.group == "order" || pole.group == "bound":
		certain = replaced && shareValue(stored, source) && !stored.tags.Has(lexicon.Negation) && !source.Tags.Has(lexicon.Negation) && !source.sentence.terms.has(aversionMarker)
	case pole.section == opposites:
		// What the writer did, or was asked to judge, may have changed the matter.
		certain = (certain || c.onlyOpposite(pole)) && len(c.deeds) == 0 && (!source.Tags.Has(lexicon.Condition) || !replaced)
	case pole.group == "weekday" || pole.group == "period":
		certain = (certain || shareValue(stored, source)) && (pole.group == "period" && shareValue(stored, source) || pole.group == "weekday" && !c.seen.hasDate())
	}
	if !certain && shared == 0 {
		return nil
	}
	return &flaw{reason: "reversed", source: source.String(), stored: stored.text(), certain: certain}
}

// onlyOpposite reports whether the sources are a short account with one verdict, which a note can only be about.
func (c *comparison) onlyOpposite(pole term) bool {
	const shortAccount = 12
	return pole.group != "direction" && pole.group != "outcome" && len(c.seen.sentences) <= shortAccount && len(c.stored.sentences) <= 2
}

func shareValue(a, b *clause) bool {
	return slices.ContainsFunc(a.tokens, func(t facts.Token) bool { return t.Tags.Has(facts.Valued) && facts.Holds(b.tokens, t) })
}

func (p *passage) hasDate() bool {
	for v := range p.set.Values() {
		if v.Kind == facts.Date {
			return true
		}
	}
	return p.set.Mentions(facts.Read("tomorrow").Words()[0])
}

// negative reports whether a sentence denies anything, in any way.
func (s *sentence) negative() bool {
	return (s.Tags | s.KeyTags).Has(lexicon.Negation|lexicon.Negative|lexicon.Restriction|lexicon.Failure|lexicon.Cleared) || s.terms.has(aversionMarker)
}

// reversedNegation finds a "not" lost or gained.
func reversedNegation(c *comparison) *flaw {
	for _, stored := range c.stored.clauses {
		if !stored.asserts() || len(stored.words) == 0 {
			continue
		}
		var against *clause
		agreed := false
		for _, source := range c.seen.clauses {
			shared := facts.Shared(stored.words, source.words)
			switch {
			case shared == 0:
			case source.asserts() && !source.Listed && (contradicts(source, stored) || contradicts(stored, source)):
				against = source
			case source.tags.Has(lexicon.Negation) == stored.tags.Has(lexicon.Negation) && 2*shared >= len(stored.words):
				agreed = true
			}
		}
		// What memory held before is what a write is there to change.
		if against != nil && !agreed && c.told.set.Holds(against.Doc) && len(c.deeds) == 0 {
			return &flaw{reason: "reversed", source: against.String(), stored: stored.text(), certain: true}
		}
	}
	return nil
}

// contradicts reports whether one clause affirms all that the other denies, and little else.
func contradicts(denial, claim *clause) bool {
	shared := facts.Shared(denial.denied, claim.words)
	if claim.tags.Has(lexicon.Negation) || shared == 0 || 3*shared < 2*len(denial.denied) || !facts.Holds(claim.words, denial.denied[0]) && shared < 2 {
		return false
	}
	// "Not allergic" against "allergic": the word that would excuse the claim is the one that is denied.
	if claim.negative() && (!denial.denies.has(aversionMarker) || !claim.tags.Has(lexicon.Risk) || claim.Tags.Has(lexicon.Negation)) {
		return false
	}
	if len(claim.Values) > 0 && len(denial.Values) > 0 || slices.ContainsFunc(claim.affirms.poles(), func(pole term) bool { return !denial.terms[pole] }) {
		return false
	}
	return 2*facts.Shared(claim.words, denial.sentence.words) > len(claim.words) || len(denial.denied) == shared && facts.NewSet(denial.Doc).Count(claim.words) == len(claim.words) ||
		shared >= 2 && 2*shared >= len(claim.words)
}
