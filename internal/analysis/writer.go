package analysis

import (
	"github.com/batondiff/batondiff/internal/checks/confidence"
	"github.com/batondiff/batondiff/internal/diff"
	"github.com/batondiff/batondiff/internal/facts/prompt"
	"github.com/batondiff/batondiff/internal/record"
	"github.com/batondiff/batondiff/internal/sharedmem"
)

// writer makes the records of one chain.
type writer struct {
	*diff.Chain
	uses sharedmem.Uses

	hasher record.Hasher
	keyID  string
	sum    func(string) string

	hashes map[string]string
	sides  map[*diff.Turn]record.Side
}

func newWriter(c *diff.Chain, uses sharedmem.Uses, hasher record.Hasher) *writer {
	return &writer{c, uses, hasher, hasher.ID(), hasher.Summer(), map[string]string{}, map[*diff.Turn]record.Side{}}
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
