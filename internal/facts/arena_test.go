package facts

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestAnArenaKeepsNothingOfEarlierTexts(t *testing.T) {
	parcel, refund := Read("parcel 4711"), Read("refund 250")
	for range 8 {
		for _, want := range []struct{ own, other *Doc }{{parcel, refund}, {refund, parcel}} {
			arena := NewArena()
			first, second := arena.Read(want.own.Text), arena.Read("The order was sent on 2026-03-15.")
			set := NewSet(first, second)
			assert.Equal(t, want.own.Words(), first.Words())
			assert.True(t, set.Mentions(want.own.Words()[0]))
			assert.Contains(t, slices.Collect(set.Alike(&want.own.Values[0])), &first.Values[0])
			assert.False(t, set.Mentions(want.other.Words()[0]))
			assert.Empty(t, slices.Collect(set.Alike(&want.other.Values[0])))
			arena.Release()
		}
	}
}
