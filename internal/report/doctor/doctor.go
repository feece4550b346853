// Package doctor says what batondiff can and cannot see in some traffic, and which setting would help.
package doctor

import (
	"cmp"
	"maps"
	"slices"
	"sync"

	"go.opentelemetry.io/collector/pdata/pcommon"
	"go.opentelemetry.io/collector/pdata/plog"
	"go.opentelemetry.io/collector/pdata/ptrace"

	"github.com/batondiff/batondiff/internal/dialect"
	"github.com/batondiff/batondiff/internal/dialect/step"
	"github.com/batondiff/batondiff/internal/engine"
	"github.com/batondiff/batondiff/internal/record"
)

// Diagnosis is what was seen, by service.
type Diagnosis struct {
	Services []*Service
	// Problems are those of no one service.
	Problems []step.Blind
	Handoffs int
	Checked  int
}

// Service is what one service.name sent.
type Service struct {
	Name, Language          string
	Spans, AgentSpans, Logs int
	// SDKs maps each instrumentation that was understood to its version, and Scopes lists all that sent spans.
	SDKs   map[string]string
	Scopes map[string]bool
	Agents map[string]bool
	// Handoffs counts those that this service's agents sent.
	Handoffs, Checked int
	Problems          []step.Blind
}

// The problems that show only in the traffic as a whole.
var (
	noAgents = step.Blind{
		Why: "no span is an agent's, a model's or a tool's in a form that batondiff knows",
		Fix: "turn on your SDK's tracing, or describe your own spans in handoff's custom_spans (docs/sdks.md)",
	}
	noSpans = step.Blind{
		Why: "logs came, but no spans",
		Fix: "export traces to batondiff too, or name the file of traces beside the file of logs",
	}
	noHandoffs = step.Blind{
		Why: "no chain has two agents, so only the work within an agent is checked",
		Fix: "if agents do call each other, send every process's spans here and propagate the traceparent header between them",
	}
)

// Examination watches traffic. It is safe for concurrent use.
type Examination struct {
	mu       sync.Mutex
	reader   *dialect.Reader
	replay   *engine.Replay
	records  []record.Record
	services map[string]*Service
	problems []step.Blind
}

// New starts an examination that analyses as an engine with these options does.
func New(opts engine.Options) *Examination {
	e := &Examination{reader: cmp.Or(opts.Reader, dialect.NewReader()), services: map[string]*Service{}}
	opts.OnBlind = e.addProblem
	e.replay = engine.NewReplay(opts)
	return e
}

// Traces examines a batch of spans.
func (e *Examination) Traces(traces ptrace.Traces) {
	e.mu.Lock()
	defer e.mu.Unlock()
	for _, resource := range traces.ResourceSpans().All() {
		for _, scope := range resource.ScopeSpans().All() {
			if !record.IsAdded(scope.Scope()) {
				e.count(resource.Resource(), scope)
			}
		}
	}
	e.records = append(e.records, e.replay.Traces(traces)...)
}

func (e *Examination) count(resource pcommon.Resource, spans ptrace.ScopeSpans) {
	service, scope := e.sender(resource), spans.Scope()
	service.Scopes[scope.Name()] = true
	var texts step.Texts
	for _, span := range spans.Spans().All() {
		service.Spans++
		if s := e.reader.Span(&texts, resource, scope, span); s.Kind != step.Plain {
			service.AgentSpans++
			sdk := cmp.Or(s.SDK, scope.Name(), "unnamed instrumentation")
			service.SDKs[sdk] = cmp.Or(service.SDKs[sdk], scope.Version())
		}
	}
}

// Logs examines a batch of log records.
func (e *Examination) Logs(logs plog.Logs) {
	e.mu.Lock()
	defer e.mu.Unlock()
	for _, resource := range logs.ResourceLogs().All() {
		for _, scope := range resource.ScopeLogs().All() {
			e.sender(resource.Resource()).Logs += scope.LogRecords().Len()
		}
	}
	e.records = append(e.records, e.replay.Logs(logs)...)
}

// Finish ends the examination.
func (e *Examination) Finish() Diagnosis {
	e.mu.Lock()
	defer e.mu.Unlock()
	var d Diagnosis
	chains := record.Fold(append(e.records, e.replay.Close()...))
	for _, c := range chains {
		for _, turn := range c.Turns {
			if service := e.services[turn.Service]; service != nil {
				service.Agents[turn.Agent] = true
			}
		}
		for _, h := range c.Handoffs {
			checked := 0
			if h.Checked {
				checked = 1
			}
			d.Handoffs, d.Checked = d.Handoffs+1, d.Checked+checked
			if service := e.services[h.Sender.Service]; service != nil {
				service.Handoffs, service.Checked = service.Handoffs+1, service.Checked+checked
			}
		}
	}
	d.Services = slices.SortedFunc(maps.Values(e.services), func(a, b *Service) int { return cmp.Compare(a.Name, b.Name) })
	for _, c := range chains {
		for _, h := range c.Handoffs {
			// The analysis can give up on a handoff whose content the engine saw.
			if !h.Checked && !e.told(h.Why) {
				e.addProblem(h.Sender.Service, step.Blind{Why: h.Why, Fix: h.Fix})
			}
		}
		for _, gap := range c.Gaps {
			if !e.told(gap.Why) {
				e.addProblem(c.Turns[0].Service, step.Blind{Why: gap.Why, Fix: gap.Fix})
			}
		}
	}
	d.Problems = e.problems
	switch {
	case len(d.Services) == 0:
	case !slices.ContainsFunc(d.Services, func(s *Service) bool { return s.Spans > 0 }):
		d.Problems = append(d.Problems, noSpans)
	case len(chains) == 0:
		d.Problems = append(d.Problems, noAgents)
	case d.Handoffs == 0:
		d.Problems = append(d.Problems, noHandoffs)
	}
	return d
}

func (e *Examination) told(why string) bool {
	same := func(b step.Blind) bool { return b.Why == why }
	for _, service := range e.services {
		if slices.ContainsFunc(service.Problems, same) {
			return true
		}
	}
	return slices.ContainsFunc(e.problems, same)
}

func (e *Examination) addProblem(serviceName string, problem step.Blind) {
	problems := &e.problems
	if service := e.services[serviceName]; service != nil {
		problems = &service.Problems
	}
	if !slices.Contains(*problems, problem) {
		*problems = append(*problems, problem)
	}
}

func (e *Examination) sender(resource pcommon.Resource) *Service {
	text := func(key string) string {
		if value, ok := resource.Attributes().Get(key); ok {
			return value.AsString()
		}
		return ""
	}
	name := text("service.name")
	if e.services[name] == nil {
		e.services[name] = &Service{
			Name: name, Language: text("telemetry.sdk.language"),
			SDKs: map[string]string{}, Scopes: map[string]bool{}, Agents: map[string]bool{},
		}
	}
	return e.services[name]
}
