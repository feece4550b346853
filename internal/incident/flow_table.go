package incident

import (
	"cmp"
	"encoding/json"
	"maps"
	"slices"
	"sync"
	"time"

	"github.com/hashicorp/golang-lru/v2/simplelru"

	"github.com/batondiff/batondiff/internal/record"
)

const (
	// Period is how finely a Flow tells time.
	Period = time.Hour
	// Kept is how much of each key's time with handoffs a Flow remembers.
	Kept = 14 * 24 * time.Hour

	maxPeriods = int(Kept / Period)
	// Past maxKeys, the least recent go.
	maxKeys = 2000
)

// Flow keeps the counts in memory. It is safe for concurrent use.
type Flow struct {
	mu sync.Mutex
	// young has the fields that have not recurred yet. It is apart so that a flood of names evicts no known one.
	young *simplelru.LRU[FlowKey, youngField]
	known *simplelru.LRU[FlowKey, []period]
}

type youngField struct {
	periods []period
	traces  []string
}

// period is the hour since 1970, and Had and Arrived in it. As an array it is stored in few bytes.
type period [3]uint32

func (p period) start() time.Time { return time.Unix(int64(p[0])*int64(Period/time.Second), 0).UTC() }

// NewFlow returns an empty table.
func NewFlow() *Flow {
	t := &Flow{}
	// They fail only for a size below one.
	t.young, _ = simplelru.NewLRU[FlowKey, youngField](maxKeys, nil)
	t.known, _ = simplelru.NewLRU[FlowKey, []period](maxKeys, nil)
	return t
}

// Add counts a handoff. The caller gives each one once.
func (t *Flow) Add(h *record.Handoff) {
	counts := FlowOf(h)
	t.mu.Lock()
	defer t.mu.Unlock()
	for _, c := range counts {
		if periods, known := t.known.Peek(c.FlowKey); known || c.Field == "" {
			t.known.Add(c.FlowKey, with(periods, c))
			continue
		}
		f, _ := t.young.Peek(c.FlowKey)
		if f.periods = with(f.periods, c); !slices.Contains(f.traces, h.Receiver.TraceID) {
			f.traces = append(f.traces, h.Receiver.TraceID)
		}
		if len(f.traces) < recurring {
			t.young.Add(c.FlowKey, f)
		} else {
			t.young.Remove(c.FlowKey)
			t.known.Add(c.FlowKey, f.periods)
		}
	}
}

func with(periods []period, c FlowCount) []period {
	hour := uint32(max(c.At.Unix(), 0) / int64(Period/time.Second))
	i, found := slices.BinarySearchFunc(periods, hour, func(p period, hour uint32) int { return cmp.Compare(p[0], hour) })
	if !found {
		periods = slices.Insert(periods, i, period{hour})
	}
	periods[i][1] += uint32(c.Had)
	periods[i][2] += uint32(c.Arrived)
	return slices.Delete(periods, 0, max(len(periods)-maxPeriods, 0))
}

// Activities lists the scopes that have counts.
func (t *Flow) Activities() []Activity {
	t.mu.Lock()
	defer t.mu.Unlock()
	byScope := map[record.Scope]Activity{}
	for _, k := range t.known.Keys() {
		periods, _ := t.known.Peek(k)
		a := Activity{k.Scope, periods[0].start(), periods[len(periods)-1].start()}
		if other, ok := byScope[k.Scope]; ok {
			a.First = slices.MinFunc([]time.Time{a.First, other.First}, time.Time.Compare)
			a.Last = slices.MaxFunc([]time.Time{a.Last, other.Last}, time.Time.Compare)
		}
		byScope[k.Scope] = a
	}
	all := slices.Collect(maps.Values(byScope))
	sortActivities(all)
	return all
}

// Counts returns those of some keys within a window.
func (t *Flow) Counts(w Window, wanted func(FlowKey) bool) []FlowCount {
	t.mu.Lock()
	defer t.mu.Unlock()
	var counts []FlowCount
	for _, k := range t.known.Keys() {
		if !wanted(k) {
			continue
		}
		periods, _ := t.known.Peek(k)
		for _, p := range periods {
			if _, inside := w.Index(p.start()); inside {
				counts = append(counts, FlowCount{k, Share{int(p[1]), int(p[2])}, p.start()})
			}
		}
	}
	return counts
}

type storedKey struct {
	FlowKey
	Periods []period `json:"periods"`
}

// MarshalJSON leaves out the names that have not recurred. What stores the table gives it a version.
func (t *Flow) MarshalJSON() ([]byte, error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	stored := make([]storedKey, 0, t.known.Len())
	for _, k := range t.known.Keys() {
		periods, _ := t.known.Peek(k)
		stored = append(stored, storedKey{k, periods})
	}
	return json.Marshal(stored)
}

// UnmarshalJSON fills a table that NewTable made.
func (t *Flow) UnmarshalJSON(data []byte) error {
	var stored []storedKey
	if err := json.Unmarshal(data, &stored); err != nil {
		return err
	}
	t.mu.Lock()
	defer t.mu.Unlock()
	for _, s := range stored {
		if len(s.Periods) > 0 {
			t.known.Add(s.FlowKey, s.Periods)
		}
	}
	return nil
}
