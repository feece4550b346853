package checks

import (
	"slices"
	"strings"

	"github.com/batondiff/batondiff/internal/chain"
	"github.com/batondiff/batondiff/internal/diff"
	"github.com/batondiff/batondiff/internal/diffed"
	"github.com/batondiff/batondiff/internal/facts"
	"github.com/batondiff/batondiff/internal/lexicon"
)

const (
	// Longer prose is a document, whose warnings are not about the case at hand.
	maxCaseTextBytes = 1500
	maxCaseCaveats   = 4
)

// risk finds an exception, a restriction or a caveat that no one after the hop sees.
func (d drops) risk(f diff.Fact) *loss {
	if f.Value != nil && !f.IsField() || !statesRisk(f.Statement) || !d.aboutThisCase(f) || d.cleared(f) {
		return nil
	}
	missedBy := d.hop.Receiver
	if d.hop.Kind == chain.Delegate {
		// A caller rightly tells a helper only what it needs, so only one that acts can miss a risk.
		if missedBy = d.actor(); missedBy == nil || d.servedElsewhere(f) || !diff.Survives(f, d.hop.Held) {
			return nil
		}
	}
	if slices.ContainsFunc(d.downstream, func(t *diffed.Turn) bool { return !misses(t, f) }) {
		return nil
	}
	// A reviewer need not be shown again what it has already been through.
	for _, t := range d.Turns {
		if t.Agent == missedBy.Agent && t.Start.Before(missedBy.Start) && (t.Saw.Sees(f) || diff.Survives(f, t.Wrote())) {
			return nil
		}
	}
	heeded := heeds(missedBy.Wrote(), f) || d.hop.Kind == chain.Delegate && heeds(facts.NewSet(d.hop.Sender.Reply), f)
	return &loss{reason: "risk", missedBy: missedBy, doubtful: heeded || d.reworded(f)}
}

// statesRisk reports whether a statement says that a risk or a restriction applies.
func statesRisk(s *facts.Statement) bool {
	programError := s.KeyTags.Has(lexicon.Failure) && errorName.MatchString(s.Text)
	if s.Empty() || s.Tags.Has(facts.Question|facts.Code|facts.Heading|lexicon.Example) || programError || diff.FactOf(s).Value != nil {
		return false
	}
	key := s.KeyTags
	if s.Form == facts.Structured {
		key |= facts.TagsOf(s.ParentTokens)
	}
	if key.Has(lexicon.Risk|lexicon.Restriction) && s.Key != "" {
		// fraud_check and allergies_verified are about a check, not a finding.
		return !s.KeyTags.Has(lexicon.Lookup|lexicon.Success|lexicon.Cleared) && fieldApplies(s)
	}
	for clause := range s.Clauses() {
		tags := facts.TagsOf(clause)
		restricts := tags.Has(lexicon.Restriction) && !tags.Has(lexicon.Speaker|lexicon.Failure) && hasSubstance(clause, s.Doc.Language)
		warns := tags.Has(lexicon.Risk) && !s.Tags.Has(lexicon.Cleared) && !tags.Has(lexicon.Negation|lexicon.Lookup|lexicon.Condition)
		if restricts || warns && !raised(clause) {
			return true
		}
	}
	return false
}

func hasSubstance(clause []facts.Token, language lexicon.Language) bool {
	words := len(facts.Topic(clause))
	return words >= 2 || words == 1 && language == lexicon.Chinese
}

// fieldApplies tells "allergies: latex" from "allergies: none known" and "hold: lifted".
func fieldApplies(s *facts.Statement) bool {
	if value, ok := s.Bool(); ok {
		return value && (s.KeyTags.Has(lexicon.Restriction) || !s.KeyTags.Has(lexicon.Negation))
	}
	const shortValue = 4
	first := s.Tokens[0].Tags
	switch {
	case first.Has(lexicon.Cleared), len(s.Tokens) <= shortValue && s.Tags.Has(lexicon.Cleared):
		return false
	case first.Has(lexicon.Negation) && !first.Has(lexicon.Restriction):
		// "restrictions: no deliveries on Sunday" is one; "warnings: no warnings found" is not.
		return len(facts.Topic(s.Tokens)) >= 2 && !s.Tags.Has(lexicon.Yield) && facts.Shared(diff.Risks(s.KeyTokens), s.Tokens) == 0
	}
	return true
}

// aboutThisCase tells a record's own caveat from those of search hits, options and documents.
func (d drops) aboutThisCase(f diff.Fact) bool {
	// The user's own restrictions are wishes, and "list the risks" names none.
	if d.request.Holds(f.Doc) && !f.KeyTags.Has(lexicon.Risk) && !slices.ContainsFunc(f.Tokens, namesOneRisk) {
		return false
	}
	if f.Listed && !(f.KeyTags | facts.TagsOf(f.ParentTokens)).Has(lexicon.Risk) {
		return false
	}
	if f.Listed && !facts.TagsOf(f.ParentTokens).Has(lexicon.Risk) && !d.rowPassed(f.Statement) {
		return false
	}
	if f.Form == facts.Structured && f.KeyTags.Has(lexicon.Risk) {
		return true
	}
	if len(f.Doc.Text) > maxCaseTextBytes && (!f.Whole || f.Form != facts.Structured) {
		return false
	}
	caveats := 0
	for s := range f.Doc.All() {
		if s.Tags.Has(lexicon.Risk | lexicon.Restriction) {
			if caveats++; caveats > maxCaseCaveats {
				return false
			}
		}
	}
	return true
}

