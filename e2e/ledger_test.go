//go:build e2e

package e2e

import (
	"bytes"
	"errors"
	"fmt"
	"math/rand/v2"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"go.opentelemetry.io/collector/pdata/ptrace"

	"github.com/batondiff/batondiff/internal/ledger"
	"github.com/batondiff/batondiff/internal/ledger/ledgertest"
	"github.com/batondiff/batondiff/internal/record"
)

// recordsPerStory is what each numbered story adds to a ledger.
var recordsPerStory = len(numberedStory(0).Records())

func numberedStory(n int) ledgertest.Story {
	return ledgertest.Renewal(fmt.Sprint("C-", n), ledgertest.Start.Add(time.Duration(n)*time.Second))
}

// sendStory posts the spans that the processors would have added for a numbered story.
func (c *collector) sendStory(n int) error {
	body, err := (&ptrace.ProtoMarshaler{}).MarshalTraces(record.ToSpans(numberedStory(n).Records()))
	if err != nil {
		return err
	}
	resp, err := http.Post("http://"+c.httpAddr+"/v1/traces", "application/x-protobuf", bytes.NewReader(body))
	if err != nil {
		return err
	}
	defer resp.Body.Close()
	if resp.StatusCode != http.StatusOK {
		return fmt.Errorf("the collector answered %s", resp.Status)
	}
	return nil
}

// startForwarder runs a collector that forwards to a sink, with a ledger behind the findings connector.
func startForwarder(t *testing.T, to *sink, option, target string) *collector {
	t.Helper()
	return startCollector(t, nil, "--config", writeTemp(t, "config.yaml", fmt.Sprintf(`
receivers: {otlp: }
connectors: {findings: }
exporters:
  otlp_grpc: {endpoint: %q, tls: {insecure: true}}
  ledger: {%s: %q, retry_on_failure: {initial_interval: 100ms, max_interval: 500ms}}
service:
  pipelines:
    traces: {receivers: [otlp], exporters: [otlp_grpc, findings]}
    traces/findings: {receivers: [findings], exporters: [ledger]}
`, to.addr, option, target)))
}

// verified requires a ledger to be intact and to lead through a head that it had before.
func verified(t *testing.T, c require.TestingT, target string, kept ledger.Head) ledger.Verification {
	l, err := ledger.Open(t.Context(), target, ledger.Options{})
	require.NoError(c, err)
	defer l.Close()
	v, err := l.Verify(t.Context(), kept)
	require.NoError(c, err)
	require.Nil(c, v.Fault)
	return v
}

func awaitStories(t *testing.T, target string, kept ledger.Head, stories int) ledger.Head {
	t.Helper()
	require.EventuallyWithT(t, func(c *assert.CollectT) {
		assert.EqualValues(c, stories*recordsPerStory, verified(t, c, target, kept).Records)
	}, patience, poll)
	return verified(t, t, target, kept).Head
}

func awaitForwarded(t *testing.T, s *sink, stories int) {
	t.Helper()
	require.Eventually(t, func() bool { return len(s.chains()) == 3*stories }, patience, poll)
}

func awaitOutput(t *testing.T, p *process, text string) {
	t.Helper()
	require.Eventually(t, func() bool { return strings.Contains(p.output(), text) }, patience, poll, "no %q in the output", text)
}

