package webhookexporter

import (
	"cmp"
	"net/url"
	"slices"
	"strings"
	"time"

	"github.com/batondiff/batondiff/internal/incident"
	"github.com/batondiff/batondiff/internal/record"
)

const (
	// alertType is that of every message which should wake someone. The others add their event to it.
	alertType = "batondiff.incident"
	reminder  = "reminder"
)

// envelope is what the Standard Webhooks specification recommends.
// Its JSON is public: keys are added, never changed.
type envelope struct {
	Type      string    `json:"type"`
	Timestamp time.Time `json:"timestamp"`
	Data      message   `json:"data"`
}

// message describes an incident by one of its findings, and counts the rest.
type message struct {
	Schema      int    `json:"schema"`
	ID          string `json:"id"`
	Event       string `json:"event"`
	Title       string `json:"title"`
	Service     string `json:"service"`
	Environment string `json:"environment"`
	Tenant      string `json:"tenant,omitempty"`
	Note        string `json:"note,omitempty"`
	URL         string `json:"url,omitempty"`

	Fingerprint string    `json:"fingerprint"`
	Count       int       `json:"count"`
	FirstSeen   time.Time `json:"first_seen"`
	LastSeen    time.Time `json:"last_seen"`
	// Ongoing is true when an earlier message told of the same fault.
	Ongoing bool `json:"ongoing"`
	// Mixed is true when Count includes findings with other fingerprints.
	Mixed bool `json:"mixed"`

	Kind       string   `json:"kind"`
	Severity   string   `json:"severity"`
	Message    string   `json:"message"`
	Field      string   `json:"field,omitempty"`
	Before     string   `json:"before,omitempty"`
	After      string   `json:"after,omitempty"`
	PromptDiff []string `json:"prompt_diff,omitempty"`
	Tokens     int64    `json:"tokens,omitempty"`
	RootCause  cause    `json:"root_cause"`
	Owner      string   `json:"owner,omitempty"`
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

func describeEvent(n news, cfg *Config) envelope {
	in, g, f := n.notice.Incident, n.group, n.notice.Incident.Finding
	if g.count == 0 {
		g = group{count: in.Count, firstSeen: in.FirstSeen, lastSeen: in.LastSeen, mixed: len(in.Fingerprints) > 1}
		for _, bad := range in.Bad {
			g.traceIDs = append(g.traceIDs, bad.TraceID)
		}
	}
	traceID := cmp.Or(n.notice.TraceID, f.TraceID)
	if n.notice.Type.Alerts() && n.notice.TraceID != "" {
		// A processor may have masked this pipeline's copy, and this webhook may select only what the incident has grown into.
		f = n.notice.Opener
		if own := g.first.Finding; own != nil && (own.ID == f.ID || !cfg.selects(f)) {
			f, traceID = *own, own.TraceID
		}
	}
	m := describe(in, f, g, traceID, cfg)
	m.Event, m.Note, m.Ongoing = string(n.notice.Type), record.Printable(n.notice.Note), n.notice.Type != incident.EventOpened
	if n.notice.Type.Alerts() {
		return envelope{alertType, n.notice.Time, m}
	}
	return envelope{alertType + "." + m.Event, n.notice.Time, m}
}

func describeReminder(in incident.Incident, g group, cfg *Config) envelope {
	m := describe(in, *g.first.Finding, g, g.first.Finding.TraceID, cfg)
	m.Event, m.Ongoing = reminder, true
	return envelope{alertType, m.LastSeen, m}
}

func describe(in incident.Incident, f record.Finding, g group, traceID string, cfg *Config) message {
	if !cfg.IncludeValues {
		in, f = in.Redacted(), f.Redacted()
	}
	f.Muted, f.CausedBy = "", ""
	root := record.FindRootCause([]record.Finding{f})
	line := record.Printable
	m := message{
		Schema: 1, ID: in.ID, Title: line(in.Title), Service: line(in.Service), Environment: line(in.Environment), Tenant: line(in.Tenant),
		Fingerprint: line(f.Fingerprint), Count: g.count, Mixed: g.mixed,
		FirstSeen: g.firstSeen.UTC(), LastSeen: g.lastSeen.UTC(),
		Kind: line(string(f.Kind)), Severity: line(string(f.Severity)), Message: line(f.Message),
		Field: line(f.Field), Before: line(f.Before), After: line(f.After), Tokens: f.Tokens,
		RootCause: cause{Agent: line(root.Agent), Class: line(string(root.Class)), TraceID: line(root.TraceID), SpanID: line(root.SpanID)},
		Owner:     line(f.Owner), Path: lines(pathOf(f, g.agents)), Reached: lines(f.Reached), NextStep: line(f.NextStep),
		TraceID: line(traceID), TraceIDs: lines(g.traceIDs),
		TraceURL: strings.ReplaceAll(cfg.TraceURL, traceIDPlaceholder, url.QueryEscape(traceID)),
	}
	if f.Edit != nil {
		m.PromptDiff = lines(f.Edit.Diff)
	}
	if cfg.PageURL != "" {
		m.URL = strings.TrimSuffix(cfg.PageURL, "/") + "/incidents/" + in.ID
	}
	return m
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
		out[i] = record.Printable(text)
	}
	return out
}
