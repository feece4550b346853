package assemble

import (
	"encoding/binary"
	"slices"
	"time"
	"unsafe"

	"go.opentelemetry.io/collector/pdata/pcommon"

	"github.com/batondiff/batondiff/internal/dialect"
	"github.com/batondiff/batondiff/internal/dialect/step"
)

// Rough costs in memory, with the room that maps and slices keep spare.
const (
	traceBytes   = 2048
	idBytes      = 32
	outlineBytes = 2 * int(unsafe.Sizeof(Outline{}))
)

// Trace is the digest of one trace. It is not safe for concurrent use.
type Trace struct {
	ID pcommon.TraceID
	// Tenant is the value of the tenant attribute. Mixed is set when the trace has more than one.
	Tenant string
	Mixed  bool
	// Steps are the spans that were read and the plain spans above them, in order of arrival.
	Steps []step.Step
	Logs  []step.Log
	// Start and End cover the steps and whatever was shed.
	Start, End time.Time
	// Earlier is what is remembered of a part of the trace that has been released.
	Earlier *Released

	texts step.Texts
	// taken holds the ids of the steps, and whether each is the entry of a process.
	taken map[pcommon.SpanID]bool
	// unread holds the ids of spans that were shed.
	unread    map[pcommon.SpanID]struct{}
	logHashes map[uint64]struct{}
	// aside holds plain spans that lead to no step yet. Most never do.
	aside map[pcommon.SpanID]Outline
	// awaited holds the spans that something refers to and that have not come.
	awaited map[pcommon.SpanID]struct{}
	rooted  bool
	bytes   int
}

// NewTrace returns an empty digest. earlier may be nil.
func NewTrace(id pcommon.TraceID, earlier *Released) *Trace {
	return &Trace{
		ID: id, Earlier: earlier, bytes: traceBytes + earlier.bytes(),
		taken: map[pcommon.SpanID]bool{}, awaited: map[pcommon.SpanID]struct{}{},
	}
}

// Bytes estimates the memory held.
func (t *Trace) Bytes() int {
	spare := (cap(t.Steps) - len(t.Steps)) * int(unsafe.Sizeof(step.Step{}))
	return t.bytes + spare + t.texts.Bytes() + len(t.aside)*outlineBytes
}

// Size counts the spans and log records that were read or shed.
func (t *Trace) Size() int { return len(t.Steps) + len(t.Logs) + len(t.unread) }

// Rooted reports whether the trace's root has come.
func (t *Trace) Rooted() bool { return t.rooted }

// Expect makes room for the spans among a trace's first items, which are often all that it has.
func (t *Trace) Expect(items []Item) {
	if t.Steps != nil {
		return
	}
	spans := 0
	for i := range items {
		if !items[i].isLog {
			spans++
		}
	}
	t.Steps = slices.Grow(t.Steps, spans)
}

// Read digests an item, and reports whether it was new.
func (t *Trace) Read(reader *dialect.Reader, tenantAttribute string, item Item) bool {
	if item.isLog {
		l, ok := reader.Log(&t.texts, item.from.resource, item.log)
		return ok && t.addLog(l)
	}
	if t.has(item.span.SpanID()) {
		return false
	}
	if v, ok := item.from.resource.Attributes().Get(tenantAttribute); ok && tenantAttribute != "" {
		tenant := v.AsString()
		t.Mixed = t.Mixed || t.Tenant != "" && t.Tenant != tenant
		t.Tenant = max(t.Tenant, tenant)
	}
	t.addStep(reader.Span(&t.texts, item.from.resource, item.from.scope, item.span), isEntry(item.span))
	return true
}

// Place takes the outline of a span, and reports whether that changes what the analysis sees.
func (t *Trace) Place(o Outline) bool {
	if t.has(o.Span) {
		return false
	}
	if o.Shed {
		t.unread = put(t.unread, o.Span, struct{}{})
		t.bytes += idBytes
		t.rooted = t.rooted || o.Parent.IsEmpty() && !o.Span.IsEmpty()
		t.cover(o.Start.AsTime(), o.End.AsTime())
		return true
	}
	if _, awaited := t.awaited[o.Span]; !awaited && !o.Parent.IsEmpty() && o.Link.Trace.IsEmpty() {
		t.aside = put(t.aside, o.Span, o)
		return false
	}
	t.addStep(o.step(), o.Entry)
	return true
}

// Need makes a span and those above it steps, now or when they come.
func (t *Trace) Need(id pcommon.SpanID) {
	for !id.IsEmpty() && !t.has(id) {
		o, ok := t.aside[id]
		if !ok {
			t.awaited[id] = struct{}{}
			return
		}
		t.keep(o.step(), o.Entry)
		id = o.Parent
	}
}

func (t *Trace) addStep(s step.Step, entry bool) {
	t.keep(s, entry)
	t.Need(s.Parent)
}

func (t *Trace) keep(s step.Step, entry bool) {
	s.Entry = entry
	t.Steps = append(t.Steps, s)
	t.taken[s.Ref.Span] = entry
	delete(t.aside, s.Ref.Span)
	delete(t.awaited, s.Ref.Span)
	t.bytes += s.Bytes() + idBytes
	t.rooted = t.rooted || s.Parent.IsEmpty()
	t.cover(s.Start, s.End)
}

func (t *Trace) addLog(l step.Log) bool {
	key := l.Hash ^ number(l.Ref.Span)
	if _, ok := t.logHashes[key]; ok || t.Earlier.has(key) {
		return false
	}
	t.logHashes = put(t.logHashes, key, struct{}{})
	t.Logs = append(t.Logs, l)
	t.bytes += l.Bytes() + idBytes
	t.Need(l.Ref.Span)
	return true
}

func (t *Trace) has(id pcommon.SpanID) bool {
	if id.IsEmpty() {
		return false
	}
	_, taken := t.taken[id]
	_, unread := t.unread[id]
	return taken || unread || t.Earlier.has(number(id))
}

func (t *Trace) cover(start, end time.Time) {
	if t.Start.IsZero() || start.Before(t.Start) {
		t.Start = start
	}
	if end.After(t.End) {
		t.End = end
	}
}

func number(id pcommon.SpanID) uint64 { return binary.BigEndian.Uint64(id[:]) }

// put makes a map when it is first needed.
func put[K comparable, V any](m map[K]V, key K, value V) map[K]V {
	if m == nil {
		m = map[K]V{}
	}
	m[key] = value
	return m
}
