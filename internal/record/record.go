// Package record holds the results of analysis, and their form as spans. It is all that components after the
// handoff processor know about a chain, and its JSON is public: keys are added, never changed.
package record

import (
	"slices"
	"time"
)

// Version is the version of a stored or transmitted Record.
const Version = 1

// Record is what one added span carries. Exactly one of Summary, Handoff and Finding is set.
// A chain's records may arrive in any order, in any batches and more than once.
type Record struct {
	Version int    `json:"v"`
	ChainID string `json:"chain"`
	// TraceID is the trace that the added span sits in.
	TraceID string `json:"trace_id"`
	// Tenant keeps apart the chains of users who share a collector.
	Tenant string `json:"tenant,omitempty"`
	// Abridged marks a record that lacks something of the whole one, as those in a backend do.
	Abridged bool     `json:"abridged,omitempty"`
	Summary  *Summary `json:"summary,omitempty"`
	Handoff  *Handoff `json:"handoff,omitempty"`
	Finding  *Finding `json:"finding,omitempty"`
}

// Chain is everything known about one request.
type Chain struct {
	Summary
	Tenant   string    `json:"tenant,omitempty"`
	Handoffs []Handoff `json:"handoffs"`
	Findings []Finding `json:"findings"`
}

// Summary holds a chain's totals. A chain that reopens or is joined gets a new revision.
type Summary struct {
	// ID is 16 hex digits, as are all ids that batondiff derives.
	ID string `json:"id"`
	// Revision identifies this summary and is the id of its span. The first one equals ID.
	Revision string `json:"revision"`
	// Supersedes lists the revisions, of this chain or of chains joined into it, that this one replaces.
	Supersedes []string `json:"supersedes,omitempty"`
	// Increase is what this revision adds to those it supersedes.
	Increase Increase `json:"increase,omitzero"`

	// TraceIDs starts with the trace of RootSpanID.
	TraceIDs   []string   `json:"trace_ids"`
	RootSpanID string     `json:"root_span_id"`
	Start      time.Time  `json:"start"`
	End        time.Time  `json:"end"`
	Agents     []string   `json:"agents"`
	Tokens     Tokens     `json:"tokens"`
	Turns      []Turn     `json:"turns,omitempty"`
	Flagged    bool       `json:"flagged"`
	RootCause  *RootCause `json:"root_cause,omitempty"`
	// KeyID is Hasher.ID of the key behind the chain's hashes.
	KeyID string `json:"key_id,omitempty"`
	// Unchecked says why the chain as a whole was not analysed, such as a limit that it passed.
	Unchecked string `json:"unchecked,omitempty"`
	// Gaps are what kept the chain from being checked in full, apart from its unchecked handoffs.
	Gaps []Gap `json:"gaps,omitempty"`
	// Contracts lists the user's contracts that applied to the chain.
	Contracts []ContractUse `json:"contracts,omitempty"`
	// Scores are those of the judge and of other evaluators. One that comes late makes a new revision.
	Scores []Score `json:"scores,omitempty"`
	// Topics are a few words of the user's request, which tell one kind of request from another.
	Topics []string `json:"topics,omitempty"`
	// Prompts carries instructions to history now and then, which takes them out.
	Prompts []Prompt `json:"prompts,omitempty"`
	// Session is the id of the conversation that the run belongs to.
	Session Value `json:"session,omitzero"`
}

// Services lists those in which the chain's agents ran.
func (s Summary) Services() (names []string) {
	for _, turn := range s.Turns {
		if turn.Service != "" && !slices.Contains(names, turn.Service) {
			names = append(names, turn.Service)
		}
	}
	return names
}

// Gap is a part of a chain that could not be checked. Why and Fix hold nothing of the user's.
type Gap struct {
	// Agent is empty when the gap is in the run as a whole.
	Agent string `json:"agent,omitempty"`
	Why   string `json:"why"`
	Fix   string `json:"fix,omitempty"`
}

func (g Gap) String() string {
	if g.Agent == "" {
		return g.Why
	}
	return "in " + g.Agent + ", " + g.Why
}

