package assemble

import (
	"container/list"
	"slices"
	"time"

	"go.opentelemetry.io/collector/pdata/pcommon"
)

const (
	releasedBytes = 192
	// maxReleasedIDs keeps an endless trace from growing through what is remembered of it.
	maxReleasedIDs = 1 << 16
)

// Released is what is remembered of a trace whose digest has gone: enough to know a resent
// span from a new one.
type Released struct {
	// Until is the end of the last span that the digest held.
	Until time.Time

	trace pcommon.TraceID
	// ids are the span ids and log hashes, sorted.
	ids []uint64
}

func (r *Released) has(id uint64) bool {
	if r == nil {
		return false
	}
	_, ok := slices.BinarySearch(r.ids, id)
	return ok
}

// Knows reports whether a span came before.
func (r *Released) Knows(o Outline) bool { return !o.Span.IsEmpty() && r.has(number(o.Span)) }

func (r *Released) bytes() int {
	if r == nil {
		return 0
	}
	return releasedBytes + 8*cap(r.ids)
}

// Archive remembers the latest released traces.
type Archive struct {
	maxBytes, bytes int
	byTrace         map[pcommon.TraceID]*list.Element
	order           list.List
}

// NewArchive returns an archive that forgets the oldest traces to stay under maxBytes.
func NewArchive(maxBytes int) *Archive {
	return &Archive{maxBytes: maxBytes, byTrace: map[pcommon.TraceID]*list.Element{}}
}

// Bytes estimates the memory held.
func (a *Archive) Bytes() int { return a.bytes }

// Get returns nil for a trace that is not remembered.
func (a *Archive) Get(trace pcommon.TraceID) *Released {
	if e := a.byTrace[trace]; e != nil {
		return e.Value.(*Released)
	}
	return nil
}

// Put remembers a trace in place of its earlier part.
func (a *Archive) Put(t *Trace) {
	r := &Released{Until: t.End, trace: t.ID, ids: make([]uint64, 0, t.Size())}
	for id := range t.taken {
		r.ids = append(r.ids, number(id))
	}
	for id := range t.unread {
		r.ids = append(r.ids, number(id))
	}
	for hash := range t.logHashes {
		r.ids = append(r.ids, hash)
	}
	if earlier := t.Earlier; earlier != nil {
		if len(r.ids)+len(earlier.ids) <= maxReleasedIDs {
			r.ids = append(r.ids, earlier.ids...)
		}
		// Until names the next part, so it must differ from part to part.
		if !r.Until.After(earlier.Until) {
			r.Until = earlier.Until.Add(1)
		}
	}
	slices.Sort(r.ids)

	if e := a.byTrace[t.ID]; e != nil {
		a.remove(e)
	}
	a.byTrace[t.ID] = a.order.PushBack(r)
	a.bytes += r.bytes()
	for a.bytes > a.maxBytes && a.order.Len() > 1 {
		a.remove(a.order.Front())
	}
}

func (a *Archive) remove(e *list.Element) {
	r := a.order.Remove(e).(*Released)
	delete(a.byTrace, r.trace)
	a.bytes -= r.bytes()
}
