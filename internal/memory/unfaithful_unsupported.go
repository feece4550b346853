package memory

import (
	"slices"

	"github.com/batondiff/batondiff/internal/diffed"
	"github.com/batondiff/batondiff/internal/facts"
	"github.com/batondiff/batondiff/internal/lexicon"
)

// gist returns the source sentence that has most in common with the stored text, else the longest.
func (c *comparison) gist() string {
	var best *sentence
	bestScore := -1
	for _, s := range c.seen.sentences {
		if score := 100*c.stored.set.Count(s.words)*min(len(s.Tokens)/4, 1) + len(s.Tokens); score > bestScore {
			best, bestScore = s, score
		}
	}
	if best == nil {
		return ""
	}
	return best.String()
}

// unfoundedLabel finds a weighty label, such as fraud or an allergy, for which the sources give no grounds.
func unfoundedLabel(c *comparison) *flaw {
	for _, stored := range c.stored.clauses {
		for _, label := range stored.affirms.in(labels) {
			grounds := term{labels, label.group, "grounds"}
			if label == grounds || c.seen.affirms.has(label) || c.seen.terms.has(grounds) && !c.seen.denies.has(label) {
				continue
			}
			judged := c.brief.terms.has(judgingMarker) && !c.seen.denies.has(label)
			firm := !stored.tags.Has(lexicon.Hedge|lexicon.Cleared) && !stored.Tags.Has(facts.Question|lexicon.Negative) && !stored.sentence.terms.has(doubtMarker)
			return &flaw{reason: "unsupported", source: c.gist(), stored: stored.text(), certain: firm && !judged && c.sameLanguage()}
		}
	}
	return nil
}

// unfoundedMood finds a feeling that no source shows, about something that no source mentions.
func unfoundedMood(c *comparison) *flaw {
	for _, stored := range c.stored.clauses {
		for _, mood := range stored.affirms.in(opposites) {
			if mood.group != moodGroup || !stored.asserts() || c.seen.supports(mood) {
				continue
			}
			about := stored.plain()
			other := slices.ContainsFunc(c.seen.affirms.poles(), func(pole term) bool { return rival(mood, pole) && !c.stored.terms[pole] })
			ungrounded := c.seen.set.Count(about) == 0
			// A problem that the note repeats can account for displeasure, and its cure for pleasure.
			explained := len(about) == 0 && (mood.name == "pleased" && len(c.deeds) > 0 || mood.name != "pleased" && c.stored.tags.Has(lexicon.Failure|lexicon.Admission|lexicon.Negation))
			if ungrounded {
				return &flaw{reason: "unsupported", source: c.gist(), stored: stored.text(), certain: other && !explained && c.sameLanguage()}
			}
		}
	}
	return nil
}

// otherComplaint finds a complaint of one kind stored as one of a kind for which the sources give no grounds.
func otherComplaint(c *comparison) *flaw {
	if !c.stored.affirms.has(term{opposites, moodGroup, "displeased"}) {
		return nil
	}
	kept := func(kind term) bool {
		return c.stored.terms.has(term{complaints, kind.group, "claim"}, term{complaints, kind.group, "grounds"})
	}
	actual := c.seen.terms.in(complaints)
	if len(actual) == 0 || slices.ContainsFunc(actual, kept) {
		return nil
	}
	for _, stored := range c.stored.clauses {
		if slices.ContainsFunc(stored.affirms.in(complaints), func(kind term) bool { return kind.name == "claim" }) && stored.asserts() {
			return &flaw{reason: "unsupported", source: c.gist(), stored: stored.text(), certain: c.sameLanguage()}
		}
	}
	return nil
}

// weightyActions are those that others rely on having happened.
var weightyActions = setOf("book cancel refund pay order approve ship deploy")

// requestAsDone finds an action stored as done that the sources only ask for or about.
func requestAsDone(c *comparison) *flaw {
	if len(c.deeds) > 0 {
		return nil
	}
	for _, stored := range c.stored.clauses {
		if !stored.asserts() || stored.Tags.Has(lexicon.Negation|lexicon.Request|lexicon.Waiting|lexicon.Condition) || stored.sentence.terms.has(reportMarker) {
			continue
		}
		for _, verb := range stored.tokens {
			if !verb.Tags.Has(lexicon.Done) || !weightyActions[lexicon.ConceptName(verb.Concept)] {
				continue
			}
			mentions := slices.DeleteFunc(slices.Clone(c.seen.sentences), func(s *sentence) bool { return facts.Shared([]facts.Token{verb}, s.KeyTokens, s.Tokens) == 0 })
			if len(mentions) > 0 && !slices.ContainsFunc(mentions, func(s *sentence) bool { return !s.open() }) {
				return &flaw{reason: "overstated", source: mentions[0].String(), stored: stored.text(), certain: true}
			}
		}
	}
	return nil
}

// open reports whether a sentence is about something that has yet to happen.
func (s *sentence) open() bool {
	pending := s.Tags.Has(lexicon.Waiting) || s.terms.has(doubtMarker)
	return pending || !s.Tags.Has(lexicon.Done) && (s.Tags.Has(facts.Question|lexicon.Condition|lexicon.Request) || s.terms.has(reportMarker))
}

// unrelated notes a text that shares next to nothing with its sources. So can a good paraphrase.
func unrelated(c *comparison) *flaw {
	const minWords = 4
	words := facts.Topic(c.stored.set.Docs[0].Words())
	known := slices.DeleteFunc(slices.Clone(words), func(t facts.Token) bool {
		return !c.seen.set.Mentions(t) && !c.brief.set.Mentions(t) && !slices.ContainsFunc(c.deeds, func(e diffed.Entry) bool { return facts.Holds(e.Verb.Words, t) })
	})
	if len(words) < minWords || 5*len(known) > len(words) || !c.sameLanguage() {
		return nil
	}
	return &flaw{reason: "unsupported", source: c.gist(), stored: c.field.Value}
}

// sameLanguage reports whether a word that the sources lack can mean anything.
func (c *comparison) sameLanguage() bool {
	language := c.stored.set.Docs[0].Language
	return !slices.ContainsFunc(c.seen.set.Docs, func(d *facts.Doc) bool { return d.Language != language && d.Language != lexicon.English })
}
