package analysis

import (
	"sync"

	"github.com/batondiff/batondiff/internal/checks/confidence"
	"github.com/batondiff/batondiff/internal/diff"
	"github.com/batondiff/batondiff/internal/memory"
	"github.com/batondiff/batondiff/internal/prompt"
	"github.com/batondiff/batondiff/internal/record"
)

// writer makes the records of one chain.
type writer struct {
	*diff.Chain
	uses memory.Uses

	hasher record.Hasher
	keyID  string
	sum    func(string) string

	hashes map[string]string
	sides  map[*diff.Turn]record.Side
}

// A writer's tables and its keyed hash cost more to make than most chains take to write.
var writers = sync.Pool{New: func() any {
	return &writer{hashes: map[string]string{}, sides: map[*diff.Turn]record.Side{}}
}}

func newWriter(c *diff.Chain, uses memory.Uses, hasher record.Hasher) *writer {
	w := writers.Get().(*writer)
	if w.sum == nil || w.hasher != hasher {
		w.hasher, w.keyID, w.sum = hasher, hasher.ID(), hasher.Summer()
	}
	w.Chain, w.uses = c, uses
	return w
}

// maxReusedFacts keeps one huge chain from leaving huge tables behind.
const maxReusedFacts = 512

func (w *writer) release() {
	if len(w.hashes)+len(w.sides) <= maxReusedFacts {
		w.Chain, w.uses = nil, nil
		clear(w.hashes)
		clear(w.sides)
		writers.Put(w)
	}
}

func (w *writer) hash(value string) string {
	hash := w.hashes[value]
	if hash == "" {
		hash = w.sum(value)
		w.hashes[value] = hash
	}
	return hash
}

// value describes a field as some text words it.
func (w *writer) value(f *diff.Field, wording string) record.Value {
	v := record.Value{Excerpt: record.Excerpt(wording), Hash: w.hash(wording)}
	name, quoted := f.Name()
	v.Name, v.Quoted = record.Excerpt(name), quoted
	return v
}

func (w *writer) side(t *diff.Turn) record.Side {
	side, ok := w.sides[t]
	if !ok {
		side = record.Side{
			TraceID: t.Ref.Trace.String(), SpanID: t.Ref.Span.String(), Service: t.Service, Environment: t.Environment,
			Prompt: prompt.Version(t.PromptVersion, t.Instructions),
		}
		if level, ok := confidence.Stated(t); ok {
			side.Confidence = &level
		}
		w.sides[t] = side
	}
	return side
}
