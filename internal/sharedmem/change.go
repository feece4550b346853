package sharedmem

import (
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/batondiff/batondiff/internal/diff"
	"github.com/batondiff/batondiff/internal/record"
)

const maxChangedFields = 256

// Change is a write or a deletion that did not fail, read in full. A Use has what a write says, and a Change
// all that it touches: its Fields include the masked ones, and as JSON the null and the empty ones.
type Change struct {
	Use
	// Asides are mostly no fields, and count where a rule names them: bookkeeping such as "role", the arguments
	// beside a note, and a key, object or list that holds other fields. An empty Value is not known.
	Asides []Field
	// OnlyAsides marks an entity that the call may merely mention.
	OnlyAsides bool
	// Cut marks a call with more records, fields or levels than were read.
	Cut bool
}

// Changes returns a turn's, in order.
func (uses Uses) Changes(t *diff.Turn) (changes []Change) {
	for _, u := range uses[t] {
		changes = append(changes, u.changes...)
	}
	return changes
}

func (r *Recognizer) changes(c call, read func(call, *reader) []Use) (changes []Change) {
	full := reader{inFull: true}
	uses := read(c, &full)
	for _, u := range uses[:min(len(uses), maxUsesPerCall)] {
		changes = append(changes, Change{Use: u})
	}
	for _, aside := range full.asides {
		i := slices.IndexFunc(changes, func(c Change) bool {
			return c.Entity == aside.Entity && (aside.Record == "" || c.Record == aside.Record)
		})
		if i < 0 {
			i, changes = len(changes), append(changes, Change{Use: Use{Operation: aside.Operation, Address: aside.Address}, OnlyAsides: true})
		}
		changes[i].Asides = append(changes[i].Asides, aside.Fields...)
	}
	for i := range changes {
		change := &changes[i]
		change.Call, change.Address, change.Cut = c.Call, r.resolve(change.Address), full.cut || len(uses) > maxUsesPerCall
		change.addKeys()
		for _, fields := range []*[]Field{&change.Fields, &change.Asides} {
			if len(*fields) > maxChangedFields {
				change.Cut, *fields = true, slices.Clone((*fields)[:maxChangedFields])
			}
			r.name(*fields)
			for j, f := range *fields {
				(*fields)[j].Masked = isMasked(f.Value)
			}
		}
	}
	return changes
}

// addKeys adds the keys that are written to and that no field is named after.
func (c *Change) addKeys() {
	if c.Operation != record.Write {
		return
	}
	if len(c.Fields) == 0 && c.key != "" && !c.OnlyAsides {
		c.Fields = []Field{{Name: c.key}}
	}
	all, named := slices.Concat(c.Fields, c.Asides), map[string]bool{"": true}
	for _, f := range all {
		named[f.Name] = true
	}
	for _, f := range all {
		if !named[f.scope] {
			named[f.scope], c.Asides = true, append(c.Asides, Field{Name: f.scope})
		}
	}
}

func isBlank(v gjson.Result) bool {
	if v.Type == gjson.JSON {
		return strings.Trim(v.Raw, "{}[] \t\r\n") == ""
	}
	return strings.TrimSpace(v.String()) == ""
}

// blank takes an empty value for that of its field. An empty wrapper, or an empty note beside a key, is one that was not used.
func (r *reader) blank(v gjson.Result, at Address, name string) {
	switch plain := plainName(name); {
	case plain == "":
	case !unnamed(name), plain == "value", noteNames[plain] && at.key == "":
		r.leaf(v.Raw, at, name)
	default:
		r.aside(at, Field{Name: name, Value: v.Raw})
	}
}

// holder notes an object or a list whose own name would be lost among its members'. A list of plain values is a field already.
func (r *reader) holder(v gjson.Result, at Address, name string) {
	if !r.inFull || name == "" || v.IsArray() && !slices.ContainsFunc(v.Array(), gjson.Result.IsObject) {
		return
	}
	if at.key != "" && plainName(name) == "value" {
		name = at.key
	}
	r.aside(at, Field{Name: name, Value: v.Raw})
}

func (r *reader) aside(at Address, f Field) {
	if r.inFull {
		r.asides = r.with(r.asides, at, f)
	}
}
