//go:build e2e

package e2e

import (
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestDemoShowsTheFindingAndForwardsNothing(t *testing.T) {
	t.Parallel()
	backend := startSink(t)
	demo := exec.Command("make", "-C", "..", "demo")
	demo.Env = append(os.Environ(), backend.forward()...)
	output, err := demo.CombinedOutput()
	require.NoError(t, err, "%s", output)
	assert.Contains(t, string(output), "summarizer had prior_fraud_flag from intake; recommender never saw it")
	assert.NotContains(t, string(output), "localhost:4319", "the demo serves no page, and names none")
	assert.NotContains(t, string(output), "127.0.0.1:0")
	assert.Zero(t, backend.traces.SpanCount())

	t.Run("its build says how to get what it lacks", func(t *testing.T) {
		ledger := filepath.Join(t.TempDir(), "ledger.db")
		for lacked, args := range map[string][]string{
			"receivers.kafka/in": {"validate", "--set=receivers.kafka/in.brokers=[localhost:9092]"},
			"SQLite":             {"analyze", "--db", ledger, repoPath(t, claimsTrace)},
		} {
			output, err := exec.Command(repoPath(t, "bin/batondiff-demo"), args...).CombinedOutput()
			require.Error(t, err, "%s", output)
			assert.Contains(t, string(output), lacked+"; `make build`")
		}
		assert.NoFileExists(t, ledger)
	})
}

func TestDemoCompilesNoLargeClientOrDatabase(t *testing.T) {
	t.Parallel()
	packages := runIn(t, "..", "go", "list", "-tags", "demo", "-deps", "./cmd/batondiff", "./tools/demo")
	for _, large := range []string{"k8s.io/api/", "aws-sdk-go-v2/service/servicediscovery", "franz-go", "modernc.org/sqlite"} {
		assert.NotContains(t, packages, large)
	}
}
