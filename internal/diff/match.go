package diff

import (
	"github.com/batondiff/batondiff/internal/facts"
	"github.com/batondiff/batondiff/internal/facts/lexicon"
	"github.com/batondiff/batondiff/internal/record"
)

// Grade says how a field stands in some texts.
type Grade uint8

// The grades, from worst to best.
const (
	// Absent is nothing.
	Absent Grade = iota
	// Related is something on the subject, which may or may not say it.
	Related
	// Changed is another value, or the opposite, for that key or owner.
	Changed
	// Equivalent is another spelling, unit, zone or wording.
	Equivalent
	// Exact is the same value for the same key or owner.
	Exact
)

// Record returns the grade's public name.
func (g Grade) Record() record.Match {
	return [...]record.Match{record.Absent, record.Related, record.Altered, record.Equivalent, record.Exact}[g]
}

// Match is a grade, and where the matcher found its grounds.
type Match struct {
	Grade Grade
	// Rounded marks a Changed number that is the same one with fewer digits.
	Rounded bool
	// Cover is how much of a Related field is there, from 0 to 1.
	Cover float64
	In    *facts.Statement
	Value *facts.Value
}

// likely is the Cover from which a field has more likely arrived than not.
const likely = 0.5

// Arrived reports whether the field's meaning is there, or probably is. Only the Grade proves anything.
func (m Match) Arrived() bool {
	return m.Grade >= Equivalent || m.Rounded || m.Grade == Related && m.Cover >= likely
}

// Wording returns what was found.
func (m Match) Wording() string {
	switch {
	case m.Value != nil:
		return m.Value.Text
	case m.In == nil:
		return ""
	}
	return m.In.Text
}

func (m Match) better(other Match) bool {
	return m.Grade > other.Grade || m.Grade == other.Grade && m.Cover > other.Cover
}

// View is what one model saw.
type View struct {
	Messages, Instructions *facts.Set
}

// Match grades a field against the view. Instructions name fields without stating them, so only a plain statement counts there.
func (v View) Match(f *Field) Match {
	m := f.In(v.Messages)
	if m.Grade >= Changed {
		return m
	}
	_, isFlag := f.Bool()
	if told := f.In(v.Instructions); told.Grade >= Equivalent && (told.In.Key != "" || !isFlag && (f.Value == nil || f.Value.Distinctive())) {
		return told
	}
	return m
}

// question is a field and some texts. Those go by their set and how far it had grown, or by the only one.
type question struct {
	place
	texts  *facts.Set
	latest *facts.Doc
}

// In is the one matcher: it grades the field against some texts. The diff, the checks and the record often ask the same.
func (f *Field) In(texts *facts.Set) Match {
	switch {
	case len(texts.Docs) == 0:
		return Match{}
	case len(f.Parts) > 0:
		return f.partsIn(texts)
	case f.aliased, texts == f.chain.earlier:
		return f.search(texts)
	}
	q := question{place{f.Statement, f.Value}, texts, texts.Docs[len(texts.Docs)-1]}
	if len(texts.Docs) == 1 {
		q.texts = nil
	}
	m, known := f.chain.matches[q]
	if !known {
		m = f.search(texts)
		f.chain.matches[q] = m
	}
	return m
}

func (f *Field) search(texts *facts.Set) Match {
	s := search{Field: f, texts: texts}
	if texts.Holds(f.Doc) {
		s.named = Match{Grade: Exact, In: f.Statement, Value: f.Value}
	}
	switch _, isFlag := f.Bool(); {
	case len(texts.Docs) == 1 && s.named.Grade == Exact:
	case f.Value != nil:
		s.value()
	case isFlag:
		s.flag()
	case s.named.Grade == Exact:
	case f.Whole && f.Key != "" && len(f.Tokens) <= shortTokens:
		s.short()
	default:
		s.sentence()
	}
	return s.verdict()
}

// partsIn gives a list the grade of its worst item, and a long text that of the best of its first sentences.
func (f *Field) partsIn(texts *facts.Set) (m Match) {
	for i, part := range f.Parts {
		if !f.List() && (i == shortList/2 || m.Arrived()) {
			break
		}
		switch own := part.In(texts); {
		case i == 0, f.List() && m.better(own), !f.List() && own.better(m):
			m = own
		}
	}
	return m
}

// search gathers the best evidence of each sort about one field.
type search struct {
	*Field
	texts *facts.Set
	// named has its value under its name or owner, and loose has only the value.
	named, loose, changed, related Match
}

// Among more statements than this with one word, the rest are not read.
const maxCandidates = 64

func (s *search) verdict() Match {
	switch {
	// The latest word on a field counts, and within one text the right value does.
	case s.changed.Grade > Absent && (s.named.Grade == Absent || s.later(s.changed, s.named)) && (s.loose.Grade == Absent || !s.later(s.loose, s.changed)):
		if !s.changed.Rounded || s.named.Grade+s.loose.Grade == Absent {
			return s.changed
		}
	case s.named.Grade+s.loose.Grade == Absent:
		return s.related
	}
	if s.named.Grade > Absent {
		return s.named
	}
	return s.loose
}

func (s *search) later(a, b Match) bool {
	return s.chain.text(a.In.Doc).order > s.chain.text(b.In.Doc).order
}

// outdated reports whether a later text than the statement's gives another value.
func (s *search) outdated(in *facts.Statement) bool {
	return s.changed.Grade > Absent && s.later(s.changed, Match{In: in})
}

func (s *search) keep(slot *Match, m Match) {
	if slot.Grade == Absent || s.later(m, *slot) || m.In.Doc == slot.In.Doc && m.better(*slot) {
		*slot = m
	}
}

func (s *search) relate(in *facts.Statement, v *facts.Value, cover float64) {
	if m := (Match{Grade: Related, Cover: cover, In: in, Value: v}); m.better(s.related) {
		s.related = m
	}
}

// change notes another value. What a source says is a field of its own, and so is what was said before this one was born.
func (s *search) change(m Match) {
	born, said := s.chain.text(s.Doc), s.chain.text(m.In.Doc)
	tracing := s.texts == s.chain.earlier
	if tracing || said.order > born.order && said.Origin != Tool && said.Origin != User || born == untraced {
		m.Grade = Changed
		s.keep(&s.changed, m)
	}
}

// each visits the statements that hold one of the words, or another of its concept.
func (s *search) each(words []facts.Token, visit func(*facts.Statement)) {
	for _, word := range words {
		left := maxCandidates
		for in := range s.texts.With(word.Meaning()) {
			if left--; left < 0 {
				break
			}
			if in != s.Statement {
				visit(in)
			}
		}
	}
}

// unasserted marks words that do not say that something is so.
const unasserted = facts.Question | facts.Code | facts.Heading | lexicon.Condition | lexicon.Hedge | lexicon.Example

// ClauseAt returns the clause of a statement that holds the token at an index.
func ClauseAt(s *facts.Statement, at int) []facts.Token {
	const reach = 24
	from, to := min(at, max(0, len(s.Tokens)-1)), min(at+1, len(s.Tokens))
	for from > 0 && at-from < reach && !s.Tokens[from].Tags.Has(facts.Break) {
		from--
	}
	for to < len(s.Tokens) && to-at < reach && !s.Tokens[to].Tags.Has(facts.Break) {
		to++
	}
	return s.Tokens[from:to]
}
