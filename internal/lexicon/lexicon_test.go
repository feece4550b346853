package lexicon

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestShortcutsLoseNoListedWord(t *testing.T) {
	for word, marks := range lists().marks {
		assert.Equal(t, marks, Marks(word), word)
	}
	for first, phrases := range lists().phrases {
		for _, p := range phrases {
			assert.Equal(t, phrases, Find(first).PhrasesBefore(p.Rest[0][0]), first)
		}
	}
}
