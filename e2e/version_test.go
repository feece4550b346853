//go:build e2e

package e2e

import (
	"os/exec"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestVersionNamesTheCommit(t *testing.T) {
	t.Parallel()
	commit, err := exec.Command("git", "describe", "--tags", "--always").Output()
	if err != nil {
		t.Skip("this is not a clone")
	}
	assert.Contains(t, runIn(t, ".", binary(t), "--version"), strings.TrimSpace(string(commit)))
}
