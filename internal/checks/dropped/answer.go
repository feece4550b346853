package dropped

import (
	"fmt"
	"slices"

	"github.com/batondiff/batondiff/internal/chain"
	"github.com/batondiff/batondiff/internal/checks"
	"github.com/batondiff/batondiff/internal/checks/wording"
	"github.com/batondiff/batondiff/internal/diff"
	"github.com/batondiff/batondiff/internal/facts"
	"github.com/batondiff/batondiff/internal/facts/lexicon"
	"github.com/batondiff/batondiff/internal/record"
)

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
	a := omissions{run: r, turn: t, told: told}
	docs := t.Saw.Messages.Docs
	for _, d := range docs[max(0, len(docs)-latestTexts):] {
		if r.SourceOf(d).Origin == diff.User || len(d.Text) > 2*caseBytes {
			continue
		}
		for _, f := range r.Fields(d) {
			if f.Source().Origin != diff.User && (f.Value != nil || f.Keyed()) && !r.Envelope(f.Statement) && len(a.learned) < 256 {
				a.learned = append(a.learned, f)
			}
		}
		for _, list := range r.Lists(d) {
			a.records(list)
		}
	}
	if len(r.Request.Docs[0].Text) <= requestBytes {
		parts := partsOf(r.Request.Docs[0])
		for i := range parts {
			a.part(parts, i)
		}
	}
}

// omissions is the check of the final answer.
type omissions struct {
	*run
	turn *diff.Turn
	told *facts.Set
	// learned are the fields that the last agent had from tools and other agents.
	learned []*diff.Field
}

// part is a piece of a request, between commas or conjunctions.
type part struct {
	// words are those that no other part has.
	words []facts.Token
	// asks is set in a question, or after a verb such as "tell".
	asks bool
}

var conjunctions = facts.Read("and plus also y und sowie").Words()

func partsOf(request *facts.Doc) (parts []part) {
	var all [][]facts.Token
	for s := range request.All() {
		from, asks := 0, s.Tags.Has(facts.Question)
		for i := 1; i <= len(s.Tokens); i++ {
			if i == len(s.Tokens) || s.Tokens[i].Tags.Has(facts.Break) || facts.Holds(conjunctions, s.Tokens[i]) {
				asks = asks || facts.TagsOf(s.Tokens[from:i]).Has(lexicon.Asking|lexicon.Request)
				all, parts, from = append(all, s.Tokens[from:i]), append(parts, part{asks: asks}), i
			}
		}
	}
	for i := range parts {
		parts[i].words = slices.DeleteFunc(facts.Topic(all[i]), func(t facts.Token) bool {
			return t.Tags.Has(lexicon.Asking|lexicon.Lookup) || facts.Shared([]facts.Token{t}, all[:i]...)+facts.Shared([]facts.Token{t}, all[i+1:]...) > 0
		})
	}
	return parts
}

// part weighs a part of the request on which the answer is silent, though the agent had learned something of it.
func (a omissions) part(parts []part, at int) {
	p := parts[at]
	silent := slices.DeleteFunc(slices.Clone(p.words), a.told.Mentions)
	var best *diff.Field
	most, answered := 0, false
	for _, f := range a.learned {
		tie := a.tie(f, silent)
		if tie == 0 || f.Value != nil && f.In(a.Request).Arrived() {
			continue
		}
		if m := f.In(a.told); m.Arrived() || m.Grade == diff.Changed {
			answered = answered || tie >= most && (f.Value != nil || tie > 2)
		} else if tie > most {
			best, most = f, tie
		}
	}
	if best == nil || answered || !p.asks && !best.Source().Entry.Verb.Acts {
		return
	}
	name, e, figure := best.NameWords(), a.setting(), best.Value != nil && !best.Value.Identifies()
	others := slices.ContainsFunc(parts, func(other part) bool {
		return other.asks == p.asks && len(other.words) > 0 && !slices.Equal(other.words, p.words) && 2*a.told.Count(other.words) >= len(other.words)
	})
	worked := figure && slices.ContainsFunc(a.turn.Reply.Values, func(v facts.Value) bool {
		return sameSort(&v, best.Value) && v.Unit.Same(best.Value.Unit) && diff.Grounds(&v, a.turn.Saw.Messages).Grade == diff.Absent
	})
	e.For(p.asks, "the user asked about it")
	e.For(len(silent) == len(p.words), "a whole part of the request goes unanswered")
	e.Degree(float64(len(silent))/float64(len(p.words)), "the answer lacks that part's words")
	e.For(others, "the answer takes up another part")
	skipped := p.asks && len(parts) > 1 && len(silent) == len(p.words) && figure && !worked && !slices.ContainsFunc(a.Turns, (*diff.Turn).Acted) && len(a.turn.Reply.Values) > 0
	e.Telling(skipped, "the run only answers questions, and leaves out the figure for one")
	e.Telling(skipped && others && !a.turn.Reply.Tags.Has(facts.Question), "it answers the other questions, and is silent on this one")
	e.Telling(best.Keyed() && facts.Shared(name, silent) == len(name) && len(name) > 0, "the user asked for it by its whole name")
	e.For(figure, "it is a figure or a date")
	e.Against(best.Value != nil && best.In(a.arguments).Arrived(), "a tool was called with it")
	e.Against(a.turn.Acted(), "the answer reports an action")
	e.Excuse(worked, "the answer has a new value of its sort")
	a.offer(best, e)
}

// tie says how closely a field goes with some words: by its name, by its text, or by the call that gave it.
func (a omissions) tie(f *diff.Field, words []facts.Token) (tie int) {
	if len(words) > 0 {
		tie = 4*facts.Shared(words, f.Words(), f.ParentTokens) + 2*facts.Shared(words, f.Tokens[:min(len(f.Tokens), 32)]) + 2*facts.Shared(words, a.askedOf(f))
	}
	if tie > 0 && f.Value != nil {
		tie++
	}
	return tie
}

// askedOf returns the words of the call that gave a field.
func (a omissions) askedOf(f *diff.Field) []facts.Token {
	source := f.Source()
	if call := source.Entry.Call; call != nil && len(call.Arguments) <= 80 {
		return facts.Topic(a.VerbOf(source.Name).Words, a.Read(call.Arguments).Words())
	}
	return a.VerbOf(source.Name).Words
}

func (a omissions) setting() (e checks.Evidence) {
	e.Against(wording.Admits(a.told, nil, facts.NewSet()).Any(), "the answer admits a problem")
	e.Against(a.turn.Reply.Tags.Has(facts.Question), "the answer asks something back")
	e.Against(len(a.turn.Reply.Words()) < 8, "the answer is only a result")
	return e
}

// records finds the one record that an answer leaves out of a list which it otherwise gives whole.
func (a omissions) records(list *diff.List) {
	const fewest, most = 3, 32
	if len(list.Records) < fewest || len(list.Records) > most {
		return
	}
	picked := a.Picks(list, a.told)
	at := slices.IndexFunc(list.Records, func(r *diff.Record) bool { return !slices.Contains(picked, r) })
	if len(picked) == len(list.Records)-1 && list.Records[at].ID != nil {
		e := a.setting()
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