func TestLedgerSurvivesKills(t *testing.T) {
	t.Parallel()
	path := filepath.Join(t.TempDir(), "ledger.db")
	// Without a queue, an acknowledgement means that the records are committed.
	config := writeTemp(t, "config.yaml", fmt.Sprintf(`
receivers: {otlp: }
exporters: {ledger: {path: %q, sending_queue: {enabled: false}}}
service: {pipelines: {traces: {receivers: [otlp], exporters: [ledger]}}}
`, path))
	random := rand.New(rand.NewPCG(1, 2))
	var kept ledger.Head
	acknowledged, cutAfterCommit := 0, 0
	for round := 1; round <= 100; round++ {
		c := startCollector(t, nil, "--config", config)
		// This is the story that the last kill interrupted, sent again as an SDK would.
		began := time.Now()
		require.NoError(t, c.sendStory(acknowledged))
		// The kill falls anywhere in the next few writes, however fast the machine is.
		time.AfterFunc(time.Duration(2*random.Float64()*float64(time.Since(began))), c.kill)
		for acknowledged++; c.sendStory(acknowledged) == nil; {
			acknowledged++
		}
		<-c.exited

		l, err := ledger.Open(t.Context(), path, ledger.Options{})
		require.NoError(t, err)
		head, err := l.Head(t.Context())
		require.NoError(t, errors.Join(err, l.Close()))
		require.Contains(t, []int{acknowledged * recordsPerStory, (acknowledged + 1) * recordsPerStory}, int(head.Seq))
		cutAfterCommit += int(head.Seq)/recordsPerStory - acknowledged
		// Nothing repairs a ledger, so damage from any round is still there for the next full check.
		if round%20 == 0 {
			require.Equal(t, head.Seq, verified(t, t, path, kept).Records)
			kept = head
		}
	}
	t.Logf("%d batches were acknowledged; %d kills fell between a commit and its acknowledgement", acknowledged, cutAfterCommit)
}

func TestLedgerOnAFullDisk(t *testing.T) {
	t.Parallel()
	disk := smallDisk(t, "32m")
	if disk == "" {
		return
	}
	path, ballast := filepath.Join(disk, "ledger.db"), filepath.Join(disk, "ballast")
	backend := startSink(t)
	c := startForwarder(t, backend, "path", path)
	require.NoError(t, c.sendStory(0))
	kept := awaitStories(t, path, ledger.Head{}, 1)

	// The disk fills in the middle of a batch.
	require.ErrorContains(t, os.WriteFile(ballast, make([]byte, 32<<20), 0o600), "no space left")
	info, err := os.Stat(ballast)
	require.NoError(t, err)
	require.NoError(t, os.Truncate(ballast, info.Size()-200<<10))
	const stories = 60
	for n := range stories {
		require.NoError(t, c.sendStory(n))
	}
	awaitOutput(t, c.process, "disk is full")
	awaitForwarded(t, backend, stories)
	full := verified(t, t, path, kept)
	assert.Less(t, int(full.Records), stories*recordsPerStory)

	require.NoError(t, os.Remove(ballast))
	awaitStories(t, path, full.Head, stories)
	c.stop()
}

func TestACopyInAReadOnlyFolderVerifies(t *testing.T) {
	t.Parallel()
	disk := smallDisk(t, "16m")
	if disk == "" {
		return
	}
	path := filepath.Join(t.TempDir(), "ledger.db")
	copyAs := func(name string, suffixes ...string) {
		for _, suffix := range suffixes {
			data, err := os.ReadFile(path + suffix)
			require.NoError(t, err)
			require.NoError(t, os.WriteFile(filepath.Join(disk, name+suffix), data, 0o400))
		}
	}
	l, err := ledger.Open(t.Context(), path, ledger.Options{Mode: ledger.Create})
	require.NoError(t, err)
	_, err = l.Append(t.Context(), numberedStory(0).Records())
	require.NoError(t, err)
	copyAs("all-files.db", "", "-wal", "-shm")
	copyAs("with-log.db", "", "-wal")
	require.NoError(t, l.Close())
	copyAs("closed.db", "")
	out, err := exec.Command("mount", "-o", "remount,ro", disk).CombinedOutput()
	require.NoError(t, err, "%s", out)

	for _, name := range []string{"all-files.db", "with-log.db", "closed.db"} {
		out, err := exec.Command(binary(t), "ledger", "verify", "--db", filepath.Join(disk, name)).CombinedOutput()
		assert.NoError(t, err, name)
		assert.Contains(t, string(out), fmt.Sprintf("Intact: %d records", recordsPerStory), name)
	}
}
