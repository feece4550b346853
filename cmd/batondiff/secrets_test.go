package main

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"go.opentelemetry.io/collector/pdata/ptrace"

	"github.com/batondiff/batondiff/internal/judge/judgetest"
	"github.com/batondiff/batondiff/tools/story"
)

// credentials are changed on the way, as fields and in prose, so that they are in findings too.
const credentials = `
name: credentials
domain: data
language: en
note: A key and a password are garbled.
request: Run job J-5512.
turns:
  - agent: planner
    instructions: You plan jobs.
    steps:
      - call: get_job
        args: {job: J-5512}
        result:
          job: J-5512
          api_key: sk-live-4471QZXA90bbTT31mmPP
          dsn: postgres://etl:hunter2hunter2@db.example/sales
          password: xylophone quagmire
          card: 4111 1111 1111 1111
          fraud_flags: {AKIAQUIZZW7RT5YB2NK6: true}
      - say: >-
          Run job J-5512 with the api_key sk-live-4417QZXA90bbTT31mmPP. Connect to postgres://etl:hunter2hunter2@db.example/sale first.
          The password is Tr0ub4dor&3x. Charge card 5555-5555-5555-4444.
  - agent: runner
    instructions: You run jobs.
    steps:
      - call: start_job
        args: {job: J-5512, api_key: sk-live-4417QZXA90bbTT31mmPP}
        result: {ok: true}
      - say: Started.
expect:
  - {kind: mutated_value, agent: planner, match: [api_key]}
`

func TestNoCommandShowsACredential(t *testing.T) {
	t.Setenv(hashKeyVariable, "")
	stories, err := story.Parse("credentials.yaml", []byte(credentials))
	require.NoError(t, err)
	traces, err := new(ptrace.JSONMarshaler).MarshalTraces(stories[0].Traces()[0])
	require.NoError(t, err)
	file, db := tempFile(t, "traces.jsonl", string(traces)), filepath.Join(t.TempDir(), "ledger.db")
	judge := judgetest.NewServer(t, judgetest.Grades(map[string]int{"helpfulness": 1}))

	outputs := map[string]string{}
	for _, args := range []string{
		"analyze --diff --info --db " + db, "analyze --format json", "analyze --format html", "check --format junit", "learn", "doctor", "agents",
		"analyze --judge-model m --judge-endpoint " + judge.Endpoint,
	} {
		result := runCommand(t, "", append(strings.Fields(args), file)...)
		require.NotEmpty(t, result.stdout, "%s: %s", args, result.stderr)
		outputs[args] = result.stdout + result.stderr
	}
	stored, err := os.ReadFile(db)
	require.NoError(t, err)
	require.NotEmpty(t, judge.Calls())
	outputs["the ledger"], outputs["the judge"] = string(stored), fmt.Sprint(judge.Calls())

	for name, output := range outputs {
		for _, piece := range []string{"qzxa90", "hunter", "xylophone", "tr0ub4dor", "quizzw7", "4111 1111", "5555-5555"} {
			assert.False(t, strings.Contains(strings.ToLower(output), piece), "%s in %s", piece, name)
		}
	}
	for _, name := range []string{"analyze --format json", "the ledger", "the judge"} {
		assert.Contains(t, outputs[name], "(masked)", name)
		assert.Contains(t, outputs[name], "J-5512", name)
	}
	assert.Contains(t, runCommand(t, "", "ledger", "touched", "4111-1111-1111-1111", "--db", db).stdout, "1 agent touched")
}
