package record

import (
	"time"

	"go.opentelemetry.io/collector/pdata/pcommon"
)

// moment is how long a span lasts that stands for a point in time. Jaeger warns of one that takes none.
const moment = pcommon.Timestamp(time.Millisecond)

type interval struct{ start, end pcommon.Timestamp }

func between(start, end time.Time) interval {
	from := timestamp(start)
	return interval{from, max(timestamp(end), from+moment)}
}

// layout holds the intervals of the chains, turns and handoffs in some records, by span id.
// It keeps each added span inside its parent, which backends would otherwise take for clock skew.
type layout map[string]interval

func newLayout(records []Record) layout {
	l := layout{}
	for _, r := range records {
		if s := r.Summary; s != nil {
			l[r.ChainID] = between(s.Start, s.End)
			for _, t := range s.Turns {
				l[t.SpanID] = between(t.Start, t.End)
			}
		}
	}
	for _, r := range records {
		if h := r.Handoff; h != nil {
			// A handoff lasts for as long as its receiver works on what it got.
			i := between(h.Time, h.Time)
			i.end = max(i.end, l[h.Receiver.SpanID].end)
			l[h.ID] = l.inside(r.ChainID, i)
		}
	}
	return l
}

// inside moves an interval into that of a parent, if that is known.
func (l layout) inside(parent string, i interval) interval {
	outer, known := l[parent]
	if !known {
		return i
	}
	start := min(max(i.start, outer.start), outer.end-moment)
	return interval{start, max(min(i.end, outer.end), start+moment)}
}

// at is a moment inside a parent.
func (l layout) at(parent string, t time.Time) interval { return l.inside(parent, between(t, t)) }

func timestamp(t time.Time) pcommon.Timestamp {
	if t.IsZero() {
		return 0
	}
	return pcommon.NewTimestampFromTime(t)
}
