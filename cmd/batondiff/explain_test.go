package main

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/batondiff/batondiff/internal/checks"
	"github.com/batondiff/batondiff/internal/record"
)

func TestExplainTakesAKindAsPeopleTypeIt(t *testing.T) {
	want, _ := checks.Doc(record.DroppedField)
	for _, typed := range []string{"dropped_field", "Dropped-Field", "dropped field", "batondiff.dropped_field"} {
		assert.Equal(t, commandResult{stdout: want}, runCommand(t, "", append([]string{"explain"}, strings.Fields(typed)...)...), typed)
	}
	unknown := runCommand(t, "", "explain", "dropped")
	assert.Equal(t, exitBadInput, unknown.status)
	assert.Contains(t, unknown.stderr, "choose from dropped_field")
}

func TestExplainListsEachKindOnALine(t *testing.T) {
	lines := strings.Split(strings.TrimSpace(runCommand(t, "", "explain").stdout), "\n")
	assert.Len(t, lines, len(checks.Kinds()))
	assert.Regexp(t, `^dropped_field +[A-Z][^.#]+\.$`, lines[0])
}
