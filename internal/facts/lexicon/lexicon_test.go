package lexicon

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestEveryMarkerShowsItsLanguage(t *testing.T) {
	for word, marks := range lists().marks {
		assert.Equal(t, marks, Marks(word), word)
	}
}
