package main

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
)

// commandResult is what a user sees of one run of the program.
type commandResult struct {
	stdout, stderr string
	status         int
}

// runCommand runs the program in this process.
func runCommand(t *testing.T, stdin string, args ...string) commandResult {
	t.Helper()
	var stdout, stderr strings.Builder
	root := newRootCommand()
	root.SetArgs(append([]string{}, args...))
	root.SetIn(strings.NewReader(stdin))
	root.SetOut(&stdout)
	root.SetErr(&stderr)
	status := exitStatus(root.ExecuteContext(t.Context()))
	return commandResult{stdout.String(), stderr.String(), status}
}

func TestAMistypedCommandIsBadInput(t *testing.T) {
	for want, args := range map[string][]string{
		`did you mean "check"?`:  {"chek", "traces.jsonl"},
		`did you mean "verify"?`: {"ledger", "verfy"},
		"see `batondiff --help`": {"traces.jsonl"},
	} {
		result := runCommand(t, "", args...)
		assert.Equal(t, exitBadInput, result.status, want)
		assert.Contains(t, result.stderr, want)
	}
}
