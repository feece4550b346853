package engine

import (
	"runtime"
	"sync"
	"sync/atomic"
)

// parallel calls work for each index below n, on every core.
func parallel(n int, work func(i int)) {
	var next atomic.Int64
	worker := func() {
		for i := int(next.Add(1)) - 1; i < n; i = int(next.Add(1)) - 1 {
			work(i)
		}
	}
	var wg sync.WaitGroup
	for range min(n, runtime.GOMAXPROCS(0)) - 1 {
		wg.Go(worker)
	}
	worker()
	wg.Wait()
}
