package dropped

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/batondiff/batondiff/internal/chain"
	"github.com/batondiff/batondiff/internal/checks"
	"github.com/batondiff/batondiff/internal/checks/wording"
	"github.com/batondiff/batondiff/internal/diff"
	"github.com/batondiff/batondiff/internal/facts"
	"github.com/batondiff/batondiff/internal/facts/lexicon"
	"github.com/batondiff/batondiff/internal/record"
)

// subjects returns the words that a request asks about: those of a question or after a verb such as "tell".
func subjects(request *facts.Set) (words []facts.Token) {
	const most = 32
	for s := range request.Statements() {
		asking := s.Tags.Has(facts.Question)
		for _, t := range s.Tokens {
			switch {
			case t.Tags.Has(lexicon.Asking):
				asking = true
			case t.Tags.Has(lexicon.Condition) && !s.Tags.Has(facts.Question):
				asking = false
			case asking && t.Topical() && !t.Tags.Has(lexicon.Lookup|lexicon.Success) && len(words) < most && !facts.Holds(words, t):
				words = append(words, t)
			}
		}
	}
	return words
}

// askedAbout reports whether the field is named by something that the user asked about, on which the answer is silent.
func (l *loss) askedAbout() bool {
	final := l.Final()
	if l.Kind == chain.Delegate || final == nil || l.field.Value == nil || len(l.field.Doc.Text) > caseBytes/2 || l.field.Source().Origin == diff.User || !slices.Contains(l.downstream, final) {
		return false
	}
	return slices.ContainsFunc(l.words, func(word facts.Token) bool { return facts.Holds(l.asked, word) && !final.Reply.Mentions(word) })
}

// answer finds something that the user asked about and the last agent learned, but did not tell.
func (r *run) answer() {
	t := r.Final()
	if t == nil || t.Blind != nil || len(r.Request.Docs) != 1 || t.Reply.Text == "" || !wording.Readable(t.Reply, r.Request) {
		return
	}
	told := facts.NewSet(t.Reply)
	for _, e := range t.Log {
		if e.Kind == chain.Said {
			told.Add(e.Doc)
		}
	}
	var shared checks.Evidence
	shared.Against(wording.Admits(told, nil, facts.NewSet()).Any(), "the answer admits a problem")
	shared.Against(t.Reply.Tags.Has(facts.Question), "the answer asks something back")
	shared.Against(len(r.Request.Docs[0].Text) > caseBytes/4, "the request is long")
	shared.Against(len(r.Turns) > 12, "the run has many turns")
	shared.Against(len(t.Reply.Words()) < 8, "the answer is only a result")
	shared.For(strings.Count(r.Request.Docs[0].Text, "?") > 1 || strings.Contains(r.Request.Docs[0].Text, " and "), "the request has several parts")
	a := omissions{r, t, told, shared, facts.Topic(r.Request.Docs[0].Words()[:min(len(r.Request.Docs[0].Words()), 128)])}
	docs := t.Saw.Messages.Docs
	for _, d := range docs[max(0, len(docs)-latestTexts):] {
		source := r.SourceOf(d)
		if source.Origin == diff.User || len(d.Statements) == 0 || len(d.Text) > 2*caseBytes {
			continue
		}
		for _, f := range r.Fields(d) {
			if f.Source().Origin != diff.User && (f.Value != nil || f.Keyed()) && !r.Envelope(f.Statement) {
				a.field(f, d)
			}
		}
		if source.Origin == diff.Agent && len(d.Values) == 0 {
			a.field(r.Stated(&d.Statements[0], nil), d)
		}
		for _, list := range r.Lists(d) {
			a.records(list)
		}
	}
}

// omissions is the check of the final answer.
type omissions struct {
	*run
	turn *diff.Turn
	told *facts.Set
	// shared is the evidence of every candidate, and wanted the words of the request.
	shared checks.Evidence
	wanted []facts.Token
}

