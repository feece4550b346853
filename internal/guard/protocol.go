package guard

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/batondiff/batondiff/internal/chain"
	"github.com/batondiff/batondiff/internal/contract"
	"github.com/batondiff/batondiff/internal/dialect/step"
	"github.com/batondiff/batondiff/internal/record"
)

const maxNameBytes = 256

// Request is one step of an agent: a call of a Tool, a handoff To another, or a call of its Model.
type Request struct {
	TraceID string `json:"trace_id"`
	Agent   string `json:"agent"`

	Tool      string          `json:"tool,omitempty"`
	Arguments json.RawMessage `json:"arguments,omitempty"`
	// CallID ties a report to its check. Without one, the tool and its arguments do.
	CallID string `json:"call_id,omitempty"`

	To   string            `json:"to,omitempty"`
	Kind chain.HandoffKind `json:"kind,omitempty"`
	// Input is what a receiver will be given: a text, a list of them, or other JSON. With a Model, it marks the start of the agent's turn.
	Input        json.RawMessage `json:"input,omitempty"`
	Instructions string          `json:"instructions,omitempty"`

	Model string `json:"model,omitempty"`

	// The rest is for a report.
	Result       json.RawMessage `json:"result,omitempty"`
	Error        json.RawMessage `json:"error,omitempty"`
	InputTokens  uint32          `json:"input_tokens,omitempty"`
	OutputTokens uint32          `json:"output_tokens,omitempty"`
}

// Answer is the guard's. All but Allow is empty for a plain yes.
type Answer struct {
	Allow bool `json:"allow"`
	// Outcome is "prevented", "trial", or "allowed" for a step that could not be judged.
	Outcome string      `json:"outcome,omitempty"`
	Kind    record.Kind `json:"kind,omitempty"`
	// Reason is written for the model. Message is the same in the form that marks a refusal in a trace.
	Reason  string `json:"reason,omitempty"`
	Message string `json:"message,omitempty"`
	// Field is what the rule is about. Quoted marks a name taken from the user's content.
	Field    string `json:"field,omitempty"`
	Quoted   bool   `json:"quoted,omitempty"`
	From     string `json:"from,omitempty"`
	To       string `json:"to,omitempty"`
	Contract string `json:"contract,omitempty"`
}

// Invalid is a mistake in a request.
type Invalid string

func (e Invalid) Error() string { return string(e) }

var handoffKinds = []chain.HandoffKind{"", chain.Transfer, chain.Delegate, chain.Return, chain.Sequence}

// tidy checks a request, and spells its names in one way.
func (r *Request) tidy() error {
	names := []struct {
		key  string
		text *string
	}{{"trace_id", &r.TraceID}, {"agent", &r.Agent}, {"tool", &r.Tool}, {"to", &r.To}, {"model", &r.Model}}
	subjects := 0
	for i, name := range names {
		switch *name.text = strings.TrimSpace(*name.text); {
		case len(*name.text) > maxNameBytes:
			return Invalid(fmt.Sprintf("%s is over %d bytes", name.key, maxNameBytes))
		case i < 2 && *name.text == "":
			return Invalid(name.key + " is required")
		case i >= 2 && *name.text != "":
			subjects++
		}
	}
	r.Kind = chain.HandoffKind(fold(strings.TrimSpace(string(r.Kind))))
	switch r.TraceID = strings.ToLower(r.TraceID); {
	case subjects != 1:
		return Invalid("give exactly one of tool, to and model")
	case strings.Trim(r.TraceID, "0") == "":
		return Invalid("trace_id is all zeros, which would make all runs one; without tracing, make up an id for each run")
	case !slices.Contains(handoffKinds, r.Kind):
		return Invalid(fmt.Sprintf("kind is %.40q; choose from transfer, delegate, return and sequence", r.Kind))
	}
	return nil
}

func given(raw json.RawMessage) bool { return len(raw) > 0 && string(raw) != "null" }

// text gives a JSON string's content, and any other JSON as it is.
func text(raw json.RawMessage) string {
	if !given(raw) {
		return ""
	}
	return strings.TrimSpace(gjson.ParseBytes(raw).String())
}

// inputs takes the fields' names out of earlier refusals, which name the very field that is missing.
// The rest is judged, as any text can start like a refusal.
func (r *Request) inputs(rules *contract.Rules) (texts []string) {
	for _, item := range gjson.ParseBytes(r.Input).Array() {
		said := strings.TrimSpace(item.String())
		if _, refusal := step.ReadRefusal(said); refusal {
			said = rules.WithoutFieldNames(said)
		}
		if said != "" {
			texts = append(texts, said)
		}
	}
	return texts
}

func (r *Request) startsTurn() bool { return r.Model != "" && given(r.Input) }
