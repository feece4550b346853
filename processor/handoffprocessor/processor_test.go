package handoffprocessor

import (
	"context"
	"errors"
	"slices"
	"sync/atomic"
	"testing"
	"time"

	"github.com/jonboulle/clockwork"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"go.opentelemetry.io/collector/component"
	"go.opentelemetry.io/collector/component/componenttest"
	"go.opentelemetry.io/collector/consumer"
	"go.opentelemetry.io/collector/consumer/consumererror"
	"go.opentelemetry.io/collector/consumer/consumertest"
	"go.opentelemetry.io/collector/pdata/plog"
	"go.opentelemetry.io/collector/pdata/ptrace"
	"go.opentelemetry.io/collector/processor"
	"go.opentelemetry.io/otel/sdk/metric/metricdata"
	"go.uber.org/zap"
	"go.uber.org/zap/zaptest/observer"

	"github.com/batondiff/batondiff/internal/delivery"
	"github.com/batondiff/batondiff/internal/engine"
	"github.com/batondiff/batondiff/internal/input"
	"github.com/batondiff/batondiff/internal/record"
	"github.com/batondiff/batondiff/processor/handoffprocessor/internal/metadatatest"
	"github.com/batondiff/batondiff/tools/loadgen"
)

const (
	droppedRun = "../../testdata/traces/strands-py/claims-dropped.otlp.jsonl.gz"
	darkRun    = "../../testdata/traces/strands-py/airline-clean-nocontent.otlp.jsonl.gz"
)

// pipeline is the processor in a traces and a logs pipeline, on a fake clock.
type pipeline struct {
	t         testing.TB
	clock     *clockwork.FakeClock
	traces    processor.Traces
	logs      processor.Logs
	traceSink consumertest.TracesSink
	logSink   consumertest.LogsSink
	telemetry *componenttest.Telemetry
	logged    *observer.ObservedLogs
	// refusal, if set, is the answer to added spans.
	refusal atomic.Pointer[error]
	refused atomic.Int64
}

func startPipeline(t testing.TB, change func(*Config)) *pipeline {
	return startPipelineOn(t, componenttest.NewNopHost(), change)
}

func startPipelineOn(t testing.TB, host component.Host, change func(*Config)) *pipeline {
	p := &pipeline{t: t, clock: clockwork.NewFakeClock(), telemetry: componenttest.NewTelemetry()}
	cfg := new(engine.DefaultConfig())
	cfg.HashKey = "the key of these tests"
	if change != nil {
		change(cfg)
	}
	set := metadatatest.NewSettings(p.telemetry)
	core, logged := observer.New(zap.InfoLevel)
	set.Logger, p.logged = zap.New(core), logged
	next, err := consumer.NewTraces(func(ctx context.Context, td ptrace.Traces) error {
		if err := p.refusal.Load(); err != nil && record.AddedSpans(td).SpanCount() > 0 {
			td.ResourceSpans().MoveAndAppendTo(ptrace.NewResourceSpansSlice())
			p.refused.Add(1)
			return *err
		}
		return p.traceSink.ConsumeTraces(ctx, td)
	})
	require.NoError(t, err)

	factory := newFactory(p.clock)
	p.logs, err = factory.CreateLogs(t.Context(), set, cfg, &p.logSink)
	require.NoError(t, err)
	p.traces, err = factory.CreateTraces(t.Context(), set, cfg, next)
	require.NoError(t, err)
	require.NoError(t, p.logs.Start(t.Context(), host))
	require.NoError(t, p.traces.Start(t.Context(), host))
	t.Cleanup(func() { p.stop() })
	return p
}

// stop shuts down, and returns the chains.
func (p *pipeline) stop() []record.Chain {
	require.NoError(p.t, p.logs.Shutdown(context.Background()))
	require.NoError(p.t, p.traces.Shutdown(context.Background()))
	return record.Fold(p.records())
}

func (p *pipeline) send(td ptrace.Traces) {
	require.NoError(p.t, p.traces.ConsumeTraces(p.t.Context(), td))
}

func (p *pipeline) records() (records []record.Record) {
	for _, td := range p.traceSink.AllTraces() {
		records = append(records, record.FromSpans(td)...)
	}
	return records
}