func (a omissions) field(f *diff.Field, from *facts.Doc) {
	source := a.VerbOf(f.Source().Name).Words
	if call := f.Source().Entry.Call; call != nil && f.Source().Origin == diff.Tool && len(call.Arguments) <= 80 {
		source = facts.Topic(source, a.Read(call.Arguments).Words())
	}
	about := slices.DeleteFunc(facts.Topic(f.KeyTokens, f.Tokens[:min(len(f.Tokens), 32)], source), func(word facts.Token) bool { return !facts.Holds(a.wanted, word) })
	if len(about) == 0 {
		return
	}
	m := f.In(a.told)
	if m.Arrived() || m.Grade == diff.Changed || f.Value != nil && f.In(a.Request).Arrived() {
		return
	}
	name, label, e := f.NameWords(), f.Words(), slices.Clip(a.shared)
	silent := slices.DeleteFunc(slices.Clone(about), a.told.Mentions)
	answered, othersTold := false, false
	for _, other := range a.Fields(from)[:min(len(a.Fields(from)), 48)] {
		if other != f && other.Value != nil && other.Source().Origin != diff.User && other.In(a.told).Arrived() {
			othersTold, answered = true, answered || facts.Shared(label, other.Words()) == len(label) && other.Value.Unit.Same(valueOf(f).Unit)
		}
	}
	e.For(len(silent) > 0, "the answer lacks a word of the request that goes with it")
	e.For(facts.Shared(silent, a.asked) > 0, "the answer lacks a word that the user asked about")
	e.For(facts.Shared(silent, label) > 0, "the answer lacks a word of the request that names it")
	e.Telling(len(name) > 0 && facts.Shared(name, a.asked) == len(name), "the user asked for it by its whole name")
	e.Telling(len(name) > 0 && facts.Shared(name, a.wanted) == len(name) && a.told.Count(name) == 0 && !answered, "the request has its name, and the answer no word of that")
	e.For(othersTold && facts.Shared(silent, label) > 0 && !answered, "the answer gives what stands beside it")
	e.Telling(slices.ContainsFunc(silent, a.unanswered), "a whole part of the request goes unanswered")
	e.For(len(silent) > 0 && 4*(a.told.Count(a.wanted)+len(silent)) >= 3*len(a.wanted), "the answer has the request's other words")
	e.For(!othersTold, "nothing from its source is in the answer")
	e.For(f.Value != nil && f.Value.Distinctive(), "it is a figure, a date or a code")
	e.For(f.Source().Entry.Verb.Acts, "it is the outcome of an action")
	e.Against(f.Value != nil && f.Value.Identifies(), "it is an identifier")
	e.Excuse(answered, "the answer gives another value for those words")
	e.Against(f.Value != nil && f.In(a.arguments).Arrived(), "a tool was called with it")
	e.Against(f.Tags.Has(lexicon.Hedge|lexicon.Request|lexicon.Example), "it is a guess or a request")
	e.Against(len(a.Fields(from)) > 12 && a.SourceOf(from).Origin == diff.Tool, "its source has many fields")
	e.Excuse(f.Value == nil && a.SourceOf(from).Origin == diff.Tool && len(a.Lists(from)) == 0 && slices.ContainsFunc(a.Fields(from)[:min(len(a.Fields(from)), 48)], func(other *diff.Field) bool {
		return other != f && other.Key == f.Key
	}), "its source gives several under that name")
	e.Degree(-m.Cover, "part of its wording is in the answer")
	a.offer(f, e)
}

// unanswered reports whether a word stands in a part of the request of whose own words the answer has none, while it has some of each other part.
func (a omissions) unanswered(word facts.Token) bool {
	var part, rest []facts.Token
	for s := range a.Request.Docs[0].All() {
		from := 0
		for i := 1; i <= len(s.Tokens) && len(rest) < 256; i++ {
			if i < len(s.Tokens) && !s.Tokens[i].Tags.Has(facts.Break) && !facts.Holds(conjunctions, s.Tokens[i]) {
				continue
			}
			if piece := s.Tokens[from:i]; part == nil && facts.Holds(piece, word) {
				part = piece
			} else {
				rest = append(rest, piece...)
			}
			from = i
		}
	}
	own := slices.DeleteFunc(facts.Topic(part), func(t facts.Token) bool {
		return facts.Holds(rest, t) || t.Tags.Has(lexicon.Asking|lexicon.Lookup|lexicon.Relative)
	})
	return facts.Holds(own, word) && a.told.Count(own) == 0 && wording.Share(facts.Topic(rest), a.told) >= 0.4
}

var conjunctions = facts.Read("and y und").Words()

func valueOf(f *diff.Field) *facts.Value { return cmp.Or(f.Value, &facts.Value{}) }

// records finds the one record that an answer leaves out of a list which it otherwise gives whole.
func (a omissions) records(list *diff.List) {
	const fewest, most = 3, 32
	if len(list.Records) < fewest || len(list.Records) > most {
		return
	}
	picked := a.Picks(list, a.told)
	at := slices.IndexFunc(list.Records, func(r *diff.Record) bool { return !slices.Contains(picked, r) })
	if len(picked) == len(list.Records)-1 && list.Records[at].ID != nil {
		e := slices.Clip(a.shared)
		e.Telling(true, "the answer gives every other record of the list")
		e.For(len(picked) > 2, "the answer gives several records of the list")
		e.For(a.Request.Count(everything) > 0, "the user asked for all of them")
		a.offer(a.Stated(list.Records[at].ID, nil), e)
	}
}

var everything = facts.Read("all every each list inventory").Words()

func (a omissions) offer(f *diff.Field, e checks.Evidence) {
	a.yield(checks.Candidate{Model: "dropped_field answer", Evidence: e, Describe: func() checks.Finding {
		name, quoted := f.Name()
		return checks.Finding{Turn: a.turn, About: f, Finding: record.Finding{
			Kind: record.DroppedField, Reason: "requested", Field: name, Quoted: quoted, Before: f.String(), FailureMode: checks.DisobeyedTask,
			Message:  fmt.Sprintf("the user asked for %s and %s had it, but its answer leaves it out", name, a.turn.Agent),
			NextStep: fmt.Sprintf("Tell %s in its prompt to answer every part of the request.", a.turn.Agent),
		}}
	}})
}
