package page

import (
	"testing"

	"github.com/jonboulle/clockwork"
	"github.com/stretchr/testify/assert"

	"github.com/batondiff/batondiff/internal/contract"
	"github.com/batondiff/batondiff/internal/ledger/ledgertest"
)

func TestDiffering(t *testing.T) {
	assert.Equal(t, marked{"W2", "8", "90441"}, differing("W2890441", "W2490441"))
	assert.Equal(t, marked{"€1", "0", ""}, differing("€10", "€1"))
	assert.Equal(t, marked{Head: "denied"}, differing("denied", "done"))
}

func TestNamesBreakBetweenTheirWords(t *testing.T) {
	assert.Equal(t, []string{"IMDB_", "Ratings", "Expert.", "v2"}, namePart.FindAllString("IMDB_RatingsExpert.v2", -1))
}

func TestTheMuteIsAValidContractsFile(t *testing.T) {
	finding := ledgertest.Renewal("C-1042", ledgertest.Start).Support.Findings[0]
	_, err := contract.Parse("contracts.yaml", []byte(mute(finding)), clockwork.NewFakeClockAt(finding.Time))
	assert.NoError(t, err)
}
