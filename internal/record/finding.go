package record

import "time"

// Kind is the kind of a finding.
type Kind string

// The kinds of finding.
const (
	DroppedField         Kind = "dropped_field"
	ConfidenceEscalation Kind = "confidence_escalation"
	MutatedValue         Kind = "mutated_value"
	FabricatedValue      Kind = "fabricated_value"
	SwallowedError       Kind = "swallowed_error"
	EmptyResponse        Kind = "empty_response"
	Loop                 Kind = "loop"
	BudgetExceeded       Kind = "budget_exceeded"
	ContractViolation    Kind = "contract_violation"
	UnauthorizedCall     Kind = "unauthorized_call"
	UnregisteredAgent    Kind = "unregistered_agent"
	PromptChanged        Kind = "prompt_changed"
	FieldDrift           Kind = "field_drift"
	RoutingShift         Kind = "routing_shift"
	ToolFailure          Kind = "tool_failure"
	UnfaithfulWrite      Kind = "unfaithful_write"
	Contradiction        Kind = "contradiction"
	StaleOverwrite       Kind = "stale_overwrite"
	UnauthorizedWrite    Kind = "unauthorized_write"
	LowScore             Kind = "low_score"
	Paused               Kind = "paused"
	GuardUnavailable     Kind = "guard_unavailable"
)

// Kinds lists every kind of finding.
var Kinds = []Kind{
	DroppedField, ConfidenceEscalation, MutatedValue, FabricatedValue, SwallowedError, EmptyResponse, Loop,
	BudgetExceeded, ContractViolation, UnauthorizedCall, UnregisteredAgent, PromptChanged, FieldDrift, RoutingShift,
	ToolFailure, UnfaithfulWrite, Contradiction, StaleOverwrite, UnauthorizedWrite, LowScore, Paused, GuardUnavailable,
}

// Ended is the reason of the info finding which says that a drift, a shift or a tool's failure is over.
const Ended = "ended"

// The reasons of a finding that tells of the guard's answer.
const (
	// Prevented: it refused, so the fault did not happen.
	Prevented = "prevented"
	// Trial: it would have refused.
	Trial = "trial"
	// Allowed: it could not tell, and let the step go.
	Allowed = "allowed"
)

// Severity says how sure and how serious a finding is.
type Severity string

// The severities. Info alerts no one.
const (
	Info    Severity = "info"
	Warning Severity = "warning"
	Error   Severity = "error"
)

// Class says who should look at a finding.
type Class string

// The classes of cause.
const (
	Quality        Class = "quality"
	Infrastructure Class = "infrastructure"
)

// Finding is one thing that went wrong. It never changes once emitted.
type Finding struct {
	ID       string   `json:"id"`
	Kind     Kind     `json:"kind"`
	Severity Severity `json:"severity"`
	Reason   string   `json:"reason,omitempty"`
	Class    Class    `json:"class"`
	// Score is the chance that a check's finding is right, and Evidence the reasons, in words of ours.
	// A finding that a plain rule gives has neither.
	Score    float64  `json:"score,omitempty"`
	Evidence []string `json:"evidence,omitempty"`
	// Agent is the one that caused it.
	Agent string `json:"agent"`
	Owner string `json:"owner,omitempty"`
	// Service and Environment are where that agent ran.
	Service     string `json:"service,omitempty"`
	Environment string `json:"environment,omitempty"`
	// From and To are the hop. HandoffID is empty for a finding inside one turn or in the answer.
	From      string `json:"from,omitempty"`
	To        string `json:"to,omitempty"`
	HandoffID string `json:"handoff_id,omitempty"`

	Field string `json:"field"`
	// Quoted marks a Field that was taken from the user's content and is as private as a value.
	Quoted bool `json:"quoted,omitempty"`
	// Before, After and the diff of Edit are the only places for the user's values.
	Before string `json:"before"`
	After  string `json:"after"`
	// Message and NextStep may name Field, and hold no other content of the user's.
	Message  string `json:"message"`
	NextStep string `json:"next_step,omitempty"`
	// FailureMode is the MAST mode that fits, such as "FM-1.3 Step repetition".
	FailureMode string `json:"failure_mode,omitempty"`

	// TraceID, SpanID and Time say where the fault happened in the user's trace.
	TraceID     string    `json:"trace_id"`
	SpanID      string    `json:"span_id"`
	Time        time.Time `json:"time"`
	Fingerprint string    `json:"fingerprint"`
	// CausedBy is the id of the finding that this one only follows from.
	CausedBy string `json:"caused_by,omitempty"`
	// CauseFingerprint is that finding's, when it is a standing change and so may be in another chain.
	CauseFingerprint string `json:"cause_fingerprint,omitempty"`
	// FlagsChain marks the finding that flags a chain whose summary has gone out unflagged.
	FlagsChain bool `json:"flags_chain,omitempty"`
	// Edit is the change of prompt that the finding reports, or began with.
	Edit *PromptEdit `json:"edit,omitempty"`

	// Reached lists what the fault went on to affect: tools that acted on it, and "answer".
	Reached []string `json:"reached,omitempty"`
	// Series is the confidence along the chain.
	Series []Point `json:"series,omitempty"`
	// Tokens is what a loop burned or a budget counted.
	Tokens int64 `json:"tokens,omitempty"`
	// Repeats are the spans of a loop's turns or calls, until it was reported.
	Repeats []string `json:"repeats,omitempty"`
	// Path leads from a bad write in shared memory to this chain.
	Path []PathStep `json:"path,omitempty"`
	// Contract names the line of the contracts file that was broken.
	Contract string `json:"contract,omitempty"`
	// Muted is the reason of the mute that silences this finding.
	Muted string `json:"muted,omitempty"`
	// ModelJudged marks a finding that a model, not a rule, decided.
	ModelJudged bool `json:"model_judged,omitempty"`
}

// Point is one agent's confidence, from 0 to 1.
type Point struct {
	Agent      string  `json:"agent"`
	Confidence float64 `json:"confidence"`
}

// PathStep is one write, read or action on the way from a bad write.
type PathStep struct {
	Agent string `json:"agent"`
	// Did is "write", "read" or "action".
	Did      string `json:"did"`
	Tool     string `json:"tool,omitempty"`
	TraceID  string `json:"trace_id"`
	SpanID   string `json:"span_id"`
	AccessID string `json:"access_id,omitempty"`
}

// Flagged reports whether the finding is a warning or an error that no one has muted.
func (f Finding) Flagged() bool { return f.Severity != Info && f.Muted == "" }

// Guarded reports whether the finding tells of a refusal, made or in trial.
func (f Finding) Guarded() bool { return f.Reason == Prevented || f.Reason == Trial }

// Alerts reports whether the finding should wake someone: one fault gives one alert.
func (f Finding) Alerts() bool { return f.Flagged() && f.CausedBy == "" }
