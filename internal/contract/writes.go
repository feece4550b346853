package contract

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/santhosh-tekuri/jsonschema/v6"

	"github.com/batondiff/batondiff/internal/checks"
	"github.com/batondiff/batondiff/internal/dialect/step"
	"github.com/batondiff/batondiff/internal/diff"
	"github.com/batondiff/batondiff/internal/facts"
	"github.com/batondiff/batondiff/internal/record"
	"github.com/batondiff/batondiff/internal/sharedmem"
)

// writeRule is a Write, compiled.
type writeRule struct {
	*Clause
	Write
	schema *jsonschema.Schema
}

func (c compiler) write(at At[Write]) {
	w := at.Value
	c.requireRegistered(w.Writers.Line, w.Writers.Value...)
	all := func(names Names, otherwise string) string { return cmp.Or(strings.Join(names, ", "), otherwise) }
	clause := c.clause(at.Line, "%s of %s: written by %s", all(w.Fields, "all fields"), all(w.Entity, "any entity"), all(w.Writers.Value, "no agent"))
	clause.Expected = len(w.Writers.Value) > 0
	c.writes = append(c.writes, writeRule{clause, w, c.schema(w.Schema)})
}

var noEntity = &step.Blind{
	Why: "a write to shared memory does not say what its entity is",
	Fix: "map the tool's entity under memory::tools, or select by fields alone",
}

var (
	tooLarge = &step.Blind{
		Why: "a write to shared memory has too many records, fields or levels",
		Fix: "write at most 32 records of 256 fields in one call, nested at most 8 deep",
	}
	maskedValue = &step.Blind{Why: "a value that was written to shared memory is masked", Fix: "redact after the handoff processor, or leave the field out of the rule"}
)

func (v *review) checkWrites(uses sharedmem.Uses) {
	for _, t := range v.Turns {
		changes := uses.Changes(t)
		for _, rule := range v.writes {
			free := Allows(rule.Writers.Value, t.Agent) && rule.schema == nil
			if t.Blind != nil && !free && (t.Remote || t.Acted()) {
				v.unchecked(rule.Clause, t.Blind)
			}
			for _, u := range changes {
				if u.Cut && !free {
					v.cutWrite = true
					v.unchecked(rule.Clause, tooLarge)
				}
				switch {
				case u.OnlyAsides && len(rule.covered(u)) == 0:
				case rule.coversEntity(u):
					v.checkWrite(rule, t, u)
				case rule.mayCover(u) && !free && (rule.Fields == nil || len(rule.covered(u)) > 0):
					v.unchecked(rule.Clause, noEntity)
				}
			}
		}
	}
}

func (r writeRule) coversEntity(u sharedmem.Change) bool {
	return r.Entity == nil || u.Type+u.Entity != "" && slices.ContainsFunc([]string{u.Type, u.Entity, u.Type + ":" + u.Entity}, func(name string) bool {
		return name != "" && Allows(r.Entity, name)
	})
}

// mayCover reports whether a write leaves out what the rule selects by: the entity, or its type.
func (r writeRule) mayCover(u sharedmem.Change) bool {
	namesType := func(name string) bool { return !strings.ContainsAny(name, "*0123456789@") }
	return u.Type == "" && (u.Entity == "" || slices.ContainsFunc(r.Entity, namesType))
}

// covered returns the fields of a write that the rule is about, under the rule's own spelling of each.
func (r writeRule) covered(u sharedmem.Change) (fields []sharedmem.Field) {
	for _, f := range u.Fields {
		// A plain value in place of an object replaces all that was inside.
		inside := func(name string) bool { return strings.HasPrefix(strings.ToLower(name), strings.ToLower(f.Name)+".") }
		if f.Name = r.spelling(f.Name); Allows(r.Fields, f.Name) || slices.ContainsFunc(r.Fields, inside) {
			fields = append(fields, f)
		}
	}
	for _, f := range u.Asides {
		f.Name = r.spelling(f.Name)
		named := slices.ContainsFunc(r.Fields, func(name string) bool { return name != "*" && Match(name, f.Name) })
		if named && !slices.ContainsFunc(fields, func(other sharedmem.Field) bool { return other.Name == f.Name }) {
			fields = append(fields, f)
		}
	}
	return fields
}

