//go:build e2e

package e2e

import (
	"fmt"
	"io"
	"math/rand/v2"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"
	"go.opentelemetry.io/collector/pdata/ptrace"

	"github.com/batondiff/batondiff/tools/story"
)

// pager is a webhook that keeps each event as "id type trace". A stop during a delivery repeats it, under its webhook-id.
type pager struct {
	url         string
	mu          sync.Mutex
	ids, events []string
}

func startPager(t *testing.T) *pager {
	p := new(pager)
	server := httptest.NewServer(http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) {
		body, _ := io.ReadAll(r.Body)
		data := gjson.GetBytes(body, "data")
		p.mu.Lock()
		defer p.mu.Unlock()
		if id := r.Header.Get("webhook-id"); !slices.Contains(p.ids, id) {
			p.ids, p.events = append(p.ids, id), append(p.events, data.Get("id").Str+" "+data.Get("event").Str+" "+data.Get("trace_id").Str)
		}
	}))
	t.Cleanup(server.Close)
	p.url = server.URL
	return p
}

func (p *pager) got() []string {
	p.mu.Lock()
	defer p.mu.Unlock()
	return slices.Clone(p.events)
}

// depot plays runs in which planner briefs driver on a job. Under its second prompt it often leaves the depot out.
func depot(t *testing.T, prompts ...int) []ptrace.Traces {
	random := rand.New(rand.NewPCG(1, 2))
	var text strings.Builder
	text.WriteString("name: depot\ndomain: haulage\nlanguage: en\nnote: A drift.\nexpect: []\nruns:\n")
	for _, prompt := range prompts {
		job, region := fmt.Sprintf("JB-%d", 1000+random.IntN(9000)), []string{"Leeds", "Bristol", "Dundee"}[random.IntN(3)]
		brief := fmt.Sprintf(`{"job_id": %q, "depot": %q}`, job, region)
		if prompt == 1 && random.IntN(3) > 0 {
			brief = fmt.Sprintf(`{"job_id": %q}`, job)
		}
		fmt.Fprintf(&text, `
- request: Please handle the next job.
  turns:
  - {agent: planner, instructions: %q, steps: [{call: get_job, result: {job_id: %s, depot: %s}}, {say: %q}]}
  - {agent: driver, instructions: You reply briefly., steps: [{say: Understood.}]}
`, []string{"You brief the driver.", "You brief the driver. Keep it short.", "You brief the driver. Keep every field."}[prompt], job, region, brief)
	}
	stories, err := story.Parse("depot.yaml", []byte(text.String()))
	require.NoError(t, err)
	return stories[0].Traces()
}

func stretch(runs, prompt int) []int { return slices.Repeat([]int{prompt}, runs) }

// batondiff runs a command that must succeed, and returns its output.
func batondiff(t *testing.T, env []string, args ...string) string {
	t.Helper()
	var stderr strings.Builder
	cmd := exec.Command(binary(t), args...)
	cmd.Env, cmd.Stderr = append(os.Environ(), env...), &stderr
	out, err := cmd.Output()
	require.NoError(t, err, stderr.String())
	return string(out)
}

func saveRuns(t *testing.T, runs []ptrace.Traces) string {
	return writeTemp(t, "runs.jsonl", asJSON(t, new(ptrace.JSONMarshaler).MarshalTraces, runs...))
}

