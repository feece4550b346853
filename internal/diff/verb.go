package diff

import (
	"slices"
	"strconv"

	"github.com/batondiff/batondiff/internal/chain"
	"github.com/batondiff/batondiff/internal/facts"
	"github.com/batondiff/batondiff/internal/facts/lexicon"
)

// Verb is what a tool's name says that it does. A name may say neither Acts nor Looks.
type Verb struct {
	Acts, Looks bool
	// Stores marks a write to shared memory.
	Stores bool
	// Word is the verb, and Words the whole name.
	Word  facts.Token
	Words []facts.Token
}

// VerbOf goes by the first verb in a tool's name, so that get_order is a lookup.
func (c *Chain) VerbOf(tool string) Verb {
	v, known := c.verbs[tool]
	if !known {
		v = verbIn(c.NameOf(tool))
		c.verbs[tool] = v
	}
	return v
}

// verbOfCall takes a call whose name says nothing for a lookup, if little is asked and much is told, and none of that says that something was done.
func (c *Chain) verbOfCall(call *chain.Call) Verb {
	const fewArguments, manyFields, head = 3, 8, 4
	v := c.VerbOf(call.Name)
	if v.Acts || v.Looks || call.Control || call.Callee != nil {
		return v
	}
	asked, told := c.Read(call.Arguments), c.Read(call.Result).Statements
	v.Looks = len(asked.Statements) <= fewArguments && len(asked.Words()) <= 4*fewArguments && len(told) >= manyFields &&
		!slices.ContainsFunc(told[:head], func(s facts.Statement) bool {
			return s.Tags.Has(lexicon.Done|lexicon.Failure) || s.KeyTags.Has(lexicon.Done)
		})
	return v
}

// NameOf returns a tool's or an agent's name, read as a key.
func (c *Chain) NameOf(name string) *facts.Doc {
	return c.ReadStanding("{" + strconv.Quote(name) + ":null}")
}

func verbIn(d *facts.Doc) Verb {
	if len(d.Statements) == 0 {
		return Verb{}
	}
	v := Verb{Words: d.Statements[0].KeyTokens}
	for i, t := range v.Words {
		if !t.Tags.Has(lexicon.Lookup | lexicon.Action) {
			continue
		}
		v.Word, v.Looks = t, t.Tags.Has(lexicon.Lookup)
		// In order_status and ticket_search the last word is the verb; in update_status it is not.
		if last := v.Words[len(v.Words)-1]; i < len(v.Words)-1 && last.Tags.Has(lexicon.Report) && !v.Is("update") {
			v.Looks = true
		}
		v.Acts = !v.Looks
		break
	}
	return v
}

// Work reports whether the entry belongs to a call of a real tool: no transfer and no other agent.
func (e Entry) Work() bool { return e.Call != nil && !e.Call.Control && e.Call.Callee == nil }

// Acted reports whether the turn called a tool that changes something. The verbs must be settled by then.
func (t *Turn) Acted() bool {
	if t.acted == nil {
		t.acted = new(slices.ContainsFunc(t.Log, Entry.Acts))
	}
	return *t.acted
}

// Changes is like Acted, but also counts tools whose names say neither.
func (t *Turn) Changes() bool {
	if t.changes == nil {
		t.changes = new(slices.ContainsFunc(t.Log, func(e Entry) bool { return e.Kind == chain.Called && e.Work() && !e.Verb.Looks }))
	}
	return *t.changes
}

// Acts reports whether the entry is the arguments of a tool that changes something.
func (e Entry) Acts() bool { return e.Kind == chain.Called && e.Work() && e.Verb.Acts }

// Is reports whether the verb means one of the named actions, such as "update".
func (v Verb) Is(actions ...string) bool {
	return slices.Contains(actions, lexicon.ConceptName(v.Word.Concept))
}

// Watched reports whether any call of the turn was recorded. With only its input and output,
// it may have looked up or done anything in between.
func (t *Turn) Watched() bool { return len(t.ModelCalls) > 0 || slices.ContainsFunc(t.Log, Entry.Work) }

// Wrote returns all that the turn's model wrote. The set is shared, and must not be added to.
func (t *Turn) Wrote() *facts.Set {
	if t.wrote == nil {
		t.wrote = facts.NewSet()
		for _, e := range t.Log {
			if e.Produced() {
				t.wrote.Add(e.Doc)
			}
		}
	}
	return t.wrote
}
