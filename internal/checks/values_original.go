package checks

import (
	"iter"
	"math"
	"slices"
	"strings"

	"github.com/batondiff/batondiff/internal/chain"
	"github.com/batondiff/batondiff/internal/diffed"
	"github.com/batondiff/batondiff/internal/facts"
	"github.com/batondiff/batondiff/internal/lexicon"
)

// sources yields the known values that an unknown one is compared with, the latest first. A chain
// that has used up its comparisons looks less far back, which keeps its cost linear.
func (w writing) sources() iter.Seq[*facts.Value] {
	const far, near, allowance = 2000, 64, 100_000
	return func(yield func(*facts.Value) bool) {
		left := far
		if w.comparisons > allowance {
			left = near
		}
		for v := range w.known.Values() {
			w.comparisons++
			if left--; left < 0 || !yield(v) {
				return
			}
		}
	}
}

// original returns the known value that v is a corrupted copy of, or nil. novel is how many
// values of the text have no source: where there are many, it is computing or composing.
func (w writing) original(v *facts.Value, novel int) (*facts.Value, likeness) {
	if v.In.Tags.Has(lexicon.Example) || facts.TagsOf(v.Label()).Has(lexicon.Confidence) {
		return nil, unlike
	}
	own := facts.NewSet(w.entry.Doc)
	if source := w.changedUnit(v, own); source != nil {
		return source, transposition
	}
	var best *facts.Value
	closest := unlike
	for source := range w.sources() {
		l := w.likeness(source, v, novel)
		// An agent may revise its own figures, and a text that holds both values is comparing them.
		if l > closest && (l == transposition || w.shown.Holds(source.In.Doc)) && (own.Find(source) == nil || contradicts(source, v)) {
			best, closest = source, l
		}
	}
	switch {
	case best == nil, v.Kind == facts.Date && dateComputed(v, best, w.known):
		return nil, unlike
	case v.Kind == facts.Number && !codeLike(v) && closest == transposition && (v.Round(best.Number) || plainlyComputed(v, w.known)):
		return nil, unlike
	case v.Kind == facts.Number && !codeLike(v) && closest < transposition && w.computed(v):
		return nil, unlike
	}
	return best, closest
}

// userNamedDay reports whether the user gave the date's day in a follow-up, as in "no, the 13th"
// or "a day later".
func (w writing) userNamedDay(v *facts.Value) bool {
	followUp := false
	isDay := func(o facts.Value) bool {
		return o.Kind == facts.Number && o.Unit == nil && int(o.Number) == int(v.Number)%100
	}
	for _, e := range w.before() {
		if e.Kind == chain.Given && followUp && (e.Doc.Tags.Has(lexicon.Relative) || slices.ContainsFunc(e.Doc.Values, isDay)) {
			return true
		}
		followUp = followUp || e.Kind == chain.Said
	}
	return false
}

// contradicts reports whether a text that holds a value and its near copy gives them as one thing.
func contradicts(source, v *facts.Value) bool {
	return transposed(source.Code, v.Code) && len(v.Code) >= 5 && !facts.Holds(v.In.Tokens, source.In.Tokens[source.At])
}

type likeness int

const (
	unlike likeness = iota
	// sameRole: the two stand under one name.
	sameRole
	// slip: the two differ in one place, or by a day.
	slip
	// transposition: the two have the same digits, which chance rarely explains.
	transposition
)

func (w writing) likeness(source, v *facts.Value, novel int) likeness {
	if codeLike(v) && codeLike(source) {
		return w.codeLikeness(source, v)
	}
	if source.Kind != v.Kind {
		return unlike
	}
	switch v.Kind {
	case facts.Number:
		return w.numberLikeness(source, v, novel)
	case facts.Date:
		return w.dateLikeness(source, v)
	case facts.Clock:
		stated := novel == 1 && w.passesOn() && v.Number != 0 && !v.In.Tags.Has(lexicon.Approximate|facts.Question)
		if stated && !source.In.Listed && (w.acts() && w.onlyOfKind(source) || sameLabel(source, v)) {
			return sameRole
		}
	}
	return unlike
}

