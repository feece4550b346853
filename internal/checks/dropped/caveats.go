package dropped

import (
	"slices"

	"github.com/batondiff/batondiff/internal/checks/wording"
	"github.com/batondiff/batondiff/internal/diff"
	"github.com/batondiff/batondiff/internal/facts"
	"github.com/batondiff/batondiff/internal/facts/lexicon"
)

const (
	// faint is the salience from which a field may be a caveat, and strong that from which it reads as one.
	faint, strong = 0.1, 0.7
	// An agent says much that reads a little like one.
	remarked = 0.4
	// Longer prose is a document, and a longer list holds search results. Their warnings are not about the case at hand.
	caseBytes, caseRecords = 4000, 6
	// A longer request is mostly a template or a pasted text.
	requestBytes = 1000
)

// caveatsOf returns the sentences of a tool or an agent that read as caveats.
func (r *run) caveatsOf(d *facts.Doc) []*diff.Field {
	found, known := r.caveats[d]
	if known {
		return found
	}
	origin := r.SourceOf(d).Origin
	consider := func(s *facts.Statement) {
		if f := r.Stated(s, nil); !r.Envelope(s) && !s.Tags.Has(facts.Code|facts.Heading) && facts.CountTopical(s.Tokens)+len(s.KeyTokens) > 0 && f.Salience() >= faint {
			found = append(found, f)
		}
	}
	for s := range d.All() {
		switch {
		case s.Listed || origin == diff.Relayed || origin == diff.User || len(d.Text) > caseBytes || s.Form == facts.Structured && s.Whole:
		case origin == diff.Tool:
			consider(s)
		case r.FieldAt(s, nil).Doc == d && r.Stated(s, nil).Salience() >= remarked:
			// A sentence that retells a source's caveat stands for that.
			if from := r.Stated(s, nil).In(r.Sources); !from.Arrived() {
				consider(s)
			} else if r.SourceOf(from.In.Doc).Origin == diff.Tool && r.Stated(from.In, nil).In(facts.NewSet(d)).Arrived() {
				consider(from.In)
			}
		}
	}
	for _, list := range r.Lists(d) {
		for i := 0; i < len(list.Records) && len(list.Records) <= caseRecords; i++ {
			for j := range list.Records[i].Statements {
				consider(&list.Records[i].Statements[j])
			}
		}
	}
	r.caveats[d] = found
	return found
}

// statesRisk reports whether listed words say that a risk or a restriction applies.
func statesRisk(f *diff.Field) bool {
	if value, isFlag := f.Bool(); isFlag {
		return value && f.KeyTags.Has(lexicon.Risk|lexicon.Restriction)
	}
	key := (f.KeyTags | facts.TagsOf(f.ParentTokens)).Has(lexicon.Risk|lexicon.Restriction) && f.Key != "" && !f.KeyTags.Has(lexicon.Lookup|lexicon.Success)
	for clause := range f.Clauses() {
		if tags := facts.TagsOf(clause); !wording.AllClear(clause) && f.Value == nil && (key || tags.Has(lexicon.Restriction|lexicon.Risk) && !tags.Has(lexicon.Speaker|lexicon.Failure)) {
			return true
		}
	}
	return false
}

// warns reports whether a short record plainly names a risk or a restriction, and nothing in the handoff seems to.
func (l *loss) warns() bool {
	f := l.field
	risks := diff.Risks(f.KeyTokens, f.Tokens)
	return f.Key != "" && statesRisk(f) && f.Salience() >= 0.5 && (f.Form == facts.Structured && f.Source().Origin == diff.User || f.Source().Origin == diff.Tool) && !f.Listed && len(l.fellows()) <= longRecord &&
		l.reworded < 0.6 && facts.Shared(risks, l.gone) == len(risks) && 2*len(l.gone) > len(l.words) && !l.Envelope(f.Statement)
}

