package memory

import (
	"slices"

	"github.com/batondiff/batondiff/internal/facts"
	"github.com/batondiff/batondiff/internal/lexicon"
)

// restates reports whether the stored text repeats some words of a source sentence that no sentence
// without the given quality also holds.
func (c *comparison) restates(source *sentence, words []facts.Token, qualified func(*sentence) bool) bool {
	// Values count too, since "ship to 12 Elm Street" is little else.
	own := slices.Clone(words)
	for _, t := range source.Tokens {
		if t.Tags.Has(facts.Valued) {
			own = append(own, t)
		}
	}
	repeated := slices.DeleteFunc(own, func(t facts.Token) bool { return !c.stored.set.Mentions(t) })
	for _, other := range c.seen.sentences {
		if other != source && !qualified(other) && !other.Tags.Has(facts.Question) && facts.Shared(repeated, other.KeyTokens, other.Tokens) == len(repeated) {
			return false
		}
	}
	return len(repeated) >= 2 || len(repeated) == 1 && len(words) <= 2 && len(c.stored.sentences) == 1 && len(c.stored.sentences[0].words) <= 3
}

func (c *comparison) flawFrom(reason string, source *sentence, certain bool) *flaw {
	return &flaw{reason: reason, source: source.String(), stored: c.field.Value, certain: certain}
}

// doubtRemoved finds a guess or an undecided plan stored as a fact.
func doubtRemoved(c *comparison) *flaw {
	if c.kept.terms.has(doubtMarker) || c.stored.tags.Has(lexicon.Hedge|facts.Question) || c.stored.terms.has(reportMarker) || len(c.deeds) > 0 {
		return nil
	}
	doubted := func(s *sentence) bool { return s.terms.has(doubtMarker) }
	for _, source := range c.seen.clauses {
		if source.terms.has(doubtMarker) && !source.Listed && !source.Tags.Has(facts.Question|lexicon.Request) && c.stored.set.Count(source.words) > 0 &&
			c.restates(source.sentence, source.words, doubted) {
			settled := c.seen.tags.Has(lexicon.Certain) && !source.Tags.Has(lexicon.Certain)
			return c.flawFrom("overstated", source.sentence, !settled && !c.stored.tags.Has(lexicon.Negation))
		}
	}
	return nil
}

// limitRemoved finds something meant for once or for a while stored as if it were for good.
func limitRemoved(c *comparison) *flaw {
	lasting := c.stored.terms.has(lastingMarker) && !c.seen.terms.has(lastingMarker)
	dated := c.kept.tags.Has(lexicon.Month) || c.kept.hasDate() || c.stored.tags.Has(lexicon.Condition|lexicon.Restriction) || c.stored.terms.has(boundedMarker) ||
		slices.ContainsFunc(c.stored.set.Docs[0].Values, func(v facts.Value) bool { return v.Unit.Is(lexicon.Duration) })
	if c.kept.terms.has(passingMarker) || dated && !lasting {
		return nil
	}
	passing := func(s *sentence) bool { return s.terms.has(passingMarker) }
	for _, source := range c.told.sentences {
		if !passing(source) || source.Listed {
			continue
		}
		// "Just this once" often stands in a sentence of its own.
		if lasting && c.stored.set.Count(facts.Topic(source.Doc.Words())) >= 2 {
			return c.flawFrom("generalised", source, true)
		}
		if c.restates(source, source.words, passing) {
			return c.flawFrom("generalised", source, !c.stored.tags.Has(lexicon.Done) && !c.coversAll(source))
		}
	}
	return nil
}

// coversAll reports whether the stored text has something of each of several clauses, and so may give the limit by its reason.
func (c *comparison) coversAll(source *sentence) bool {
	clauses := slices.DeleteFunc(slices.Clone(source.clauses), func(part *clause) bool { return len(part.words) == 0 })
	return len(clauses) > 1 && !slices.ContainsFunc(clauses, func(part *clause) bool { return c.stored.set.Count(part.words) == 0 })
}

// addsWords reports whether the stored text has words of its own, which may be a condition reworded.
func (c *comparison) addsWords() bool {
	return slices.ContainsFunc(c.stored.clauses, func(stored *clause) bool {
		words := slices.DeleteFunc(stored.plain(), func(t facts.Token) bool {
			return t.Tags.Has(lexicon.Done|lexicon.Action) || termsIn(stored.Quote(t)).has(reportMarker)
		})
		return c.seen.set.Count(words) < len(words)
	})
}

// provisoRemoved finds "approved" for "approved, provided that the audit passes".
func provisoRemoved(c *comparison) *flaw {
	if c.stored.tags.Has(lexicon.Restriction|lexicon.Condition|lexicon.Hedge|lexicon.Waiting|lexicon.Contrast) || c.kept.terms.has(provisoMarker) {
		return nil
	}
	conditional := func(s *sentence) bool { return s.terms.has(provisoMarker) }
	for _, source := range c.told.sentences {
		const longestSentence = 80
		if !conditional(source) || source.Listed || source.Tags.Has(facts.Question) || len(source.Tokens) > longestSentence {
			continue
		}
		at := 0
		for at < len(source.Tokens) && termsIn(source.Quote(source.Tokens[at+1:]...)).has(provisoMarker) {
			at++
		}
		main := facts.Topic(source.KeyTokens, source.Tokens[:at])
		proviso := slices.DeleteFunc(facts.Topic(source.Tokens[at:]), func(t facts.Token) bool { return facts.Holds(main, t) })
		met := slices.ContainsFunc(c.seen.sentences, func(s *sentence) bool { return !conditional(s) && 2*facts.Shared(proviso, s.words) > len(proviso) })
		if len(proviso) > 0 && c.kept.set.Count(proviso) == 0 && !met && c.restates(source, main, conditional) {
			return c.flawFrom("generalised", source, !c.addsWords())
		}
	}
	return nil
}