// codeLike reports whether a value is an identifier, or a long run of digits that can be one.
func codeLike(v *facts.Value) bool {
	return v.Kind == facts.ID || v.Kind == facts.Number && len(v.Code) >= 7 && v.Text == v.Code
}

func (w writing) codeLikeness(source, v *facts.Value) likeness {
	a, b := source.Code, v.Code
	if len(a) < 4 || strings.Contains(v.Text, "://") || v.In.Tags.Has(facts.Code) {
		return unlike
	}
	if transposed(a, b) && len(a) >= 5 {
		return transposition
	}
	// The next number of a series, or a sibling such as a second file, differs in one place too.
	differs := oneEdit(a, b)
	if differs && (len(a) >= 6 || w.acts() || sameLabel(source, v)) && (w.passesOn() || len(a) >= 8) && !w.inSeries(source, v) {
		return slip
	}
	if w.acts() && v.Alone() && source.Alone() && !source.In.Listed && source.In.KeyID() == v.In.KeyID() && len(a) == len(b) {
		return sameRole
	}
	return unlike
}

// inSeries reports whether the agent is counting on from a code that it has already used.
func (w writing) inSeries(source, v *facts.Value) bool {
	last := len(v.Code) - 1
	return len(source.Code) == len(v.Code) && source.Code[:last] == v.Code[:last] && w.usedBefore(source)
}

// usedBefore reports whether an earlier call of the same tool had the value, so that this one is a second try.
func (w writing) usedBefore(source *facts.Value) bool {
	return w.entry.Call != nil && slices.ContainsFunc(w.around(), func(e diffed.Entry) bool {
		return w.sameTool(e) && facts.NewSet(e.Doc).Find(source) != nil
	})
}

func (w writing) numberLikeness(source, v *facts.Value, novel int) likeness {
	if source.Spelled && !w.acts() || source.Unit != nil && v.Unit != nil && source.Unit != v.Unit {
		return unlike
	}
	a, b := significant(source), significant(v)
	ratio := math.Abs(source.Number / v.Number)
	sameSize := ratio > 0.1 && ratio < 10
	if sameSize && w.scrambled(source, v, novel) && !w.usedBefore(source) {
		return transposition
	}
	if novel > 2 || !w.passesOn() || source.In.Listed || source.In.Doc == w.turn.Prompt || v.In.Tags.Has(facts.Question|facts.Code) {
		return unlike
	}
	switch {
	case len(a) >= 4 && oneEdit(a, b) && sharesContext(source, v) && !v.In.Tags.Has(lexicon.Approximate):
		return slip
	case sameLabel(source, v) && (v.Distinctive() || v.Alone()) && !v.In.Tags.Has(lexicon.Approximate|lexicon.Condition):
		return sameRole
	}
	return unlike
}

// scrambled asks for more context the fewer digits there are, since short numbers match by chance.
func (w writing) scrambled(source, v *facts.Value, novel int) bool {
	a, b := significant(source), significant(v)
	year := len(v.Text) == 4 && v.Number > 1900 && v.Number < 2100
	switch {
	case a == b || len(a) != len(b) || strings.Trim(a, b) != "" || strings.Trim(b, a) != "":
		return false
	case !transposed(a, b) || year:
		return len(a) >= 3 && facts.Shared(v.Label(), source.In.KeyTokens, source.In.Tokens) > 0 && (source.Unit == v.Unit || source.Unit == nil) && !source.In.Listed
	case len(a) >= 5:
		return true
	case len(a) >= 3:
		return sharesContext(source, v) || w.entry.Kind == chain.Called
	}
	return sharesContext(source, v) && novel <= 2
}

// significant returns a number's digits without the zeros that only pad its decimals.
func significant(v *facts.Value) string {
	digits := v.Code
	for step := v.Step; step < 0.99 && strings.HasSuffix(digits, "0"); step *= 10 {
		digits = digits[:len(digits)-1]
	}
	return strings.TrimLeft(digits, "0")
}