func (r writeRule) spelling(field string) string {
	spellings := []string{facts.CodeOf(field), facts.CodeOf(field[strings.LastIndex(field, ".")+1:])}
	at := slices.IndexFunc(r.Fields, func(name string) bool { return slices.Contains(spellings, facts.CodeOf(name)) })
	if at >= 0 && !strings.Contains(r.Fields[at], "*") {
		return r.Fields[at]
	}
	return field
}

func (v *review) checkWrite(rule writeRule, t *diff.Turn, u sharedmem.Change) {
	fields := rule.covered(u)
	whole := len(u.Fields) == 0 && (u.Operation == record.Delete || rule.Fields == nil)
	if len(fields) == 0 && !whole {
		return
	}
	v.applied(rule.Clause)
	f := checks.Finding{Turn: t, At: u.Call.Ref, When: u.Call.Start, Until: t, Finding: record.Finding{Kind: record.UnauthorizedWrite, Reason: "writer"}}
	if !Allows(rule.Writers.Value, t.Agent) {
		f.NextStep = fmt.Sprintf("Take %s away from %s, or list %s under writers.", u.Call.Name, t.Agent, t.Agent)
		v.forbiddenWrite(rule, f, u, fields)
		return
	}
	if rule.schema == nil || u.Operation != record.Write || t.Blind != nil {
		return
	}
	found := faults(rule.schema.Validate(asObject(fields, u.Call.Arguments)))
	// In a trace a mask may be a redactor's. A planned step has met none.
	masked := func(name string) bool {
		return !v.planned && slices.ContainsFunc(fields, func(f sharedmem.Field) bool { return f.Masked && f.Name == name })
	}
	for _, fault := range found {
		if len(fault.InstanceLocation) > 0 && masked(fault.InstanceLocation[0]) {
			v.unchecked(rule.Clause, maskedValue)
			continue
		}
		f.Reason, f.Field, f.After = "schema", faultyProperty(fault), explain(fault)
		f.Message = fmt.Sprintf("what %s stored with %s does not fit the registry's schema, at %s", t.Agent, u.Call.Name, f.Field)
		f.NextStep = fmt.Sprintf("Give the parameters of %s this schema.", u.Call.Name)
		v.broken(rule.Clause, f)
		return
	}
}

// forbiddenWrite reports each field, so that all that is derived from any of them is traced. They are one alert.
func (v *review) forbiddenWrite(rule writeRule, f checks.Finding, u sharedmem.Change, fields []sharedmem.Field) {
	did := "wrote"
	if u.Operation == record.Delete {
		did = "deleted"
	}
	if len(fields) == 0 {
		f.Message = fmt.Sprintf("%s %s a whole record with %s, which the registry does not allow it", f.Turn.Agent, did, u.Call.Name)
		fields = []sharedmem.Field{{}}
	}
	for _, field := range fields {
		// A store's keys may be the user's data. Those that the file spells out are not.
		f.Field, f.After, f.Quoted = field.Name, field.Value, field.Name != "" && !field.Note && !slices.Contains(rule.Fields, field.Name)
		if field.Name != "" {
			f.Message = fmt.Sprintf("%s %s %s with %s, which the registry does not allow it", f.Turn.Agent, did, field.Name, u.Call.Name)
		}
		f.Cause = v.cause(func(other *checks.Finding) bool {
			return other.At == f.At && (other.Kind == record.UnauthorizedWrite || other.Kind == record.UnauthorizedCall)
		})
		v.broken(rule.Clause, f)
	}
}

// asObject gives the fields the types that they had in the call's arguments.
func asObject(fields []sharedmem.Field, arguments string) map[string]any {
	object := map[string]any{}
	for _, f := range fields {
		if f.Value == "" {
			continue
		}
		value, err := jsonschema.UnmarshalJSON(strings.NewReader(f.Value))
		if err != nil || strings.Contains(arguments, `"`+f.Value+`"`) {
			value = f.Value
		}
		object[f.Name] = value
	}
	return object
}
