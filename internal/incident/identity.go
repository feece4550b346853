package incident

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/batondiff/batondiff/internal/record"
)

const idDigits = 12

// ID names the fault that a finding shows, alike in every run, file and collector.
// A name taken from content is no part of it, as with a fingerprint.
func ID(f record.Finding) string {
	subject := f.Field
	switch {
	case f.Kind == record.RoutingShift:
		subject = f.To
	case f.Quoted:
		subject = record.HiddenName
	}
	// A mute of what is prevented must not silence what gets through.
	if f.Guarded() {
		subject += "\x00" + f.Reason
	}
	return shortID(f.Service, f.Environment, string(family(f.Kind)), f.Agent, subject)
}

func shortID(parts ...string) string { return record.ID(parts...)[:idDigits] }

// family makes one fault of what a check sees in one run and what history sees in many.
func family(kind record.Kind) record.Kind {
	switch kind {
	case record.FieldDrift:
		return record.DroppedField
	case record.ToolFailure:
		return record.SwallowedError
	}
	return kind
}

// standing reports whether a kind is a lasting change, whose end history reports.
func standing(kind record.Kind) bool {
	return kind == record.FieldDrift || kind == record.ToolFailure || kind == record.RoutingShift
}

// Follows reports whether a mute of a cause also silences a finding that followed from it. What the agent
// does in the same way to another field is linked to the first only so as to alert once, and is not silenced.
func Follows(f, cause record.Finding) bool {
	return family(f.Kind) != family(cause.Kind) || f.Agent != cause.Agent || sameName(f.Field, cause.Field)
}

func sameName(a, b string) bool { return strings.EqualFold(a, b) }

// titles take the agent and the field.
var titles = map[record.Kind]string{
	record.DroppedField:         "%s drops %s",
	record.FieldDrift:           "%s has begun to drop %s",
	record.MutatedValue:         "%s alters %s",
	record.FabricatedValue:      "%s makes up %s",
	record.SwallowedError:       "%s hides failures of %s",
	record.ToolFailure:          "%[2]s has begun to fail for %[1]s",
	record.ConfidenceEscalation: "%[1]s grows surer with no new evidence",
	record.EmptyResponse:        "%[1]s returns nothing",
	record.Loop:                 "%s loops on %s",
	record.BudgetExceeded:       "%s passes its budget of %s",
	record.ContractViolation:    "%s breaks a contract on %s",
	record.UnauthorizedCall:     "%s calls %s without permission",
	record.UnregisteredAgent:    "%[1]s is not in the registry",
	record.PromptChanged:        "%[1]s has a new prompt",
	record.RoutingShift:         "%s sends another share of its work to %s",
	record.UnfaithfulWrite:      "%s stores %s unlike what it saw",
	record.Contradiction:        "%s contradicts what is stored of %s",
	record.StaleOverwrite:       "%s overwrites %s from an old read",
	record.UnauthorizedWrite:    "%s writes %s against the registry",
	record.LowScore:             "%s scores poorly on %s",
	record.Paused:               "%[1]s runs while it is paused",
	record.GuardUnavailable:     "%[1]s gets no answer from the guard",
}

// describe derives the incident's sentences.
func (in *Incident) describe() {
	in.Message, in.NextStep = in.Finding.Message, in.Finding.NextStep
	if in.Agent == "" {
		in.Title = fmt.Sprintf("faults of the kind %s", in.Kind)
		return
	}
	subject := in.Field
	if subject == "" || subject == record.HiddenName {
		subject = "something"
		if in.Quoted {
			subject = "facts stated in prose"
		}
	}
	in.Title = fmt.Sprintf(cmp.Or(titles[in.Kind], "%s has a fault with %s"), in.Agent, subject)
	if in.Finding.Guarded() {
		in.Title += " (" + in.Finding.Reason + ")"
	}
}
