package page

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/batondiff/batondiff/internal/record"
)

func TestPatternsView(t *testing.T) {
	var records []record.Record
	var deniedTrace string
	for i := range 40 {
		id := record.ID(string(rune('a' + i)))
		c := record.Chain{Summary: record.Summary{ID: id, Revision: id, TraceIDs: []string{id + id}, Turns: []record.Turn{{Agent: "clerk"}}}}
		if i < 3 {
			c.Turns[0].Tools = []record.ToolCall{{Name: "<b>refund", Failed: true, Cause: "denied"}}
			c.Scores, deniedTrace = []record.Score{{Name: "helpfulness", Poor: true}}, id+id
		}
		records = append(records, c.Records()...)
	}
	body := overLedger(t, records).body("/patterns")
	assert.Contains(t, body, "Grant clerk the permission to call &lt;b&gt;refund")
	assert.Contains(t, body, `href="/chains/`+deniedTrace)
	assert.Contains(t, overLedger(t, nil).body("/patterns"), "No chain could be compared")
}
