package record

import (
	"encoding/json"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/batondiff/batondiff/internal/record/secret"
)

func TestMaskingAndRedactionReachEveryPlaceOfAValue(t *testing.T) {
	const key = "AKIA" + "QUIZZW7RT5YB2NK6"
	chain := func() Chain {
		return Chain{
			Summary: Summary{
				Contracts: []ContractUse{{Name: "plan", Found: "use " + key}}, Session: Value{Excerpt: key},
				Turns: []Turn{{Tools: []ToolCall{{Error: Value{Excerpt: key + " was refused"}}}}},
			},
			Handoffs: []Handoff{{Fields: []Field{{Name: "plan", Path: "get_keys." + key + ".plan", Owner: key, Before: key, After: key}}}},
			Findings: []Finding{{Field: "a", Quoted: true, Before: key, Evidence: []string{"it reads as a caveat"}}},
		}
	}
	masked, known := chain(), new(secret.Known)
	known.Learn(key)
	masked.Mask(known)
	for name, records := range map[string][]Record{"masked": masked.Records(), "redacted": mapped(chain().Records(), Record.Redacted)} {
		data, err := json.Marshal(records)
		require.NoError(t, err)
		assert.NotContains(t, string(data), key, name)
		assert.Contains(t, string(data), "it reads as a caveat", name)
	}
}
