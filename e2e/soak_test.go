//go:build e2e

package e2e

import (
	"crypto/rand"
	"encoding/hex"
	"flag"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"go.opentelemetry.io/collector/pdata/ptrace"

	"github.com/batondiff/batondiff/internal/record"
	"github.com/batondiff/batondiff/tools/loadgen"
)

var soak = flag.Duration("soak", 0, "send a mixed load for this long, and fail unless memory and goroutines are flat")

// soakLoad is a round of 40 traces, which is sent twice a second.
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

// The binary has no profiler, so the Go runtime is asked to print its collections and its goroutines.
const runtimeTraces = "GODEBUG=gctrace=1,schedtrace=5000,scheddetail=1"

var (
	liveHeap = regexp.MustCompile(`\d+->\d+->(\d+) MB`)
	// Status 6 is a goroutine that has ended.
	liveGoroutine = regexp.MustCompile(`G\d+: status=[0-57-9]\(`)
)

func liveHeaps(t *testing.T, output string) (mib []float64) {
	for _, match := range liveHeap.FindAllStringSubmatch(output, -1) {
		n, err := strconv.ParseFloat(match[1], 64)
		require.NoError(t, err)
		mib = append(mib, n)
	}
	require.NotEmpty(t, mib)
	return mib
}

func goroutineCounts(output string) (counts []float64) {
	for _, dump := range strings.Split(output, "SCHED ")[1:] {
		counts = append(counts, float64(len(liveGoroutine.FindAllString(dump, -1))))
	}
	return counts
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
	load, own := newSoakLoad(t), telemetry(freeAddr(t))
	c := startCollector(t, []string{"BACKEND_ENDPOINT=" + backend.Endpoint, runtimeTraces}, append(own.args(t),
		"--config", repoPath(t, "config/recipe-everything.yaml"), "--set=exporters.prometheus.endpoint="+freeAddr(t),
		"--set=exporters.otlp_grpc.compression=none", "--set=service.pipelines.traces/findings.exporters=[ledger]",
		// Memory rises until the budgets are full, which small ones are early in the run.
		// The connector's 100,000 remembered records take about six minutes.
		"--set=processors.handoff.max_memory_mib=64", "--set=processors.history.max_memory_mib=4")...)

	const periods = 10
	var heap, resident, goroutines [periods]float64
	var spans, read int
	const round = time.Second / 2
	tick := time.Tick(round)
	for period := range periods {
		var rss []float64
		for range *soak / round / periods {
			spans += load.sendRound(c)
			rss = append(rss, own.sum(t, "otelcol_process_memory_rss")/(1<<20))
			<-tick
		}
		output := c.output()[read:]
		read += len(output)
		// The smallest live heap has the least of the requests in flight.
		heap[period], resident[period], goroutines[period] = slices.Min(liveHeaps(t, output)), median(t, rss), median(t, goroutineCounts(output))
		t.Logf("period %d: live heap %.0f MiB, resident %.0f MiB, %.0f goroutines; handoff holds %.1f MiB, history %.1f",
			period+1, heap[period], resident[period], goroutines[period],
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
	assertFlat := func(name string, series [periods]float64, slack float64) {
		middle, end := median(t, series[4:7]), median(t, series[7:])
		assert.Positive(t, middle, name)
		assert.LessOrEqual(t, end, (1+slack)*middle, "%s at the end, against the middle of the run", name)
	}
	assertFlat("live heap", heap, 0.05)
	// These two vary more: with the garbage collector's pace, and by a connection or a worker.
	assertFlat("resident memory", resident, 0.1)
	assertFlat("goroutines", goroutines, 0.1)
}
