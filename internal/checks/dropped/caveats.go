package dropped

import (
	"slices"

	"github.com/batondiff/batondiff/internal/chain"
	"github.com/batondiff/batondiff/internal/checks/wording"
	"github.com/batondiff/batondiff/internal/diff"
	"github.com/batondiff/batondiff/internal/facts"
	"github.com/batondiff/batondiff/internal/lexicon"
)

const (
	// faint is the salience from which a field may be a caveat, and strong that from which it reads as one.
	faint, strong = 0.15, 0.7
	// Longer prose is a document, and a longer list holds search results. Their warnings are not about the case at hand.
	caseBytes, caseRecords = 4000, 6
)

// caveatsOf returns what may matter in a text beyond its fields: the user's clauses, and others' sentences that read as caveats.
func (r *run) caveatsOf(d *facts.Doc) []*diff.Field {
	found, known := r.caveats[d]
	if known {
		return found
	}
	origin := r.SourceOf(d).Origin
	consider := func(s *facts.Statement) {
		if f := r.Stated(s, nil); !s.Tags.Has(facts.Code|facts.Heading) && facts.CountTopical(s.Tokens)+len(s.KeyTokens) > 0 && (origin == diff.User || f.Salience() >= faint) {
			found = append(found, f)
		}
	}
	for s := range d.All() {
		switch {
		case s.Listed || origin == diff.Relayed || len(d.Text) > caseBytes || s.Form == facts.Structured && s.Whole:
		case origin == diff.User && s.Form != facts.Structured:
			for _, clause := range wishes(s) {
				consider(s.Part(clause))
			}
			// The others are fields already.
			for i := range s.Values {
				if v := &s.Values[i]; (!v.Distinctive() || v.Spelled) && v.Number > 1 && len(v.Label()) > 0 {
					found = append(found, r.Stated(s, v))
				}
			}
		case origin == diff.Tool || r.FieldAt(s, nil).Doc == d && !r.Stated(s, nil).In(r.Sources).Arrived():
			consider(s)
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

// wishes splits the user's sentence into clauses, and joins those too short to stand alone to the one before.
func wishes(s *facts.Statement) (clauses [][]facts.Token) {
	from, at := 0, 0
	for clause := range s.Clauses() {
		if at += len(clause); facts.CountTopical(s.Tokens[from:at]) > 0 && (at == len(s.Tokens) || facts.CountTopical(s.Tokens[at:]) > 0) || at == len(s.Tokens) {
			clauses, from = append(clauses, s.Tokens[from:at]), at
		}
	}
	return clauses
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

// caveat weighs something that a tool or an agent said, and that reads as an exception.
func (l *loss) caveat() {
	f := l.field
	l.reads()
	_, isFlag := f.Bool()
	l.For(statesRisk(f), "its words name a risk or a restriction")
	l.For(isFlag && f.Salience() >= strong, "it is a flag that marks an exception")
	l.For(f.Form == facts.Structured && f.Source().Origin == diff.Tool, "it is a field of a tool's result")
	l.For(len(f.Values) > 0 && f.Value == nil, "it holds a date, an amount or a code")
	rivals := 0
	for _, other := range slices.Concat(l.Fields(f.Doc), l.caveatsOf(f.Doc)) {
		if other.Place() != f.Place() && other.Salience() > f.Salience() {
			rivals++
		}
	}
	l.For(rivals == 0, "nothing in its source reads more as a caveat")
	l.Against(rivals > 4, "its source is full of caveats")
	l.Against(f.Source().Origin != diff.Tool && !f.Keyed(), "it is an agent's remark")
	l.Against(f.Tags.Has(facts.Question|lexicon.Hedge|lexicon.Example|lexicon.Past), "it is a question, a guess or about the past")
	l.Against((f.Tags|f.KeyTags).Has(lexicon.Failure) && f.Source().Entry.Call != nil && l.Failed(f.Source().Entry.Call), "it is a call's error")
	l.Against(l.cleared(), "its source or a later one says that it no longer applies")
	l.Against(slices.ContainsFunc(l.Fields(f.Doc), func(other *diff.Field) bool {
		return other.Place() != f.Place() && other.Doc == f.Doc && other.Group == f.Group && other.Salience() >= strong && other.In(l.Passed).Arrived()
	}), "another caveat of the same record arrives")
	l.For(l.exceeded(), "the receiver goes past it")
	l.data()
}

// exceeded reports whether the field is a limit, and the receiver acts with a larger figure of that name or unit.
func (l *loss) exceeded() bool {
	limit := l.field.Value
	if limit == nil && len(l.field.Values) == 1 {
		limit = &l.field.Values[0]
	}
	if limit == nil || limit.Kind != facts.Number || !(l.field.Tags | l.field.KeyTags).Has(lexicon.Duty|lexicon.Restriction) {
		return false
	}
	for v := range l.missedBy.Wrote().Values() {
		if v.Kind == facts.Number && v.Number > limit.Number && (limit.Unit != nil && limit.Unit.Same(v.Unit) || facts.Shared(l.words, v.Label()) > 0) {
			return true
		}
	}
	return false
}

func (l *loss) reads() {
	s := l.field.Salience()
	l.Degree(s, "it reads as a caveat")
	l.Degree(max(0, s-0.8)*5, "it reads strongly as a caveat")
}

// data weighs where a field stands in its source.
func (l *loss) data() {
	f := l.field
	picked := f.Listed && slices.Contains(l.Picks(f.Owner().Peers, l.Passed), f.Owner())
	l.Against(f.Listed && !picked, "it belongs to a record that nobody picked")
	l.For(picked, "it belongs to the record that was picked")
	l.Against(len(f.Doc.Text) > caseBytes && f.Form != facts.Structured, "it stands in a long document")
	l.For(f.Value != nil && f.Value.Identifies(), "it is an identifier")
	l.Against(f.Source().Entry.Verb.Acts, "it comes from an action that is already done")
}

// cleared reports whether the sender learned that the risk does not apply after all.
func (l *loss) cleared() bool {
	f := l.field
	if !l.Held.Tags().Has(lexicon.Cleared) {
		return false
	}
	for _, s := range f.Doc.Statements[max(0, f.Place()-4):min(len(f.Doc.Statements), f.Place()+5)] {
		if s.Group == f.Group && f.Parent != "" && s.Place() != f.Place() && (len(s.Tokens) == 1 && s.Tags.Has(lexicon.Cleared) && !s.Empty() || s.KeyTags.Has(lexicon.Cleared) && !s.Tags.Has(lexicon.Negative)) {
			return true
		}
	}
	for _, risk := range diff.Risks(f.KeyTokens, f.Tokens) {
		for s := range l.Held.With(risk.Concept) {
			return s.Doc != f.Doc && (s.Tags | s.KeyTags).Has(lexicon.Cleared|lexicon.Negative)
		}
	}
	return false
}

// wish weighs something that the user said.
func (l *loss) wish() {
	f := l.field
	tags := f.Tags
	if f.Value != nil {
		tags = facts.TagsOf(diff.ClauseAt(f.Statement, f.Value.At))
	}
	l.reads()
	l.For(tags.Has(lexicon.Restriction|lexicon.Negation), "the user forbids or limits something")
	l.For(tags.Has(lexicon.Risk), "the user names a risk")
	l.For(tags.Has(lexicon.Request|lexicon.Duty), "the user asks for it")
	l.For(f.Value != nil && !f.Value.Identifies(), "it is a quantity or a date")
	l.For(f.Value != nil && f.Value.Identifies(), "it is an identifier")
	l.For(f.Value == nil && len(f.Values) > 0 && !slices.ContainsFunc(f.Values, func(v facts.Value) bool { return diff.Grounds(&v, l.Received.Messages).Grade > diff.Absent }), "none of its figures arrives")
	l.For(f.Value == nil && f.Place() > 0, "it is added to the main request")
	l.Against(tags.Has(lexicon.Asking|lexicon.Lookup) || f.Tags.Has(facts.Question), "it asks for information")
	l.Against(len(f.Doc.Text) > caseBytes/4, "the request is long")
	l.Against(f.Value == nil && len(l.words) < 2, "it is a single word")
	l.Against(l.Kind != chain.Delegate && slices.ContainsFunc(l.Before(), func(e diff.Entry) bool {
		return e.Kind == chain.Returned && e.Work() && len(l.Lists(e.Doc)) > 0
	}), "the sender had options, and may have met it by its choice")
	l.Degree(wording.Share(facts.Topic(f.Doc.Words()), l.Received.Messages), "the rest of the request arrives")
}
