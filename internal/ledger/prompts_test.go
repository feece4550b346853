package ledger

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/batondiff/batondiff/internal/record"
)

func TestInstructionsAreNotStored(t *testing.T) {
	e, err := newEntry(record.Record{Summary: &record.Summary{Prompts: []record.Prompt{{Sentences: []string{"Quote the price"}}}}})
	require.NoError(t, err)
	assert.NotContains(t, e.record+e.outline, "price")
}