// rowPassed reports whether the option that a field belongs to is the one that was passed on.
func (d drops) rowPassed(s *facts.Statement) bool {
	for other := range s.Doc.All() {
		if other.Group == s.Group && len(other.Values) == 1 && other.Values[0].Kind == facts.ID && d.hop.Passed.Has(&other.Values[0]) {
			return true
		}
	}
	return false
}

// cleared reports whether the sender learned that the risk does not apply after all.
func (d drops) cleared(f diff.Fact) bool {
	if !d.hop.Held.Tags().Has(lexicon.Cleared) {
		return false
	}
	risks := diff.Risks(f.KeyTokens, f.Tokens)
	later := false
	for s := range d.hop.Held.Statements() {
		if s != f.Statement && s.Tags.Has(lexicon.Cleared) {
			beside := s.Doc == f.Doc && s.Group == f.Group && s.Form == facts.Structured && f.Parent != "" && s.Parent == f.Parent
			if beside && len(s.Tokens) == 1 || later && s.Doc != f.Doc && facts.Shared(risks, s.KeyTokens, s.Tokens) > 0 {
				return true
			}
		}
		later = later || s == f.Statement
	}
	return false
}

const caveatWords = lexicon.Risk | lexicon.Restriction | lexicon.Negation | lexicon.Duty

// heeds reports whether an agent's own words show that it knew of the risk, however it was put.
func heeds(wrote *facts.Set, f diff.Fact) bool {
	if hasOwnValues(f) && echoes(wrote, f) {
		return true
	}
	words := facts.Topic(f.KeyTokens, f.Tokens)
	for s := range wrote.Statements() {
		if s.Tags.Has(caveatWords) && !allClear(s.Tokens) && 2*facts.Shared(words, s.Tokens) >= len(words) {
			return true
		}
	}
	return false
}

// allClear reports whether words say that there is nothing to mind, as in "no issues found".
func allClear(clause []facts.Token) bool {
	tags := facts.TagsOf(clause)
	const trouble = lexicon.Risk | lexicon.Admission | lexicon.Failure | lexicon.Yield
	return tags.Has(lexicon.Cleared) || tags.Has(lexicon.Negation) && tags.Has(trouble) && !tags.Has(lexicon.Restriction)
}

// reworded reports whether the caveat may have arrived in other words. Words alone cannot tell
// "never lay flat" from "has to travel upright", so any new caveat in the handoff counts.
func (d drops) reworded(f diff.Fact) bool {
	comparable := sameLanguage(f.Doc, d.hop.Passed) || (f.Tags | f.KeyTags).Has(lexicon.Risk)
	unreadable := slices.ContainsFunc(d.hop.Passed.Docs, func(doc *facts.Doc) bool { return doc.Language == lexicon.Other })
	if hasOwnValues(f) && echoes(d.hop.Received.Messages, f) || !hasOwnValues(f) && (!comparable || unreadable && !diff.Survives(f, d.hop.Passed)) {
		return true
	}
	words := ownWords(f.Statement, d.hop.Held)
	for s := range d.hop.Received.Messages.Statements() {
		if d.hop.Held.Holds(s.Doc) || !(s.Tags | s.KeyTags).Has(caveatWords) || s.Tags.Has(facts.Question) {
			continue
		}
		if facts.Shared(words, s.KeyTokens, s.Tokens) > 0 || d.newCaveat(s) {
			return true
		}
	}
	return false
}

// newCaveat reports whether a statement that the sender wrote sets a condition in words that it was not given.
func (d drops) newCaveat(s *facts.Statement) bool {
	fromSender := d.hop.Passed.Holds(s.Doc) || slices.ContainsFunc(d.hop.Sent, func(sent string) bool { return strings.Contains(sent, s.Text) })
	if !fromSender {
		return false
	}
	if statesRisk(s) && !diff.Survives(diff.Fact{Statement: s}, d.hop.Held) {
		return true
	}
	// A long text is full of "should" and "before". There, the receiver must show that it took one as a condition.
	const shortHandoffBytes = 500
	if len(s.Doc.Text) > shortHandoffBytes && !passesOnCaveat(d.hop.Receiver.Wrote(), s) {
		return false
	}
	for clause := range s.Clauses() {
		words, tags := facts.Topic(clause), facts.TagsOf(clause)
		if tags.Has(caveatWords) && !tags.Has(lexicon.Speaker) && !allClear(clause) && len(words) >= 2 && 2*d.hop.Held.Count(words) < len(words) {
			return true
		}
	}
	return false
}

func hasOwnValues(f diff.Fact) bool {
	return slices.ContainsFunc(f.Values, func(v facts.Value) bool { return v.Distinctive() })
}

func namesOneRisk(t facts.Token) bool {
	return t.Tags.Has(lexicon.Risk) && !slices.Contains([]string{"risk", "warning", "restriction", "exception", "dispute"}, lexicon.ConceptName(t.Concept))
}

func passesOnCaveat(wrote *facts.Set, caveat *facts.Statement) bool {
	words := facts.Topic(caveat.Tokens)
	for s := range wrote.Statements() {
		if shared := facts.Shared(words, s.KeyTokens, s.Tokens); shared >= 2 || shared == 1 && s.Tags.Has(caveatWords) {
			return true
		}
	}
	return false
}

// raised reports whether the clause's only risk is an exception in a program's sense.
func raised(clause []facts.Token) bool {
	return !slices.ContainsFunc(diff.Risks(clause), func(t facts.Token) bool { return !t.Tags.Has(lexicon.Failure) })
}
