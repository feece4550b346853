package historyprocessor

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"sync/atomic"
	"testing"
	"time"

	"github.com/jonboulle/clockwork"
	"github.com/open-telemetry/opentelemetry-collector-contrib/extension/storage/filestorage"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"go.opentelemetry.io/collector/component"
	"go.opentelemetry.io/collector/component/componenttest"
	"go.opentelemetry.io/collector/consumer"
	"go.opentelemetry.io/collector/consumer/consumertest"
	"go.opentelemetry.io/collector/extension"
	"go.opentelemetry.io/collector/extension/xextension/storage"
	"go.opentelemetry.io/collector/pdata/ptrace"
	"go.opentelemetry.io/collector/processor"
	"go.opentelemetry.io/collector/processor/processortest"
	"go.opentelemetry.io/otel/sdk/metric/metricdata"

	"github.com/batondiff/batondiff/internal/history"
	"github.com/batondiff/batondiff/internal/record"
	"github.com/batondiff/batondiff/processor/historyprocessor/internal/metadata"
)

const wait, poll = 30 * time.Second, 5 * time.Millisecond

var storageID = component.MustNewID("file_storage")

type host map[component.ID]component.Component

func (h host) GetExtensions() map[component.ID]component.Component { return h }

func fileStorage(t *testing.T) host {
	factory := filestorage.NewFactory()
	cfg := factory.CreateDefaultConfig().(*filestorage.Config)
	cfg.Directory = t.TempDir()
	ext, err := factory.Create(t.Context(), extension.Settings{ID: storageID, TelemetrySettings: componenttest.NewNopTelemetrySettings()}, cfg)
	require.NoError(t, err)
	return host{storageID: ext}
}

type pipeline struct {
	processor.Traces
	t         *testing.T
	clock     *clockwork.FakeClock
	telemetry *componenttest.Telemetry
	sink      consumertest.TracesSink
	refuse    atomic.Bool
}

func newPipeline(t *testing.T, cfg Config) *pipeline {
	p := &pipeline{t: t, clock: clockwork.NewFakeClock(), telemetry: componenttest.NewTelemetry()}
	next, err := consumer.NewTraces(func(ctx context.Context, td ptrace.Traces) error {
		if p.refuse.Load() {
			return errors.New("the queue is full")
		}
		return p.sink.ConsumeTraces(ctx, td)
	})
	require.NoError(t, err)
	set := processortest.NewNopSettings(metadata.Type)
	set.ID, set.TelemetrySettings = component.NewID(metadata.Type), p.telemetry.NewTelemetrySettings()
	p.Traces, err = newFactory(p.clock).CreateTraces(t.Context(), set, &cfg, next)
	require.NoError(t, err)
	t.Cleanup(func() {
		assert.NoError(t, errors.Join(p.Shutdown(context.Background()), p.telemetry.Shutdown(context.Background())))
	})
	return p
}

func startPipeline(t *testing.T, extensions host) *pipeline {
	cfg := history.DefaultConfig()
	if extensions != nil {
		cfg.Storage = &storageID
	}
	p := newPipeline(t, cfg)
	require.NoError(t, p.Start(t.Context(), extensions))
	return p
}

func (p *pipeline) findings(kind record.Kind) (found []record.Finding) {
	for _, td := range p.sink.AllTraces() {
		for _, r := range record.FromSpans(td) {
			if r.Finding != nil && r.Finding.Kind == kind {
				found = append(found, *r.Finding)
			}
		}
	}
	return found
}

func (p *pipeline) metric(name string) int64 {
	m, err := p.telemetry.GetMetric("otelcol_processor_history_" + name)
	if err != nil {
		return 0
	}
	return m.Data.(metricdata.Sum[int64]).DataPoints[0].Value
}

func (p *pipeline) tickUntil(done func() bool) {
	require.Eventually(p.t, func() bool {
		p.clock.Advance(tick)
		return done()
	}, wait, poll)
}

func chainRecord(n int) record.Record {
	return record.Record{Version: record.Version, ChainID: fmt.Sprintf("%016x", n), TraceID: fmt.Sprintf("%032x", n)}
}

