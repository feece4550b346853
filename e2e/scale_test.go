//go:build e2e

package e2e

import (
	"fmt"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"go.opentelemetry.io/collector/pdata/ptrace"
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
	env := []string{"BACKEND_ENDPOINT=" + d.backend.addr, "BATONDIFF_HASH_KEY=shared by the tiers"}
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
	cmd.Env, cmd.Dir = slices.Concat(d.env(), []string{"BATONDIFF_STATE=" + d.t.TempDir()}, env), d.t.TempDir()
	return &collector{process: startProcess(d.t, cmd, health)}
}

// replace starts a collector at the addresses of one that has gone.
func (d *tiers) replace(gone *collector, config string, args ...string) *collector {
	return d.startAsIs(config, nil, append(args,
		"--set=receivers.otlp.protocols.grpc.endpoint="+gone.grpcAddr, "--set=receivers.otlp.protocols.http.endpoint="+gone.httpAddr)...)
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

// stop makes each tier analyse what it holds. A gateway that joined goes first: it has the ends
// of runs, which close long before their beginnings on the others.
func (d *tiers) stop() {
	for _, gateway := range slices.Backward(d.gateways) {
		gateway.stop()
	}
	d.history.stop()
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
	assert.Equal(t, one.backend.arrivals(false), three.backend.arrivals(false))
	assert.Equal(t, one.backend.logs.LogRecordCount(), three.backend.logs.LogRecordCount())
	assert.NotContains(t, asJSON(t, new(ptrace.JSONMarshaler).MarshalTraces, three.backend.traces.AllTraces()...), "batondiff.route")
	for span, times := range three.backend.arrivals(true) {
		assert.Equal(t, 1, times, "added span %s", span)
	}
}
