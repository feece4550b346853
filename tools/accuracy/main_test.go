package main

import (
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"go.opentelemetry.io/collector/pdata/ptrace"

	"github.com/batondiff/batondiff/internal/judge"
	"github.com/batondiff/batondiff/internal/judge/judgetest"
	"github.com/batondiff/batondiff/internal/record"
	"github.com/batondiff/batondiff/tools/runs"
	"github.com/batondiff/batondiff/tools/story"
)

// The label is wrong on purpose, so that the fault is missed whatever the checks learn.
const mislabelled = `name: greeting
domain: shop
language: en
request: Hello
turns: [{agent: clerk, steps: [{say: Hi}]}]
expect: [{kind: loop, agent: clerk, match: [clerk]}]
`

func TestRunListsMissesAndWritesTraces(t *testing.T) {
	folder, out := filepath.Join(t.TempDir(), "set"), t.TempDir()
	require.NoError(t, os.Mkdir(folder, 0o755))
	require.NoError(t, os.WriteFile(filepath.Join(folder, "shop.yaml"), []byte(mislabelled), 0o644))

	var text strings.Builder
	require.NoError(t, run(&text, []string{folder}, options{verbose: true, otlp: out, judging: &judging{}}))
	assert.Contains(t, text.String(), "shop.yaml greeting")
	assert.Contains(t, text.String(), "missed loop by clerk")
	assert.Regexp(t, `loop +- +0.0% \(0/1; 0.0 to 79.3\)`, text.String())

	data, err := os.ReadFile(filepath.Join(out, "set", "shop", "greeting.otlp.jsonl"))
	require.NoError(t, err)
	traces, err := new(ptrace.JSONUnmarshaler).UnmarshalTraces(data)
	require.NoError(t, err)
	assert.Equal(t, 3, traces.SpanCount())
}

func TestRunMeasuresAJudge(t *testing.T) {
	folder := t.TempDir()
	require.NoError(t, os.WriteFile(filepath.Join(folder, "shop.yaml"), []byte(mislabelled), 0o644))
	cfg := judge.DefaultConfig()
	cfg.Client.Endpoint, cfg.Model = judgetest.NewServer(t, judgetest.Grades(map[string]int{"helpfulness": 1})).Endpoint, "m"
	j, err := startJudge(cfg)
	require.NoError(t, err)
	defer j.Stop()

	var text strings.Builder
	require.NoError(t, run(&text, []string{folder}, options{verbose: true, judging: j}))
	assert.Contains(t, text.String(), "answered 1 of 1 questions")
	assert.Contains(t, text.String(), "poor score to 1 of 1 stories with a fault, and to 0 of 0 healthy")
	assert.NotContains(t, text.String(), "low_score")
}

func TestRunNeedsAFolder(t *testing.T) {
	assert.ErrorContains(t, run(io.Discard, nil, options{}), "usage")
}

func TestReportSplitsByFolderAndLanguage(t *testing.T) {
	figures := newReport()
	figures.add(runs.Run{Set: "one", Language: "en"}, story.Score{})
	figures.add(runs.Run{Set: "two", Language: "en"}, story.Score{Unexpected: []record.Finding{{Kind: record.Loop}}})

	var text strings.Builder
	require.NoError(t, figures.print(&text))
	assert.Regexp(t, `\nen +2 .* 50.0% \(1/2; 9.5 to 90.5\)\n`, text.String())
	assert.Regexp(t, `\none +1 .* 0.0% \(0/1; 0.0 to 79.3\)\n`, text.String())
	assert.Regexp(t, `\ntwo +1 .* 100.0% \(1/1; 20.7 to 100.0\)\n`, text.String())
}