// briefs are handoffs from and up to the given chains, in which one field has the given fate.
func briefs(from, to int, fate record.Fate) ptrace.Traces {
	var records []record.Record
	for n := from; n <= to; n++ {
		r := chainRecord(n)
		r.Handoff = &record.Handoff{
			ID: record.ID(r.ChainID), From: "summarizer", To: "planner", Kind: "sequence", Checked: true, Time: time.Unix(int64(n), 0),
			Sender: record.Side{TraceID: r.TraceID}, Fields: []record.Field{{Name: "region", Fate: fate}},
		}
		records = append(records, r)
	}
	return record.ToSpans(records)
}

// write is a chain in which an agent sets one customer's plan.
func write(n int, agent, plan string) ptrace.Traces {
	r := chainRecord(n)
	r.Summary = &record.Summary{ID: r.ChainID, Revision: r.ChainID, Turns: []record.Turn{{Agent: agent, TraceID: r.TraceID, Accesses: []record.Access{{
		ID: record.ID(r.ChainID), Operation: record.Write, Time: time.Unix(int64(n), 0), Entity: record.Value{Hash: "customer"},
		Values: []record.Value{{Name: "plan", Hash: plan}}, Cells: []record.Cell{{Slot: "plan", Meaning: plan}},
	}}}}}
	return record.ToSpans([]record.Record{r})
}

func TestBatchesPassUnchanged(t *testing.T) {
	p := startPipeline(t, nil)
	require.NoError(t, p.ConsumeTraces(t.Context(), briefs(1, 200, record.Kept)))
	batch, wanted := briefs(201, 205, record.Dropped), ptrace.NewTraces()
	batch.ResourceSpans().AppendEmpty().ScopeSpans().AppendEmpty().Spans().AppendEmpty().SetName("GET /")
	batch.CopyTo(wanted)
	batch.MarkReadOnly()
	wanted.MarkReadOnly()
	require.NoError(t, p.ConsumeTraces(t.Context(), batch))

	require.Len(t, p.sink.AllTraces(), 3)
	assert.Equal(t, wanted, p.sink.AllTraces()[2])
	assert.Len(t, p.findings(record.FieldDrift), 1)
	assert.Positive(t, p.metric("bytes_held"))
}

func TestResultsOfARefusedBatchComeOnce(t *testing.T) {
	p := startPipeline(t, nil)
	require.NoError(t, p.ConsumeTraces(t.Context(), briefs(1, 200, record.Kept)))
	p.refuse.Store(true)
	require.Error(t, p.ConsumeTraces(t.Context(), briefs(201, 205, record.Dropped)))
	p.refuse.Store(false)
	require.NoError(t, p.ConsumeTraces(t.Context(), briefs(201, 205, record.Dropped)))
	p.tickUntil(func() bool { return len(p.findings(record.FieldDrift)) > 0 })
	require.NoError(t, p.Shutdown(t.Context()))
	assert.Len(t, p.findings(record.DroppedField), 5)
}

func TestResultsRefusedAtShutdownAreCounted(t *testing.T) {
	p := startPipeline(t, nil)
	require.NoError(t, p.ConsumeTraces(t.Context(), write(1, "sales", "gold")))
	require.NoError(t, p.ConsumeTraces(t.Context(), write(2, "billing", "silver")))
	p.refuse.Store(true)
	stopped := make(chan error, 1)
	go func() { stopped <- p.Shutdown(t.Context()) }()
	p.tickUntil(func() bool { return len(stopped) > 0 })
	require.NoError(t, <-stopped)
	assert.EqualValues(t, 1, p.metric("added_spans_lost"))
}

func TestSharedMemoryIsExaminedAfterTheLatenessWindow(t *testing.T) {
	p := startPipeline(t, nil)
	require.NoError(t, p.ConsumeTraces(t.Context(), write(2, "billing", "silver")))
	require.NoError(t, p.ConsumeTraces(t.Context(), write(1, "sales", "gold")))
	assert.Empty(t, p.findings(record.Contradiction))
	p.tickUntil(func() bool { return len(p.findings(record.Contradiction)) > 0 })
	assert.Equal(t, "billing", p.findings(record.Contradiction)[0].Agent)
	assert.True(t, p.findings(record.Contradiction)[0].FlagsChain, "the summary has gone out unflagged")
}

