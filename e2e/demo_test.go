//go:build e2e

package e2e

import (
	"os"
	"os/exec"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestDemoShowsTheFindingAndForwardsNothing(t *testing.T) {
	t.Parallel()
	binary(t)
	backend := startSink(t)
	demo := exec.Command("make", "-C", "..", "--assume-old=build", "demo")
	demo.Env = append(os.Environ(), backend.forward()...)
	output, err := demo.CombinedOutput()
	require.NoError(t, err, "%s", output)
	assert.Contains(t, string(output), "summarizer had prior_fraud_flag from intake; recommender never saw it")
	assert.Zero(t, backend.traces.SpanCount())
}
