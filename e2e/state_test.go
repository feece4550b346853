//go:build e2e

package e2e

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"go.opentelemetry.io/collector/pdata/ptrace"

	"github.com/batondiff/batondiff/internal/ledger"
	"github.com/batondiff/batondiff/internal/record"
	"github.com/batondiff/batondiff/tools/loadgen"
)

func sendRuns(t *testing.T, c *collector, capture string, seed uint64, runs int) (spans int) {
	recordings, err := loadgen.ReadRecordings(t.Context(), repoPath(t, capture))
	require.NoError(t, err)
	spans, err = loadgen.Send(t.Context(), c.grpcAddr, loadgen.Load{Source: loadgen.Recorded(seed, recordings), Traces: runs, PerRequest: 10})
	require.NoError(t, err)
	return spans
}

// A rollout starts a new process in a new working folder. Only the volume stays.
func TestARolloutKeepsBaselines(t *testing.T) {
	t.Parallel()
	for _, config := range []string{"", "sidecar", "recipe-everything"} {
		backend := startSink(t)
		env := append(backend.forward(), "BACKEND_ENDPOINT="+backend.addr, "BATONDIFF_STATE="+filepath.Join(t.TempDir(), "state"))
		args := map[string][]string{
			"sidecar":           {"--config", repoPath(t, "config/sidecar.yaml"), "--set=extensions.health_check.endpoint=" + freeAddr(t)},
			"recipe-everything": {"--config", repoPath(t, "config/recipe-everything.yaml"), "--set=exporters.prometheus.endpoint=" + freeAddr(t)},
		}[config]
		for i, release := range []struct {
			capture string
			runs    int
		}{{cleanClaimCapture, 30}, {claimsTrace, 10}} {
			c := startCollector(t, env, args...)
			sendRuns(t, c, release.capture, uint64(i), release.runs)
			c.stop()
		}
		assert.True(t, slices.ContainsFunc(backend.chains(), func(c record.Chain) bool {
			return slices.ContainsFunc(c.Findings, func(f record.Finding) bool { return f.Kind == record.FieldDrift })
		}), "no drift with %q", config)
	}
}

func TestByDefaultAKillLosesNoSpanAndLeavesAHoleInTheLedger(t *testing.T) {
	t.Parallel()
	backend, db := &sink{addr: freeAddr(t)}, filepath.Join(t.TempDir(), "ledger.db")
	env := []string{"BATONDIFF_STATE=" + t.TempDir(), "BATONDIFF_LEDGER=" + db}
	page := "--set=extensions.ui.endpoint=" + freeAddr(t)
	// The first collector also has the wrong protocol.
	c := startCollector(t, append(env, "BATONDIFF_FORWARD=http://"+backend.addr), page)
	spans := sendRuns(t, c, claimsTrace, 1, 50)
	c.kill()

	backend.listen(t)
	for range 2 {
		startCollector(t, append(env, backend.forward()...), page).stop()
	}
	assert.Len(t, backend.arrivals(false), spans)
	holes := verified(t, t, db, ledger.Head{}).Holes
	require.Len(t, holes, 1)
	assert.Contains(t, holes[0].Cause, "did not stop in good order")
}

func TestAStopJustAfterAnOutageDeliversEverything(t *testing.T) {
	t.Parallel()
	var refusals atomic.Int64
	backend := &sink{addr: freeAddr(t), gate: func() error {
		if refusals.Add(1) <= 10 {
			return errors.New("try again later")
		}
		return nil
	}}
	backend.listen(t)
	c := startCollector(t, backend.forward())
	spans := sendRuns(t, c, claimsTrace, 1, 30)
	c.stop()
	assert.Len(t, backend.arrivals(false), spans)
	assert.Len(t, backend.chains(), 30)
}

func TestASpanThatTheBackendRefusesIsNamedAndCostsNoOther(t *testing.T) {
	t.Parallel()
	td := ptrace.NewTraces()
	spans := td.ResourceSpans().AppendEmpty().ScopeSpans().AppendEmpty().Spans()
	for i, size := range []int{10, 5 << 20, 10} {
		span := spans.AppendEmpty()
		span.SetTraceID([16]byte{byte(i + 1)})
		span.Attributes().PutStr("image", strings.Repeat("x", size))
	}
	backend, own := startSink(t), telemetry(freeAddr(t))
	c := startCollector(t, backend.forward(), own.args(t)...)
	c.sendTraces(td)
	backend.awaitSpans(t, 2)
	assert.EqualValues(t, 1, own.sum(t, "otelcol_exporter_refused_spans"))
	assert.Contains(t, c.output(), `"trace_ids": ["`+spans.At(1).TraceID().String()+`"]`)
}

func TestAFullStateDiskDoesNotStopForwarding(t *testing.T) {
	t.Parallel()
	disk := smallDisk(t, "4m")
	if disk == "" {
		return
	}
	backend, own := startSink(t), telemetry(freeAddr(t))
	c := startCollector(t, append(backend.forward(), "BATONDIFF_STATE="+filepath.Join(disk, "state")), own.args(t)...)
	require.ErrorContains(t, os.WriteFile(filepath.Join(disk, "ballast"), make([]byte, 4<<20), 0o600), "no space left")
	spans := sendRuns(t, c, claimsTrace, 1, 50)
	backend.awaitSpans(t, spans)
	assert.Contains(t, c.output(), "The state folder cannot be written")
	assert.Positive(t, own.sum(t, "otelcol_extension_state_faults"))
	c.stop()

	c = startCollector(t, append(backend.forward(), "BATONDIFF_STATE="+filepath.Join(disk, "state")))
	backend.awaitSpans(t, spans+sendRuns(t, c, claimsTrace, 2, 10))
}

// smallDisk runs the test again in a namespace of its own, where it mounts a disk and returns its folder.
// The outer test gets "".
func smallDisk(t *testing.T, size string) string {
	const diskVariable = "BATONDIFF_TEST_DISK"
	if disk := os.Getenv(diskVariable); disk != "" {
		out, err := exec.Command("mount", "-t", "tmpfs", "-o", "size="+size, "tmpfs", disk).CombinedOutput()
		require.NoError(t, err, "%s", out)
		return disk
	}
	private := []string{"--map-root-user", "--mount"}
	if err := exec.Command("unshare", append(private, "true")...).Run(); err != nil {
		t.Skipf("this needs Linux's mount namespaces: %v", err)
	}
	binary(t)
	cmd := exec.Command("unshare", append(private, os.Args[0], "-test.run=^"+t.Name()+"$")...)
	cmd.Env = append(os.Environ(), diskVariable+"="+t.TempDir())
	out, err := cmd.CombinedOutput()
	require.NoError(t, err, "%s", out)
	return ""
}

func TestARecordingIsPrivate(t *testing.T) {
	t.Parallel()
	c := startCollector(t, nil, "--config", repoPath(t, "config/record.yaml"))
	c.send(claimsTrace)
	c.stop()
	info, err := os.Stat(filepath.Join(c.cmd.Dir, "traces.jsonl"))
	require.NoError(t, err)
	assert.EqualValues(t, 0o600, info.Mode().Perm())
}
