package diff

import (
	"iter"
	"slices"
	"strings"

	"github.com/batondiff/batondiff/internal/facts"
	"github.com/batondiff/batondiff/internal/facts/lexicon"
)

const (
	// A key's value with more tokens than this is a text.
	shortTokens = 8
	// A longer list of plain values is a list of records, like search results.
	shortList = 8
	// Longer prose from a tool is a document, whose sentences are not about the case at hand.
	documentBytes = 2000
)

// findRecords splits a text into the records of its lists, and the rest.
func (c *Chain) findRecords(d *facts.Doc, t *text) {
	t.whole = &Record{Statements: d.Statements}
	for from := 0; from < len(d.Statements); {
		first := &d.Statements[from]
		item, size := listItem(first), 1
		if items := itemsAt(d.Statements[from:]); item == 0 && items > shortList {
			for i := range items {
				t.addRecord(first.Key, d.Statements[from+i:from+i+1], i > 0)
			}
			size = items
		} else if item == 0 {
			size = items
		} else {
			for from+size < len(d.Statements) && listItem(&d.Statements[from+size]) == item {
				size++
			}
			t.addRecord(d.Groups[item].Key, d.Statements[from:from+size], from > 0 && d.Statements[from-1].Listed)
		}
		from += size
	}
	if len(d.Statements) > 0 && !d.Statements[0].Listed {
		t.whole.ID = idOf(d.Statements, false)
	}
	if t.Origin != Tool || t.Entry.Call == nil {
		return
	}
	// A result that does not say what it is about is known by what was asked.
	if asked := c.Read(t.Entry.Call.Arguments).Statements; t.whole.ID == nil && len(asked) > 0 && len(asked[0].Tokens) <= shortTokens {
		t.whole.ID = idOf(asked, true)
	}
	if c.results[t.Name] == nil {
		c.results[t.Name] = &List{Name: t.Name}
	}
	t.whole.Peers = c.results[t.Name]
	t.whole.Peers.Records = append(t.whole.Peers.Records, t.whole)
}

func (t *text) addRecord(name string, statements []facts.Statement, goesOn bool) {
	if n := len(t.lists); n == 0 || !goesOn || t.lists[n-1].Name != name {
		t.lists = append(t.lists, &List{Name: name})
	}
	list := t.lists[len(t.lists)-1]
	r := &Record{ID: idOf(statements, true), Statements: statements, Peers: list}
	list.Records, t.records = append(list.Records, r), append(t.records, r)
}

// listItem returns the group of the record that a statement is in, or 0 when it is in no list of several.
func listItem(s *facts.Statement) int {
	if !s.Listed {
		return 0
	}
	for at := s.Group; at > 0; at = s.Doc.Groups[at].Outer {
		if s.Doc.Groups[at].Listed {
			return at
		}
	}
	return s.Group
}

// itemsAt counts the statements at the start that are items of one list, or sentences of one key's text.
func itemsAt(statements []facts.Statement) int {
	first, n := &statements[0], 1
	for first.Form == facts.Structured && n < len(statements) {
		if s := &statements[n]; s.Form != facts.Structured || s.Key != first.Key || s.Group != first.Group || s.Whole != first.Whole || !s.Whole {
			break
		}
		n++
	}
	return n
}

// stated yields what some statements of a text say as fields: keyed ones first, then what stands in prose.
func (c *Chain) stated(statements []facts.Statement, t *text, inRecord bool) iter.Seq[*Field] {
	return func(yield func(*Field) bool) {
		var prose []*facts.Statement
		for rest := statements; len(rest) > 0; {
			s, n := &rest[0], itemsAt(rest)
			for s.Form == facts.Structured && !s.Whole && n < len(rest) && rest[n].Key == s.Key && rest[n].Group == s.Group && !rest[n].Whole {
				n++
			}
			run := rest[:n]
			rest = rest[n:]
			switch {
			case s.Empty(), s.Tags.Has(facts.Code | facts.Heading), !inRecord && (s.Listed || s.Whole && n > shortList), c.boilerplate(s, t):
			case isKeyed(s, t.Origin == Tool):
				if !yield(c.joined(run)) {
					return
				}
			default:
				for i := range run {
					prose = append(prose, &run[i])
				}
			}
		}
		if len(prose) > 0 && t.Origin == Tool && len(prose[0].Doc.Text) > documentBytes {
			return
		}
		for _, s := range prose {
			if !c.inProse(s, yield) {
				return
			}
		}
	}
}

