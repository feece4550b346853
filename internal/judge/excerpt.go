package judge

import (
	"cmp"
	"slices"
	"strings"

	"github.com/batondiff/batondiff/internal/facts"
	"github.com/batondiff/batondiff/internal/facts/lexicon"
	"github.com/batondiff/batondiff/internal/record/secret"
)

const (
	gapMark = "[…]"
	gap     = " " + gapMark + " "
)

// clip masks credentials, and keeps both ends of a text that is too long. The result shares no memory with the text.
func clip(text string, maxBytes int) string {
	if text = secret.Mask(text); len(text) <= maxBytes {
		return strings.Clone(text)
	}
	keep := max(0, maxBytes-len(gap))
	return strings.ToValidUTF8(text[:keep-keep/3], "") + gap + strings.ToValidUTF8(text[len(text)-keep/3:], "")
}

// focus is the words and values that an excerpt should be about.
type focus map[lexicon.Stem]bool

func focusOn(docs ...*facts.Doc) focus {
	f := focus{}
	for _, d := range docs {
		for s := range d.All() {
			f.add(s)
		}
	}
	return f
}

func (f focus) add(s *facts.Statement) {
	for _, t := range facts.Topic(s.KeyTokens, s.Tokens) {
		f[t.Meaning()] = true
	}
	for i := range s.Values {
		f[s.Values[i].Identity()] = true
	}
}

// bearing is higher the more a statement has to do with the focus. A shared value counts most, then a caveat.
func (f focus) bearing(s *facts.Statement) int {
	n := 0
	for _, t := range facts.Topic(s.KeyTokens, s.Tokens) {
		if f[t.Meaning()] {
			n++
		}
	}
	for i := range s.Values {
		if f[s.Values[i].Identity()] {
			n += 3
		}
	}
	if (s.Tags | s.KeyTags).Has(lexicon.Risk | lexicon.Restriction | lexicon.Failure) {
		n += 2
	}
	return n
}

// excerpt returns a text, or if it is too long the statements that bear most on the focus, in their order.
func (f focus) excerpt(d *facts.Doc, maxBytes int) string {
	if len(d.Text) <= maxBytes || len(d.Statements) < 2 {
		return clip(d.Text, maxBytes)
	}
	order, bearings := make([]int, len(d.Statements)), make([]int, len(d.Statements))
	for i := range d.Statements {
		order[i], bearings[i] = i, f.bearing(&d.Statements[i])
	}
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(bearings[b], bearings[a]) })
	var chosen []int
	room := maxBytes - len(gap)
	for _, i := range order {
		if s := &d.Statements[i]; len(s.Key)+len(s.Text)+len(gap) <= room {
			chosen, room = append(chosen, i), room-len(s.Key)-len(s.Text)-len(gap)
		}
	}
	if len(chosen) == 0 {
		return clip(d.Text, maxBytes)
	}
	slices.Sort(chosen)
	var b strings.Builder
	next := 0
	for _, i := range chosen {
		if i > next {
			b.WriteString(gap)
		} else if i > 0 {
			b.WriteString("; ")
		}
		b.WriteString(d.Statements[i].String())
		next = i + 1
	}
	if next < len(d.Statements) {
		b.WriteString(gap)
	}
	return secret.Mask(strings.TrimSpace(b.String()))
}

// excerpts shares maxBytes among the few texts that bear most on the focus.
func (f focus) excerpts(docs []*facts.Doc, maxBytes int) []string {
	const most = 3
	best := map[*facts.Doc]int{}
	var distinct []*facts.Doc
	for _, d := range docs {
		if _, seen := best[d]; seen || d.Text == "" {
			continue
		}
		best[d], distinct = 0, append(distinct, d)
		for s := range d.All() {
			best[d] = max(best[d], f.bearing(s))
		}
	}
	slices.SortStableFunc(distinct, func(a, b *facts.Doc) int { return cmp.Compare(best[b], best[a]) })
	distinct = distinct[:min(len(distinct), most)]
	texts := make([]string, len(distinct))
	for i, d := range distinct {
		texts[i] = f.excerpt(d, maxBytes/(len(distinct)-i))
		maxBytes -= len(texts[i])
	}
	return texts
}
