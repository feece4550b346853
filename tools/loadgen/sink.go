package loadgen

import (
	"context"
	"net"
	"slices"
	"sync"
	"time"

	"go.opentelemetry.io/collector/pdata/ptrace/ptraceotlp"
	"google.golang.org/grpc"
	_ "google.golang.org/grpc/encoding/gzip" // The Collector's exporter compresses by default.

	"github.com/batondiff/batondiff/internal/record"
)

// Sink is a backend on a free loopback port that counts what it gets.
type Sink struct {
	ptraceotlp.UnimplementedGRPCServer
	Endpoint string
	server   *grpc.Server

	mu       sync.Mutex
	received Received
	rootAt   map[string]time.Time
}

// Received is what a sink has got.
type Received struct {
	// Spans counts the user's spans.
	Spans int
	// Records are those of the added spans, without the turns of summaries, which are large.
	Records []record.Record
	// Delays run from a trace's root to its first flagged finding.
	Delays []time.Duration
}

// NewSink starts a sink.
func NewSink() (*Sink, error) {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		return nil, err
	}
	s := &Sink{Endpoint: listener.Addr().String(), server: grpc.NewServer(grpc.MaxRecvMsgSize(256 << 20)), rootAt: map[string]time.Time{}}
	ptraceotlp.RegisterGRPCServer(s.server, s)
	go func() { _ = s.server.Serve(listener) }() // It ends with Close.
	return s, nil
}

// Close stops the sink.
func (s *Sink) Close() { s.server.Stop() }

// Received returns what has come so far.
func (s *Sink) Received() Received {
	s.mu.Lock()
	defer s.mu.Unlock()
	return Received{Spans: s.received.Spans, Records: slices.Clip(s.received.Records), Delays: slices.Clone(s.received.Delays)}
}

// Export is the OTLP method.
func (s *Sink) Export(_ context.Context, req ptraceotlp.ExportRequest) (ptraceotlp.ExportResponse, error) {
	td, now := req.Traces(), time.Now()
	records, added := record.FromSpans(td), record.AddedSpans(td).SpanCount()
	s.mu.Lock()
	defer s.mu.Unlock()
	s.received.Spans += td.SpanCount() - added
	for span := range Spans(td) {
		if span.ParentSpanID().IsEmpty() && added == 0 {
			s.rootAt[span.TraceID().String()] = now
		}
	}
	for _, r := range records {
		if r.Summary != nil {
			r.Summary.Turns = nil
		}
		if at, ok := s.rootAt[r.TraceID]; ok && r.Finding != nil && r.Finding.Flagged() {
			s.received.Delays = append(s.received.Delays, now.Sub(at))
			delete(s.rootAt, r.TraceID)
		}
	}
	s.received.Records = append(s.received.Records, records...)
	return ptraceotlp.NewExportResponse(), nil
}
