package diffed

import (
	"github.com/batondiff/batondiff/internal/diff"
	"github.com/batondiff/batondiff/internal/facts"
	"github.com/batondiff/batondiff/internal/lexicon"
)

// names remembers the first field of the chain that held each value or risk.
type names struct {
	fields map[lexicon.Stem]*facts.Statement
}

// Name gives a fact the same name on every hop: that of the field it first appeared in,
// even after an agent has renamed it or put it into prose.
func (c *Chain) Name(f diff.Fact) (name string, quoted bool) {
	if c.names == nil {
		c.names = c.firstFields()
	}
	// Two fields may hold one number by chance, so a schema's own name for a number stands.
	keepsOwn := f.IsField() && f.Form == facts.Structured && (f.Value == nil && !f.KeyTags.Has(lexicon.Risk) || f.Value != nil && f.Value.Kind != facts.ID)
	if id := nameKey(f); id != 0 && !keepsOwn {
		if first := c.names.fields[id]; first != nil && first.Doc != f.Doc {
			f = diff.FactOf(first)
		}
	}
	return f.Name()
}

func (c *Chain) firstFields() *names {
	n := &names{fields: map[lexicon.Stem]*facts.Statement{}}
	seen := map[*facts.Doc]bool{}
	for _, t := range c.Turns {
		for _, e := range t.Log {
			if seen[e.Doc] {
				continue
			}
			seen[e.Doc] = true
			for s := range e.Doc.All() {
				if s.Form != facts.Structured {
					continue
				}
				if f := diff.FactOf(s); f.IsField() && (f.Value != nil || s.KeyTags.Has(lexicon.Risk)) {
					if id := nameKey(f); id != 0 && n.fields[id] == nil {
						n.fields[id] = s
					}
				}
			}
		}
	}
	return n
}

func nameKey(f diff.Fact) lexicon.Stem {
	if f.Value != nil {
		if f.Value.Distinctive() {
			return f.Value.Identity()
		}
		return 0
	}
	if (f.Tags | f.KeyTags).Has(lexicon.Risk) {
		return diff.Risks(f.KeyTokens, f.Tokens)[0].Concept
	}
	return 0
}