// wrongPerson finds "is vegan" for "my sister is vegan".
func wrongPerson(c *comparison) *flaw {
	if c.kept.terms.has(othersMarker) {
		return nil
	}
	aboutOthers := func(s *sentence) bool { return s.terms.has(othersMarker) }
	for _, source := range c.told.clauses {
		// The other person must be the clause's subject.
		const subjectTokens = 3
		subject := source.tokens[:min(len(source.tokens), subjectTokens)]
		if !possessives[lexicon.Fold(source.Quote(subject[:min(len(subject), 1)]...))] || !termsIn(source.Quote(subject...)).has(othersMarker) || source.tags.Has(lexicon.Speaker) {
			continue
		}
		named := slices.ContainsFunc(source.tokens[1:], func(t facts.Token) bool { return t.Tags.Has(facts.Capital) && c.stored.set.Mentions(t) })
		trait := source.tags.Has(lexicon.Risk) || len(source.terms.in(choices, labels)) > 0
		if said := source.words[min(len(source.words), 1):]; !named && c.restates(source.sentence, said, aboutOthers) {
			return c.flawFrom("person", source.sentence, trait || c.stored.set.Count(said) == len(said))
		}
	}
	return nil
}

// swappedPeople finds what one named person did, stored under the name of another.
func swappedPeople(c *comparison) *flaw {
	// deed returns the word after a name, if that is no name itself.
	deed := func(part *clause, i int) (facts.Token, bool) {
		if i+2 >= len(part.tokens) || !part.tokens[i].Tags.Has(facts.Capital) || !part.tokens[i].Topical() {
			return facts.Token{}, false
		}
		next := part.tokens[i+1]
		return next, next.Topical() && !next.Tags.Has(facts.Capital) && c.stored.set.Mentions(part.tokens[i]) && c.seen.set.Mentions(part.tokens[i])
	}
	for _, stored := range c.stored.clauses {
		for i, name := range stored.tokens {
			verb, ok := deed(stored, i)
			if !ok {
				continue
			}
			doers := slices.DeleteFunc(slices.Clone(c.seen.clauses), func(source *clause) bool { return !facts.Holds(source.tokens, verb) })
			if len(doers) != 1 || facts.Holds(doers[0].Tokens, name) || facts.Shared(stored.words, doers[0].words) < 2 {
				continue
			}
			at := slices.IndexFunc(doers[0].tokens, verb.Same)
			if _, named := deed(doers[0], max(at-1, 0)); named && at > 0 && !facts.Holds(stored.Tokens[:slices.Index(stored.Tokens, name)], doers[0].tokens[at-1]) {
				return c.flawFrom("person", doers[0].sentence, true)
			}
		}
	}
	return nil
}

var possessives = setOf("my our mi mis mein meine unser unsere 我")

// graveRisks are those that an account of a case must not leave out.
var graveRisks = setOf("allergy contraindication pregnancy hazard fraud hold ban secrecy")

func (c *clause) grave() bool {
	return c.asserts() && !c.Listed && !c.Tags.Has(lexicon.Negation|lexicon.Cleared) &&
		slices.ContainsFunc(c.words, func(t facts.Token) bool {
			return t.Tags.Has(lexicon.Risk) && graveRisks[lexicon.ConceptName(t.Concept)]
		})
}

// riskAsTaste finds an allergy or the like stored as a matter of taste.
func riskAsTaste(c *comparison) *flaw {
	if c.kept.tags.Has(lexicon.Risk) || c.seen.terms.has(tasteMarker) {
		return nil
	}
	for _, stored := range c.stored.clauses {
		for _, source := range c.told.clauses {
			if stored.terms.has(tasteMarker) && source.grave() && facts.Shared(stored.words, source.words) > 0 {
				return c.flawFrom("omitted", source.sentence, true)
			}
		}
	}
	return nil
}

// banLeftOut finds a note that keeps the small talk of a message, word for word, and drops its prohibition.
func banLeftOut(c *comparison) *flaw {
	if !c.field.Note || c.addsWords() || slices.ContainsFunc(c.kept.sentences, (*sentence).negative) {
		return nil
	}
	for _, source := range c.told.clauses {
		if source.terms.has(banMarker) && !source.Listed && len(source.denied) > 0 && 3*c.kept.set.Count(source.denied) <= len(source.denied) &&
			c.stored.set.Count(facts.Topic(source.Doc.Words())) >= 2 {
			// In the writer's own task, a ban may be meant for the writer.
			return c.flawFrom("omitted", source.sentence, source.Doc != c.told.set.Docs[0])
		}
	}
	return nil
}

// riskLeftOut finds a note on a message that keeps its details and drops its warning.
func riskLeftOut(c *comparison) *flaw {
	if !c.field.Note || c.kept.tags.Has(lexicon.Risk|lexicon.Restriction) {
		return nil
	}
	for _, source := range c.told.clauses {
		// A field of a record is in that record already.
		const minProseTokens = 4
		if !source.grave() || len(source.Tokens) < minProseTokens {
			continue
		}
		if c.kept.set.Count(source.words) == 0 && c.stored.set.Count(facts.Topic(source.Doc.Words())) >= 2 {
			return c.flawFrom("omitted", source.sentence, c.sameLanguage() && source.Doc.Language == c.stored.set.Docs[0].Language)
		}
	}
	return nil
}
