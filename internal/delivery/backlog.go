package delivery

import "sync"

// Backlog counts what has entered a queue and has not left it. It is safe for concurrent use.
type Backlog struct {
	mu sync.Mutex
	n  int
}

// Add never goes below zero, since what an earlier run left in a stored queue leaves without having entered.
func (b *Backlog) Add(n int) {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.n = max(0, b.n+n)
}

// Len returns the count.
func (b *Backlog) Len() int {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.n
}