// caveat weighs something that a tool or an agent said, and that reads as an exception.
func (l *loss) caveat() {
	f := l.field
	l.reads()
	l.For(statesRisk(f), "its words name a risk or a restriction")
	l.For(f.Form == facts.Structured && f.Source().Origin == diff.Tool, "it is a field of a tool's result")
	l.For(len(f.Values) > 0 && f.Value == nil, "it holds a date, an amount or a code")
	fellows, rivals, seconded, half := l.fellows(), 0, false, false
	for _, s := range fellows {
		other := l.FieldAt(s, nil)
		if other.Value == nil && other.Salience() > f.Salience() {
			rivals++
		}
		if s.Group == f.Group && max(s.Place()-f.Place(), f.Place()-s.Place()) == 1 {
			seconded = seconded || other.Salience() >= 0.4 && s.Key != f.Key && l.Received.Match(other).Grade == diff.Absent
			half = half || s.Key == f.Key && !s.Whole && other.Salience() >= 2*faint && l.passedOn(s)
		}
	}
	l.Excuse(half, "another sentence of the same remark is passed on")
	l.For(seconded && f.Salience() >= 0.4, "the field beside it is a lost caveat too")
	l.For(rivals == 0, "nothing in its source reads more as a caveat")
	l.Against(f.Source().Origin != diff.Tool && !f.Keyed(), "it is an agent's remark")
	// A ban holds though its cause is only suspected.
	l.Against(f.Tags.Has(facts.Question|lexicon.Example|lexicon.Past) || f.Tags.Has(lexicon.Hedge) && !f.Tags.Has(lexicon.Restriction), "it is a question, a guess or about the past")
	l.Excuse((f.Tags|f.KeyTags).Has(lexicon.Failure) && f.Source().Entry.Call != nil && l.Failed(f.Source().Entry.Call), "it is a call's error")
	handed := len(fellows) <= caseRecords && slices.ContainsFunc(l.Sender.In, func(h *diff.Handoff) bool { return h.Passed.Holds(f.Doc) })
	l.Telling(f.Source().Origin == diff.Tool && (!l.Held.Holds(f.Doc) || handed) && f.Salience() >= 0.3 && !l.actedOn(), "an earlier agent had thought it worth passing on")
	l.Telling(l.exceeded(), "the receiver goes past it")
	flags := 0
	for _, s := range fellows {
		if _, isFlag := s.Bool(); isFlag {
			flags++
		}
	}
	l.For(len(f.Doc.Statements) <= shortRecord, "its source is short")
	l.Against(flags > 3, "its record is full of yes-or-no settings")
	l.For(len(f.Tokens) > 2 && f.Form == facts.Structured && len(fellows) <= longRecord && f.Salience() >= 0.25, "it is a remark on the record")
	l.company(fellows)
	l.place()
}

// exceeded reports whether the field is a limit, and the receiver acts with a larger figure of that name or unit.
func (l *loss) exceeded() bool {
	limit := l.field.Value
	if limit == nil && len(l.field.Values) == 1 {
		limit = &l.field.Values[0]
	}
	if limit == nil || limit.Kind != facts.Number || !(facts.TagsOf(diff.ClauseAt(limit.In, limit.At))|l.field.KeyTags).Has(lexicon.Duty|lexicon.Restriction|lexicon.Approximate) && (l.field.Salience() < strong || !l.field.Keyed()) {
		return false
	}
	for v := range l.missedBy.Wrote().Values() {
		if v.Kind == facts.Number && v.Number > limit.Number && (limit.Unit != nil && limit.Unit.Same(v.Unit) || limit.Distinctive() && facts.Shared(l.words, v.Label()) > 0) {
			return true
		}
	}
	return false
}

// reads weighs the field's salience. A record has many a harmless "no" and many a limit, so theirs says less.
func (l *loss) reads() {
	f, s := l.field, l.field.Salience()
	if yes, isFlag := f.Bool(); isFlag && !yes || f.Value != nil {
		l.Degree(s, "it is a no or a figure that reads as a caveat")
		return
	}
	l.For(s >= 0.4, "it reads as a caveat")
	l.Degree(s, "its words are those of caveats")
}

// cleared reports whether the field itself, or something that the sender learned, says that the risk does not apply.
func (l *loss) cleared() bool {
	f := l.field
	over := func(words []facts.Token) bool {
		return len(words) > 1 && words[0].Tags.Has(lexicon.Cleared) && words[0].Tags.Has(facts.Participle)
	}
	if yes, isFlag := f.Bool(); isFlag && !yes && f.KeyTags.Has(lexicon.Risk|lexicon.Failure) || !isFlag && over(f.KeyTokens) || over(f.Tokens) && f.Key != "" && !f.Tags.Has(lexicon.Restriction|lexicon.Duty) {
		return true
	}
	for _, s := range f.Doc.Statements[max(0, f.Place()-4):min(len(f.Doc.Statements), f.Place()+5)] {
		if s.Group == f.Group && f.Parent != "" && s.Place() != f.Place() && (len(s.Tokens) == 1 && s.Tags.Has(lexicon.Cleared) && s.Tags.Has(facts.Participle) || s.KeyTags.Has(lexicon.Cleared) && !s.Tags.Has(lexicon.Negative)) {
			return true
		}
	}
	for _, risk := range diff.Risks(f.KeyTokens, f.Tokens) {
		for s := range l.Held.With(risk.Concept) {
			return l.SourceOf(s.Doc).Entry.Time.After(f.Source().Entry.Time) && (s.Tags | s.KeyTags).Has(lexicon.Cleared|lexicon.Negative)
		}
	}
	return false
}