func TestALiveReplayWithRestartsTellsTheWebhookWhatTheFileCommandSays(t *testing.T) {
	t.Parallel()
	runs := depot(t, slices.Concat(stretch(60, 0), stretch(40, 1), stretch(50, 2), stretch(30, 1))...)
	var want, types []string
	for _, in := range gjson.Get(batondiff(t, nil, "analyze", "--format", "json", saveRuns(t, runs)), "incidents").Array() {
		for _, e := range in.Get("events").Array() {
			want, types = append(want, in.Get("id").Str+" "+e.Get("type").Str+" "+e.Get("trace_id").Str), append(types, e.Get("type").Str)
		}
	}
	require.Equal(t, []string{"opened", "resolved", "regressed"}, types)

	hook := startPager(t)
	env := []string{"BATONDIFF_WEBHOOK=" + hook.url, "BATONDIFF_STATE=" + t.TempDir()}
	// The stops fall before the fault, in it, in the runs that prove the fix, and after the resolution.
	for part := range slices.Chunk(runs, 36) {
		c := startCollector(t, env)
		c.sendTraces(part...)
		c.stop()
	}
	startCollector(t, env) // What a stop left in the stored queue leaves now.
	require.Eventually(t, func() bool { return len(hook.got()) >= len(want) }, patience, poll)
	assert.Equal(t, want, hook.got())
}

func TestOneMuteSilencesEveryOutputOutlastsARestartAndMovesToTheContractsFile(t *testing.T) {
	t.Parallel()
	runs, hook, metrics := depot(t, slices.Concat(stretch(60, 0), stretch(60, 1))...), startPager(t), freeAddr(t)
	env := []string{
		"BATONDIFF_WEBHOOK=" + hook.url, "BATONDIFF_STATE=" + t.TempDir(), "BATONDIFF_METRICS=" + metrics,
		"BATONDIFF_UI=" + freeAddr(t), "BATONDIFF_UI_TOKEN=open sesame",
	}
	quick := []string{"--set=processors.handoff.timing.grace=100ms", "--set=connectors.findings.metrics.interval=100ms"}
	listing := func() gjson.Result { return gjson.Parse(batondiff(t, env, "incidents", "--format", "json")) }
	await := func(condition func() bool) {
		t.Helper()
		require.Eventually(t, condition, patience, poll)
	}
	gauge := func(value string) func() bool {
		return func() bool {
			response, err := http.Get("http://" + metrics + "/metrics")
			require.NoError(t, err)
			defer response.Body.Close()
			text, _ := io.ReadAll(response.Body)
			return slices.ContainsFunc(strings.Split(string(text), "\n"), func(line string) bool {
				return strings.HasPrefix(line, "batondiff_incidents_open{") && strings.Contains(line, `batondiff_service="haulage"`) && strings.HasSuffix(line, value)
			})
		}
	}

	c := startCollector(t, env, quick...)
	c.sendTraces(runs[:80]...)
	await(func() bool { return len(hook.got()) == 1 && listing().Get("seen.chains").Int() == 80 })
	await(gauge(" 1"))
	id := listing().Get("incidents.0.id").Str
	assert.Contains(t, c.output(), "incident "+id+" opened")
	batondiff(t, env, "mute", id, "--reason", "drivers know their depot", "--for", "30d")
	await(gauge(" 0"))
	await(func() bool { return len(hook.got()) == 2 && strings.Contains(c.output(), "incident "+id+" muted") })
	c.stop()

	c = startCollector(t, env, quick...)
	c.sendTraces(runs[80:]...)
	await(func() bool { return listing().Get("seen.chains").Int() == 40 })
	assert.Equal(t, `["muted"]`, listing().Get("incidents.#.state").Raw)
	assert.Positive(t, listing().Get("seen.flagged").Int(), "the fault went on")
	contracts := writeTemp(t, "contracts.yaml", batondiff(t, env, "incidents", "--format", "mutes"))
	c.stop()
	assert.NotContains(t, c.output(), "never saw")
	assert.Len(t, hook.got(), 2)

	// Another collector, which has only the file.
	hook = startPager(t)
	env = append(env, "BATONDIFF_WEBHOOK="+hook.url, "BATONDIFF_STATE=none", "BATONDIFF_CONTRACTS="+contracts)
	c = startCollector(t, env, quick...)
	c.sendTraces(runs...)
	await(func() bool { return listing().Get("seen.chains").Int() == 120 })
	assert.True(t, listing().Get("incidents.0.mute.in_file").Bool())
	assert.Zero(t, listing().Get("seen.flagged").Int())
	c.stop()
	assert.Empty(t, hook.got())
}

