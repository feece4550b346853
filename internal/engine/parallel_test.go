package engine

import (
	"runtime"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestTheLastCoreIsUsedOnlyWhenBehind(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(2))
	var behind atomic.Bool
	var busy atomic.Int32
	var meeting sync.WaitGroup
	meeting.Add(2)
	New(Options{Behind: behind.Load}).parallel(52, func(i int) {
		if i >= 50 {
			// Neither of the last two ends unless they run side by side.
			meeting.Done()
			meeting.Wait()
			return
		}
		assert.EqualValues(t, 1, busy.Add(1))
		runtime.Gosched()
		busy.Add(-1)
		behind.Store(i == 49)
	})
}
