package contract

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/jonboulle/clockwork"
	"github.com/santhosh-tekuri/jsonschema/v6"

	"github.com/batondiff/batondiff/internal/diff"
)

// Parse reads a file's content. Its error is a *Mistakes.
func Parse(path string, content []byte, clock clockwork.Clock) (*Rules, error) {
	mistakes := &Mistakes{Path: path}
	file := decode(content, mistakes)
	if err := mistakes.err(); err != nil {
		return nil, err
	}
	return Compile(path, file, clock)
}

// Compile checks what a file's shape cannot show. Its error is a *Mistakes.
func Compile(path string, file File, clock clockwork.Clock) (*Rules, error) {
	c := compiler{
		Rules:    &Rules{Path: path, File: file, clock: clock, agents: map[string]*registered{}},
		Mistakes: &Mistakes{Path: path}, named: map[string]*Clause{},
	}
	c.budget = c.limits("a request", file.Budget)
	for _, name := range slices.Sorted(maps.Keys(file.Agents)) {
		c.agent(name, file.Agents[name])
	}
	for _, contract := range file.Contracts {
		c.contract(contract)
	}
	for _, write := range file.Writes {
		c.write(write)
	}
	for _, m := range file.Mutes {
		c.mute(m)
	}
	if err := c.err(); err != nil {
		return nil, err
	}
	return c.Rules, nil
}

type compiler struct {
	*Rules
	*Mistakes
	named map[string]*Clause
}

// clause gives clauses of one name one result.
func (c compiler) clause(line int, format string, args ...any) *Clause {
	name := fmt.Sprintf(format, args...)
	if c.named[name] == nil {
		c.named[name] = &Clause{Name: name, Line: line}
		c.Clauses = append(c.Clauses, c.named[name])
	}
	return c.named[name]
}

func (c compiler) agent(name string, a Agent) {
	entry := &registered{Agent: a, budget: c.limits(name, a.Budget)}
	if a.Tools.Value != nil {
		entry.tools = c.clause(a.Tools.Line, "%s calls only its listed tools", name)
	}
	if a.Calls.Value != nil {
		entry.calls = c.clause(a.Calls.Line, "%s calls only its listed agents", name)
	}
	c.requireRegistered(a.Calls.Line, a.Calls.Value...)
	c.agents[name] = entry
}

// requireRegistered catches a misspelt agent, whose rule would otherwise never apply.
func (c compiler) requireRegistered(line int, names ...string) {
	for _, name := range names {
		if _, ok := Lookup(c.File.Agents, name); !ok && len(c.File.Agents) > 0 && !strings.Contains(name, "*") {
			c.add(line, "%q is not under agents; add it there, or %s", name, Suggest(name, slices.Collect(maps.Keys(c.File.Agents))))
		}
	}
}

func (c compiler) contract(at At[Contract]) {
	k := at.Value
	t := &terms{receiver: k.Receiver, from: k.From.Value}
	if k.Habit == nil {
		c.requireRegistered(at.Line, k.Receiver)
		c.requireRegistered(k.From.Line, t.from...)
	}
	subject := k.Receiver
	if t.from != nil {
		subject += " (from " + strings.Join(t.from, ", ") + ")"
	}
	add := func(line int, predicate string, onHandoff bool, judge func(*delivery)) *term {
		if k.Habit != nil {
			predicate += ", as in the baseline"
		}
		clause := c.clause(line, "%s %s", subject, predicate)
		clause.Expected, clause.Habit = k.Habit == nil || k.Habit.Always, k.Habit
		t.clauses = append(t.clauses, term{Clause: clause, judge: judge, onHandoff: onHandoff})
		return &t.clauses[len(t.clauses)-1]
	}
	for _, f := range k.Needs {
		field := c.field(f)
		add(f.Line, "needs "+field.Name, true, func(d *delivery) { d.needs(field, f.Value.Optional) }).field = field
	}
	for _, f := range k.Unchanged {
		field := c.field(f)
		add(f.Line, "needs "+field.Name+" unchanged", true, func(d *delivery) { d.unchanged(field, f.Value.Optional) }).field = field
	}
	for _, f := range k.Never {
		field := c.field(f)
		if slices.ContainsFunc(slices.Concat(k.Needs, k.Unchanged), func(n At[FieldSpec]) bool { return strings.EqualFold(n.Value.Field, field.Name) }) {
			c.add(f.Line, "%s both needs %s and must never see it; remove one of the two", k.Receiver, field.Name)
		}
		never := add(f.Line, "never sees "+field.Name, false, func(d *delivery) { d.never(field) })
		never.field, never.forbids = field, true
	}
	if ceiling := k.MaxConfidenceGain; ceiling.Line > 0 {
		add(ceiling.Line, fmt.Sprintf("gains at most %v in confidence", ceiling.Value), true, func(d *delivery) { d.confidence(ceiling.Value) })
	}
	if schema := c.schema(k.Schema); schema != nil {
		add(k.Schema.Line, "is sent what fits its schema", true, func(d *delivery) { d.fits(schema) })
	}
	for _, o := range k.Order {
		predicate := "runs after " + o.Value.First
		if o.Value.Then != "" {
			predicate = fmt.Sprintf("calls %s after %s", o.Value.Then, o.Value.First)
		}
		add(o.Line, predicate, false, func(d *delivery) { d.inOrder(o.Value) })
	}
	for _, cond := range k.Conditions {
		when, require := c.condition(cond.Value.When, handoffPaths), c.condition(cond.Value.Require, handoffPaths)
		add(cond.Line, "requires "+cond.Value.Name, true, func(d *delivery) { d.satisfies(cond.Value.Name, when, require) })
	}
	if len(t.clauses) == 0 {
		c.add(at.Line, "the contract of %s asks for nothing; add needs, unchanged, never, max_confidence_gain, schema, order or conditions", k.Receiver)
	}
	c.contracts = append(c.contracts, t)
}

func (c compiler) field(f At[FieldSpec]) *diff.Term {
	field, ok := diff.NewTerm(f.Value.Field, f.Value.Aliases...)
	if !ok {
		c.add(f.Line, "%q or an alias of it holds no word; write a name such as due_date", f.Value.Field)
	}
	return field
}

func (c compiler) schema(document At[any]) *jsonschema.Schema {
	if document.Line == 0 {
		return nil
	}
	schema, err := compileSchema(jsonValue(document.Value))
	if invalid, ok := err.(*jsonschema.SchemaValidationError); ok && len(faults(invalid.Err)) > 0 { //nolint:errorlint // It is never wrapped.
		fault := faults(invalid.Err)[0]
		c.add(document.Line, "schema is not a JSON Schema: at %s, %s", strings.Join(fault.InstanceLocation, "."), explain(fault))
	} else if err != nil {
		c.add(document.Line, "schema must be whole, with no $ref to another file: %v", err)
	}
	return schema
}
