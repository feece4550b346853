package loadgen

import (
	"context"
	"time"

	"go.opentelemetry.io/collector/pdata/ptrace/ptraceotlp"
	"google.golang.org/grpc"
	"google.golang.org/grpc/credentials/insecure"
)

// Load is how much is sent, and how fast.
type Load struct {
	Source Source
	// Traces is the total, and PerRequest how many travel together.
	Traces, PerRequest int
	// PerSecond is the rate of traces. At 0 they go as fast as they are accepted.
	PerSecond int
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
	for done := 0; done < load.Traces; done += load.PerRequest {
		if load.PerSecond > 0 {
			select {
			case <-ctx.Done():
			case <-time.After(time.Until(start.Add(time.Duration(done) * time.Second / time.Duration(load.PerSecond)))):
			}
		}
		td := load.Source(min(load.PerRequest, load.Traces-done))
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
