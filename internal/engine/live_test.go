package engine

import (
	"cmp"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"go.opentelemetry.io/collector/pdata/pcommon"
	"go.opentelemetry.io/collector/pdata/plog"
	"go.opentelemetry.io/collector/pdata/ptrace"

	"github.com/batondiff/batondiff/internal/engine/assemble"
	"github.com/batondiff/batondiff/internal/input"
	"github.com/batondiff/batondiff/internal/record"
	"github.com/batondiff/batondiff/tools/loadgen"
)

// readRun returns a saved run's spans one by one, in order of their end, and its logs.
func readRun(t *testing.T, path string) (all spans, logs []plog.Logs) {
	paths, err := filepath.Glob(strings.TrimSuffix(path, "otlp.jsonl.gz") + "*otlp.jsonl.gz")
	require.NoError(t, err)
	require.NoError(t, input.ReadFiles(t.Context(), paths, input.FileOptions{}, func(b input.Batch) error {
		logs = append(logs, b.Logs)
		all = append(all, loadgen.Singles(b.Traces)...)
		return nil
	}))
	// Rounded clocks can make a parent seem to end before its child, which no SDK sends first.
	parents, ends := map[pcommon.SpanID]pcommon.SpanID{}, map[pcommon.SpanID]pcommon.Timestamp{}
	for _, td := range all {
		parents[spanOf(td).SpanID()] = spanOf(td).ParentSpanID()
	}
	for _, td := range all {
		for id, end := spanOf(td).SpanID(), spanOf(td).EndTimestamp(); !id.IsEmpty(); id, end = parents[id], end+1 {
			ends[id] = max(ends[id], end)
		}
	}
	slices.SortStableFunc(all, func(a, b ptrace.Traces) int { return cmp.Compare(ends[spanOf(a).SpanID()], ends[spanOf(b).SpanID()]) })
	return all, logs
}

func alarms(chains []record.Chain) (lines []string) {
	for _, c := range chains {
		for _, f := range c.Findings {
			if f.Kind == record.Loop {
				f.Agent = "" // A loop is reported at once, which can be before any span has named its agent.
			}
			if f.Flagged() {
				lines = append(lines, strings.Join([]string{string(f.Kind), f.Agent, f.Field}, " "))
			}
		}
	}
	return lines
}

// A slow run is analysed at every stage of its growth. No stage may raise an alarm that the whole does not.
func TestASlowLiveRunGivesTheAlarmsOfItsFile(t *testing.T) {
	paths, err := filepath.Glob("../../testdata/*/*/*.otlp.jsonl.gz")
	require.NoError(t, err)
	require.NotEmpty(t, paths)
	for _, path := range slices.DeleteFunc(paths, func(path string) bool { return strings.Contains(path, ".logs.") }) {
		t.Run(strings.TrimPrefix(filepath.ToSlash(path), "../../testdata/"), func(t *testing.T) {
			all, logs := readRun(t, path)
			want := alarms(Analyze(Options{}, all, logs))
			// At the first pace the run is never quiet, and at the second it is after every span.
			for _, pace := range []time.Duration{time.Second, afterGrace} {
				r := newRig(Options{})
				for _, ld := range logs {
					r.Add(assemble.TakeLogs(r.opts.Reader, ld), r.now)
				}
				for i := range all {
					r.send(all[i : i+1])
					r.wait(pace)
				}
				assert.ElementsMatch(t, want, alarms(r.finish()), "a span every %v", pace)
			}
		})
	}
}