func TestTheSpanOfAChainThatOnlyHistoryFlagsSaysSo(t *testing.T) {
	p := startPipeline(t, nil)
	require.NoError(t, p.ConsumeTraces(t.Context(), briefs(1, 200, record.Kept)))
	require.NoError(t, p.ConsumeTraces(t.Context(), briefs(201, 205, record.Dropped)))
	for n, wanted := range map[int]bool{200: false, 205: true} {
		r := chainRecord(n)
		r.Summary = &record.Summary{ID: r.ChainID, Revision: r.ChainID}
		p.sink.Reset()
		require.NoError(t, p.ConsumeTraces(t.Context(), record.ToSpans([]record.Record{r})))
		flagged, _ := p.sink.AllTraces()[0].ResourceSpans().At(0).ScopeSpans().At(0).Spans().At(0).Attributes().Get(record.AttrFlagged)
		assert.Equal(t, wanted, flagged.Bool())
	}
}

func TestStateSurvivesARestart(t *testing.T) {
	extensions := fileStorage(t)
	p := startPipeline(t, extensions)
	require.NoError(t, p.ConsumeTraces(t.Context(), briefs(1, 200, record.Kept)))
	require.NoError(t, p.ConsumeTraces(t.Context(), write(300, "sales", "gold")))
	require.NoError(t, p.Shutdown(t.Context()))

	p = startPipeline(t, extensions)
	require.NoError(t, p.ConsumeTraces(t.Context(), briefs(1, 200, record.Kept)))
	require.NoError(t, p.ConsumeTraces(t.Context(), briefs(201, 205, record.Dropped)))
	require.NoError(t, p.ConsumeTraces(t.Context(), write(301, "billing", "silver")))
	require.NoError(t, p.Shutdown(t.Context()))
	require.Len(t, p.findings(record.FieldDrift), 1)
	assert.Contains(t, p.findings(record.FieldDrift)[0].Message, "100% of 200 runs")
	assert.Len(t, p.findings(record.Contradiction), 1)
}

// fullDisk is a storage extension whose writes fail while full is set.
type fullDisk struct {
	storage.Extension
	full atomic.Bool
}

type fullDiskClient struct {
	storage.Client
	storage.Walker
	disk *fullDisk
}

func (d *fullDisk) GetClient(ctx context.Context, kind component.Kind, id component.ID, name string) (storage.Client, error) {
	client, err := d.Extension.GetClient(ctx, kind, id, name)
	return fullDiskClient{client, client.(storage.Walker), d}, err
}

func (c fullDiskClient) Batch(ctx context.Context, ops ...*storage.Operation) error {
	if c.disk.full.Load() {
		return errors.New("no space left on device")
	}
	return c.Client.Batch(ctx, ops...)
}

func TestFailingStorageLosesNothing(t *testing.T) {
	disk := &fullDisk{Extension: fileStorage(t)[storageID].(storage.Extension)}
	disk.full.Store(true)
	p := startPipeline(t, host{storageID: disk})
	require.NoError(t, p.ConsumeTraces(t.Context(), write(1, "sales", "gold")))
	p.tickUntil(func() bool { return p.metric("storage_failures") > 0 })
	require.NoError(t, p.ConsumeTraces(t.Context(), briefs(2, 201, record.Kept)))
	disk.full.Store(false)
	require.NoError(t, p.Shutdown(t.Context()))

	p = startPipeline(t, host{storageID: disk})
	require.NoError(t, p.ConsumeTraces(t.Context(), briefs(202, 206, record.Dropped)))
	require.NoError(t, p.ConsumeTraces(t.Context(), write(300, "billing", "silver")))
	require.NoError(t, p.Shutdown(t.Context()))
	assert.Len(t, p.findings(record.FieldDrift), 1)
	assert.Len(t, p.findings(record.Contradiction), 1)
}

