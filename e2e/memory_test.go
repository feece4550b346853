//go:build e2e

package e2e

import (
	"bytes"
	"encoding/json"
	"net/http"
	"os/exec"
	"path/filepath"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"go.opentelemetry.io/collector/pdata/ptrace"

	"github.com/batondiff/batondiff/internal/ledger"
	"github.com/batondiff/batondiff/internal/record"
	"github.com/batondiff/batondiff/tools/story"
)

// storeHops returns the chains' handoffs through shared memory.
func storeHops(chains []record.Chain) (hops []string) {
	for _, c := range chains {
		for _, h := range c.Handoffs {
			if h.Kind == "store" {
				hops = append(hops, h.From+" → "+h.To)
			}
		}
	}
	return hops
}

// requireTaintedRenewal requires the support agent's write to be flagged, and the action that followed from it.
func requireTaintedRenewal(t *testing.T, chains []record.Chain) (write record.Finding) {
	t.Helper()
	require.Len(t, chains, 3)
	var flagged []record.Finding
	for _, c := range chains {
		flagged = append(flagged, slices.DeleteFunc(slices.Clone(c.Findings), func(f record.Finding) bool { return !f.Flagged() })...)
	}
	require.Len(t, flagged, 2)
	write, action := flagged[0], flagged[1]
	assert.Equal(t, record.UnfaithfulWrite, write.Kind)
	assert.Equal(t, write.ID, action.CausedBy)
	var path []string
	for _, step := range action.Path {
		path = append(path, step.Agent+" "+step.Did)
	}
	assert.Equal(t, []string{"support write", "scoring read", "scoring write", "renewal read", "renewal action"}, path)
	assert.Equal(t, "support", chains[2].RootCause.Agent)
	return write
}

func TestMemoryThroughLangmem(t *testing.T) {
	t.Parallel()
	for name, flags := range map[string][]string{"healthy": nil, "faulty": {"--faulty"}} {
		t.Run(name, func(t *testing.T) {
			backend := startSink(t)
			c := startCollector(t, backend.forward())
			c.runExample(nil, append([]string{"langmem", "-m", "renewal"}, flags...)...)
			c.stop()

			chains := backend.chains()
			assert.Equal(t, []string{"support → scoring", "scoring → renewal"}, storeHops(chains))
			if flags != nil {
				requireTaintedRenewal(t, chains)
			} else {
				assert.False(t, slices.ContainsFunc(chains, func(c record.Chain) bool { return c.Flagged }), "%+v", chains)
			}
		})
	}
}

func TestMemoryAcrossRestartsEndsInTheLedger(t *testing.T) {
	t.Parallel()
	stories, err := story.LoadDir(repoPath(t, "testdata/stories/memory"))
	require.NoError(t, err)
	traces := stories[slices.IndexFunc(stories, func(s story.Story) bool { return s.Name == "outage-becomes-price-complaint" })].Traces()

	backend, db := startSink(t), filepath.Join(t.TempDir(), "ledger.db")
	env := append(backend.forward(), "BATONDIFF_LEDGER="+db, "BATONDIFF_STATE="+t.TempDir())
	for _, trace := range traces {
		c := startCollector(t, env, "--set=extensions.ui.endpoint="+freeAddr(t))
		body, err := new(ptrace.ProtoMarshaler).MarshalTraces(trace)
		require.NoError(t, err)
		resp, err := http.Post("http://"+c.httpAddr+"/v1/traces", "application/x-protobuf", bytes.NewReader(body))
		require.NoError(t, err)
		resp.Body.Close()
		require.Equal(t, http.StatusOK, resp.StatusCode)
		c.stop()
	}
	chains := backend.chains()
	assert.Equal(t, []string{"support → scoring", "scoring → renewal"}, storeHops(chains))
	write := requireTaintedRenewal(t, chains)

	out, err := exec.Command(binary(t), "ledger", "why", chains[2].TraceIDs[0], "--db", db, "--format", "json").Output()
	require.NoError(t, err)
	var why ledger.Explanation
	require.NoError(t, json.Unmarshal(out, &why), "%s", out)
	require.NotNil(t, why.RootCause, "%s", out)
	assert.Equal(t, []string{"support", write.TraceID, write.SpanID}, []string{why.RootCause.Agent, why.RootCause.TraceID, why.RootCause.SpanID})
	assert.Len(t, why.Chains, 3)
	assert.True(t, slices.ContainsFunc(why.Links, func(l ledger.Link) bool {
		return l.Write.SpanID == write.SpanID && l.Read.Agent == "scoring" && l.Basis == ledger.BasisHandoff
	}), "%s", out)
}