func (p *pipeline) usersSpans() (n int) {
	for _, td := range p.traceSink.AllTraces() {
		n += td.SpanCount() - record.AddedSpans(td).SpanCount()
	}
	return n
}

// passTime advances the clock in steps until something has happened.
func (p *pipeline) passTime(step time.Duration, until func() bool) {
	require.Eventually(p.t, func() bool {
		p.clock.Advance(step)
		return until()
	}, time.Minute, 5*time.Millisecond)
}

func (p *pipeline) metric(name string) int64 {
	m, err := p.telemetry.GetMetric("otelcol_processor_handoff_" + name)
	require.NoError(p.t, err)
	return m.Data.(metricdata.Sum[int64]).DataPoints[0].Value
}

func read(t testing.TB, paths ...string) (ptrace.Traces, plog.Logs) {
	td, ld := ptrace.NewTraces(), plog.NewLogs()
	require.NoError(t, input.ReadFiles(t.Context(), paths, input.FileOptions{}, func(b input.Batch) error {
		b.Traces.ResourceSpans().MoveAndAppendTo(td.ResourceSpans())
		b.Logs.ResourceLogs().MoveAndAppendTo(ld.ResourceLogs())
		return nil
	}))
	return td, ld
}

func readTraces(t testing.TB, path string) ptrace.Traces {
	td, _ := read(t, path)
	return td
}

func TestAFindingIsOutWithinEightSecondsOfTheRoot(t *testing.T) {
	p := startPipeline(t, nil)
	td := readTraces(t, droppedRun)
	p.send(td)
	assert.Equal(t, td.SpanCount(), p.traceSink.SpanCount(), "spans pass at once")

	p.clock.Advance(8*time.Second - tick)
	require.Eventually(t, func() bool { return len(p.records()) > 0 }, time.Minute, 5*time.Millisecond)
	chains := record.Fold(p.records())
	require.Len(t, chains, 1)
	assert.True(t, chains[0].Flagged)
	assert.NotEmpty(t, chains[0].Revision)
	assert.EqualValues(t, 2, p.metric("handoffs_checked"))
	assert.Zero(t, p.metric("chains_open"))
	assert.Positive(t, p.metric("bytes_held"))
}

func TestTheNextConsumerMayEmptyTheSpans(t *testing.T) {
	p := startPipeline(t, nil)
	td := readTraces(t, droppedRun)
	p.send(td)
	for span := range loadgen.Spans(td) {
		span.MoveTo(ptrace.NewSpan())
	}
	chains := p.stop()
	require.Len(t, chains, 1)
	assert.True(t, chains[0].Flagged)
}

func TestShutdownSendsWhatIsOpenInFewRequests(t *testing.T) {
	p, source := startPipeline(t, nil), loadgen.Agents(1, 200)
	const requests = 30
	for range requests {
		p.send(source(10))
	}
	assert.Len(t, p.stop(), 10*requests)
	assert.Less(t, len(p.traceSink.AllTraces())-requests, 30)
	for _, td := range p.traceSink.AllTraces() {
		assert.LessOrEqual(t, new(ptrace.ProtoMarshaler).TracesSize(td), delivery.RequestBytes)
	}
}

func TestRefusedSpansAreSentAgain(t *testing.T) {
	p := startPipeline(t, nil)
	p.refusal.Store(new(errors.New("the queue is full")))
	p.send(readTraces(t, droppedRun))
	p.passTime(time.Second, func() bool { return p.refused.Load() >= 3 })
	p.refusal.Store(nil)
	p.passTime(time.Second, func() bool { return len(p.records()) > 0 })

	chains := p.stop()
	require.Len(t, chains, 1)
	assert.Len(t, p.records(), len(chains[0].Records()))
	assert.Zero(t, p.metric("added_spans_lost"))
}

func TestSpansRefusedForGoodAreCounted(t *testing.T) {
	p := startPipeline(t, nil)
	p.refusal.Store(new(consumererror.NewPermanent(errors.New("bad request"))))
	p.send(readTraces(t, droppedRun))
	assert.Empty(t, p.stop())
	assert.EqualValues(t, 1, p.refused.Load())
	assert.Positive(t, p.metric("added_spans_lost"))
}

