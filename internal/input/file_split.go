package input

import (
	"time"

	"go.opentelemetry.io/collector/pdata/pcommon"
	"go.opentelemetry.io/collector/pdata/plog"
	"go.opentelemetry.io/collector/pdata/ptrace"
)

// window is the most time that one batch covers. An export holds hours in one list, and would
// otherwise jump ahead of the logs and the other services' spans that belong among them.
const window = pcommon.Timestamp(time.Second)

type part[T any] struct {
	time pcommon.Timestamp
	data T
}

func splitTraces(traces ptrace.Traces) (parts []*part[ptrace.Traces]) {
	for _, resource := range traces.ResourceSpans().All() {
		byWindow := map[pcommon.Timestamp]*part[ptrace.Traces]{}
		for _, scope := range resource.ScopeSpans().All() {
			targets := map[*part[ptrace.Traces]]ptrace.ScopeSpans{}
			for _, span := range scope.Spans().All() {
				at := max(span.EndTimestamp(), span.StartTimestamp())
				p := byWindow[at/window]
				if p == nil {
					p = &part[ptrace.Traces]{data: ptrace.NewTraces()}
					copied := p.data.ResourceSpans().AppendEmpty()
					resource.Resource().CopyTo(copied.Resource())
					copied.SetSchemaUrl(resource.SchemaUrl())
					byWindow[at/window], parts = p, append(parts, p)
				}
				if _, ok := targets[p]; !ok {
					targets[p] = p.data.ResourceSpans().At(0).ScopeSpans().AppendEmpty()
					scope.Scope().CopyTo(targets[p].Scope())
					targets[p].SetSchemaUrl(scope.SchemaUrl())
				}
				p.time = max(p.time, at)
				span.MoveTo(targets[p].Spans().AppendEmpty())
			}
		}
	}
	return parts
}

func splitLogs(logs plog.Logs) (parts []*part[plog.Logs]) {
	for _, resource := range logs.ResourceLogs().All() {
		byWindow := map[pcommon.Timestamp]*part[plog.Logs]{}
		for _, scope := range resource.ScopeLogs().All() {
			targets := map[*part[plog.Logs]]plog.ScopeLogs{}
			for _, log := range scope.LogRecords().All() {
				at := log.Timestamp()
				if at == 0 {
					at = log.ObservedTimestamp()
				}
				p := byWindow[at/window]
				if p == nil {
					p = &part[plog.Logs]{data: plog.NewLogs()}
					resource.Resource().CopyTo(p.data.ResourceLogs().AppendEmpty().Resource())
					byWindow[at/window], parts = p, append(parts, p)
				}
				if _, ok := targets[p]; !ok {
					targets[p] = p.data.ResourceLogs().At(0).ScopeLogs().AppendEmpty()
					scope.Scope().CopyTo(targets[p].Scope())
				}
				p.time = max(p.time, at)
				log.MoveTo(targets[p].LogRecords().AppendEmpty())
			}
		}
	}
	return parts
}
