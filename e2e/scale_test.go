//go:build e2e

package e2e

import (
	"fmt"
	"math/rand/v2"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"go.opentelemetry.io/collector/pdata/ptrace"

	"github.com/batondiff/batondiff/internal/emit"
	"github.com/batondiff/batondiff/internal/loadgen"
	"github.com/batondiff/batondiff/internal/record"
)

// tiers is a deployment of config/scale-*.yaml.
type tiers struct {
	t        *testing.T
	backend  *sink
	history  *collector
	gateways []*collector
}

func startTiers(t *testing.T, gateways int) *tiers {
	d := &tiers{t: t, backend: startSink(t)}
	d.history = d.start("scale-history", "--set=exporters.prometheus.endpoint="+freeAddr(t))
	for range gateways {
		d.gateways = append(d.gateways, d.start("scale-gateway"))
	}
	return d
}

func (d *tiers) env() []string {
	env := []string{"BACKEND_ENDPOINT=" + d.backend.addr}
	if d.history != nil {
		env = append(env, "HISTORY_ENDPOINT="+d.history.grpcAddr)
	}
	return env
}

func (d *tiers) args(config string) []string {
	return []string{"--config", repoPath(d.t, "config/"+config+".yaml"), "--set=extensions.health_check.endpoint=" + freeAddr(d.t)}
}

func (d *tiers) start(config string, args ...string) *collector {
	return startCollector(d.t, d.env(), append(d.args(config), args...)...)
}

// startAsIs leaves the receivers where the configuration and args put them.
func (d *tiers) startAsIs(config string, env []string, args ...string) *collector {
	health := freeAddr(d.t)
	cmd := exec.Command(binary(d.t), slices.Concat(d.args(config), args,
		[]string{"--set=extensions.health_check.endpoint=" + health, "--set=service.telemetry.metrics.level=none"})...)
	cmd.Env, cmd.Dir = append(d.env(), env...), d.t.TempDir()
	return &collector{process: startProcess(d.t, cmd, health)}
}

// startSidecar gives the sidecar the gateways' addresses, which it would otherwise get from DNS.
func (d *tiers) startSidecar() *collector {
	var addrs []string
	for _, gateway := range d.gateways {
		addrs = append(addrs, gateway.grpcAddr)
	}
	return d.start("scale-sidecar",
		"--set=exporters.load_balancing.resolver.dns.enabled=false",
		"--set=exporters.load_balancing.resolver.static.hostnames=["+strings.Join(addrs, ", ")+"]")
}

// stop makes each tier analyse what it holds.
func (d *tiers) stop() {
	for _, gateway := range d.gateways {
		gateway.stop()
	}
	d.history.stop()
}

// arrivals counts how often each of the user's spans, or each added span, reached the backend.
func (d *tiers) arrivals(added bool) map[string]int {
	counts := map[string]int{}
	for _, td := range d.backend.traces.AllTraces() {
		for _, resource := range td.ResourceSpans().All() {
			for _, scope := range resource.ScopeSpans().All() {
				for _, span := range scope.Spans().All() {
					if emit.IsAdded(scope.Scope()) == added {
						counts[span.TraceID().String()+span.SpanID().String()]++
					}
				}
			}
		}
	}
	return counts
}

func (d *tiers) awaitSpans(n int) {
	require.Eventually(d.t, func() bool { return len(d.arrivals(false)) == n }, patience, poll)
}

// verdicts lists every handoff and every flagged finding.
func (d *tiers) verdicts() (verdicts []string) {
	for _, c := range d.backend.chains() {
		for _, h := range c.Handoffs {
			verdicts = append(verdicts, fmt.Sprint(h.Kind, " ", h.From, " ", h.To, " checked=", h.Checked, " ", h.ID))
		}
		for _, f := range c.Findings {
			if f.Flagged() {
				verdicts = append(verdicts, fmt.Sprint(f.Kind, " ", f.Field, " ", f.ID))
			}
		}
	}
	slices.Sort(verdicts)
	return verdicts
}

// sendCaptures sends runs with faults, with a remote agent, with shared memory and with their content in logs.
func sendCaptures(t *testing.T, to *collector) {
	for _, pattern := range []string{"strands-py/claims-*", "strands-py/renewal-*", "strands-py/airline-remote-constraint-*", "cases/r27-*"} {
		paths, err := filepath.Glob(repoPath(t, "testdata/traces/"+pattern+".gz"))
		require.NoError(t, err)
		require.NotEmpty(t, paths)
		for _, path := range paths {
			to.send(strings.TrimPrefix(path, repoPath(t, "")))
		}
	}
}

// runCaptures returns a deployment that has analysed the captures and stopped.
func runCaptures(t *testing.T, gateways int) *tiers {
	d := startTiers(t, gateways)
	sidecar := d.startSidecar()
	sendCaptures(t, sidecar)
	sidecar.stop()
	d.stop()
	return d
}