func TestAMuteForGoodAcceptsADrift(t *testing.T) {
	t.Parallel()
	runs, env := depot(t, slices.Concat(stretch(60, 0), stretch(60, 1))...), []string{"BATONDIFF_UI=" + freeAddr(t)}
	c := startCollector(t, env, "--set=processors.handoff.timing.grace=100ms")
	after := func(chains int) (listing gjson.Result) {
		require.Eventually(t, func() bool {
			listing = gjson.Parse(batondiff(t, env, "incidents", "--format", "json"))
			return listing.Get("seen.chains").Int() == int64(chains)
		}, patience, poll)
		return listing
	}
	c.sendTraces(runs[:80]...)
	before := after(80)
	require.Equal(t, "field_drift", before.Get("incidents.0.kind").Str)
	batondiff(t, env, "mute", before.Get("incidents.0.id").Str, "--reason", "it is meant")
	c.sendTraces(runs[80:]...)
	assert.Equal(t, before.Get("seen.flagged").Int(), after(120).Get("seen.flagged").Int())
}

func TestABareCollectorSaysThreeLinesAndServesAFlaggedChain(t *testing.T) {
	t.Parallel()
	page := freeAddr(t)
	env := []string{"BATONDIFF_UI=" + page}
	c := startCollector(t, env, "--set=processors.handoff.timing.grace=100ms")
	require.Eventually(t, func() bool { return strings.Contains(c.output(), page) }, patience, poll)
	assert.Equal(t, fmt.Sprintf("batondiff is listening. Point your SDK at it:\n  OTEL_EXPORTER_OTLP_ENDPOINT=http://%s  (gRPC: %s)\nIncidents show here and at http://%s\n",
		c.httpAddr, c.grpcAddr, page), c.output())

	c.send("testdata/traces/strands-py/claims-dropped.otlp.jsonl.gz")
	var listing gjson.Result
	require.Eventually(t, func() bool {
		listing = gjson.Parse(batondiff(t, env, "incidents", "--format", "json"))
		return listing.Get("seen.chains").Int() == 1
	}, patience, poll)
	for _, path := range []string{"/", "/incidents/" + listing.Get("incidents.0.id").Str, "/chains/" + listing.Get("incidents.0.bad.0.trace_id").Str} {
		response, err := http.Get("http://" + page + path)
		require.NoError(t, err)
		html, _ := io.ReadAll(response.Body)
		response.Body.Close()
		assert.Equal(t, http.StatusOK, response.StatusCode, path)
		assert.Contains(t, string(html), "prior_fraud_flag", path)
	}
}

func TestABareCollectorSaysThatItsWebhookFails(t *testing.T) {
	t.Parallel()
	hook := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { w.WriteHeader(http.StatusServiceUnavailable) }))
	defer hook.Close()
	c := startCollector(t, []string{"BATONDIFF_WEBHOOK=" + hook.URL}, "--set=processors.handoff.timing.grace=100ms", "--set=exporters.webhook.group_wait=0s")
	c.send("testdata/traces/strands-py/claims-dropped.otlp.jsonl.gz")
	awaitOutput(t, c.process, "the webhook answered 503")
}

func TestTakenPortsOfThePageAndTheMetricsStopNothing(t *testing.T) {
	t.Parallel()
	taken, err := net.Listen("tcp", "127.0.0.1:0")
	require.NoError(t, err)
	defer taken.Close()
	c := startCollector(t, []string{"BATONDIFF_UI=" + taken.Addr().String(), "BATONDIFF_METRICS=" + taken.Addr().String()})
	c.send("testdata/traces/strands-py/claims-dropped.otlp.jsonl.gz")
	c.stop()
	for _, said := range []string{"The page cannot listen on " + taken.Addr().String(), "metrics are not served", "opened: summarizer drops prior_fraud_flag"} {
		assert.Contains(t, c.output(), said)
	}
}