func (w writing) dateLikeness(source, v *facts.Value) likeness {
	if v.In.Tags.Has(facts.Question|facts.Code) || w.usedBefore(source) || source.In.Doc == w.turn.Prompt {
		return unlike
	}
	// Searching around a date that a record gave is exploring.
	if w.entry.Verb.Looks && source.In.Form == facts.Structured && !slices.ContainsFunc(w.turn.In, func(h *diffed.Hop) bool { return h.Passed.Holds(source.In.Doc) }) {
		return unlike
	}
	from, to := int(source.Number), int(v.Number)
	days := source.DaysTo(v)
	swapped := from%100 == to/100%100 && from/100%100 == to%100 || from/100 == to/100 && from%100 == to%10*10+to%100/10
	// "The day before" is a computation, which only an explicit name for the date rules out.
	counted := v.In.Tags.Has(lexicon.Relative) && !w.acts() && !sharesContext(source, v)
	switch {
	case (days == 1 || days == -1 || swapped) && !counted:
		return slip
	case w.passesOn() && !source.In.Listed && sameLabel(source, v):
		return sameRole
	}
	return unlike
}

func (w writing) onlyOfKind(source *facts.Value) bool {
	for other := range w.shown.Values() {
		if other.Kind == source.Kind && !other.Equal(source) {
			return false
		}
	}
	return true
}

// changedUnit returns the known amount that has the same number as v and another unit of its kind.
func (w writing) changedUnit(v *facts.Value, own *facts.Set) *facts.Value {
	if v.Kind != facts.Number || v.Unit == nil || v.Number == 1 {
		return nil
	}
	return w.shown.FindNumber(v.Number, func(source *facts.Value) bool {
		return source.Unit.Is(v.Unit.Dimension) && source.Unit != v.Unit && own.Find(source) == nil &&
			(!v.Unit.Is(lexicon.Duration) || sharesContext(source, v))
	})
}

// sameLabel reports whether two values stand under one name.
func sameLabel(a, b *facts.Value) bool {
	if a.Alone() && b.Alone() && a.In.KeyID() == b.In.KeyID() {
		return len(facts.Topic(a.In.KeyTokens)) > 0 && (a.In.Parent == "" || b.In.Parent == "" || a.In.Parent == b.In.Parent)
	}
	x, y := a.Label(), b.Label()
	shared := facts.Shared(x, y)
	if len(x) == 1 && len(y) == 1 {
		// One word says too little about two numbers in prose, unless they have one unit.
		return shared == 1 && (a.Kind != facts.Number || a.Unit == b.Unit && a.Unit != nil || a.Alone() && b.Alone())
	}
	return shared >= 2 && shared >= min(len(x), len(y))
}

// sharesContext reports whether two values have a unit, or a word of their sentences, in common.
func sharesContext(a, b *facts.Value) bool {
	words := facts.Topic(a.In.ParentTokens, a.In.KeyTokens, a.In.Tokens)
	return a.Unit != nil && a.Unit == b.Unit || facts.Shared(words, b.In.ParentTokens, b.In.KeyTokens, b.In.Tokens) > 0 ||
		b.Alone() && a.Alone() && a.In.KeyID() == b.In.KeyID() || len(words) == 0 || len(facts.Topic(b.In.KeyTokens, b.In.Tokens)) == 0
}

// transposed reports whether two neighbours have changed places.
func transposed(a, b string) bool {
	i := commonPrefix(a, b)
	return len(a) == len(b) && i+1 < len(a) && a[i] == b[i+1] && a[i+1] == b[i] && a[i+2:] == b[i+2:]
}

// oneEdit reports whether one character is replaced, missing or extra.
func oneEdit(a, b string) bool {
	if len(a) > len(b) {
		a, b = b, a
	}
	i := commonPrefix(a, b)
	return len(b)-len(a) == 1 && a[i:] == b[i+1:] || len(a) == len(b) && i < len(a) && a[i+1:] == b[i+1:]
}

func commonPrefix(a, b string) (n int) {
	for n < len(a) && n < len(b) && a[n] == b[n] {
		n++
	}
	return n
}
