package handoffprocessor

import (
	"math/rand/v2"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"go.opentelemetry.io/collector/pdata/plog"
	"go.opentelemetry.io/collector/pdata/ptrace"

	"github.com/batondiff/batondiff/internal/engine"
	"github.com/batondiff/batondiff/internal/record"
	"github.com/batondiff/batondiff/tools/loadgen"
)

// savedRuns returns the files of each saved run: its spans, and its logs if it has any.
func savedRuns(t *testing.T) map[string][]string {
	paths, err := filepath.Glob("../../testdata/*/*/*.otlp.jsonl.gz")
	require.NoError(t, err)
	require.NotEmpty(t, paths)
	runs := map[string][]string{}
	for _, path := range paths {
		name, _, _ := strings.Cut(strings.TrimPrefix(filepath.ToSlash(path), "../../testdata/"), ".")
		runs[name] = append(runs[name], path)
	}
	return runs
}

// singleSpans returns a request for each span, in order of their end.
func singleSpans(td ptrace.Traces) (requests []ptrace.Traces) {
	requests = loadgen.Singles(td)
	slices.SortStableFunc(requests, func(a, b ptrace.Traces) int { return endOf(a).Compare(endOf(b)) })
	return requests
}

func endOf(single ptrace.Traces) time.Time {
	return single.ResourceSpans().At(0).ScopeSpans().At(0).Spans().At(0).EndTimestamp().AsTime()
}

func merged(requests []ptrace.Traces) ptrace.Traces {
	all := ptrace.NewTraces()
	for _, td := range requests {
		td.ResourceSpans().At(0).CopyTo(all.ResourceSpans().AppendEmpty())
	}
	return all
}

// outcome is what must not depend on how the spans travelled.
func outcome(chains []record.Chain) []record.Chain {
	for i := range chains {
		c := &chains[i]
		c.Revision, c.Supersedes, c.Increase = "", nil, record.Increase{}
	}
	return chains
}

func TestOrderBatchingAndResendingChangeNothing(t *testing.T) {
	for name, paths := range savedRuns(t) {
		t.Run(name, func(t *testing.T) {
			td, ld := read(t, paths...)
			inOrder := startPipeline(t, nil)
			inOrder.send(td)
			require.NoError(t, inOrder.logs.ConsumeLogs(t.Context(), ld))
			want := outcome(inOrder.stop())
			assert.Equal(t, brief(want), brief(engine.Analyze(engine.Options{}, []ptrace.Traces{td}, []plog.Logs{ld})), "files differ from the live collector")

			for seed := range uint64(2) {
				rng := rand.New(rand.NewPCG(seed, 0))
				spans := singleSpans(td)
				rng.Shuffle(len(spans), func(i, j int) { spans[i], spans[j] = spans[j], spans[i] })
				var requests []ptrace.Traces
				for part := range slices.Chunk(spans, 1+rng.IntN(len(spans)/2+1)) {
					requests = append(requests, merged(part))
					if rng.IntN(3) == 0 {
						requests = slices.Insert(requests, rng.IntN(len(requests)), merged(part))
					}
				}

				p, logsAt := startPipeline(t, nil), rng.IntN(len(requests))
				var sent []ptrace.Traces
				for i, request := range requests {
					sent = append(sent, ptrace.NewTraces())
					request.CopyTo(sent[i])
					p.send(request)
					if i == logsAt {
						require.NoError(t, p.logs.ConsumeLogs(t.Context(), ld))
						require.NoError(t, p.logs.ConsumeLogs(t.Context(), ld))
					}
					p.clock.Advance((engine.DefaultTiming().Grace - time.Millisecond) / time.Duration(len(requests)))
				}
				got := p.stop()
				assert.Equal(t, sent, p.traceSink.AllTraces()[:len(sent)], "seed %d changed the user's spans", seed)
				assert.Equal(t, []plog.Logs{ld, ld}, p.logSink.AllLogs())
				assertEachOnce(t, p.records())
				assert.Equal(t, want, outcome(got), "seed %d", seed)
			}
		})
	}
}

func assertEachOnce(t *testing.T, records []record.Record) {
	seen := map[string]bool{}
	for _, r := range records {
		assert.False(t, seen[r.ID()], "record %s went out twice", r.ID())
		seen[r.ID()] = true
	}
}

// brief lists the agents, handoffs and findings of chains.
func brief(chains []record.Chain) (lines []string) {
	for _, c := range chains {
		lines = append(lines, "chain "+strings.Join(c.Agents, " "))
		for _, h := range c.Handoffs {
			lines = append(lines, strings.Join([]string{h.Kind, h.From, h.To, h.Why}, " "))
		}
		for _, f := range c.Findings {
			lines = append(lines, strings.Join([]string{string(f.Severity), string(f.Kind), f.Agent, f.Field}, " "))
		}
	}
	slices.Sort(lines)
	return lines
}
