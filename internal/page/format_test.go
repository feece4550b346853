package page

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestDiffering(t *testing.T) {
	assert.Equal(t, marked{"W2", "8", "90441"}, differing("W2890441", "W2490441"))
	assert.Equal(t, marked{"€1", "0", ""}, differing("€10", "€1"))
	assert.Equal(t, marked{Head: "denied"}, differing("denied", "done"))
}

func TestNamesBreakBetweenTheirWords(t *testing.T) {
	assert.Equal(t, []string{"IMDB_", "Ratings", "Expert.", "v2"}, namePart.FindAllString("IMDB_RatingsExpert.v2", -1))
}

func TestAPercentageNeverRoundsToNoneOrAll(t *testing.T) {
	assert.Equal(t, []string{"0%", "<1%", "67%", ">99%", "100%", "0%"},
		[]string{percent(0, 1000), percent(1, 1000), percent(2, 3), percent(999, 1000), percent(5, 5), percent(0, 0)})
}
