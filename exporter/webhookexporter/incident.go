package webhookexporter

import (
	"net/url"
	"slices"
	"strings"
	"time"

	"github.com/batondiff/batondiff/internal/printable"
	"github.com/batondiff/batondiff/internal/record"
)

// event is the envelope that the Standard Webhooks specification recommends.
// Its JSON is public: keys are added, never changed.
type event struct {
	Type      string    `json:"type"`
	Timestamp time.Time `json:"timestamp"`
	Data      incident  `json:"data"`
}

// incident describes the first finding of a group, and counts the rest.
type incident struct {
	Schema      int       `json:"schema"`
	Fingerprint string    `json:"fingerprint"`
	Count       int       `json:"count"`
	FirstSeen   time.Time `json:"first_seen"`
	LastSeen    time.Time `json:"last_seen"`
	// Ongoing is true when an earlier message told of the same fault.
	Ongoing bool `json:"ongoing"`
	// Mixed is true when Count includes findings with other fingerprints.
	Mixed bool `json:"mixed"`

	Kind      string `json:"kind"`
	Severity  string `json:"severity"`
	Message   string `json:"message"`
	Field     string `json:"field,omitempty"`
	Before    string `json:"before,omitempty"`
	After     string `json:"after,omitempty"`
	Tokens    int64  `json:"tokens,omitempty"`
	RootCause cause  `json:"root_cause"`
	Owner     string `json:"owner,omitempty"`
	// Path lists the agents in the order they ran.
	Path     []string `json:"path"`
	Reached  []string `json:"reached,omitempty"`
	NextStep string   `json:"next_step,omitempty"`

	TraceID  string   `json:"trace_id"`
	TraceURL string   `json:"trace_url,omitempty"`
	TraceIDs []string `json:"trace_ids"`
}

type cause struct {
	Agent   string `json:"agent"`
	Class   string `json:"class"`
	TraceID string `json:"trace_id"`
	SpanID  string `json:"span_id"`
}

func newIncident(g *group, cfg *Config) incident {
	f := *g.first.Finding
	if !cfg.IncludeValues {
		f = f.Redacted()
	}
	root := record.FindRootCause([]record.Finding{f})
	line := printable.Line
	return incident{
		Schema: 1, Fingerprint: line(f.Fingerprint), Count: g.count, Ongoing: g.ongoing, Mixed: g.mixed,
		FirstSeen: g.firstSeen.UTC(), LastSeen: g.lastSeen.UTC(),
		Kind: line(string(f.Kind)), Severity: line(string(f.Severity)), Message: line(f.Message),
		Field: line(f.Field), Before: line(f.Before), After: line(f.After), Tokens: f.Tokens,
		RootCause: cause{Agent: line(root.Agent), Class: line(string(root.Class)), TraceID: line(root.TraceID), SpanID: line(root.SpanID)},
		Owner:     line(f.Owner), Path: lines(pathOf(f, g.agents)), Reached: lines(f.Reached), NextStep: line(f.NextStep),
		TraceID: line(f.TraceID), TraceIDs: lines(g.traceIDs),
		TraceURL: strings.ReplaceAll(cfg.TraceURL, traceIDPlaceholder, url.QueryEscape(f.TraceID)),
	}
}

// pathOf starts at the first writer when the fault came through shared memory.
func pathOf(f record.Finding, agents []string) []string {
	var path []string
	for _, step := range f.Path {
		path = append(path, step.Agent)
	}
	for _, agent := range slices.Concat(agents, []string{f.From, f.To, f.Agent}) {
		if agent != "" && !slices.Contains(path, agent) {
			path = append(path, agent)
		}
	}
	return slices.Compact(path)
}

func lines(texts []string) []string {
	out := make([]string, len(texts))
	for i, text := range texts {
		out[i] = printable.Line(text)
	}
	return out
}
