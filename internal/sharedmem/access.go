package sharedmem

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/batondiff/batondiff/internal/chain"
	"github.com/batondiff/batondiff/internal/diff"
	"github.com/batondiff/batondiff/internal/facts"
	"github.com/batondiff/batondiff/internal/facts/lexicon"
	"github.com/batondiff/batondiff/internal/record"
)

const (
	// A note is known by its first pieces, and a read by its last.
	maxWrittenPieces = 16
	maxReadPieces    = 256
	// A value with more words than this is prose, which two authors never word alike.
	maxValueWords = 4
	maxStated     = 8
)

// Accesses returns the record of a turn's uses that did not fail.
func (uses Uses) Accesses(c *diff.Chain, t *diff.Turn, hasher record.Hasher) []record.Access {
	if len(uses[t]) == 0 {
		return nil
	}
	var accesses []record.Access
	w := accessWriter{c, hasher.Summer()}
	announced := sync.OnceValue(func() bool { return toldOfChange(t) })
	for i, u := range uses[t] {
		if u.Failed {
			continue
		}
		a := w.access(u)
		a.ID = accessID(uses[t], i)
		a.Announced = u.Operation == record.Write && announced()
		accesses = append(accesses, a)
	}
	return accesses
}

// accessID counts only the uses of one span, so that it stays the same when other spans come late.
func accessID(uses []Use, i int) string {
	n, ref := 0, uses[i].Call.Ref
	for _, earlier := range uses[:i] {
		if earlier.Call.Ref == ref {
			n++
		}
	}
	return record.ID("access", ref.Trace.String(), ref.Span.String(), strconv.Itoa(n))
}

// toldOfChange reports whether the turn's task says that something is no longer as it was.
func toldOfChange(t *diff.Turn) bool {
	return slices.ContainsFunc(t.Log, func(e diff.Entry) bool {
		return e.Kind == chain.Given && e.Doc.Tags.Has(lexicon.Correction|lexicon.Change)
	})
}

type accessWriter struct {
	*diff.Chain
	sum func(string) string
}

// short is enough to tell apart the few things that one entity holds.
func (w accessWriter) short(parts ...string) string {
	return w.sum(strings.Join(parts, "\x00"))[:12]
}

// schemaName matches names that a schema would give. Any other may be the user's data.
var schemaName = regexp.MustCompile(`^[\pL_][\pL_.]{0,47}$`)

func (w accessWriter) access(u Use) record.Access {
	a := record.Access{
		Operation: u.Operation, Tool: u.Call.Name, SpanID: u.Call.Ref.Span.String(), Time: u.Call.Start,
		Corrects: u.corrects, Reworded: u.reworded,
	}
	if u.Operation == record.Read {
		a.Time = u.Call.End
	}
	if u.Entity != "" {
		a.Entity = record.Value{Name: record.Excerpt(u.Type), Quoted: u.Type != "" && !schemaName.MatchString(u.Type), Excerpt: record.Excerpt(u.Entity), Hash: w.sum(u.Entity)}
	}
	if u.Record != "" {
		a.Record = w.sum(u.Record)
	}
	if u.idempotencyKey != "" {
		a.Once = w.short(u.idempotencyKey)
	}
	var pieces []string
	for _, f := range u.Fields {
		cell := w.cell(u, f)
		cell.Value = len(a.Values)
		a.Cells = append(a.Cells, cell)
		a.Values = append(a.Values, w.value(f.Name, f.Quoted(), f.Value))
		if f.Note || cell.Meaning == "" {
			pieces = append(pieces, piecesOf(f.Value)...)
		}
		if f.Note && u.Operation == record.Write {
			a.Corrects = a.Corrects || w.Read(f.Value).Tags.Has(lexicon.Correction)
			w.addStated(&a, f.Value)
		}
	}
	if u.Operation == record.Write {
		pieces = pieces[:min(len(pieces), maxWrittenPieces)]
	}
	for _, piece := range pieces[max(0, len(pieces)-maxReadPieces):] {
		a.Pieces = append(a.Pieces, w.short(piece))
	}
	slices.Sort(a.Pieces)
	a.Pieces = slices.Compact(a.Pieces)
	return a
}

func (w accessWriter) value(name string, quoted bool, value string) record.Value {
	return record.Value{Name: record.Excerpt(name), Quoted: quoted, Excerpt: record.Excerpt(value), Hash: w.sum(value)}
}

func (w accessWriter) cell(u Use, f Field) record.Cell {
	var cell record.Cell
	switch {
	case !f.Note:
		cell.Slot = w.short(plainName(f.scope), plainName(f.Name))
	case u.Record != "":
		cell.Slot = w.short(u.Record)
	}
	// Two short notes that differ need not conflict, so only a field has a meaning.
	if meaning, ok := w.meaningOf(f); ok && !f.Note {
		cell.Meaning = w.short(meaning)
	}
	return cell
}

func (w accessWriter) meaningOf(f Field) (string, bool) {
	const longestValueBytes = 200
	if len(f.Value) > longestValueBytes {
		return "", false
	}
	return meaning(slices.Collect(w.Read(f.Value).All()), w.Read(strings.Join(nameWords(f.Name), " ")).Words(), f.Value)
}

// meaning spells a short value in one way: 1200 for "$1,200.00", and the same for "Gold" and "the gold plan" under plan.
func meaning(statements []*facts.Statement, name []facts.Token, text string) (string, bool) {
	var values, words []string
	for _, s := range statements {
		for _, v := range s.Values {
			values = append(values, spelling(v))
		}
		for _, t := range slices.Concat(s.KeyTokens, s.Tokens) {
			switch {
			case t.Tags.Has(facts.Valued), facts.Holds(name, t):
			case t.Tags.Has(lexicon.Negation | lexicon.Negative):
				words = append(words, "no")
			case t.Tags.Has(lexicon.Affirmative):
				words = append(words, "yes")
			case !t.Tags.Has(lexicon.Stop) || len(s.Tokens) == 1:
				words = append(words, fmt.Sprint(t.Stem))
			}
		}
	}
	slices.Sort(words)
	return cmp.Or(strings.Join(append(values, words...), " "), text), len(words) <= maxValueWords
}

func spelling(v facts.Value) string {
	if v.Kind == facts.ID {
		return v.Code
	}
	return strconv.FormatFloat(v.Number, 'g', -1, 64)
}

var pieceEnd = regexp.MustCompile(`\\n|[.!?;:|()\[\]{}"\n。！？；：（）]`)

// piecesOf splits text wherever a store may have put a label, a date or a neighbour.
func piecesOf(text string) (pieces []string) {
	for _, piece := range pieceEnd.Split(text, -1) {
		if piece = plainName(piece); piece != "" {
			pieces = append(pieces, piece)
		}
	}
	return pieces
}
