package guard

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/batondiff/batondiff/internal/contract"
	"github.com/batondiff/batondiff/internal/record"
)

// mostListed keeps a reason short.
const mostListed = 20

func list(names []string) string { return strings.Join(names[:min(len(names), mostListed)], ", ") }

// object tells the model what is wrong and what to do. It names fields, and no value that the model did not write itself.
func (p *plan) object(broken []record.Finding) Answer {
	f := broken[0]
	a := Answer{Kind: f.Kind, Field: f.Field, Quoted: f.Quoted, Contract: f.Contract}
	switch f.Kind {
	case record.UnregisteredAgent:
		a.Reason = f.Agent + " is not a registered agent, and may not run."
		if f.Agent != p.Agent {
			a.From, a.To, a.Reason = p.Agent, f.Agent, a.Reason+" Go on without it."
		}
	case record.UnauthorizedCall:
		a.From, a.To, a.Reason = f.From, f.To, fmt.Sprintf("%s may not call %s. %s", p.Agent, f.Field, p.alternatives())
	case record.UnauthorizedWrite:
		a.Reason = p.againstWrite(broken)
	default:
		return p.againstHandoff(a, broken)
	}
	return a
}

func (p *plan) alternatives() string {
	entry, _ := p.rules.Agent(p.Agent)
	allowed := entry.Tools.Value
	if p.To != "" {
		allowed = entry.Calls.Value
	}
	if len(allowed) == 0 {
		return "Do not try again; say that you cannot do this."
	}
	return fmt.Sprintf("It may call %s. If that does not serve, say that you cannot do this.", list(allowed))
}

// fieldsOf lists the fields of the findings that have one of some reasons.
func fieldsOf(findings []record.Finding, reasons ...string) (fields []string) {
	for _, f := range findings {
		if slices.Contains(reasons, f.Reason) && f.Field != "" && !slices.Contains(fields, f.Field) {
			fields = append(fields, f.Field)
		}
	}
	return fields
}

func (p *plan) againstWrite(broken []record.Finding) string {
	if f := broken[0]; f.Reason == "schema" {
		return fmt.Sprintf("%s does not fit its schema (%s). Nothing was written. Correct it if you can, and write again.", f.Field, f.After)
	}
	if fields := fieldsOf(broken, "writer"); len(fields) > 0 {
		return fmt.Sprintf("%s may not change %s. Nothing was written. Leave that out, or say that you cannot do this.", p.Agent, list(fields))
	}
	return p.Agent + " may not change this record. Do not try again; say that you cannot do this."
}

// againstHandoff names all that is wrong, so that one more try can mend it.
func (p *plan) againstHandoff(a Answer, broken []record.Finding) Answer {
	var faults, cures []string
	for _, sort := range []struct {
		fields      []string
		fault, cure string
	}{
		{fieldsOf(broken, "contract", "missing"), "needs %s", "include %s"},
		{fieldsOf(broken, "changed"), "needs %s unchanged", "give %s exactly as its source did"},
		{fieldsOf(broken, "forbidden"), "must never see %s", "remove %s and its value"},
	} {
		if names := list(sort.fields); names != "" {
			faults, cures = append(faults, fmt.Sprintf(sort.fault, names)), append(cures, fmt.Sprintf(sort.cure, names))
		}
	}
	return p.onHop(a, p.receiver.Agent+" "+strings.Join(faults, ", and "), strings.Join(cures, ", "))
}

// onHop adds the cure only where the sender is still there to apply it.
func (p *plan) onHop(a Answer, fault, cure string) Answer {
	a.From, a.To, a.Reason = p.sender, p.receiver.Agent, fmt.Sprintf("%s: %s and hand off again.", fault, cure)
	if p.To == "" {
		a.Reason = fault + ", so it was not started."
	}
	return a
}

func (p *plan) objectToForgotten() Answer {
	field := p.forgotten
	fault := fmt.Sprintf("%s must never see %s, whose value the guard no longer holds", p.receiver.Agent, field.Name)
	a := p.onHop(Answer{Kind: record.ContractViolation, Field: field.Name}, fault, "call "+field.Tool+" once more")
	if field.Tool == "" {
		a.Reason = fault + ". Ask the user to send the request again."
	}
	return a
}

func againstSpending(f record.Finding, spender string) Answer {
	if f.Reason == contract.WholeRequest {
		spender = "this request"
	}
	unit := strings.ReplaceAll(strings.TrimPrefix(f.Field, "request."), "_", " ")
	return Answer{
		Kind: record.BudgetExceeded, Field: f.Field, Contract: f.Contract,
		Reason: fmt.Sprintf("%s has used up its budget of %s. Do not try again; say what is done and what is left.", spender, unit),
	}
}

func againstPause(agent string, pause Pause) Answer {
	why := ""
	if pause.Reason != "" {
		why = " (" + pause.Reason + ")"
	}
	return Answer{Kind: record.Paused, Reason: fmt.Sprintf("an operator has paused %s%s. Do not try again; say so.", agent, why)}
}

func againstOverwrite(field record.Value, rival write, pending bool) Answer {
	did := "has changed %s since it was read"
	if pending {
		did = "is changing %s at this moment"
	}
	return Answer{
		Kind: record.StaleOverwrite, Field: field.Name, Quoted: field.Quoted,
		Reason: rival.Agent + " " + fmt.Sprintf(did, cmp.Or(field.Name, "this record")) + ". Nothing was written. Read it again, and write what is right then.",
	}
}
