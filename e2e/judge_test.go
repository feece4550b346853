//go:build e2e

package e2e

import (
	"fmt"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/batondiff/batondiff/tools/story"
)

// smallJudge asks one short question, which a small model on one thread can answer.
const smallJudge = `
receivers: {otlp: {protocols: {grpc: {}, http: {}}}}
processors:
  handoff:
    judge:
      endpoint: http://%s/v1
      model: SmolLM2-135M-Instruct
      api_key: key-of-the-test
      sampling_percentage: 100
      timeout: 10m
      max_output_tokens: 200
      rubrics: {correctness: "", goal_completion: "", tool_choice: ""}
      parameters: {temperature: 0}
exporters: {otlp_grpc: {endpoint: %q, tls: {insecure: true}}}
service: {pipelines: {traces: {receivers: [otlp], processors: [handoff], exporters: [otlp_grpc]}}}
`

const judgedStory = `name: parcel
domain: shop
language: en
request: Where is my parcel?
turns: [{agent: clerk, steps: [{call: track, result: {city: Leeds}}, {say: It is in Leeds.}]}]
expect: []
`

// This shows that a real server takes the request and that its reply becomes a score, not that the score is right.
func TestJudgeWithARealModel(t *testing.T) {
	dir := os.Getenv("JUDGE_MODEL_DIR")
	if dir == "" {
		t.Skip("`make test-judge` runs this")
	}
	addr := freeAddr(t)
	startProcess(t, exec.Command(filepath.Join(dir, "bin/llama-server"), "--model", filepath.Join(dir, "model.gguf"), "--host", "127.0.0.1",
		"--port", portOf(t, addr), "--api-key", "key-of-the-test", "--threads", "1", "--parallel", "1", "--ctx-size", "2048"), addr)
	require.Eventually(t, func() bool {
		response, err := http.Get("http://" + addr + "/health")
		return err == nil && response.Body.Close() == nil && response.StatusCode == http.StatusOK
	}, patience, poll)

	backend := startSink(t)
	c := startCollector(t, nil, "--config", writeTemp(t, "judge.yaml", fmt.Sprintf(smallJudge, addr, backend.addr)))
	stories, err := story.Parse("story", []byte(judgedStory))
	require.NoError(t, err)
	c.sendTraces(stories[0].Traces()...)
	require.Eventually(t, func() bool {
		chains := backend.chains()
		return len(chains) == 1 && len(chains[0].Scores) > 0 || strings.Contains(c.output(), "gave no result")
	}, 10*time.Minute, poll)
	c.stop()

	scores := backend.chains()[0].Scores
	require.Len(t, scores, 1)
	t.Logf("%s: %v, because %q", scores[0].Name, *scores[0].Value, scores[0].Explanation)
	assert.Equal(t, "SmolLM2-135M-Instruct", scores[0].Judge)
	assert.Equal(t, scores[0].Poor, scores[0].Explanation != "", "a backend gets the reasoning only of a poor score")
	assert.Contains(t, c.output(), "will be sent to http://"+addr)
	assert.NotContains(t, c.output(), "key-of-the-test")
}
