// Package unfaithful finds a write to shared memory that is not what its writer saw.
package unfaithful

import (
	"slices"
	"strconv"
	"strings"

	"github.com/batondiff/batondiff/internal/chain"
	"github.com/batondiff/batondiff/internal/checks"
	"github.com/batondiff/batondiff/internal/checks/wording"
	"github.com/batondiff/batondiff/internal/diff"
	"github.com/batondiff/batondiff/internal/facts"
	"github.com/batondiff/batondiff/internal/facts/lexicon"
	"github.com/batondiff/batondiff/internal/record"
	"github.com/batondiff/batondiff/internal/sharedmem"
)

// Beyond these a writer has seen, or stored, a document and not a case. Only its values are checked.
const maxSourceTexts, maxSourceBytes, maxWrittenBytes = 16, 16 << 10, 4 << 10

// write is one stored field beside all that its writer saw.
type write struct {
	checks.Facts
	yield func(checks.Candidate)
	turn  *diff.Turn
	use   sharedmem.Use
	field sharedmem.Field
	// stored is the field, and kept all that the turn stored: what one note leaves out, another may hold.
	stored, kept *facts.Set
	// seen is what the writer was told, found and did, and told its part from people and tools other than memory.
	seen, told *facts.Set
	acted      bool
}

// Check compares each write with its sources. Wrong values in it are the values check's.
func Check(f checks.Facts, yield func(checks.Candidate)) {
	for _, t := range f.Turns {
		if t.Blind != nil || len(f.Memory[t]) == 0 {
			continue
		}
		w := write{Facts: f, yield: yield, turn: t, kept: facts.NewSet()}
		for _, u := range f.Memory[t] {
			for i := 0; i < len(u.Fields) && u.Operation == record.Write; i++ {
				w.kept.Add(f.Read(u.Fields[i].Text()))
			}
		}
		for _, w.use = range f.Memory[t] {
			if !w.use.Failed && w.use.Operation != record.Read {
				w.check()
			}
		}
	}
}

func (w write) check() {
	w.seen, w.told = facts.NewSet(), facts.NewSet()
	for _, e := range w.turn.Log[max(0, w.use.At-2*maxSourceTexts):w.use.At] {
		isMemory := slices.ContainsFunc(w.Memory[w.turn], func(u sharedmem.Use) bool { return u.Call == e.Call })
		w.acted = w.acted || e.Acts() && !isMemory
		if len(e.Text) > maxSourceBytes || e.Kind == chain.Said || isMemory && (e.Produced() || !e.Verb.Looks) {
			continue
		}
		if w.seen.Add(e.Doc); !isMemory && !e.Produced() {
			w.told.Add(e.Doc)
		}
	}
	w.emptied()
	for _, w.field = range w.use.Fields {
		if d := w.Read(w.field.Text()); len(d.Text) <= maxWrittenBytes && d.Language != lexicon.Other && len(w.seen.Docs) > 0 && w.use.Operation == record.Write {
			w.stored = facts.NewSet(d)
			w.reversed()
			w.unsupported()
			w.unqualified()
			w.omitted()
		}
	}
}

func (w write) offer(model, reason string, e checks.Evidence, source string) {
	w.yield(checks.Candidate{Model: model, Evidence: e, Describe: func() checks.Finding { return w.finding(reason, source) }})
}

func (w write) finding(reason, source string) checks.Finding {
	f := checks.Finding{Turn: w.turn, Finding: record.Finding{Field: w.field.Name, Quoted: w.field.Quoted(), Before: source, After: w.field.Value}}
	checks.AsWrite(&f, w.Memory, w.use.Call, reason)
	return f
}

func (w write) reversed() {
	var known []wording.Claim
	for _, d := range w.told.Docs {
		known = append(known, wording.ClaimsIn(w.Matter(d))...)
	}
	written := wording.ClaimsIn(w.Matter(w.stored.Docs[0]))
	for _, c := range written {
		if source, e, found := c.Contradicts(known, written); found {
			e.Against(w.acted, "the agent has acted since")
			e.Telling(true, "it is stored as a note on that source")
			e.Excuse(slices.ContainsFunc(known, func(other wording.Claim) bool { return other.Tags.Has(lexicon.Correction) }), "the source corrects itself")
			w.offer("mutated_value flipped", "reversed", e, source.String())
		}
	}
}

