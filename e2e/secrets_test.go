//go:build e2e

package e2e

import (
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"regexp"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"go.opentelemetry.io/collector/pdata/plog"
	"go.opentelemetry.io/collector/pdata/pmetric"
	"go.opentelemetry.io/collector/pdata/ptrace"

	"github.com/batondiff/batondiff/tools/story"
)

const (
	webhookSecret = "whsec_dGhlIGtleSBvZiB0aGVzZSB0ZXN0cyBvbmx5IQ=="
	// planted matches each secret in testdata/planted.yaml, in any letter case.
	planted = `(?i)planted`
	// controls matches an escape, a bell, a carriage return or a change of direction, raw or in JSON.
	controls = `[\x1b\a\r\x{202e}]|[^\\]\\(u001b|u0007|r|u202e)`
)

// everyOutput is laid over a configuration that has the handoff processor and an otlp_grpc exporter.
const everyOutput = `
connectors: {findings: {}}
exporters:
  webhook: {endpoint: %[1]q, secret: %[2]q}
  webhook/slack: {endpoint: %[1]q, format: slack}
service:
  pipelines:
    traces: {exporters: [otlp_grpc, findings]}
    traces/findings: {receivers: [findings], exporters: [webhook, webhook/slack]}
    logs/findings: {receivers: [findings], exporters: [otlp_grpc]}
    metrics/findings: {receivers: [findings], exporters: [otlp_grpc]}
`

func (c *collector) sendTraces(batches ...ptrace.Traces) {
	c.t.Helper()
	for _, td := range batches {
		postOK(c.t, "http://"+c.httpAddr+"/v1/traces", "application/json", []byte(asJSON(c.t, new(ptrace.JSONMarshaler).MarshalTraces, td)))
	}
}

func asJSON[T any](t *testing.T, marshal func(T) ([]byte, error), batches ...T) string {
	var all []byte
	for _, batch := range batches {
		text, err := marshal(batch)
		require.NoError(t, err)
		all = append(all, text...)
	}
	return string(all)
}

func readStories(t *testing.T, path string) []story.Story {
	text, err := os.ReadFile(path)
	require.NoError(t, err)
	stories, err := story.Parse(path, text)
	require.NoError(t, err)
	return stories
}

// leaving runs the planted stories through the stripping recipe, changed by args, and returns all that left the process.
func leaving(t *testing.T, args ...string) map[string]string {
	var mu sync.Mutex
	var messages []string
	hook := httptest.NewServer(http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) {
		body, _ := io.ReadAll(r.Body)
		mu.Lock()
		defer mu.Unlock()
		messages = append(messages, string(body))
	}))
	defer hook.Close()
	backend := startSink(t)
	c := startCollector(t, []string{"BACKEND_ENDPOINT=" + backend.addr}, append([]string{
		"--config", repoPath(t, "config/recipe-strip-content.yaml"),
		"--config", writeTemp(t, "outputs.yaml", fmt.Sprintf(everyOutput, hook.URL, webhookSecret)),
	}, args...)...)

	stories := readStories(t, "testdata/planted.yaml")
	for _, s := range stories {
		for _, td := range s.Traces() {
			plantAround(td)
			c.sendTraces(td)
		}
	}
	logs := plog.NewLogs()
	logs.ResourceLogs().AppendEmpty().ScopeLogs().AppendEmpty().LogRecords().AppendEmpty().Body().SetStr("PLANTED in a log")
	postOK(t, "http://"+c.httpAddr+"/v1/logs", "application/json", []byte(asJSON(t, new(plog.JSONMarshaler).MarshalLogs, logs)))
	c.stop()

	mu.Lock()
	defer mu.Unlock()
	left := map[string]string{
		"traces":   asJSON(t, new(ptrace.JSONMarshaler).MarshalTraces, backend.traces.AllTraces()...),
		"logs":     asJSON(t, new(plog.JSONMarshaler).MarshalLogs, backend.logs.AllLogs()...),
		"metrics":  asJSON(t, new(pmetric.JSONMarshaler).MarshalMetrics, backend.metrics.AllMetrics()...),
		"webhooks": strings.Join(messages, "\n"),
		"own log":  c.output(),
	}
	// An output that missed a fault would hold no secret for the wrong reason.
	for _, s := range stories {
		assert.Contains(t, blamedIn(t, messages), strings.Split(s.Expect[0].Agent, "\x1b")[0], s.Name)
	}
	for _, output := range []string{"logs", "metrics"} {
		for _, kind := range []string{"dropped_field", "swallowed_error"} {
			assert.True(t, strings.Contains(left[output], kind), "%s in the %s", kind, output)
		}
	}
	return left
}

func blamedIn(t *testing.T, messages []string) string {
	var agents string
	for _, text := range messages {
		var message struct {
			Data struct {
				RootCause struct{ Agent string } `json:"root_cause"`
			}
		}
		require.NoError(t, json.Unmarshal([]byte(text), &message))
		agents += message.Data.RootCause.Agent + "\n"
	}
	return agents
}

// plantAround puts the secret into the parts of a span that no story reaches.
func plantAround(td ptrace.Traces) {
	resource := td.ResourceSpans().At(0)
	resource.Resource().Attributes().PutStr("process.command_line", "app --key PLANTED")
	span := resource.ScopeSpans().At(0).Spans().At(0)
	span.Attributes().PutStr("PLANTED.key", "PLANTED")
	span.TraceState().FromRaw("user=PLANTED")
	span.Links().AppendEmpty().Attributes().PutStr("reason", "PLANTED")
	event := span.Events().AppendEmpty()
	event.SetName("note")
	event.Attributes().PutStr("text", "PLANTED")
}

func TestByDefaultSecretsStayInTracesAndHostileTextStaysText(t *testing.T) {
	t.Parallel()
	left := leaving(t, "--set=processors.handoff.evidence=excerpts", "--set=service.pipelines.traces.processors=[handoff]",
		"--set=service.telemetry.logs.level=debug")
	assert.NotEmpty(t, matches(planted, left["traces"]))
	delete(left, "traces")
	for output, text := range left {
		assert.Empty(t, matches(planted, text), output)
		assert.Empty(t, matches(controls, text), output)
	}
}

func TestStrippingRecipeLetsNoSecretLeave(t *testing.T) {
	t.Parallel()
	for output, text := range leaving(t) {
		assert.Empty(t, matches(planted, text), output)
	}
}

// matches returns the first few with the text around them, where NotRegexp would print all the text.
func matches(pattern, text string) (found []string) {
	for _, at := range regexp.MustCompile(pattern).FindAllStringIndex(text, 5) {
		found = append(found, text[max(0, at[0]-80):min(len(text), at[1]+40)])
	}
	return found
}