func TestMutesOfTheContractsFileApply(t *testing.T) {
	cfg := history.DefaultConfig()
	cfg.Contracts = filepath.Join(t.TempDir(), "contracts.yaml")
	fingerprint := record.Fingerprint(record.Finding{Kind: record.Contradiction, Agent: "billing", From: "sales", To: "billing", Field: "plan"})
	mutes := fmt.Sprintf("version: 1\nmutes:\n  - {fingerprint: %q, reason: billing decides, expires: 2999-01-01}\n", fingerprint)
	require.NoError(t, os.WriteFile(cfg.Contracts, []byte(mutes), 0o600))
	p := newPipeline(t, cfg)
	require.NoError(t, p.Start(t.Context(), host{}))
	require.NoError(t, p.ConsumeTraces(t.Context(), write(1, "sales", "gold")))
	require.NoError(t, p.ConsumeTraces(t.Context(), write(2, "billing", "silver")))
	require.NoError(t, p.Shutdown(t.Context()))
	require.Len(t, p.findings(record.Contradiction), 1)
	assert.Equal(t, "billing decides", p.findings(record.Contradiction)[0].Muted)
}

func TestAMissingExtensionIsNamed(t *testing.T) {
	cfg := history.DefaultConfig()
	cfg.Storage = &storageID
	assert.ErrorContains(t, newPipeline(t, cfg).Start(t.Context(), host{}), `storage names "file_storage"`)
}

func TestEvictionsAreCounted(t *testing.T) {
	cfg := history.DefaultConfig()
	cfg.MaxMemoryMiB = 4
	p := newPipeline(t, cfg)
	require.NoError(t, p.ConsumeTraces(t.Context(), briefs(1, 3000, record.Kept)))
	assert.Positive(t, p.metric("evictions"))
	assert.Less(t, p.metric("bytes_held"), int64(4<<20))
}

func TestAbridgedRecordsTeachNothing(t *testing.T) {
	for _, whole := range []bool{true, false} {
		p := startPipeline(t, nil)
		for _, td := range []ptrace.Traces{briefs(1, 200, record.Kept), briefs(201, 240, record.Dropped)} {
			if whole {
				record.Enclose(td)
			}
			data, err := new(ptrace.ProtoMarshaler).MarshalTraces(td)
			require.NoError(t, err)
			received, err := new(ptrace.ProtoUnmarshaler).UnmarshalTraces(data)
			require.NoError(t, err)
			require.NoError(t, p.ConsumeTraces(t.Context(), received))
		}
		assert.Equal(t, whole, len(p.findings(record.FieldDrift)) > 0)
	}
}

func TestAWarningThatBecomesRoutineLeavesAsInfo(t *testing.T) {
	p := startPipeline(t, nil)
	for n := 1; n <= 6; n++ {
		hop, drop := chainRecord(n), chainRecord(n)
		hop.Handoff = &record.Handoff{
			ID: record.ID(hop.ChainID), From: "summarizer", To: "planner", Kind: "sequence", Checked: true, Time: time.Unix(int64(n), 0),
			Sender: record.Side{TraceID: hop.TraceID}, Fields: []record.Field{{Name: "beta_notice", Fate: record.Dropped, Hash: hop.ChainID, Flagged: true}},
		}
		drop.Finding = &record.Finding{
			ID: record.ID("drop", hop.ChainID), Kind: record.DroppedField, Severity: record.Warning, Reason: "risk", Score: 0.72,
			Agent: "summarizer", Field: "beta_notice", HandoffID: hop.Handoff.ID, TraceID: hop.TraceID, Time: hop.Handoff.Time,
		}
		require.NoError(t, p.ConsumeTraces(t.Context(), record.ToSpans([]record.Record{hop, drop})))
	}
	var severities []record.Severity
	for _, f := range p.findings(record.DroppedField) {
		severities = append(severities, f.Severity)
	}
	assert.Equal(t, []record.Severity{record.Warning, record.Warning, record.Warning, record.Info, record.Info, record.Info}, severities)
	for _, span := range p.sink.AllTraces()[5].ResourceSpans().At(0).ScopeSpans().At(0).Spans().All() {
		assert.NotContains(t, fmt.Sprint(span.Attributes().AsRaw()), "warning", "what a backend would search")
	}
}
