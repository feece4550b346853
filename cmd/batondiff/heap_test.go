package main

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestOnlyALargeHeapIsCollectedMoreOften(t *testing.T) {
	for liveMiB, want := range map[uint64]int{0: 100, 30: 100, 64: 50, 4000: 40} {
		assert.Equal(t, want, gcPercent(liveMiB<<20), "%d MiB", liveMiB)
	}
}