func TestThreeGatewaysFindWhatOneDoes(t *testing.T) {
	t.Parallel()
	one, three := runCaptures(t, 1), runCaptures(t, 3)
	for _, start := range []string{"dropped_field", "unfaithful_write", "store"} {
		require.True(t, slices.ContainsFunc(one.verdicts(), func(v string) bool { return strings.HasPrefix(v, start) }), "no %s", start)
	}
	assert.Equal(t, one.verdicts(), three.verdicts())
	assert.Equal(t, one.arrivals(false), three.arrivals(false))
	assert.Equal(t, one.backend.logs.LogRecordCount(), three.backend.logs.LogRecordCount())
	assert.NotContains(t, asJSON(t, new(ptrace.JSONMarshaler).MarshalTraces, three.backend.traces.AllTraces()...), "batondiff.route")
	for span, times := range three.arrivals(true) {
		assert.Equal(t, 1, times, "added span %s", span)
	}
}

// halfDoneRuns are copies of a faulty and a healthy run, each cut in two at a random moment.
type halfDoneRuns struct {
	before, after ptrace.Traces
	faulty        map[string]bool
}

const runsOfEachKind = 100

func newHalfDoneRuns(t *testing.T) halfDoneRuns {
	recordings, err := loadgen.ReadRecordings(t.Context(), repoPath(t, "testdata/traces/strands-py/claims-*.gz"))
	require.NoError(t, err)
	runs := halfDoneRuns{ptrace.NewTraces(), ptrace.NewTraces(), map[string]bool{}}
	rng := rand.New(rand.NewPCG(1, 2))
	for _, recording := range recordings {
		for range runsOfEachKind {
			before, after := recording.Copy(rng, time.Now()), ptrace.NewTraces()
			before.CopyTo(after)
			spans := slices.SortedFunc(loadgen.Spans(before), func(a, b ptrace.Span) int { return int(a.EndTimestamp() - b.EndTimestamp()) })
			cut := spans[rng.IntN(len(spans)-1)].EndTimestamp()
			runs.faulty[spans[0].TraceID().String()] = strings.Contains(recording.Path, "claims-dropped")
			moveSpans(before, runs.before, func(s ptrace.Span) bool { return s.EndTimestamp() <= cut })
			moveSpans(after, runs.after, func(s ptrace.Span) bool { return s.EndTimestamp() > cut })
		}
	}
	return runs
}

func moveSpans(from, to ptrace.Traces, keep func(ptrace.Span) bool) {
	for _, resource := range from.ResourceSpans().All() {
		for _, scope := range resource.ScopeSpans().All() {
			scope.Spans().RemoveIf(func(s ptrace.Span) bool { return !keep(s) })
		}
	}
	from.ResourceSpans().MoveAndAppendTo(to.ResourceSpans())
}

func TestAChangeOfGatewaysInMidRunCostsOnlyAnalysis(t *testing.T) {
	t.Parallel()
	for name, change := range map[string]func(d *tiers, sidecar *collector, rest ptrace.Traces){
		"one dies and comes back": func(d *tiers, sidecar *collector, rest ptrace.Traces) {
			dead := d.gateways[0]
			dead.kill()
			sidecar.sendTraces(rest)
			require.Eventually(d.t, func() bool { return strings.Contains(sidecar.output(), "Will retry") }, patience, poll)
			d.gateways[0] = d.startAsIs("scale-gateway", nil,
				"--set=receivers.otlp.protocols.grpc.endpoint="+dead.grpcAddr, "--set=receivers.otlp.protocols.http.endpoint="+dead.httpAddr)
		},
		"one joins": func(d *tiers, _ *collector, rest ptrace.Traces) {
			d.gateways = append(d.gateways, d.start("scale-gateway"))
			d.startSidecar().sendTraces(rest)
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			d, runs := startTiers(t, 3), newHalfDoneRuns(t)
			sidecar := d.startSidecar()
			sidecar.sendTraces(runs.before)
			d.awaitSpans(runs.before.SpanCount())
			change(d, sidecar, runs.after)
			d.awaitSpans(runs.before.SpanCount() + runs.after.SpanCount())
			d.stop()

			found, unchecked := map[string]bool{}, map[string]bool{}
			for _, c := range d.backend.chains() {
				trace := c.TraceIDs[0]
				assert.False(t, c.Flagged && !runs.faulty[trace], "a healthy run was flagged: %v", c.Findings)
				if slices.ContainsFunc(c.Findings, func(f record.Finding) bool { return f.Kind == record.DroppedField && f.Flagged() }) {
					found[trace] = true
				} else if runs.faulty[trace] && (c.Unchecked != "" || slices.ContainsFunc(c.Handoffs, func(h record.Handoff) bool { return !h.Checked })) {
					unchecked[trace] = true
				}
			}
			t.Logf("of %d faulty runs, %d were found and %d more shown as unchecked", runsOfEachKind, len(found), len(unchecked))
			assert.Greater(t, len(found), runsOfEachKind/3, "the runs that stayed on their gateway")
		})
	}
}
