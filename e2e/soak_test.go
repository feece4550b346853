//go:build e2e

package e2e

import (
	"crypto/rand"
	"encoding/hex"
	"flag"
	"net/http"
	"regexp"
	"slices"
	"strconv"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"go.opentelemetry.io/collector/pdata/ptrace"

	"github.com/batondiff/batondiff/internal/record"
	"github.com/batondiff/batondiff/tools/loadgen"
)

var soak = flag.Duration("soak", 0, "send a mixed load for this long, and fail unless memory and goroutines are flat")

const (
	roundTraces = 40
	// Whatever is kept for each trace costs at least a pointer and a length.
	leakPerTrace = 16
	// residentMiB is what the soak's budgets, the queues and the binary itself must fit in.
	residentMiB = 256
)

// soakLoad is a round of traces, which is sent twice a second.
type soakLoad struct {
	t                       *testing.T
	recorded, agents, plain loadgen.Source
	// inLogs is a run whose content came as logs: the requests for each route.
	inLogs map[string][][]byte
}

func newSoakLoad(t *testing.T) soakLoad {
	recordings, err := loadgen.ReadRecordings(t.Context(), repoPath(t, "testdata/traces/*/*.otlp.jsonl.gz"))
	require.NoError(t, err)
	return soakLoad{t: t, recorded: loadgen.Recorded(1, recordings), agents: loadgen.Agents(2, 2048), plain: loadgen.Plain(3), inLogs: map[string][][]byte{
		"/v1/traces": readCapture(t, "testdata/traces/cases/r27-message-logs.otlp.jsonl.gz"),
		"/v1/logs":   readCapture(t, "testdata/traces/cases/r27-message-logs.logs.otlp.jsonl.gz"),
	}}
}

var traceIDField = regexp.MustCompile(`"traceId":"\w+"`)

func (l soakLoad) sendRound(c *collector) (spans int) {
	rootless := l.recorded(5)
	removeSpans(rootless, func(s ptrace.Span) bool { return s.ParentSpanID().IsEmpty() })
	for _, td := range []ptrace.Traces{l.recorded(20), l.agents(5), l.plain(5), rootless} {
		body, err := new(ptrace.ProtoMarshaler).MarshalTraces(td)
		require.NoError(l.t, err)
		postOK(l.t, "http://"+c.httpAddr+"/v1/traces", "application/x-protobuf", body)
		spans += td.SpanCount()
	}
	for range 5 {
		id := hex.EncodeToString([]byte(rand.Text()[:16]))
		for route, requests := range l.inLogs {
			for _, request := range requests {
				postOK(l.t, "http://"+c.httpAddr+route, "application/json", traceIDField.ReplaceAll(request, []byte(`"traceId":"`+id+`"`)))
				if route == "/v1/traces" {
					spans += len(traceIDField.FindAll(request, -1))
				}
			}
		}
	}
	return spans
}

// profiler is the address of a collector's pprof extension.
type profiler string

var (
	liveHeap       = regexp.MustCompile(`# HeapAlloc = (\d+)`)
	liveGoroutines = regexp.MustCompile(`goroutine profile: total (\d+)`)
)

func (addr profiler) read(t *testing.T, profile string, figure *regexp.Regexp) float64 {
	_, text := fetch(t, http.DefaultClient, http.MethodGet, "http://"+string(addr)+"/debug/pprof/"+profile, "")
	match := figure.FindStringSubmatch(text)
	require.NotNil(t, match, text)
	n, err := strconv.ParseFloat(match[1], 64)
	require.NoError(t, err)
	return n
}

func median(t *testing.T, samples []float64) float64 {
	require.NotEmpty(t, samples)
	return slices.Sorted(slices.Values(samples))[len(samples)/2]
}

func TestSoak(t *testing.T) {
	if *soak == 0 {
		t.Skip("it takes long: make soak")
	}
	backend, err := loadgen.NewSink()
	require.NoError(t, err)
	defer backend.Close()
	load, own, profiles := newSoakLoad(t), telemetry(freeAddr(t)), profiler(freeAddr(t))
	c := startCollector(t, []string{"BACKEND_ENDPOINT=" + backend.Endpoint}, append(own.args(t),
		"--config", repoPath(t, "config/recipe-everything.yaml"), "--set=exporters.prometheus.endpoint="+freeAddr(t),
		"--set=exporters.otlp_grpc.compression=none", "--set=service.pipelines.traces/findings.exporters=[ledger]",
		"--set=extensions.pprof.endpoint="+string(profiles), "--set=service.extensions=[state, pprof]",
		// Memory rises until the budgets are full, which small ones are early in the run.
		// The connector's 100,000 remembered records take about six minutes.
		"--set=processors.handoff.max_memory_mib=64", "--set=processors.history.max_memory_mib=4")...)

	const periods, round, roundsPerSample = 10, time.Second / 2, 10
	var heap, resident, goroutines [periods]float64
	spans, rounds, tick := 0, int(*soak/round/periods), time.Tick(round)
	for period := range periods {
		var heaps, running []float64
		for i := range rounds {
			spans += load.sendRound(c)
			<-tick
			if i%roundsPerSample == 0 {
				resident[period] = max(resident[period], own.sum(t, "otelcol_process_memory_rss")/(1<<20))
				heaps = append(heaps, profiles.read(t, "heap?gc=1&debug=1", liveHeap))
				running = append(running, profiles.read(t, "goroutine?debug=1", liveGoroutines))
			}
		}
		// The smallest samples have the least of the work in flight.
		heap[period], goroutines[period] = slices.Min(heaps), slices.Min(running)
		t.Logf("period %d: live heap %.2f MiB, resident %.0f MiB, %.0f goroutines; handoff holds %.1f MiB, history %.1f",
			period+1, heap[period]/(1<<20), resident[period], goroutines[period],
			own.sum(t, "otelcol_processor_handoff_bytes_held")/(1<<20), own.sum(t, "otelcol_processor_history_bytes_held")/(1<<20))
	}
	for _, loss := range []string{"handoff_panics", "handoff_shed_spans", "handoff_added_spans_lost", "history_added_spans_lost"} {
		assert.Zero(t, own.sum(t, "otelcol_processor_"+loss), loss)
	}
	assert.Zero(t, own.sum(t, "otelcol_exporter_enqueue_failed_spans"), "spans that found a queue full")
	c.stop()

	received := backend.Received()
	chains := record.Fold(received.Records)
	t.Logf("%d of %d spans, %d chains, %d flagged", received.Spans, spans, len(chains), countFlagged(chains))
	assert.Equal(t, spans, received.Spans)
	assert.Positive(t, countFlagged(chains))
	// The last three periods are compared with the three before them.
	growth := (median(t, heap[7:]) - median(t, heap[4:7])) / float64(3*rounds*roundTraces)
	t.Logf("the live heap grew by %.1f bytes a trace", growth)
	assert.Less(t, growth, float64(leakPerTrace))
	assert.LessOrEqual(t, slices.Max(resident[:]), float64(residentMiB), "peak resident memory")
	assert.LessOrEqual(t, slices.Min(goroutines[7:]), slices.Min(goroutines[4:7]), "goroutines")
}