// isKeyed tells a field from a text that only has a label, such as "Note: …" or a handoff's "message".
func isKeyed(s *facts.Statement, fromTool bool) bool {
	switch {
	case len(s.KeyTokens) == 0, isSpeaker(s), strings.HasSuffix(s.Text, ":"):
		return false
	case s.Form == facts.Structured && fromTool:
		return true
	case !s.Whole || len(s.Tokens) > shortTokens:
		return false
	case s.Form == facts.Structured || fromTool || typedValue(s) != nil:
		return true
	}
	const labelledWords = 4
	return len(s.Values) == 0 && len(s.Tokens) <= labelledWords && !(s.Tags | s.KeyTags).Has(lexicon.Speaker|facts.Question)
}

func (c *Chain) joined(run []facts.Statement) *Field {
	if len(run) == 1 {
		return c.Stated(&run[0], nil)
	}
	f := &Field{Statement: &run[0], chain: c}
	for i := range run {
		f.Parts = append(f.Parts, c.Stated(&run[i], nil))
	}
	return f
}

// inProse yields a sentence that sets a caveat, or else its values.
func (c *Chain) inProse(s *facts.Statement, yield func(*Field) bool) bool {
	if s.Tags.Has(lexicon.Risk|lexicon.Restriction) && !s.Tags.Has(facts.Question) && facts.CountTopical(s.Tokens) > 0 && !yield(&Field{Statement: s, chain: c}) {
		return false
	}
	for i := range s.Values {
		if v := &s.Values[i]; v.Distinctive() && !v.Spelled && (v.Number != 0 || v.Kind == facts.ID) && !yield(c.Stated(s, v)) {
			return false
		}
	}
	return true
}

// sdkLines start what SDKs add to a task: Strands' swarms and graphs, CrewAI and smolagents.
var sdkLines = []string{
	"Agent name", "Agent description", "Previous agents who worked on this", "You have access to swarm coordination tools", "If you don't hand off",
	"This is the expected criteria", "you MUST return the actual complete content", "This is VERY important", "You're a helpful agent named",
	"Your final_answer WILL HAVE", "Put all these in your final_answer", "And even if your task resolution",
}

// boilerplate reports whether a statement is an SDK's or a template's word to the model, or only names an agent.
func (c *Chain) boilerplate(s *facts.Statement, t *text) bool {
	if t.Origin == Tool {
		return false
	}
	opensFence := s.Form == facts.Labelled && len(s.Tokens) == 1 && strings.EqualFold(s.Quote(s.Tokens[0]), "json") && strings.Contains(s.Doc.Text, s.Key+": ```"+strings.TrimLeft(s.Text, "`"))
	if opensFence || s.Whole && len(s.Tokens) <= shortTokens && s.Key != "" && c.agents[strings.ToLower(s.Text)] {
		return true
	}
	return t.Origin != Agent && slices.ContainsFunc(sdkLines, func(line string) bool { return s.Key == line || strings.HasPrefix(s.Text, line) })
}

// identity is equal for a field that one text states twice.
func (f *Field) identity() lexicon.Stem {
	var id lexicon.Stem
	if f.Keyed() {
		id = f.KeyID()*31 + lexicon.Stem(f.Group)<<8
	}
	if f.Value != nil {
		return (id + f.Value.Identity()) | 1
	}
	for _, t := range f.Tokens {
		id = id*31 + t.Stem
	}
	return id | 1
}
