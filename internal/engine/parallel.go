package engine

import (
	"runtime"
	"sync"
	"sync/atomic"
)

// backlog is more chains than one core analyses between two ticks.
const backlog = 200

// parallel calls work for each index below n. While the engine keeps up it leaves one core to the
// user's spans: Go notices a request only every 10 ms when all cores are busy.
func (e *Engine) parallel(n int, work func(i int)) {
	var next atomic.Int64
	step := func() bool {
		i := int(next.Add(1)) - 1
		if i < n {
			work(i)
		}
		return i < n
	}
	var wg sync.WaitGroup
	cores := runtime.GOMAXPROCS(0)
	for workers := 1; ; {
		allowed := cores - 1
		if n > backlog || e.opts.Behind == nil || e.opts.Behind() {
			allowed = cores
		}
		for ; workers < min(n, allowed); workers++ {
			wg.Go(func() {
				for step() {
				}
			})
		}
		if !step() {
			break
		}
	}
	wg.Wait()
}
