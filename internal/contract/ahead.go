package contract

import (
	"slices"
	"strings"

	"github.com/batondiff/batondiff/internal/checks"
	"github.com/batondiff/batondiff/internal/diff"
	"github.com/batondiff/batondiff/internal/record"
	"github.com/batondiff/batondiff/internal/sharedmem"
)

// Outlook is what the rules say of a step before it is taken.
type Outlook struct {
	// Broken are the findings that the step would give.
	Broken []record.Finding
	// Unclear are the clauses that cannot be judged, as the findings that they might give, with the cause in Message.
	Unclear []record.Finding
	// CutWrite marks a write that a rule may forbid, and that is too large to be read whole.
	CutWrite bool
}

// Foresee holds a chain of one planned step to the registry and the rules on writes, as Check would afterwards.
// If the step starts a receiver, whose input is known, that is held to its clauses on fields.
func (r *Rules) Foresee(c *diff.Chain, uses sharedmem.Uses, receiver *diff.Turn) (o Outlook) {
	if r == nil {
		return o
	}
	v := r.review(&checks.Pass{Chain: c})
	v.planned = true
	v.checkRegistry()
	v.checkWrites(uses)
	o.CutWrite = v.cutWrite
	doubt := func(clause *Clause, kind record.Kind, field string) {
		if use := v.uses[clause]; use != nil && use.Unchecked != "" {
			o.Unclear = append(o.Unclear, record.Finding{Kind: kind, Field: field, Contract: clause.Name, Message: use.Unchecked})
		}
	}
	for _, rule := range r.writes {
		doubt(rule.Clause, record.UnauthorizedWrite, "")
	}
	if receiver != nil {
		v.deliver(receiver, func(t term) bool { return t.field != nil })
		for t := range r.fieldTerms {
			doubt(t.Clause, record.ContractViolation, t.field.Name)
		}
	}
	for _, f := range v.Findings {
		o.Broken = append(o.Broken, f.Finding)
	}
	return o
}

func (r *Rules) fieldTerms(yield func(term) bool) {
	for _, k := range r.contracts {
		for _, t := range k.clauses {
			if t.field != nil && !yield(t) {
				return
			}
		}
	}
}

// HasFields reports whether any contract is about a field.
func (r *Rules) HasFields() bool {
	return r != nil && slices.ContainsFunc(r.contracts, func(k *terms) bool {
		return slices.ContainsFunc(k.clauses, func(t term) bool { return t.field != nil })
	})
}

// HasFieldsFor reports whether a contract of the receiver is about a field, and names those that it must never see from a sender.
func (r *Rules) HasFieldsFor(sender, receiver string) (has bool, forbidden []string) {
	if r == nil {
		return false, nil
	}
	for _, k := range r.contracts {
		if !Match(k.receiver, receiver) || !Allows(k.from, sender) {
			continue
		}
		for _, t := range k.clauses {
			if has = has || t.field != nil; t.forbids {
				forbidden = append(forbidden, t.field.Name)
			}
		}
	}
	return has, forbidden
}

// FieldsIn names the contracts' fields that a text speaks of.
func (r *Rules) FieldsIn(text string) (names []string) {
	if !r.HasFields() {
		return nil
	}
	gives := diff.TermsIn(text)
	for t := range r.fieldTerms {
		if !slices.Contains(names, t.field.Name) && gives(t.field) {
			names = append(names, t.field.Name)
		}
	}
	return names
}

// WithoutFieldNames takes the contracts' fields, as the file spells them, out of a text.
func (r *Rules) WithoutFieldNames(text string) string {
	if r == nil {
		return text
	}
	var names []string
	for t := range r.fieldTerms {
		names = append(names, t.field.Name)
	}
	// One name may be a part of another.
	slices.SortFunc(names, func(a, b string) int { return len(b) - len(a) })
	for _, name := range names {
		text = strings.ReplaceAll(text, name, "")
	}
	return text
}

// Overspent returns the finding for the first budget that an agent, or the request that it works on, is past.
func (r *Rules) Overspent(agent string, own, all Budget) (record.Finding, bool) {
	if r == nil {
		return record.Finding{}, false
	}
	limits := r.budget
	if entry := r.registered(agent); entry != nil {
		limits = slices.Concat(limits, entry.budget)
	}
	for i, l := range limits {
		spent := own
		if i < len(r.budget) {
			spent = all
		}
		if l.passedBy(spent.of(l.unit)) {
			return r.breachOf(l), true
		}
	}
	return record.Finding{}, false
}
