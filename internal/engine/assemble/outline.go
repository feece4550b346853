package assemble

import (
	"hash/maphash"
	"iter"
	"unsafe"

	"go.opentelemetry.io/collector/pdata/pcommon"
	"go.opentelemetry.io/collector/pdata/ptrace"

	"github.com/batondiff/batondiff/internal/dialect/step"
)

// remoteParent is OTLP's SPAN_FLAGS_CONTEXT_IS_REMOTE_MASK.
const remoteParent = 0x200

// Outline is a span's place in its trace. It holds no pointers, so the garbage collector skips it.
type Outline struct {
	Trace        pcommon.TraceID
	Span, Parent pcommon.SpanID
	Start, End   pcommon.Timestamp
	// Link is set when the span has exactly one. More mark a batch, which continues no one request.
	Link step.Ref
	// Entry marks the first span of a process, whose parent may never come to this collector.
	Entry bool
	// Shed marks a span or log record whose content was wanted and not kept.
	Shed bool
}

func outline(span ptrace.Span) Outline {
	o := Outline{
		Trace: span.TraceID(), Span: span.SpanID(), Parent: span.ParentSpanID(),
		Start: span.StartTimestamp(), End: span.EndTimestamp(), Entry: isEntry(span),
	}
	if links := span.Links(); links.Len() == 1 {
		o.Link = step.Ref{Trace: links.At(0).TraceID(), Span: links.At(0).SpanID()}
	}
	return o
}

func isEntry(span ptrace.Span) bool {
	return span.Flags()&remoteParent != 0 || span.Kind() == ptrace.SpanKindServer || span.Kind() == ptrace.SpanKindConsumer
}

func (o Outline) step() step.Step {
	s := step.Step{Ref: step.Ref{Trace: o.Trace, Span: o.Span}, Parent: o.Parent, Start: o.Start.AsTime(), End: o.End.AsTime()}
	if !o.Link.Trace.IsEmpty() {
		s.Links = []step.Ref{o.Link}
	}
	return s
}

// Recent keeps the latest outlines of traces that have shown no agent yet, in case one turns up.
// It is a ring with hash chains through it: adding allocates nothing once the ring is full, and
// nothing is ever removed, which keeps traffic without agents nearly free.
type Recent struct {
	size  uint64
	seed  maphash.Seed
	added uint64
	pages [][]recentSlot
	// heads holds, for each bucket, the number of its latest outline. Numbers start at 1.
	heads []uint64
}

type recentSlot struct {
	Outline
	previous uint64
}

const (
	pageSlots      = 1024
	slotsPerBucket = 4
	slotBytes      = int(unsafe.Sizeof(recentSlot{})) + 8/slotsPerBucket
)

// NewRecent returns a ring that grows to at most maxBytes.
func NewRecent(maxBytes int) *Recent {
	size := max(maxBytes/slotBytes/pageSlots, 1) * pageSlots
	return &Recent{size: uint64(size), seed: maphash.MakeSeed(), heads: make([]uint64, size/slotsPerBucket)}
}

// Bytes is the memory held.
func (r *Recent) Bytes() int { return len(r.pages) * pageSlots * slotBytes }

// Add keeps outlines that all belong to one trace, in place of the oldest.
func (r *Recent) Add(outlines []Outline) {
	head := r.head(outlines[0].Trace)
	for i := range outlines {
		if r.added < r.size && r.added%pageSlots == 0 {
			r.pages = append(r.pages, make([]recentSlot, pageSlots))
		}
		r.added++
		*r.slot(r.added) = recentSlot{Outline: outlines[i], previous: *head}
		*head = r.added
	}
}

// Of yields the outlines of a trace that the ring still holds.
func (r *Recent) Of(trace pcommon.TraceID) iter.Seq[Outline] {
	return func(yield func(Outline) bool) {
		for n := *r.head(trace); n > 0 && n+r.size > r.added; n = r.slot(n).previous {
			if s := r.slot(n); s.Trace == trace && !yield(s.Outline) {
				return
			}
		}
	}
}

// maxHops is how many traces without agents a link is followed through.
const maxHops = 8

// Follow goes on from the target of a link for as long as that is in a trace without agents
// which links to another. Message buses give each delivery such a trace.
func (r *Recent) Follow(target step.Ref, hasAgents func(pcommon.TraceID) bool) step.Ref {
	for range maxHops {
		if hasAgents(target.Trace) {
			break
		}
		var next step.Ref
		for o := range r.Of(target.Trace) {
			if !o.Link.Trace.IsEmpty() && o.Link.Trace != o.Trace && (o.Span == target.Span || next.Trace.IsEmpty()) {
				next = o.Link
			}
		}
		if next.Trace.IsEmpty() {
			break
		}
		target = next
	}
	return target
}

func (r *Recent) head(trace pcommon.TraceID) *uint64 {
	return &r.heads[maphash.Comparable(r.seed, trace)%uint64(len(r.heads))]
}

func (r *Recent) slot(n uint64) *recentSlot {
	i := (n - 1) % r.size
	return &r.pages[i/pageSlots][i%pageSlots]
}
