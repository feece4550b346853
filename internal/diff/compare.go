package diff

import (
	"slices"

	"github.com/batondiff/batondiff/internal/facts"
	"github.com/batondiff/batondiff/internal/lexicon"
	"github.com/batondiff/batondiff/internal/record"
)

// MaxFacts bounds one side of a diff. The sender's latest texts come first.
const MaxFacts = 2000

// Row is one fact and what became of it.
type Row struct {
	Fact
	Fate record.Fate
	// After is the field that took a changed one's place.
	After *facts.Statement
	// InTransit is true when the sender passed on what the receiver did not get.
	InTransit bool
}

// Compare follows each fact that the sender had or sent to the receiver, and lists the
// fields that the sender added.
func Compare(had, sent *facts.Set, received View) []Row {
	list := Facts(slices.Concat(had.Docs, sent.Docs))
	rows := make([]Row, 0, len(list))
	replacements := map[*facts.Statement]bool{}
	for _, f := range list {
		if replacements[f.Statement] {
			continue
		}
		row := Row{Fact: f, Fate: record.Kept}
		row.After = replacement(f, sent, received.Messages)
		switch {
		case row.After != nil:
			row.Fate, replacements[row.After] = record.Changed, true
		case !received.Sees(f):
			row.Fate = record.Dropped
		case sent.Holds(f.Doc) && !Survives(f, had) && (!f.IsField() || len(had.Fields(f.Statement)) == 0):
			row.Fate = record.Added
		}
		row.InTransit = (row.Fate == record.Dropped || row.Fate == record.Changed) && Survives(f, sent) && (row.After == nil || !sent.Holds(row.After.Doc))
		rows = append(rows, row)
	}
	return rows
}

// Facts lists the distinct facts of some texts: fields first, in the order of the texts.
func Facts(docs []*facts.Doc) []Fact {
	first, size := len(docs), 0
	for first > 0 && size < MaxFacts {
		first--
		size += len(docs[first].Statements)
	}
	expected := min(size, MaxFacts) / 2
	list := make([]Fact, 0, expected)
	var seen facts.StemSet
	seen.Reserve(expected)
	add := func(f Fact) {
		if len(list) < MaxFacts && seen.Add(f.Identity()) {
			list = append(list, f)
		}
	}
	for _, d := range docs[first:] {
		for i := range d.Statements {
			// A field of several sentences stands for itself by its first.
			s := &d.Statements[i]
			goesOn := i > 0 && !s.Whole && !d.Statements[i-1].Whole && d.Statements[i-1].Key == s.Key
			if f := FactOf(s); f.IsField() && !s.Empty() && !goesOn {
				add(f)
				if f.Value != nil {
					seen.Add(f.Value.Identity())
				}
			}
		}
	}
	for _, d := range docs[first:] {
		for s := range d.All() {
			if s.Tags.Has(facts.Code) {
				continue
			}
			caveat := s.Tags.Has(lexicon.Risk|lexicon.Restriction) || s.KeyTags.Has(lexicon.Risk)
			if caveat && (s.Key == "" || !s.Whole) {
				add(Fact{Statement: s})
			}
			for i := range s.Values {
				if v := &s.Values[i]; v.Distinctive() && !v.Alone() {
					add(Fact{s, v})
				}
			}
		}
	}
	return list
}

// Among more fields of one name than this, none stands for a particular other.
const maxNamesakes = 32

// replacement finds the field of the same name that holds another value, when the fact's own is gone.
func replacement(f Fact, sent, received *facts.Set) *facts.Statement {
	was, isBool := f.Bool()
	if !f.IsField() || f.Listed || f.Value == nil && !isBool {
		return nil
	}
	from := received
	if !sent.Holds(f.Doc) && len(sent.Fields(f.Statement)) > 0 {
		from = sent
	}
	namesakes := from.Fields(f.Statement)
	if len(namesakes) > maxNamesakes {
		return nil
	}
	var other *facts.Statement
	for _, s := range namesakes {
		now, ok := s.Bool()
		v := FactOf(s).Value
		valued := v != nil && f.Value != nil
		switch {
		case isBool && ok && now == was, valued && (v.Equal(f.Value) || v.Kind == facts.Number && v.Round(f.Value.Number)):
			return nil
		case s.Listed, s.Parent != "" && f.Parent != "" && facts.Shared(s.ParentTokens, f.ParentTokens) == 0:
		case isBool && ok, valued && v.Kind == f.Value.Kind && !from.Has(f.Value):
			other = s
		}
	}
	return other
}
