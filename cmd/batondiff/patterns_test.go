package main

import (
	"bytes"
	"encoding/json"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"go.opentelemetry.io/collector/pdata/ptrace"

	"github.com/batondiff/batondiff/internal/judge/judgetest"
	"github.com/batondiff/batondiff/internal/report/patterns"
	"github.com/batondiff/batondiff/internal/report/patterns/patternstest"
)

func foundPatterns(t *testing.T, args ...string) (report patterns.Report) {
	t.Helper()
	result := runCommand(t, "", append([]string{"patterns", "--format", "json"}, args...)...)
	require.Zero(t, result.status, result.stderr)
	require.NoError(t, json.Unmarshal([]byte(result.stdout), &report))
	return report
}

func TestPatternsOnFilesAndOnTheLedger(t *testing.T) {
	var lines bytes.Buffer
	for _, td := range patternstest.Mix(t, 1, 300, true) {
		line, err := new(ptrace.JSONMarshaler).MarshalTraces(td)
		require.NoError(t, err)
		lines.Write(append(line, '\n'))
	}
	mix, db := tempFile(t, "mix.jsonl", lines.String()), filepath.Join(t.TempDir(), "ledger.db")
	fromFiles := foundPatterns(t, mix)
	require.GreaterOrEqual(t, len(fromFiles.Patterns), 2)

	require.Zero(t, runCommand(t, "", "analyze", "--db", db, mix).status)
	assert.Equal(t, fromFiles, foundPatterns(t, "--db", db))
	assert.Contains(t, runCommand(t, "", "patterns", "--db", db).stdout, "[infrastructure] shipping calls track_parcel, which fails (denied)")

	server := judgetest.NewServer(t, judgetest.Says(`{"add": "Name the support tier.", "remove": "A sentence that it made up."}`))
	for _, p := range foundPatterns(t, "--judge-endpoint", server.Endpoint, "--judge-model", "m", "--judge-sampling", "0", mix).Patterns {
		if p.PromptOf == "" {
			assert.Nil(t, p.Draft, p.Title)
		} else {
			assert.Equal(t, &patterns.Draft{Add: "Name the support tier."}, p.Draft)
		}
	}
	assert.Contains(t, server.Calls()[0].Data, "You pass the customer to the right desk.")
}

func TestPatternsRefusesBadArguments(t *testing.T) {
	t.Setenv("BATONDIFF_LEDGER", "")
	for want, args := range map[string][]string{
		"no file is named":   nil,
		"choose from text":   {"--format", "xml", cleanTrace},
		"are for the ledger": {"--db", "ledger.db", cleanTrace},
		"a number from 1 to": {"--limit", "0"},
	} {
		result := runCommand(t, "", append([]string{"patterns"}, args...)...)
		assert.Equal(t, exitBadInput, result.status, want)
		assert.Contains(t, result.stderr, want)
	}
}
