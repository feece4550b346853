package loadgen

import (
	"context"
	"time"

	"go.opentelemetry.io/collector/pdata/ptrace"
	"go.opentelemetry.io/collector/pdata/ptrace/ptraceotlp"
	"google.golang.org/grpc"
	"google.golang.org/grpc/credentials/insecure"
)

// BatchDelay is how often SDKs export.
const BatchDelay = 5 * time.Second

// Load is how much is sent, and how fast.
type Load struct {
	Source Source
	// Traces is the total, and PerRequest how many travel together.
	Traces, PerRequest int
	// PerSecond is the rate of traces. At 0 they go as fast as they are accepted.
	PerSecond int
	// InPieces holds back each span until it has ended, as if many processes took turns to export every BatchDelay. It needs PerSecond.
	InPieces bool
	// Accepted, if set, is told how long each request took.
	Accepted func(time.Duration)
}

// Send sends a load without compression, and returns how many spans were accepted.
func Send(ctx context.Context, endpoint string, load Load) (spans int, err error) {
	conn, err := grpc.NewClient(endpoint, grpc.WithTransportCredentials(insecure.NewCredentials()), grpc.WithNoProxy())
	if err != nil {
		return 0, err
	}
	defer conn.Close()
	client := ptraceotlp.NewGRPCClient(conn)
	start := time.Now()
	// running holds, for each process, its spans that have not ended.
	running := map[int]ptrace.Traces{}
	for done := 0; done < load.Traces || len(running) > 0; done += load.PerRequest {
		if load.PerSecond > 0 {
			select {
			case <-ctx.Done():
			case <-time.After(time.Until(start.Add(time.Duration(done) * time.Second / time.Duration(load.PerSecond)))):
			}
		}
		td := load.Source(max(0, min(load.PerRequest, load.Traces-done)))
		if load.InPieces {
			holdRunning(td, running, done%(load.PerSecond*int(BatchDelay.Seconds()))/load.PerRequest, time.Now())
		}
		began := time.Now()
		resp, err := client.Export(ctx, ptraceotlp.NewExportRequestFromTraces(td), grpc.WaitForReady(true))
		if err != nil {
			return spans, err
		}
		if load.Accepted != nil {
			load.Accepted(time.Since(began))
		}
		spans += td.SpanCount() - int(resp.PartialSuccess().RejectedSpans())
	}
	return spans, nil
}

// holdRunning adds to a request what its process has held back, and then holds back the spans that have not ended.
func holdRunning(td ptrace.Traces, running map[int]ptrace.Traces, process int, now time.Time) {
	if held, ok := running[process]; ok {
		held.ResourceSpans().MoveAndAppendTo(td.ResourceSpans())
		delete(running, process)
	}
	later := ptrace.NewTraces()
	td.CopyTo(later)
	removeSpans(td, func(span ptrace.Span) bool { return span.EndTimestamp().AsTime().After(now) })
	removeSpans(later, func(span ptrace.Span) bool { return !span.EndTimestamp().AsTime().After(now) })
	if later.SpanCount() > 0 {
		running[process] = later
	}
}

func removeSpans(td ptrace.Traces, unwanted func(ptrace.Span) bool) {
	td.ResourceSpans().RemoveIf(func(rs ptrace.ResourceSpans) bool {
		rs.ScopeSpans().RemoveIf(func(ss ptrace.ScopeSpans) bool {
			ss.Spans().RemoveIf(unwanted)
			return ss.Spans().Len() == 0
		})
		return rs.ScopeSpans().Len() == 0
	})
}
