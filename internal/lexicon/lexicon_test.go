package lexicon

import (
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestShortcutsLoseNoListedWord(t *testing.T) {
	for word, marks := range lists().marks {
		assert.Equal(t, marks, Marks(word), word)
	}
	for first, phrases := range lists().phrases {
		for _, p := range phrases {
			for _, next := range []string{p.Rest[0] + " ", p.Rest[0] + ",", strings.ToUpper(p.Rest[0]) + " ", "é" + p.Rest[0]} {
				assert.True(t, Find(first).MayGoOn(next[0], next[1]), "%s %s", first, next)
			}
		}
	}
}

func TestLeadingAgreesWithFind(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	for range 5000 {
		var text [keyBytes]byte
		size := rng.IntN(keyBytes + 1)
		for i := range text {
			text[i] = byte('a' + rng.IntN(26))
		}
		if size < keyBytes {
			const others = "\x00 `{AZ0'\x80\xe1\xfa\xff"
			text[size] = others[rng.IntN(len(others))]
		}
		want := Find(string(text[:size]))
		if size%keyBytes == 0 {
			want, size = nil, 0
		}
		w, n := Leading(&text)
		require.Same(t, want, w, "%q", text)
		require.Equal(t, size, n, "%q", text)
	}
}
