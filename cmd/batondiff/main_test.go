package main

import (
	"strings"
	"testing"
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
