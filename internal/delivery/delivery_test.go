package delivery

import (
	"context"
	"io"
	"maps"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/jonboulle/clockwork"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"go.opentelemetry.io/collector/component"
	"go.opentelemetry.io/collector/component/componenttest"
	"go.opentelemetry.io/collector/confmap"
	"go.opentelemetry.io/collector/exporter"
	"go.opentelemetry.io/collector/exporter/exportertest"
	"go.opentelemetry.io/collector/exporter/otlphttpexporter"
	"go.opentelemetry.io/collector/extension/extensiontest"
	"go.opentelemetry.io/collector/pdata/pcommon"
	"go.opentelemetry.io/collector/pdata/plog"
	"go.opentelemetry.io/collector/pdata/ptrace"
	"go.opentelemetry.io/collector/pdata/ptrace/ptraceotlp"
	"go.opentelemetry.io/otel/sdk/metric/metricdata"
	"go.uber.org/zap"
	"go.uber.org/zap/zaptest/observer"

	"github.com/batondiff/batondiff/extension/stateextension"
)

// rig is an exporter and its backend.
type rig struct {
	t         *testing.T
	url       string
	folder    string
	telemetry *componenttest.Telemetry
	errors    *observer.ObservedLogs
	logger    *zap.Logger

	// The backend answers with status if that is set, refuses a body past limit, and says that it rejected some spans.
	status, limit, rejected, requests atomic.Int64
	mu                                sync.Mutex
	got                               []string
}

func newRig(t *testing.T) *rig {
	core, errors := observer.New(zap.ErrorLevel)
	r := &rig{t: t, folder: t.TempDir(), telemetry: componenttest.NewTelemetry(), errors: errors, logger: zap.New(core)}
	server := httptest.NewServer(r)
	t.Cleanup(server.Close)
	r.url = server.URL
	return r
}

func (r *rig) ServeHTTP(w http.ResponseWriter, request *http.Request) {
	defer r.requests.Add(1)
	body, _ := io.ReadAll(request.Body)
	if status := r.status.Load(); status != 0 {
		w.WriteHeader(int(status))
		return
	}
	if limit := r.limit.Load(); limit > 0 && int64(len(body)) > limit {
		w.WriteHeader(http.StatusRequestEntityTooLarge)
		return
	}
	td, err := new(ptrace.ProtoUnmarshaler).UnmarshalTraces(body)
	assert.NoError(r.t, err)
	r.mu.Lock()
	traces.eachTrace(td, func(id pcommon.TraceID) { r.got = append(r.got, id.String()) })
	r.mu.Unlock()
	response := ptraceotlp.NewExportResponse()
	response.PartialSuccess().SetRejectedSpans(r.rejected.Load())
	answer, _ := response.MarshalProto()
	w.Header().Set("Content-Type", "application/x-protobuf")
	_, _ = w.Write(answer)
}

type host map[component.ID]component.Component

func (h host) GetExtensions() map[component.ID]component.Component { return h }

// start returns the exporter, and a function that stops it and its storage.
func (r *rig) start(clock clockwork.Clock, options map[string]any) (exporter.Traces, func()) {
	states := stateextension.NewFactory()
	state, err := states.Create(r.t.Context(), extensiontest.NewNopSettings(states.Type()), &stateextension.Config{Directory: r.folder})
	require.NoError(r.t, err)
	require.NoError(r.t, state.Start(r.t.Context(), host{}))

	factory := wrap(&factory{stock: otlphttpexporter.NewFactory(), clock: clock})
	cfg := factory.CreateDefaultConfig()
	settings := map[string]any{
		"endpoint": r.url, "compression": "none", "retry_on_failure::initial_interval": "5ms", "retry_on_failure::max_interval": "5ms",
		"sending_queue::sizer": "bytes", "sending_queue::queue_size": 1 << 20,
		"sending_queue::batch": map[string]any{"min_size": 0, "max_size": 2000},
	}
	maps.Copy(settings, options)
	require.NoError(r.t, confmap.NewFromStringMap(settings).Unmarshal(cfg))
	set := exportertest.NewNopSettings(factory.Type())
	set.ID, set.TelemetrySettings = component.NewID(factory.Type()), r.telemetry.NewTelemetrySettings()
	set.Logger = r.logger
	e, err := factory.CreateTraces(r.t.Context(), set, cfg)
	require.NoError(r.t, err)
	require.NoError(r.t, e.Start(r.t.Context(), host{component.NewID(states.Type()): state}))
	return e, func() {
		assert.NoError(r.t, e.Shutdown(context.Background()))
		assert.NoError(r.t, state.Shutdown(context.Background()))
	}
}

func (r *rig) count(fate string) int64 {
	metric, err := r.telemetry.GetMetric("otelcol_exporter_" + fate + "_spans")
	if err != nil {
		return 0
	}
	return metric.Data.(metricdata.Sum[int64]).DataPoints[0].Value
}

func (r *rig) loggedTraces() (ids []any) {
	for _, entry := range r.errors.All() {
		ids = append(ids, entry.ContextMap()["trace_ids"].([]any)...)
	}
	return ids
}

