// Package sharedmem recognises the tool calls that read and write shared memory.
package sharedmem

import (
	"encoding/json"
	"regexp"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/batondiff/batondiff/internal/chain"
	"github.com/batondiff/batondiff/internal/diff"
	"github.com/batondiff/batondiff/internal/facts"
	"github.com/batondiff/batondiff/internal/record"
)

// Caps that keep a chain's record small.
const (
	maxUsesPerCall = 32
	maxUsesPerTurn = 128
	maxFields      = 48
)

// Use is one read, write or deletion of one entity, in plain text.
type Use struct {
	Call *chain.Call
	// Operation is what the store did, and Asked what the call was for.
	Operation, Asked record.Operation
	// Failed marks an attempt that changed or returned nothing.
	Failed bool
	Address
	Fields []Field

	// At is the call's place in the turn's log.
	At int

	corrects, reworded bool
	idempotencyKey     string
	// changes are those of its call, on the first of its uses.
	changes []Change
}

// Field is a named value or a note.
type Field struct {
	Name, Value string
	// Note marks free text, whose Name is only that of a parameter.
	Note bool
	// Masked marks a value that looks like a redactor's. Only a Change has such fields.
	Masked bool
	// scope is the key that the field stands under, when an entity has several.
	scope string
}

// Text is the field as its writer meant it to be read.
func (f Field) Text() string {
	if f.Note {
		return f.Value
	}
	data, _ := json.Marshal(map[string]string{f.Name: f.Value}) // strings always marshal
	return string(data)
}

// Quoted reports whether the field's name may be the user's data.
func (f Field) Quoted() bool { return !schemaName.MatchString(f.Name) }

// Uses holds each turn's uses of shared memory, in order.
type Uses map[*diff.Turn][]Use

// Find recognises a chain's uses of shared memory. It must run before the checks, since it also
// tells them which of these calls act. A nil Recognizer knows the built-in tools.
func (r *Recognizer) Find(c *diff.Chain) Uses {
	var uses Uses
	for _, t := range c.Turns {
		operations := map[*chain.Call]record.Operation{}
		for i := range t.Log {
			e := &t.Log[i]
			if e.Kind == chain.Called && e.Work() {
				for _, u := range r.recognize(t.Agent, e.Call) {
					if uses == nil {
						uses = Uses{}
					}
					operations[e.Call], u.At, u.Failed = u.Operation, i, c.Failed(e.Call)
					if u.Failed {
						u.changes = nil
					}
					if len(uses[t]) < maxUsesPerTurn {
						uses[t] = append(uses[t], u)
					} else {
						// The cap is for the record. Rules hold past it too.
						last := &uses[t][maxUsesPerTurn-1]
						last.changes = append(last.changes, u.changes...)
					}
				}
			}
			if operation, ok := operations[e.Call]; ok {
				e.Verb.Acts, e.Verb.Looks, e.Verb.Stores = operation != record.Read, operation == record.Read, operation == record.Write
			}
		}
	}
	return uses
}

// WriteOf returns the id of the access of a call that holds an excerpt, and whether the call's span made several.
func (uses Uses) WriteOf(t *diff.Turn, call *chain.Call, excerpt string) (id string, several bool) {
	if _, value, keyed := strings.Cut(excerpt, ": "); keyed {
		excerpt = value
	}
	at := slices.IndexFunc(uses[t], func(u Use) bool {
		return u.Call == call && slices.ContainsFunc(u.Fields, func(f Field) bool { return strings.Contains(plainName(f.Value), plainName(excerpt)) })
	})
	if at < 0 {
		return "", false
	}
	return accessID(uses[t], at), slices.ContainsFunc(uses[t], func(other Use) bool { return other.Call.Ref == call.Ref && other.Address != uses[t][at].Address })
}

// Held returns the fields that a writer knew its record to hold: those that it read there, or that its instructions give as data.
func (uses Uses) Held(c *diff.Chain, t *diff.Turn, write Use) (held []*facts.Statement) {
	for _, u := range uses[t] {
		for i := 0; i < len(u.Fields) && u.Operation == record.Read && u.At < write.At && u.Entity == write.Entity && u.Record == write.Record; i++ {
			if d := c.Read(u.Fields[i].Text()); !u.Fields[i].Note && len(d.Statements) == 1 {
				held = append(held, &d.Statements[0])
			}
		}
	}
	for s := range t.Prompt.All() {
		if s.Form == facts.Structured && !s.Empty() && memoryNouns.any(nameWords(s.Parent+" "+t.Prompt.Statements[max(0, s.Place()-1)].String())) {
			held = append(held, s)
		}
	}
	return held
}

// call is a tool call whose JSON is parsed when it is needed.
type call struct {
	*chain.Call
	agent string
}

func (c call) arguments() gjson.Result { return parse(c.Arguments) }
func (c call) result() gjson.Result    { return parse(c.Result) }

// parse gives text that is not JSON as a string, and looks inside a string that holds JSON.
func parse(text string) gjson.Result {
	text = strings.TrimSpace(text)
	if !gjson.Valid(text) {
		return gjson.Result{Type: gjson.String, Str: text}
	}
	value := gjson.Parse(text)
	if value.Type == gjson.String && holdsJSON(value.Str) {
		return gjson.Parse(value.Str)
	}
	return value
}

func holdsJSON(text string) bool {
	return (strings.HasPrefix(text, "{") || strings.HasPrefix(text, "[")) && gjson.Valid(text)
}

// masked matches what a redactor leaves, which would make all entities one and all values equal.
var masked = regexp.MustCompile(`\*{3,}|^\W*_*(?i:redacted)_*\W*$|^[<\[][A-Z_]+[>\]]$`)

func isMasked(value string) bool { return value != "" && masked.FindString(value) == value }

func (r *Recognizer) recognize(agent string, source *chain.Call) []Use {
	c := call{source, agent}
	var read func(call, *reader) []Use
	if m, ok := r.mappingFor(c); ok {
		read = m.uses
	} else if t, ok := builtIn(c); ok {
		read = t.uses
	} else {
		return nil
	}
	uses := read(c, &reader{})
	uses = uses[:min(len(uses), maxUsesPerCall)]
	for i := range uses {
		u := &uses[i]
		u.Call, u.Address = source, r.resolve(u.Address)
		u.Fields = slices.DeleteFunc(u.Fields, func(f Field) bool { return isMasked(f.Value) })
		// The end of a list of notes is its newest part.
		u.Fields = slices.Clone(u.Fields[max(0, len(u.Fields)-maxFields):])
		r.name(u.Fields)
	}
	if len(uses) > 0 && uses[0].Operation != record.Read {
		uses[0].changes = r.changes(c, read)
	}
	return uses
}