func TestShutdownGivesUpOnAConsumerThatKeepsRefusing(t *testing.T) {
	p := startPipeline(t, nil)
	p.refusal.Store(new(errors.New("the queue is full")))
	p.send(readTraces(t, droppedRun))
	var stopped atomic.Bool
	go func() {
		assert.NoError(t, p.traces.Shutdown(context.Background()))
		stopped.Store(true)
	}()
	p.passTime(time.Second, stopped.Load)
	assert.Positive(t, p.metric("added_spans_lost"))
}

func TestOverloadShedsAnalysisAndNeverSpans(t *testing.T) {
	p := startPipeline(t, func(c *Config) { c.MaxMemoryMiB = 16 })
	// With its results refused, the engine stalls once the outbox is full.
	p.refusal.Store(new(errors.New("the queue is full")))
	source, sent := loadgen.Agents(1, 300), 0
	for range 80 {
		td := source(10)
		sent += td.SpanCount()
		p.send(td)
		p.clock.Advance(time.Second)
	}
	assert.Equal(t, sent, p.usersSpans())
	p.refusal.Store(nil)
	p.passTime(time.Second, func() bool { return len(p.records()) > 0 })

	chains := p.stop()
	assert.Positive(t, p.metric("shed_spans"))
	shed := slices.DeleteFunc(chains, func(c record.Chain) bool { return c.Unchecked == "" })
	assert.NotEmpty(t, shed)
	for _, c := range shed {
		assert.Empty(t, c.Findings)
	}
}

func TestAdviceIsLoggedOnce(t *testing.T) {
	p := startPipeline(t, nil)
	recordings, err := loadgen.ReadRecordings(t.Context(), darkRun)
	require.NoError(t, err)
	p.send(loadgen.Recorded(1, recordings)(3))
	assert.Len(t, p.stop(), 3)

	require.Equal(t, 1, p.logged.Len())
	fields := p.logged.All()[0].ContextMap()
	assert.NotEmpty(t, fields["service"])
	assert.NotEmpty(t, fields["fix"])
	assert.Positive(t, p.metric("handoffs_unchecked"))
}

func TestOptionsReachTheFindings(t *testing.T) {
	findings := func(change func(*Config)) []record.Finding {
		p := startPipeline(t, change)
		p.send(readTraces(t, droppedRun))
		return slices.DeleteFunc(p.stop()[0].Findings, func(f record.Finding) bool { return f.Kind != record.DroppedField })
	}
	usual := findings(nil)
	require.NotEmpty(t, usual)
	assert.NotEmpty(t, usual[0].Before)

	assert.Empty(t, findings(func(c *Config) { c.Evidence = engine.EvidenceNone })[0].Before)
	assert.Empty(t, findings(func(c *Config) { c.Checks = map[record.Kind]record.Severity{record.DroppedField: "off"} }))
	raised := findings(func(c *Config) { c.Checks = map[record.Kind]record.Severity{record.DroppedField: record.Error} })
	assert.Equal(t, record.Error, raised[0].Severity)
}

func TestAddedSpansCarryTheirTenant(t *testing.T) {
	p := startPipeline(t, func(c *Config) { c.TenantAttribute = "tenant.id" })
	td := readTraces(t, droppedRun)
	for _, rs := range td.ResourceSpans().All() {
		rs.Resource().Attributes().PutStr("tenant.id", "north")
	}
	p.send(td)
	p.stop()
	added := p.traceSink.AllTraces()[1].ResourceSpans().At(0).Resource().Attributes().AsRaw()
	assert.Equal(t, map[string]any{"service.name": "batondiff", "tenant.id": "north"}, added)
}

func TestWithoutAKeyHashesAreKeyedAllTheSame(t *testing.T) {
	p := startPipeline(t, func(cfg *Config) { cfg.HashKey = "" })
	p.send(readTraces(t, droppedRun))
	chains := p.stop()
	require.Len(t, chains, 1)
	assert.NotContains(t, []string{"", record.Hasher{}.ID()}, chains[0].KeyID)
}
