package prompt

import (
	"sync"

	"github.com/hashicorp/golang-lru/v2/simplelru"

	"github.com/batondiff/batondiff/internal/record"
)

const (
	// A version is sampled in its first runs, and then now and again, for a reader that has restarted.
	firstRuns, sampleEvery = 3, 50
	// An agent has this many samples in hand, and earns one in so many runs. That bounds one whose version is always new.
	mostSamples, runsPerSample = 8, 10
	maxCounts                  = 4096
)

// Sampler picks the few runs whose instructions are worth passing on. It is safe for concurrent use.
type Sampler struct {
	mu sync.Mutex
	// runs counts by version, and debts by agent the runs that its samples have yet to be earned by.
	runs, debts *simplelru.LRU[string, int]
}

// NewSampler returns a Sampler that has seen no run.
func NewSampler() *Sampler {
	s := new(Sampler)
	s.runs, _ = simplelru.NewLRU[string, int](maxCounts, nil) // fails only for a size below one
	s.debts, _ = simplelru.NewLRU[string, int](maxCounts, nil)
	return s
}

// Wants counts a run of a prompt, and reports whether to pass its sentences on.
func (s *Sampler) Wants(tenant string, p record.Prompt) bool {
	agent := record.ID(tenant, p.Service, p.Environment, p.Agent)
	version := record.ID(agent, p.Version)
	s.mu.Lock()
	defer s.mu.Unlock()
	runs, _ := s.runs.Get(version)
	debt, _ := s.debts.Get(agent)
	wanted := (runs < firstRuns || runs%sampleEvery == 0) && debt < mostSamples*runsPerSample
	if wanted {
		debt += runsPerSample
	}
	s.runs.Add(version, runs+1)
	s.debts.Add(agent, max(debt-1, 0))
	return wanted
}
