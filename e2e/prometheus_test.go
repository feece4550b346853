//go:build e2e

package e2e

import (
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"
	"go.opentelemetry.io/collector/pdata/ptrace"

	"github.com/batondiff/batondiff/internal/record"
)

func TestAlertRules(t *testing.T) {
	t.Parallel()
	for _, args := range [][]string{
		{"check", "config", repoPath(t, "deploy/prometheus/prometheus.yaml")},
		{"test", "rules", repoPath(t, "deploy/prometheus/alerts_test.yaml")},
	} {
		out, err := exec.Command("promtool", args...).CombinedOutput()
		assert.NoError(t, err, "%s", out)
	}
}

// troubledExporters is laid over the recipe, so that the panels about failures have data too.
const troubledExporters = `
connectors: {findings: {metrics: {interval: 1s}}}
processors: {handoff: {judge: {endpoint: %[1]q, model: none, sampling_percentage: 100}}}
exporters:
  webhook: {endpoint: %[1]q, format: slack, group_wait: 0s, cool_down: 0s}
  otlp_http/refused: {endpoint: %[1]q}
  otlp_http/full: {endpoint: %[1]q, sending_queue: {sizer: bytes, queue_size: 1}}
service:
  pipelines:
    traces/trouble: {receivers: [findings], exporters: [webhook, otlp_http/refused, otlp_http/full]}
`

func TestEverythingRecipeFeedsEveryDashboardQuery(t *testing.T) {
	t.Parallel()
	refusing := httptest.NewServer(http.NotFoundHandler())
	defer refusing.Close()
	backend := startSink(t)
	findingsAddr, ownAddr := freeAddr(t), freeAddr(t)
	c := startCollector(t, []string{"BACKEND_ENDPOINT=" + backend.addr, "BATONDIFF_HOST=127.0.0.1", "TELEMETRY_PORT=" + portOf(t, ownAddr)},
		"--config", repoPath(t, "config/recipe-everything.yaml"),
		"--config", writeTemp(t, "trouble.yaml", fmt.Sprintf(troubledExporters, refusing.URL)),
		"--set=exporters.prometheus.endpoint="+findingsAddr, "--set=service.telemetry.metrics.level=normal")
	prom := startPrometheus(t, findingsAddr, ownAddr)

	pending := dashboardQueries(t)
	require.Greater(t, len(pending), 30)
	pending[`ALERTS{alertname="BatondiffIncident", severity="warning"}`] = true
	pending[`batondiff:losses:sum{exporter="webhook"} > 0`] = true
	deadline := time.Now().Add(patience)
	for run := 0; len(pending) > 0; run++ {
		require.True(t, time.Now().Before(deadline), "queries without data: %v", pending)
		c.sendTraces(dashboardTraffic(t, run)...)
		time.Sleep(time.Second)
		for query := range pending {
			if prom.hasData(query) {
				delete(pending, query)
			}
		}
	}

	exemplar := prom.get("query_exemplars", url.Values{"query": {"batondiff_chains_flagged_total"}}).Get("0.exemplars.0.labels.trace_id").Str
	c.stop()
	assert.True(t, slices.ContainsFunc(backend.chains(), func(c record.Chain) bool { return c.Flagged && c.TraceIDs[0] == exemplar }),
		"the exemplar %q leads to a flagged trace", exemplar)
	assert.Contains(t, c.output(), "prior_fraud_flag", "the report on the terminal")
}

// dashboardTraffic is a faulty run, the same with content capture off, and a chain that has a price and a score.
func dashboardTraffic(t *testing.T, run int) []ptrace.Traces {
	s := readStories(t, "testdata/dashboards.yaml")[0]
	s.Name = "seen " + strconv.Itoa(run)
	seen := s.Traces()[0]
	resource := seen.ResourceSpans().At(0).Resource().Attributes()
	resource.PutStr("service.name", "claims")
	resource.PutStr("deployment.environment.name", "production")
	s.Name = "unseen " + strconv.Itoa(run)
	unseen := s.Traces()[0]
	content := regexp.MustCompile(`messages|instructions|arguments|result`)
	for _, span := range unseen.ResourceSpans().At(0).ScopeSpans().At(0).Spans().All() {
		for key := range span.Attributes().AsRaw() {
			if content.MatchString(key) {
				span.Attributes().Remove(key)
			}
		}
	}
	id := record.ID("priced", strconv.Itoa(run))
	priced := record.Chain{Summary: record.Summary{
		ID: id, Revision: id, TraceIDs: []string{id + id},
		Scores:   []record.Score{{ID: id, Name: "helpfulness", Value: new(0.25), Poor: true}},
		Gaps:     []record.Gap{{Agent: "intake", Why: "content capture is off"}},
		Increase: record.Increase{Chains: 1, Scores: []string{id}, Usage: []record.Usage{{Agent: "intake", Cost: 0.02}}},
	}}
	return []ptrace.Traces{seen, unseen, record.ToSpans(priced.Records())}
}

