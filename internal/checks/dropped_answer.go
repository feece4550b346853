package checks

import (
	"fmt"
	"iter"
	"slices"
	"strings"

	"github.com/batondiff/batondiff/internal/chain"
	"github.com/batondiff/batondiff/internal/diff"
	"github.com/batondiff/batondiff/internal/diffed"
	"github.com/batondiff/batondiff/internal/facts"
	"github.com/batondiff/batondiff/internal/lexicon"
	"github.com/batondiff/batondiff/internal/record"
)

// answer is the last hop: what the last agent learned, and what it told the user.
type answer struct {
	request, learned, told *facts.Set
}

// incompleteAnswer finds something that the user asked about, whose value the last agent was
// given, when the answer has neither the subject nor the value.
func incompleteAnswer(p *Pass, request *facts.Set) {
	t := p.Final()
	if t == nil || t.Unseen != nil || len(request.Docs) != 1 || t.Reply.Text == "" || !sameLanguage(t.Reply, request) {
		return
	}
	if t.Agent == p.Turns[0].Agent && !t.Saw.Messages.Holds(request.Docs[0]) {
		return // the same agent, on another request
	}
	a := answer{request, facts.NewSet(), facts.NewSet(t.Reply)}
	asked := slices.Collect(request.Statements())
	for _, e := range t.Log {
		switch {
		case e.Kind == chain.Said:
			a.told.Add(e.Doc)
		case !e.Produced() && !request.Holds(e.Doc):
			a.learned.Add(e.Doc)
			// The last agent's own task may demand two things outright.
			for s := range e.Doc.All() {
				if e.Kind == chain.Given && s.Tags.Has(lexicon.Both) && len(s.Values) == 0 {
					asked = append(asked, s)
				}
			}
		}
	}
	if admitsAnything(a.told) {
		return
	}
	for _, s := range asked {
		for subject, both := range subjects(s) {
			if v := a.untold(subject, both); v != nil {
				reportUntold(p, t, strings.ToLower(s.Quote(subject)), v)
				return
			}
		}
	}
}

// subjects yields the words that a sentence asks about, and whether it asks for two of each:
// those of a question or after a verb such as "tell", up to a word such as "using".
func subjects(s *facts.Statement) iter.Seq2[facts.Token, bool] {
	return func(yield func(facts.Token, bool) bool) {
		asking := false
		for i, t := range s.Tokens {
			// "Can we ship it?" asks for a decision, not a value.
			questioned := s.Tags.Has(facts.Question) && !s.Tags.Has(lexicon.Speaker) && !facts.TagsOf(s.Tokens[i+1:]).Has(facts.Break)
			switch {
			case t.Tags.Has(lexicon.Asking | lexicon.Both):
				asking = true
			case t.Tags.Has(lexicon.Condition), t.Tags.Has(lexicon.Need) && s.Doc.Language != lexicon.Chinese:
				return
			case !asking && !questioned, !t.Topical(), t.End-t.Start < 3:
			case t.Tags.Has(lexicon.Lookup | lexicon.Relative | lexicon.Success):
			case t.Tags.Has(lexicon.Action) && (i == 0 || !s.Tokens[i-1].Tags.Has(lexicon.Article)):
			default:
				both := i > 0 && s.Tokens[i-1].Tags.Has(lexicon.Both) && i == len(s.Tokens)-1
				if !yield(t, both) {
					return
				}
			}
		}
	}
}

// untold returns a value that was found for the subject, unless the answer covers the subject.
func (a answer) untold(subject facts.Token, both bool) *facts.Value {
	if !both && a.told.Mentions(subject) || !a.learned.Mentions(subject) {
		return nil
	}
	var missing *facts.Value
	var given facts.StemSet
	for v := range a.learned.Values() {
		switch {
		case !v.Distinctive() || !about(v, subject) || a.request.Has(v):
		case diff.Survives(diff.Fact{Statement: v.In, Value: v}, a.told):
			given.Add(v.Identity())
		case !v.In.Listed && !v.In.Tags.Has(lexicon.Hedge|lexicon.Request) && (missing == nil || missing.In.Form == facts.Structured):
			missing = v
		}
	}
	if given.Len() >= 2 || given.Len() == 1 && (!both || len(a.told.Docs[0].Values) > 1) {
		return nil
	}
	return missing
}

// about reports whether the subject names the value: as its key, in its clause, or in a sentence with few others.
func about(v *facts.Value, subject facts.Token) bool {
	for clause := range v.In.Clauses() {
		if facts.Holds(clause, subject) && facts.TagsOf(clause).Has(facts.Valued) {
			return slices.Contains(clause, v.In.Tokens[v.At]) && (len(v.In.Values) <= 3 || facts.Holds(v.Label(), subject))
		}
	}
	return facts.Holds(v.In.KeyTokens, subject) || facts.Holds(v.In.Tokens, subject) && len(v.In.Values) <= 3
}

func reportUntold(p *Pass, t *diffed.Turn, subject string, v *facts.Value) {
	if p.earlier(func(f *Finding) bool { return f.Fact.Value != nil && f.Fact.Value.Equal(v) }) != nil {
		return
	}
	p.Report(Finding{Turn: t, Finding: record.Finding{
		Kind: record.DroppedField, Reason: "requested", Field: subject, Quoted: true, Before: v.In.String(), FailureMode: disobeyedTask,
		Message:  fmt.Sprintf("the user asked for %s and %s had it, but its answer leaves it out", subject, t.Agent),
		NextStep: fmt.Sprintf("Tell %s in its prompt to answer every part of the request.", t.Agent),
	}})
}

// askedAbout finds a value that the user asked about, lost on its way to the agent that answers.
func (d drops) askedAbout(f diff.Fact) *loss {
	final := d.Final()
	found := f.Value != nil && f.Value.Distinctive() && !f.Listed && !d.request.Holds(f.Doc)
	towardsAnswer := final != nil && d.hop.Kind != chain.Delegate && slices.Contains(d.downstream, final)
	if !found || !towardsAnswer || len(d.request.Docs) != 1 || !misses(final, f) || !sameLanguage(final.Reply, d.request) {
		return nil
	}
	a := answer{d.request, d.hop.Held, facts.NewSet(slices.Concat(d.hop.Passed.Docs, []*facts.Doc{final.Reply})...)}
	for s := range d.request.Statements() {
		for subject := range subjects(s) {
			if facts.Holds(f.Value.Label(), subject) && a.untold(subject, false) != nil && !admitsAnything(a.told) {
				return &loss{reason: "requested", missedBy: final}
			}
		}
	}
	return nil
}