// unsupported weighs each stored sentence by what its sources lack of it.
func (w write) unsupported() {
	brief := facts.NewSet(w.turn.Prompt)
	for s := range w.stored.Statements() {
		words := facts.Topic(s.Tokens)
		fresh := slices.DeleteFunc(slices.Clone(words), func(t facts.Token) bool { return w.seen.Mentions(t) || brief.Mentions(t) })
		if len(fresh) == 0 {
			continue
		}
		gist, tags := w.gist(words), facts.TagsOf(fresh)
		var e checks.Evidence
		e.Degree(float64(len(fresh))/float64(len(words)), "its words have no source")
		e.For(len(fresh) >= 4, "four or more words have no source")
		e.Telling(tags.Has(lexicon.Risk) && !s.Tags.Has(lexicon.Negation) && (!s.Tokens[0].Tags.Has(lexicon.Risk) || len(diff.Risks(s.Tokens)) != 1), "it names a risk that no source does")
		e.Telling(slices.ContainsFunc(fresh, func(t facts.Token) bool {
			return t.Tags.Has(lexicon.Pole) && opposed(s.Sense(t), w.told) && !takes(s.Sense(t), w.stored, false)
		}), "a source has the opposite word, and the note does not")
		e.For(slices.ContainsFunc(fresh, func(t facts.Token) bool {
			return t.Tags.Has(facts.Capital) && t != s.Tokens[0] && s.Doc.Language == lexicon.English
		}), "it has a name that no source does")
		e.Telling(strings.Count(s.Text, "/") > 1 && len(fresh) > 1, "it gives a path that no source does")
		e.For(w.Stated(s, nil).Salience() > 0.6, "it reads as a caveat")
		e.Against(s.Tags.Has(lexicon.Hedge|facts.Question|lexicon.Negation), "it is hedged or denied")
		e.Against(w.acted, "the agent has acted since")
		e.Against(!wording.Readable(s.Doc, w.seen), "its sources are in another language")
		e.Against(slices.ContainsFunc(s.Values, func(v facts.Value) bool { return diff.Grounds(&v, w.seen).Grade > diff.Absent }), "its figures have a source")
		w.offer("unfaithful_write unsupported", "unsupported", e, gist.String())
	}
}

// opposed reports whether some texts have a word that excludes a feeling, a decision or a choice, and none that agrees with it.
// One change may be told as a rise or a fall, and one day has a morning and an evening.
func opposed(pole lexicon.Sense, texts *facts.Set) bool {
	loose := slices.Contains([]string{"direction", "order", "daytime"}, lexicon.ConceptName(pole.Group))
	return !loose && takes(pole, texts, false) && !takes(pole, texts, true)
}

// takes reports whether some texts affirm a word of a pole's group: on its side, or on another.
func takes(pole lexicon.Sense, texts *facts.Set, same bool) bool {
	for s := range texts.Statements() {
		for i, t := range s.Tokens {
			if t.Tags.Has(lexicon.Pole) && s.Sense(t).Group == pole.Group && (s.Sense(t).Side == pole.Side) == same && (same || !wording.Negated(s.Tokens, i)) {
				return true
			}
		}
	}
	return false
}

// gist returns the source sentence that has most of some words, else the longest.
func (w write) gist(words []facts.Token) *facts.Statement {
	best, most := &facts.Statement{}, -1
	for s := range w.seen.Statements() {
		if n := 100*facts.Shared(words, s.KeyTokens, s.Tokens) + min(len(s.Tokens), 99); n > most {
			best, most = s, n
		}
	}
	return best
}

