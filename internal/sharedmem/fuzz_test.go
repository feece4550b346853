package sharedmem

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/batondiff/batondiff/internal/chain"
	"github.com/batondiff/batondiff/internal/record"
)

// FuzzCall requires that any call gives a small, well-formed and repeatable record.
func FuzzCall(f *testing.F) {
	for _, tc := range builtInCalls {
		f.Add("Go on.", tc.name, tc.arguments, tc.result)
	}
	for given, note := range map[string]string{
		"My sister Ana is allergic to nuts, and Ben paid the deposit of $40.":  "Ana paid the deposit of $45. Dislikes nuts.",
		"Approved, provided that the audit passes. Maybe ship just this once.": "Approved. Always ship. The limit is 500.",
		"Bitte nicht anrufen. 不要周二送货。No puedo por la mañana.":                  "Prefers phone calls: yes. 周四送货。",
	} {
		f.Add(given, "memory_write", noteCall(note).Arguments, "ok")
	}
	f.Fuzz(func(t *testing.T, given, name, arguments, result string) {
		analyse := func() []record.Access {
			c := turnOf(given, &chain.Call{Name: name, Arguments: arguments, Result: result})
			return (*Recognizer)(nil).Find(c).Accesses(c, c.Turns[0], record.Hasher{})
		}
		accesses := analyse()
		require.LessOrEqual(t, len(accesses), maxUsesPerCall)
		for _, a := range accesses {
			require.LessOrEqual(t, len(a.Values), maxFields*(1+maxStated))
			require.LessOrEqual(t, len(a.Pieces), maxReadPieces)
			require.Len(t, a.Cells, len(a.Values))
			for _, cell := range a.Cells {
				require.Less(t, cell.Value, len(a.Values))
			}
		}

		again := analyse()
		first, err := json.Marshal(accesses)
		require.NoError(t, err)
		second, err := json.Marshal(again)
		require.NoError(t, err)
		require.Equal(t, string(first), string(second))

		require.Equal(t, plainName(name), plainName(strings.Join(nameWords(name), "_")))
	})
}
