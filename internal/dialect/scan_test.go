package dialect

import (
	"encoding/json"
	"math/rand/v2"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestScanningAgreesWithEncodingJSON(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	pieces := []string{`"`, `\`, "\n", "\t", "\r", "]", "}", ",", " ", "a", "ü", "港", "😀", "<"}
	for range 500 {
		var text strings.Builder
		for range random.IntN(8) {
			text.WriteString(pieces[random.IntN(len(pieces))])
		}
		want := text.String()
		raw, err := json.MarshalIndent([]any{want, map[string]any{want: []any{want, -1.5e30, nil}}, true}, "", " ")
		require.NoError(t, err)
		list := items(string(raw))
		require.Len(t, list, 3, "%s", raw)
		assert.Equal(t, want, list[0].text())
		assert.Equal(t, want, list[1].get(want).items()[0].text())
		assert.True(t, list[2].isTrue())
		assert.Nil(t, items(string(raw[:random.IntN(len(raw))])))
	}
}

func TestProseIsNotJSON(t *testing.T) {
	for _, text := range []string{`[see]`, `[1] and [2]`, `[1,]`, `["a" "b"]`, `[`, `{"a"}`, `{"a":}`, `{'a': 1}`, `{"a": 1} or {"b": 2}`} {
		assert.Nil(t, items(text), text)
		assert.Nil(t, fields(text), text)
	}
}

func FuzzScanningAgreesWithEncodingJSON(f *testing.F) {
	f.Add(`[{"a\"":[1e3,null]}, "\u00fc\n\\", -0.5 ,true]`)
	f.Add(`["\ud83d\ude00",{},[]]`)
	f.Fuzz(func(t *testing.T, raw string) {
		list := items(raw)
		var want []json.RawMessage
		if !utf8.ValidString(raw) || json.Unmarshal([]byte(raw), &want) != nil {
			return
		}
		require.Len(t, list, len(want))
		for i, item := range list {
			require.Equal(t, string(want[i]), item.raw())
			// Decoders differ on half a surrogate pair.
			if text := ""; item.isString() && json.Unmarshal(want[i], &text) == nil && !strings.ContainsRune(text, utf8.RuneError) {
				require.Equal(t, text, item.str())
			}
			require.Equal(t, item.isObject(), item.fields() != nil)
		}
	})
}
