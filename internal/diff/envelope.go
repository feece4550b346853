package diff

import (
	"slices"

	"github.com/batondiff/batondiff/internal/chain"
	"github.com/batondiff/batondiff/internal/facts"
	"github.com/batondiff/batondiff/internal/facts/lexicon"
)

// Envelope reports whether a statement is part of what tools wrap around any answer: metadata, banners, notices
// and legal text. It is known by coming with answers to other questions too, so a lone result has none.
func (c *Chain) Envelope(s *facts.Statement) bool {
	t := c.text(s.Doc)
	if t.Origin == Tool && t.envelope == nil {
		t.envelope = c.envelopeOf(s.Doc)
	}
	return t.Origin == Tool && t.envelope[s.Place()]
}

// Matter returns the statements of a text that are not its Envelope.
func (c *Chain) Matter(d *facts.Doc) []*facts.Statement {
	return slices.DeleteFunc(slices.Collect(d.All()), c.Envelope)
}

// recurrence is where a mark first stood, and whether it has come with another question or from another tool.
type recurrence struct {
	tool, arguments      string
	otherCall, otherTool bool
}

// findRecurrences finds the marks of all results.
func (c *Chain) findRecurrences() map[lexicon.Stem]recurrence {
	all := map[lexicon.Stem]recurrence{}
	for _, d := range c.Sources.Docs {
		t := c.text(d)
		if t.Origin != Tool {
			continue
		}
		here := recurrence{tool: t.Name}
		if t.Entry.Call != nil {
			here.arguments = t.Entry.Call.Arguments
		}
		t.marks = marksOf(d)
		for _, mark := range t.marks {
			if first, known := all[mark]; !known {
				all[mark] = here
			} else if !first.otherTool && (first.tool != here.tool || first.arguments != here.arguments) {
				first.otherCall, first.otherTool = true, first.tool != here.tool
				all[mark] = first
			}
		}
	}
	delete(all, 0)
	return all
}

// marksOf gives a nested field, a setting or a list of notices a mark for its place, a sentence one for its words, and all else zero.
func marksOf(d *facts.Doc) []lexicon.Stem {
	const fewestWords = 3
	paths, marks := make([]lexicon.Stem, len(d.Groups)), make([]lexicon.Stem, len(d.Statements))
	for i, g := range d.Groups {
		paths[i] = paths[g.Outer]*31 + lexicon.Literal(g.Key)
	}
	for i := range d.Statements {
		s := &d.Statements[i]
		notices := s.Form == facts.Structured && len(s.Tokens) > shortTokens/2 && (itemsAt(d.Statements[i:min(i+2, len(marks))]) > 1 || i > 0 && itemsAt(d.Statements[i-1:i+1]) > 1)
		if _, isFlag := s.Bool(); nested(s) || notices || isFlag && s.Form == facts.Labelled && !s.Listed {
			marks[i] = paths[s.Group]*31 + s.KeyID()
		} else if len(s.Tokens) >= fewestWords && facts.CountTopical(s.Tokens) > 0 {
			marks[i] = s.KeyID()
			for _, t := range s.Tokens {
				if !t.Tags.Has(facts.Valued) {
					marks[i] = marks[i]*31 + t.Stem
				}
			}
		}
	}
	return marks
}

func nested(s *facts.Statement) bool {
	return s.Form == facts.Structured && s.Doc.Groups[s.Group].Key != ""
}

func (c *Chain) envelopeOf(d *facts.Doc) []bool {
	recurrences, t := c.recurrences(), c.text(d)
	envelope := make([]bool, len(d.Statements))
	// An object goes by most of its fields, unless it or one around it is a record that the run is about.
	common, all, ofCase := make([]int, len(d.Groups)), make([]int, len(d.Groups)), make([]bool, len(d.Groups))
	for i, mark := range t.marks {
		s, r := &d.Statements[i], recurrences[mark]
		envelope[i] = (r.otherTool || r.otherCall && s.Form != facts.Structured && !s.Whole) && !c.namesCase(s)
		common[s.Group], all[s.Group] = common[s.Group]+one(envelope[i]), all[s.Group]+1
		ofCase[s.Group] = ofCase[s.Group] || r.otherTool && !envelope[i] && nested(s)
	}
	for i, g := range d.Groups {
		ofCase[i] = ofCase[i] || ofCase[g.Outer]
	}
	for i := range d.Statements {
		if s := &d.Statements[i]; nested(s) {
			envelope[i] = all[s.Group] > 1 && 2*common[s.Group] > all[s.Group] && !ofCase[s.Group]
		}
	}
	// One notice of a list, or one sentence of a text, stands for the others.
	for from := 0; from < len(envelope); {
		first, to := &d.Statements[from], from+1
		for to < len(envelope) && first.Form == facts.Structured && d.Statements[to].Key == first.Key && d.Statements[to].Group == first.Group {
			to++
		}
		if slices.Contains(envelope[from:to], true) {
			copy(envelope[from:to], slices.Repeat([]bool{true}, to-from))
		}
		from = to
	}
	return envelope
}

// namesCase reports whether a statement holds an identifier that the user or an agent uses.
func (c *Chain) namesCase(s *facts.Statement) bool {
	for i := range s.Values {
		if v := &s.Values[i]; v.Identifies() && Grounds(v, c.used()).Grade > Related {
			return true
		}
	}
	return false
}

// findUsed gathers what the user and the agents wrote.
func (c *Chain) findUsed() *facts.Set {
	used := facts.NewSet()
	for _, t := range c.Turns {
		for _, e := range t.Log {
			if e.Produced() || e.Kind == chain.Given {
				used.Add(e.Doc)
			}
		}
	}
	return used
}