// spans makes a request with a span of each size, each in a trace of its own.
func spans(sizes ...int) (td ptrace.Traces, ids []string) {
	td = ptrace.NewTraces()
	for i, size := range sizes {
		span := td.ResourceSpans().AppendEmpty().ScopeSpans().AppendEmpty().Spans().AppendEmpty()
		span.SetTraceID(pcommon.TraceID{byte(i + 1)})
		span.SetName(strings.Repeat("x", size))
		ids = append(ids, span.TraceID().String())
	}
	return td, ids
}

func TestOnlyASpanThatTheBackendFindsTooLargeIsLost(t *testing.T) {
	for name, limit := range map[string]int64{"above max_size": 6000, "below max_size": 1000} {
		t.Run(name, func(t *testing.T) {
			r := newRig(t)
			r.limit.Store(limit)
			e, stop := r.start(clockwork.NewRealClock(), nil)
			td, ids := spans(800, 800, int(limit)-100, 800, 7000, 800, 800)
			require.NoError(t, e.ConsumeTraces(t.Context(), td))
			stop()
			assert.Equal(t, append(ids[:4:4], ids[5:]...), r.got)
			assert.EqualValues(t, 1, r.count("refused"))
			assert.Equal(t, []any{ids[4]}, r.loggedTraces())
		})
	}
}

func TestARefusalIsCountedAndNamesItsTraces(t *testing.T) {
	for name, c := range map[string]struct{ status, rejected, want int64 }{
		"for good": {status: http.StatusBadRequest, want: 2},
		"in part":  {rejected: 1, want: 1},
	} {
		t.Run(name, func(t *testing.T) {
			r := newRig(t)
			r.status.Store(c.status)
			r.rejected.Store(c.rejected)
			e, stop := r.start(clockwork.NewRealClock(), nil)
			td, ids := spans(10, 10)
			require.NoError(t, e.ConsumeTraces(t.Context(), td))
			stop()
			assert.Equal(t, c.want, r.count("refused"))
			assert.Equal(t, []any{ids[0], ids[1]}, r.loggedTraces())
			assert.EqualValues(t, 1, r.requests.Load())
			assert.Equal(t, 2*c.rejected, r.count("sent"), "counted twice")
		})
	}
}

// stopWhile runs stop, and lets time pass in steps once meanwhile has returned.
func stopWhile(t *testing.T, clock *clockwork.FakeClock, step time.Duration, stop, meanwhile func()) {
	ctx, stopped := context.WithCancel(t.Context())
	go func() {
		defer stopped()
		stop()
	}()
	require.NoError(t, clock.BlockUntilContext(ctx, 1), "it did not wait")
	meanwhile()
	for clock.BlockUntilContext(ctx, 1) == nil {
		clock.Advance(step)
	}
}

func TestShutdownWaitsForABackendThatReturns(t *testing.T) {
	for name, options := range map[string]map[string]any{"in memory": nil, "stored": {"sending_queue::storage": "state"}} {
		t.Run(name, func(t *testing.T) {
			r, clock := newRig(t), clockwork.NewFakeClock()
			r.status.Store(http.StatusServiceUnavailable)
			e, stop := r.start(clock, options)
			const requests = 30
			for range requests {
				td, _ := spans(10)
				require.NoError(t, e.ConsumeTraces(t.Context(), td))
			}
			stopWhile(t, clock, drainPoll, stop, func() {
				r.status.Store(0)
				require.Eventually(t, func() bool {
					return r.count("sent") == requests
				}, time.Minute, time.Millisecond)
			})
			assert.Len(t, r.got, requests)
			assert.Zero(t, r.errors.Len())
		})
	}
}

func TestWhatShutdownCannotDeliverGoesOutAtTheNextStart(t *testing.T) {
	r, clock := newRig(t), clockwork.NewFakeClock()
	r.status.Store(http.StatusServiceUnavailable)
	stored := map[string]any{"sending_queue::storage": "state"}
	e, stop := r.start(clock, stored)
	const requests = 30
	for range requests {
		td, _ := spans(1500, 1500)
		require.NoError(t, e.ConsumeTraces(t.Context(), td))
	}
	began := clock.Now()
	stopWhile(t, clock, time.Second, stop, func() {})
	assert.Equal(t, ShutdownGrace, clock.Since(began))
	assert.Zero(t, r.errors.Len())

	// The first backend may not have read every request that the stop cut off, so it stays down.
	next := newRig(t)
	next.folder = r.folder
	_, stop = next.start(clockwork.NewRealClock(), stored)
	stop()
	assert.Len(t, next.got, 2*requests)
}

func TestAPartOfLogsKeepsItsResource(t *testing.T) {
	ld := plog.NewLogs()
	for _, service := range []string{"a", "b"} {
		resource := ld.ResourceLogs().AppendEmpty()
		resource.Resource().Attributes().PutStr("service.name", service)
		records := resource.ScopeLogs().AppendEmpty().LogRecords()
		records.AppendEmpty().Body().SetStr(service + "1")
		records.AppendEmpty().Body().SetStr(service + "2")
	}
	part := logs.part(ld, 3, 4)
	require.Equal(t, 1, part.LogRecordCount())
	assert.Equal(t, map[string]any{"service.name": "b"}, part.ResourceLogs().At(0).Resource().Attributes().AsRaw())
	assert.Equal(t, "b2", part.ResourceLogs().At(0).ScopeLogs().At(0).LogRecords().At(0).Body().Str())
}
