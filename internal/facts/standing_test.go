package facts

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestAStandingTextIsSharedByChains(t *testing.T) {
	const text = "Refund at most 250 EUR, and quote policy RF-2031."
	want := Read(text)
	var wg sync.WaitGroup
	for range 4 {
		wg.Go(func() {
			for range 20 {
				set := NewSet(ReadStanding(text))
				assert.Equal(t, want.Words(), set.Docs[0].Words())
				assert.True(t, set.Mentions(want.Words()[0]))
				assert.Len(t, maps.Collect(set.Spellings("rf2031")), 1)
				assert.Contains(t, slices.Collect(set.Alike(&want.Values[0])), &set.Docs[0].Values[0])
			}
		})
	}
	wg.Wait()
	assert.Same(t, ReadStanding(text), ReadStanding(text))
}

func TestStandingTextsStayWithinTheirBudget(t *testing.T) {
	first := strings.Repeat("Be brief. ", 500)
	ReadStanding(first)
	shared := ReadStanding(first)
	for i := range standingBytes / shared.bytes() * 2 {
		text := fmt.Sprint(first, i)
		ReadStanding(text)
		ReadStanding(text)
	}
	assert.LessOrEqual(t, standing.bytes, standingBytes)
	assert.NotSame(t, shared, ReadStanding(first))
}
