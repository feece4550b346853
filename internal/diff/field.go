package diff

import (
	"slices"
	"strings"

	"github.com/batondiff/batondiff/internal/facts"
	"github.com/batondiff/batondiff/internal/facts/lexicon"
	"github.com/batondiff/batondiff/internal/facts/salience"
)

// Field is something that is born once in a chain: a keyed value, a value in prose, or a sentence.
// Every later statement of it is a mention.
type Field struct {
	// Statement is where it was born.
	*facts.Statement
	// Value is set when it is one typed value.
	Value *facts.Value
	// Parts are the items of a list, or the sentences of a long text, when there are several.
	Parts []*Field

	chain *Chain
	// names are its key and the user's aliases. keyed is the first field with a key that restated one without.
	names    []name
	aliased  bool
	keyed    *Field
	owner    *Record
	salience float64
}

// Origin is who or what gave a text.
type Origin uint8

// The origins. Relayed is text that reached an agent from no one in the chain, as a template's does.
const (
	Relayed Origin = iota
	User
	Tool
	Agent
)

// Source is where a text came from.
type Source struct {
	Origin Origin
	// Name is the tool's or the agent's.
	Name string
	// Turn and Entry are where the text first stood. Entry is zero for one that only a handoff shows.
	Turn  *Turn
	Entry Entry
}

// Source returns where the field was born.
func (f *Field) Source() Source { return f.chain.text(f.Doc).Source }

// Keyed reports whether the field is all of a key's value, and not something within a text.
func (f *Field) Keyed() bool {
	if f.Value != nil {
		return f.Value.Alone()
	}
	return f.Key != "" && (f.Whole || f.Form == facts.Structured && len(f.Parts) > 0)
}

// List reports whether the Parts are items, each of which counts.
func (f *Field) List() bool { return len(f.Parts) > 0 && f.Whole }

// Leaves returns the Parts, or the field itself when it has none.
func (f *Field) Leaves() []*Field {
	if len(f.Parts) > 0 {
		return f.Parts
	}
	return []*Field{f}
}

// Wording returns the field as it was written, without its key.
func (f *Field) Wording() string {
	switch {
	case f.Value != nil:
		return f.Value.Text
	case f.List():
		var items []string
		for _, item := range f.Parts {
			items = append(items, item.Text)
		}
		return strings.Join(items, ", ")
	case f.Whole || len(f.Tokens) == 0:
		return f.Text
	}
	return f.Quote(f.Tokens...)
}

// Words returns the topical words of the field's key and text.
func (f *Field) Words() []facts.Token {
	if f.Value != nil {
		return f.Value.Label()
	}
	return facts.Topic(f.KeyTokens, f.Tokens)
}

// Holds reports whether the field's key or text has the word.
func (f *Field) Holds(word facts.Token) bool {
	return facts.Holds(f.KeyTokens, word) || facts.Holds(f.Tokens, word)
}

// Salience is the chance, from 0 to 1, that the field is a caveat.
func (f *Field) Salience() float64 {
	if f.salience == 0 {
		for _, leaf := range f.Leaves() {
			f.salience = max(f.salience, salience.Caveat.Of(leaf.Statement))
		}
	}
	return f.salience
}

// typedValue returns the value that is all of a keyed statement, or nil.
func typedValue(s *facts.Statement) *facts.Value {
	if len(s.Values) == 1 && s.Values[0].Alone() {
		return &s.Values[0]
	}
	return nil
}

// Record is what a field belongs to: an object, a table's row or one result of a tool.
type Record struct {
	// ID is the statement that tells it from others, such as its identifier or its name. It may be nil.
	ID         *facts.Statement
	Statements []facts.Statement
	// Peers holds the other records of its list, or the other results of its tool, and itself.
	Peers *List

	handles []*facts.Statement
	words   []facts.Token
}

// List is several records of one sort.
type List struct {
	Name    string
	Records []*Record
	// first stands for all of them in a diff.
	first *Field
	// picked is the latest answer of Picks, for the texts pickedBy. Each branch of a fan-out asks the same.
	picked   []*Record
	pickedBy []*facts.Doc
}

// Owner returns the record that the field belongs to, or nil.
func (f *Field) Owner() *Record {
	if f.owner == nil {
		f.owner = f.chain.text(f.Doc).recordOf(f.Statement)
	}
	return f.owner
}

// idOf prefers an identifier to a name, and takes any first field only in a list.
func idOf(statements []facts.Statement, listed bool) *facts.Statement {
	const reach, early = 32, 3
	var id, named *facts.Statement
	for i := range statements[:min(len(statements), reach)] {
		s := &statements[i]
		if s.Key == "" && !listed || s.Empty() || s.Group != statements[0].Group {
			continue
		}
		v := typedValue(s)
		if id == nil && v != nil && v.Identifies() && !strings.Contains(v.Text, "://") && (listed || v.Distinctive() && len(v.Code) > 2) && (v.Kind != facts.Number && (listed || i < early) || saysID(s)) {
			id = s
		}
		isName := s.Whole && s.Tags.Has(facts.Capital) && len(s.Tokens) <= shortTokens && (listed || s.KeyID() == nameKey)
		if named == nil && isName {
			named = s
		}
	}
	switch {
	case id != nil:
		return id
	case named == nil && listed && !statements[0].Empty():
		return &statements[0]
	}
	return named
}

// saysID reports whether a key says that its value is an identifier, as that of a population or a time zone does not.
func saysID(s *facts.Statement) bool {
	return s.Key == "" || s.KeyTags.Has(lexicon.Reference) || strings.HasSuffix(strings.ToLower(s.Key), "id")
}

var nameKey = lexicon.Find("name").Root

// Handles returns what a text may call the record by: its ID, and its names.
func (r *Record) Handles() []*facts.Statement {
	if r.ID == nil || r.handles != nil {
		return r.handles
	}
	const reach = 32
	r.handles = []*facts.Statement{r.ID}
	for i := range r.Statements[:min(len(r.Statements), reach)] {
		s := &r.Statements[i]
		isName := slices.ContainsFunc(s.KeyTokens, func(t facts.Token) bool { return t.Root == nameKey }) || s.Key == "title"
		if s != r.ID && s.Group == r.ID.Group && isName && s.Whole && !s.Empty() && len(s.Tokens) <= shortTokens {
			r.handles = append(r.handles, s)
		}
	}
	return r.handles
}