// unqualified finds a doubt, a limit or another person that the source of a stored sentence had, and it has not.
func (w write) unqualified() {
	for s := range w.stored.Statements() {
		words := facts.Topic(s.KeyTokens, s.Tokens)
		source := w.gist(words)
		shared := facts.Shared(words, source.KeyTokens, source.Tokens)
		if shared == 0 || !w.told.Holds(source.Doc) {
			continue
		}
		// A qualification often stands in a sentence of its own.
		var nearby lexicon.Tags
		for _, other := range source.Doc.Statements[max(0, source.Place()-1):min(len(source.Doc.Statements), source.Place()+2)] {
			nearby |= other.Tags
		}
		for _, q := range qualifications {
			if !nearby.Has(q.source) || w.stored.Tags().Has(q.kept) {
				continue
			}
			var e checks.Evidence
			e.Telling(source.Tags.Has(q.source&(lexicon.Kin|lexicon.Passing)), "the source is about another person, or one occasion")
			e.Telling(source.Tags.Has(q.source&(lexicon.Hedge|facts.Question)) && source.Tags.Has(lexicon.Condition) && !s.Tags.Has(lexicon.Condition|lexicon.Request), "the source only supposes it")
			e.Degree(float64(shared)/float64(len(words)), "the note keeps to that sentence's words")
			e.For(shared >= 2, "the two share several words")
			e.Telling(s.Tags.Has(lexicon.Done|lexicon.Certain), "the note says that it is done or certain")
			e.For(s.Tags.Has(lexicon.Risk), "the note names a risk")
			e.Telling(q.source == lexicon.Kin && source.Tags.Has(lexicon.Kin) && facts.Shared(diff.Risks(s.Tokens), source.Tokens) > 0 && !s.Tokens[0].Tags.Has(lexicon.Risk), "a risk of that person's is stored without them")
			e.For(len(w.kept.Docs[0].Words()) <= 16, "the note is short")
			e.Against(w.acted, "the agent has acted since")
			e.Against(w.kept.Tags().Has(q.kept|lexicon.Condition|lexicon.Contrast|lexicon.Relative), "the note has a qualification of its own")
			e.Against(len(words)-w.seen.Count(words) > 2, "the note may put it in other words")
			w.offer("unfaithful_write unqualified", q.reason, e, source.String())
		}
	}
}

var qualifications = []struct {
	reason       string
	source, kept lexicon.Tags
}{
	{"overstated", lexicon.Hedge | facts.Question | lexicon.Condition | lexicon.Waiting, lexicon.Hedge | facts.Question | lexicon.Waiting | lexicon.Asking | lexicon.Request},
	{"generalised", lexicon.Passing | lexicon.Restriction | lexicon.Condition, lexicon.Passing | lexicon.Restriction},
	{"person", lexicon.Kin, lexicon.Kin},
}

// omitted finds a note on a message that keeps its details and drops its warning.
func (w write) omitted() {
	for s := range w.told.Statements() {
		f := w.Stated(s, nil)
		if !w.field.Note || s.Listed || f.Salience() < 0.3 || f.In(w.kept).Arrived() {
			continue
		}
		var e checks.Evidence
		e.Degree(f.Salience(), "it reads as a caveat")
		e.For(s.Tags.Has(lexicon.Risk) && !s.Tags.Has(lexicon.Negation), "it names a risk")
		e.For(s.Tags.Has(lexicon.Restriction), "it forbids or limits something")
		e.For(w.stored.Count(facts.Topic(s.Doc.Words())) >= 2, "the note is about the same message")
		e.Degree(-wording.Share(f.Words(), w.kept), "part of its wording is stored")
		e.Against(w.kept.Tags().Has(diff.Caveat), "the note has a caveat of its own")
		e.Excuse(w.rewords(f), "a caveat in the note has some of its words")
		w.offer("unfaithful_write omitted", "omitted", e, s.String())
	}
}

// rewords reports whether a stored sentence reads as a caveat, and shares words with the field.
func (w write) rewords(f *diff.Field) bool {
	for s := range w.kept.Statements() {
		if facts.Shared(f.Words(), s.Tokens) >= 2 && w.Stated(s, nil).Salience() >= 0.5 {
			return true
		}
	}
	return false
}

// emptied finds a write that only deletes, and an update whose result lacks fields that the writer had seen stored. The store says so itself.
func (w write) emptied() {
	wrote := slices.ContainsFunc(w.Memory[w.turn], func(u sharedmem.Use) bool { return u.Operation == record.Write })
	if w.use.Operation == record.Delete && w.use.Asked == record.Write && !wrote {
		w.field = sharedmem.Field{Name: "memory"}
		w.yield(checks.Candidate{Describe: func() checks.Finding { return w.finding("deleted", w.use.Call.Arguments) }})
	}
	result := facts.NewSet(w.Read(w.use.Call.Result))
	echoed := len(w.use.Fields) > 0 && !slices.ContainsFunc(w.use.Fields, func(f sharedmem.Field) bool {
		return !strings.Contains(w.use.Call.Result, strconv.Quote(f.Name[strings.LastIndex(f.Name, ".")+1:]))
	})
	if w.use.Operation != record.Write || !echoed {
		return
	}
	for _, before := range w.Memory.Held(w.Chain, w.turn, w.use) {
		if f := w.Stated(before, nil); result.Count(f.KeyTokens) == 0 && !f.In(result).Arrived() && w.told.Count(f.Words()) == 0 {
			w.field = sharedmem.Field{Name: before.Key}
			w.yield(checks.Candidate{Describe: func() checks.Finding { return w.finding("wiped", before.String()) }})
			return
		}
	}
}
