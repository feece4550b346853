//go:build e2e

package e2e

import (
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/batondiff/batondiff/internal/record"
)

var shipping = flag.Bool("shipping", false, "build the last commit in each way that users do, which takes minutes")

const theirManifest = `
dist: {name: theirs, output_path: out}
receivers:
  - gomod: go.opentelemetry.io/collector/receiver/otlpreceiver v0.165.0
exporters:
  - gomod: go.opentelemetry.io/collector/exporter/otlpexporter v0.165.0
processors:
  - gomod: github.com/batondiff/batondiff v0.0.0
    import: github.com/batondiff/batondiff/processor/handoffprocessor
replaces:
  - github.com/batondiff/batondiff => %s
`

const theirConfig = `
receivers: {otlp: {}}
processors: {handoff: {}}
exporters: {otlp_grpc: {endpoint: "${env:BACKEND_ENDPOINT}", tls: {insecure: true}}}
service: {pipelines: {traces: {receivers: [otlp], processors: [handoff], exporters: [otlp_grpc]}}}
`

func runIn(t *testing.T, dir string, command ...string) string {
	t.Helper()
	cmd := exec.CommandContext(t.Context(), command[0], command[1:]...)
	cmd.Dir = dir
	out, err := cmd.CombinedOutput()
	require.NoError(t, err, "%v: %s", command, out)
	return string(out)
}

func TestEveryWayOfShippingFindsTheFault(t *testing.T) {
	if !*shipping {
		t.Skip("it compiles everything again: make test-shipping")
	}
	// Each way builds from a clone into home, and returns the command that starts the result.
	for name, install := range map[string]func(t *testing.T, clone, home string) []string{
		"archive": func(t *testing.T, clone, home string) []string {
			runIn(t, clone, "make", "dist", "VERSION=v9.8.7", "TARGETS="+runtime.GOOS+"/"+runtime.GOARCH)
			release, name := filepath.Join(clone, "dist/release"), "batondiff_v9.8.7_"+runtime.GOOS+"_"+runtime.GOARCH
			runIn(t, release, "shasum", "--check", "SHA256SUMS")
			runIn(t, release, "tar", "-xzf", name+".tar.gz", "-C", home)
			program := filepath.Join(home, name, "batondiff")
			assert.Contains(t, runIn(t, home, program, "--version"), "v9.8.7")
			runIn(t, home, program, "validate", "--config", filepath.Join(name, "config/sidecar.yaml"))
			return []string{program}
		},
		"go install": func(t *testing.T, clone, home string) []string {
			runIn(t, clone, "env", "GOBIN="+home, "go", "install", "./cmd/batondiff")
			return []string{filepath.Join(home, "batondiff")}
		},
		"another builder manifest": func(t *testing.T, clone, home string) []string {
			manifest := writeTemp(t, "manifest.yaml", fmt.Sprintf(theirManifest, clone))
			runIn(t, home, "go", "run", "go.opentelemetry.io/collector/cmd/builder@v0.165.0", "--config", manifest)
			return []string{filepath.Join(home, "out/theirs"), "--config", writeTemp(t, "config.yaml", theirConfig)}
		},
	} {
		t.Run(name, func(t *testing.T) {
			clone := t.TempDir()
			runIn(t, clone, "git", "clone", "file://"+repoPath(t, ""), ".")
			command := install(t, clone, t.TempDir())
			require.NoError(t, os.RemoveAll(clone))

			backend := startSink(t)
			c := startProgram(t, command[0], append(backend.forward(), "BACKEND_ENDPOINT="+backend.addr), command[1:]...)
			c.send(claimsTrace)
			c.stop()
			assert.Equal(t, usersSpanIDs(tracesIn(t, claimsTrace)), usersSpanIDs(backend.traces.AllTraces()))
			chains := backend.chains()
			require.Len(t, chains, 1)
			assert.True(t, slices.ContainsFunc(chains[0].Findings, func(f record.Finding) bool {
				return f.Flagged() && f.Kind == record.DroppedField && f.Field == "prior_fraud_flag" && f.Agent == "summarizer"
			}), "%+v", chains[0].Findings)
		})
	}
}
