package incident

import (
	"math"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestSurprise(t *testing.T) {
	assert.InDelta(t, 1.0/252, math.Exp(-Surprise(5, 5, 0, 5)), 1e-12, "one way in 10 choose 5")
	assert.InDelta(t, 17.0/70, math.Exp(-Surprise(3, 4, 1, 4)), 1e-12, "the lady tasting tea")
	assert.InDelta(t, 1382.3, Surprise(1000, 1000, 0, 1000), 0.1, "p itself is too small for a float")
	assert.Zero(t, Surprise(1, 4, 3, 4))
	assert.Zero(t, Surprise(0, 0, 3, 4))
}
