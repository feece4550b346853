package engine

import (
	"time"

	"go.opentelemetry.io/collector/pdata/plog"
	"go.opentelemetry.io/collector/pdata/ptrace"

	"github.com/batondiff/batondiff/internal/engine/assemble"
	"github.com/batondiff/batondiff/internal/record"
)

// forever outlasts any file.
const forever = 100 * 365 * 24 * time.Hour

// Replay drives an engine with saved batches, on event time. A file has an end, so a chain that
// is visibly incomplete waits for it, for as long as the memory budget allows.
type Replay struct {
	engine *Engine
	now    time.Time
}

// NewReplay returns a replay that has read nothing. It ignores opts.Timing.
func NewReplay(opts Options) *Replay {
	opts.Timing = Timing{Grace: DefaultTiming().Idle, Lateness: forever, Idle: forever}
	e := New(opts)
	e.replaying = true
	return &Replay{engine: e, now: time.Unix(0, 0)}
}

// Traces reads a batch of spans, and returns the records that are new.
func (r *Replay) Traces(td ptrace.Traces) []record.Record {
	return r.add(assemble.TakeTraces(r.engine.opts.Reader, td))
}

// Logs reads a batch of log records, and returns the records that are new.
func (r *Replay) Logs(ld plog.Logs) []record.Record {
	return r.add(assemble.TakeLogs(r.engine.opts.Reader, ld))
}

// Close returns the records of the chains that were still open, and waits for the judge's answers.
func (r *Replay) Close() []record.Record {
	records := r.engine.Flush(r.now)
	if j := r.engine.opts.Judge; j != nil {
		j.Wait()
	}
	return append(records, r.engine.Reviews()...)
}

// Stats returns the engine's figures.
func (r *Replay) Stats() Stats { return r.engine.Stats() }

func (r *Replay) add(b assemble.Batch) []record.Record {
	for _, item := range b.Items {
		r.now = latest(r.now, item.Outline().End.AsTime())
	}
	r.engine.Add(b, r.now)
	return r.engine.Advance(r.now)
}

// Analyze returns the chains of batches that are already in memory.
func Analyze(opts Options, traces []ptrace.Traces, logs []plog.Logs) []record.Chain {
	replay := NewReplay(opts)
	var records []record.Record
	for _, ld := range logs {
		records = append(records, replay.Logs(ld)...)
	}
	for _, td := range traces {
		records = append(records, replay.Traces(td)...)
	}
	return record.Fold(append(records, replay.Close()...))
}
