package step

import (
	"regexp"
	"strings"
)

// Verdict is an answer of the guard that was no plain yes, as the application's hook recorded it.
type Verdict struct {
	// Outcome is "prevented", "trial" or "allowed", and Kind that of a finding.
	Outcome, Kind string
	// Agent asked. From and To are the handoff, if it was about one.
	Agent, From, To string
	// Field is what the rule is about. Quoted marks a name taken from the user's content.
	Field  string
	Quoted bool
	// Contract names the line of the contracts file.
	Contract string
	// Reason is what the model was told.
	Reason string
	// CallID and Tool are those of the tool call that was asked about. Model is set if it was a call of that.
	CallID, Tool, Model string
}

const refusalMark = "Refused by batondiff ("

// refusal allows for the object in which an SDK may wrap a tool's result.
var refusal = regexp.MustCompile(`^(?:\W*\w+\W+){0,2}?\W*` + regexp.QuoteMeta(refusalMark) +
	`(unauthorized_call|unregistered_agent|unauthorized_write|stale_overwrite|dropped_field|contract_violation|budget_exceeded|paused|guard_unavailable)\): `)

// RefusalText is what a model is given in place of a tool's result.
func RefusalText(kind, reason string) string { return refusalMark + kind + "): " + reason }

// ReadRefusal returns the kind of a text that starts as RefusalText does.
func ReadRefusal(text string) (kind string, ok bool) {
	const longestHead = 128
	head := text[:min(len(text), longestHead)]
	if !strings.Contains(head, refusalMark) {
		return "", false
	}
	if found := refusal.FindStringSubmatch(head); found != nil {
		return found[1], true
	}
	return "", false
}