// FullyChecked reports whether the absence of findings means anything.
func (c Chain) FullyChecked() bool {
	return c.Unchecked == "" && len(c.Gaps) == 0 && !slices.ContainsFunc(c.Handoffs, func(h Handoff) bool { return !h.Checked })
}

// ContractUse says that a contract applied, and whether it could be judged.
type ContractUse struct {
	Name string `json:"name"`
	// Findings are the ids of the findings that broke it.
	Findings []string `json:"findings,omitempty"`
	// Unchecked is why it could not be judged, and Fix the setting that cures that.
	Unchecked string `json:"unchecked,omitempty"`
	Fix       string `json:"fix,omitempty"`
	// Found holds the related words that left it unclear. They are the user's content.
	Found string `json:"found,omitempty"`
}

// Increase is what counters add for one revision.
type Increase struct {
	Chains  int `json:"chains,omitempty"`
	Flagged int `json:"flagged,omitempty"`
	// Usage lists new tokens and cost by agent and model.
	Usage []Usage `json:"usage,omitempty"`
	// Calls lists the new calls of tools.
	Calls []Calls `json:"calls,omitempty"`
	// Scores lists the ids of the new scores.
	Scores []string `json:"scores,omitempty"`
}

// Tokens counts a model's input and output.
type Tokens struct {
	Input  int64 `json:"input"`
	Output int64 `json:"output"`
}

// Usage is one agent's use of one model.
type Usage struct {
	Agent  string `json:"agent"`
	Model  string `json:"model,omitempty"`
	Tokens Tokens `json:"tokens"`
	// Cost is zero unless the registry has the model's price.
	Cost float64 `json:"cost,omitempty"`
}

// Turn is one agent's work on one invocation.
type Turn struct {
	Agent       string    `json:"agent"`
	Service     string    `json:"service,omitempty"`
	Environment string    `json:"environment,omitempty"`
	Owner       string    `json:"owner,omitempty"`
	TraceID     string    `json:"trace_id"`
	SpanID      string    `json:"span_id"`
	Start       time.Time `json:"start"`
	End         time.Time `json:"end"`
	// Continues marks the part of an invocation that follows a compaction. It is no further turn.
	Continues bool `json:"continues,omitempty"`
	// Prompt is the declared prompt version, else a hash of the instructions less what varies by request.
	Prompt string  `json:"prompt,omitempty"`
	Usage  []Usage `json:"usage,omitempty"`
	// Confidence is what the agent stated, from 0 to 1.
	Confidence *float64   `json:"confidence,omitempty"`
	Tools      []ToolCall `json:"tools,omitempty"`
	// Given and Said hold the identifiers and main values that the agent saw and produced.
	Given []Value `json:"given,omitempty"`
	Said  []Value `json:"said,omitempty"`
	// Accesses are the turn's reads and writes of shared memory.
	Accesses []Access `json:"accesses,omitempty"`
}

// ToolCall is one call of a tool.
type ToolCall struct {
	Name   string    `json:"name"`
	SpanID string    `json:"span_id"`
	Time   time.Time `json:"time"`
	Failed bool      `json:"failed,omitempty"`
	// Cause is why it failed: "denied", "throttled", "timeout", "unavailable", "quota" or "error".
	Cause string `json:"cause,omitempty"`
	// Error is how the failure begins. It has no hash.
	Error Value `json:"error,omitzero"`
	// Action is true for a tool whose name says that it changes something.
	Action    bool    `json:"action,omitempty"`
	Arguments []Value `json:"arguments,omitempty"`
	// Gave and Got are keyed hashes of pieces of the prose in its arguments and its result.
	Gave []string `json:"gave,omitempty"`
	Got  []string `json:"got,omitempty"`
}

// Value is one of the user's values.
type Value struct {
	Name string `json:"name,omitempty"`
	// Quoted marks a name that was taken from the user's content and is as private as a value.
	Quoted  bool   `json:"quoted,omitempty"`
	Excerpt string `json:"excerpt,omitempty"`
	// Hash is Hasher.Sum of the whole value.
	Hash string `json:"hash,omitempty"`
}
