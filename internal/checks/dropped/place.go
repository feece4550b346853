package dropped

import (
	"slices"

	"github.com/batondiff/batondiff/internal/diff"
	"github.com/batondiff/batondiff/internal/facts"
)

// The number of fields up to which a record is short, and past which it is long.
const shortRecord, longRecord = 12, 40

// fellows returns the other statements of the field's record, or of its text outside all lists, the envelope aside.
func (l *loss) fellows() (others []*facts.Statement) {
	f := l.field
	all := f.Doc.Statements[max(0, f.Place()-4*longRecord):min(len(f.Doc.Statements), f.Place()+4*longRecord)]
	if f.Listed {
		all = f.Owner().Statements
	}
	for i := range all[:min(len(all), 8*longRecord)] {
		if s := &all[i]; s.Place() != f.Place() && s.Listed == f.Listed && !l.Envelope(s) {
			others = append(others, s)
		}
	}
	return others
}

// place weighs where a field stands in its source: in the record that the run is about, or somewhere else.
func (l *loss) place() {
	f := l.field
	if f.Listed && f.Owner().Peers != nil {
		picks := l.Picks(f.Owner().Peers, l.Passed)
		picked := slices.Contains(picks, f.Owner())
		l.Excuse(len(picks) > 0 && !picked, "it belongs to a record that was passed over")
		l.Against(len(picks) == 0 && len(f.Owner().Peers.Records) > 2, "it belongs to one of several records, of which none was picked")
		used := slices.Contains(l.Picks(f.Owner().Peers, l.remarksOf(l.missedBy).deeds), f.Owner())
		l.For(picked && used, "the receiver acts on its record")
		l.Telling(picked && (used || len(picks) == 1) && f.Salience() >= 0.5 && singular(f), "it sets the chosen record apart from the others")
	}
	l.Excuse(l.Envelope(f.Statement), "it is part of what the tools send with any result")
	l.For(f.Value != nil && f.Value.Identifies(), "it is an identifier")
	source := f.Source().Entry
	l.Against(source.Verb.Acts && len(l.Read(source.Call.Arguments).Statements) > 1, "it comes from an action that is already done")
}

// company weighs whether the sender passed on what stands with a caveat. It takes nothing from a result's small print.
func (l *loss) company(fellows []*facts.Statement) {
	const near = 3
	f, beside, around := l.field, false, false
	for _, s := range fellows {
		distance := max(s.Place()-f.Place(), f.Place()-s.Place())
		together := s.Group == f.Group && (f.Form == facts.Structured || f.Listed || distance <= near)
		if (together || f.Form == facts.Structured && encloses(s, f.Statement)) && !beside && l.passedOn(s) {
			beside, around = together, true
		}
	}
	names := slices.ContainsFunc(f.Values, func(v facts.Value) bool { return v.Identifies() && diff.Grounds(&v, l.Passed).Grade > diff.Related })
	l.For(beside, "the sender passed on what stands beside it")
	l.Telling(beside && l.singledOut(fellows), "the sender passed on nearly all else in its record")
	apart := !around && !names && f.Source().Origin == diff.Tool && len(fellows) > near
	l.Excuse(apart && (f.Form != facts.Structured || f.Parent != "" || len(l.Lists(f.Doc)) > 0 || slices.ContainsFunc(fellows, l.passedOn)), "the sender passed on nothing that stands with it")
}

// singledOut reports whether four in five of a record's other fields were passed on. The handoff then reads as complete.
func (l *loss) singledOut(fellows []*facts.Statement) bool {
	const fewest = 3
	all, passed := 0, 0
	for _, s := range fellows[:min(len(fellows), longRecord)] {
		if s.Form != facts.Structured {
			continue
		}
		if all++; l.passedOn(s) || l.Stated(s, nil).In(l.Passed).Arrived() {
			passed++
		}
	}
	return l.field.Form == facts.Structured && passed >= fewest && 5*passed >= 4*all
}

// encloses reports whether a statement's object holds another's.
func encloses(outer, inner *facts.Statement) bool {
	at := inner.Group
	for at > outer.Group {
		at = inner.Doc.Groups[at].Outer
	}
	return at == outer.Group
}

func (l *loss) passedOn(s *facts.Statement) bool {
	if len(s.Values) == 0 {
		words := facts.Topic(s.Tokens)
		_, isFlag := s.Bool()
		return !isFlag && len(words) > 0 && 2*l.Passed.Count(words) > len(words)
	}
	return slices.ContainsFunc(s.Values[:min(len(s.Values), 4)], func(v facts.Value) bool {
		return (v.Distinctive() || v.Step < 1) && diff.Grounds(&v, l.Passed).Grade > diff.Absent
	})
}

// singular reports whether no other record of the field's list has its key and value.
func singular(f *diff.Field) bool {
	peers := f.Owner().Peers.Records
	return len(peers) > 1 && !slices.ContainsFunc(peers[:min(len(peers), longRecord)], func(r *diff.Record) bool {
		return r != f.Owner() && slices.ContainsFunc(r.Statements, func(s facts.Statement) bool { return s.Key == f.Key && s.Text == f.Text })
	})
}