// dashboardQueries returns the PromQL of every panel, annotation and variable, filled in as Grafana would.
func dashboardQueries(t *testing.T) map[string]bool {
	fill := strings.NewReplacer("$__rate_interval", "1m", "$__interval", "5m", "$__range", "5m",
		"$sender", "intake", "$receiver", "recommender", "$job", "batondiff", "$service", "claims", "$environment", ".*")
	labelValues := regexp.MustCompile(`^label_values\((.*), (\w+)\)$`)
	paths, err := filepath.Glob(repoPath(t, "deploy/grafana/dashboards/*.json"))
	require.NoError(t, err)
	queries := map[string]bool{}
	for _, path := range paths {
		text, err := os.ReadFile(path)
		require.NoError(t, err)
		for _, expr := range gjson.GetBytes(text, "@dig:expr").Array() {
			queries[fill.Replace(expr.Str)] = true
		}
		for _, variable := range gjson.GetBytes(text, `templating.list.#(type=="query")#.query`).Array() {
			queries[fill.Replace(labelValues.ReplaceAllString(variable.Str, `count by ($2) ($1)`))] = true
		}
	}
	return queries
}

type prometheus struct {
	t    *testing.T
	addr string
}

// startPrometheus runs the shipped configuration and rules, on other ports and at a faster pace.
func startPrometheus(t *testing.T, findingsAddr, ownAddr string) prometheus {
	shipped, err := os.ReadFile(repoPath(t, "deploy/prometheus/prometheus.yaml"))
	require.NoError(t, err)
	config := strings.NewReplacer("localhost:8889", findingsAddr, "localhost:8888", ownAddr, ": 10s", ": 1s", ": 30s", ": 1s",
		"alerts.yaml", strconv.Quote(repoPath(t, "deploy/prometheus/alerts.yaml"))).Replace(string(shipped))
	p := prometheus{t, freeAddr(t)}
	process := startProcess(t, exec.Command("prometheus", "--config.file", writeTemp(t, "prometheus.yaml", config),
		"--web.listen-address", p.addr, "--storage.tsdb.path", t.TempDir(), "--enable-feature=exemplar-storage"), p.addr)
	require.Eventually(t, func() bool { return strings.Contains(process.output(), "ready to receive web requests") }, patience, poll)
	return p
}

func (p prometheus) get(route string, form url.Values) gjson.Result {
	resp, err := http.PostForm("http://"+p.addr+"/api/v1/"+route, form)
	require.NoError(p.t, err)
	defer resp.Body.Close()
	body, err := io.ReadAll(resp.Body)
	require.NoError(p.t, err)
	require.Equal(p.t, http.StatusOK, resp.StatusCode, "%s: %s", form, body)
	return gjson.GetBytes(body, "data")
}

var groupedBy = regexp.MustCompile(`\bby \(([\w, ]+)\)`)

// hasData wants a number, under every label that the query groups by: a misspelt label would otherwise pass.
// The owner alone may be missing, as it comes from a registry.
func (p prometheus) hasData(query string) bool {
	result := p.get("query", url.Values{"query": {query}}).Get("result")
	for _, labels := range groupedBy.FindAllStringSubmatch(query, -1) {
		for label := range strings.SplitSeq(labels[1], ", ") {
			if label != "batondiff_owner" && len(result.Get("#.metric."+label).Array()) == 0 {
				return false
			}
		}
	}
	value := result.Get("0.value.1")
	return value.Exists() && value.Str != "NaN"
}
