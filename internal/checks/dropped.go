package checks

import (
	"fmt"
	"slices"
	"strings"

	"github.com/batondiff/batondiff/internal/chain"
	"github.com/batondiff/batondiff/internal/diff"
	"github.com/batondiff/batondiff/internal/diffed"
	"github.com/batondiff/batondiff/internal/facts"
	"github.com/batondiff/batondiff/internal/record"
)

// loss is a reason to flag a dropped fact.
type loss struct {
	reason string
	// missedBy is the turn that should have seen it.
	missedBy *diffed.Turn
	// doubtful losses are only info.
	doubtful bool
}

func droppedFields(p *Pass) {
	request := p.Request()
	for _, h := range p.Hops {
		if h.Unseen != nil {
			continue
		}
		d := drops{Pass: p, hop: h, request: request, downstream: h.Downstream()}
		d.lostOutput()
		for _, row := range h.Rows {
			if row.Fate == record.Dropped && !p.full() {
				d.judge(row)
			}
		}
		d.lostWishes()
	}
	incompleteAnswer(p, request)
}

// drops judges what one hop lost.
type drops struct {
	*Pass
	hop        *diffed.Hop
	request    *facts.Set
	downstream []*diffed.Turn
}

func (d drops) judge(row diff.Row) {
	for _, reason := range [...]func(diff.Fact) *loss{d.needed, d.requested, d.askedAbout, d.risk} {
		if l := reason(row.Fact); l != nil {
			d.report(row, *l)
			return
		}
	}
}

func (d drops) report(row diff.Row, l loss) {
	h := d.hop
	name, quoted := d.Name(row.Fact)
	// One alert for a field, and a wrong value in its place is the same fault.
	if d.earlier(func(f *Finding) bool {
		return f.Field == name && f.Kind == record.DroppedField || f.Turn == h.Sender && f.Fact.Statement != nil && SameFact(f.Fact, row.Fact)
	}) != nil {
		return
	}
	f := Finding{Turn: h.Sender, Hop: h, Fact: row.Fact, Finding: record.Finding{
		Kind: record.DroppedField, Reason: l.reason, Field: name, Quoted: quoted, Before: row.Wording(), FailureMode: Withheld,
		Message:  fmt.Sprintf("%s had %s%s; %s never saw it", h.Sender.Agent, name, d.origin(row.Fact), l.missedBy.Agent),
		NextStep: fmt.Sprintf("Tell %s in its prompt to always pass on %s, or add it to its output schema.", h.Sender.Agent, name),
	}}
	if row.InTransit {
		f.FailureMode = LostHistory
		f.Message = fmt.Sprintf("%s passed on %s, but %s never saw it", h.Sender.Agent, name, l.missedBy.Agent)
		f.NextStep = fmt.Sprintf("Check the code or filter that builds the input of %s from the output of %s.", h.Receiver.Agent, h.Sender.Agent)
	}
	if l.doubtful {
		f.Severity = record.Info
	}
	if h.Kind == chain.Sequence || h.Kind == chain.Transfer {
		f.Until = l.missedBy
	}
	// What one hop loses is one fault, as is all that goes missing with an empty answer.
	f.Cause = d.earlier(func(other *Finding) bool {
		return other.Kind == record.DroppedField && other.Hop == h || other.Kind == record.EmptyResponse && other.Turn == h.Sender
	})
	d.Report(f)
}

// SameFact reports whether two facts are one statement, or restate one value or risk.
func SameFact(a, b diff.Fact) bool {
	if a.Value != nil && b.Value != nil {
		return a.Value.Equal(b.Value)
	}
	risks := diff.Risks(a.KeyTokens, a.Tokens)
	return a.Statement == b.Statement || facts.Shared(risks, b.KeyTokens, b.Tokens) > 0
}

// origin says where the sender got a fact, as in " from intake".
func (d drops) origin(f diff.Fact) string {
	if source := sourceOf(d.Pass, d.hop.Sender, f); source != "" {
		return " from " + source
	}
	return ""
}

// sourceOf names the tool or agent that gave a turn the fact, or the user.
func sourceOf(p *Pass, t *diffed.Turn, f diff.Fact) string {
	for _, e := range t.Log {
		switch {
		case e.Doc != f.Doc || e.Produced():
		case e.Call != nil && e.Call.Callee != nil:
			return e.Call.Callee.Agent
		case e.Call != nil:
			return e.Call.Name
		case diff.Survives(f, p.Request()):
			return "the user"
		default:
			for _, h := range t.In {
				if h.Kind != chain.Return {
					return h.Sender.Agent
				}
			}
		}
	}
	return ""
}

// misses reports whether a turn provably never saw the fact.
func misses(t *diffed.Turn, f diff.Fact) bool { return t.Unseen == nil && !t.Saw.Sees(f) }

// actor returns the first turn downstream that acts, else the one that gives the final answer.
func (d drops) actor() *diffed.Turn {
	if i := slices.IndexFunc(d.downstream, (*diffed.Turn).Acted); i >= 0 {
		return d.downstream[i]
	}
	if final := d.Final(); slices.Contains(d.downstream, final) {
		return final
	}
	return nil
}

// servedElsewhere reports whether the sender used the fact itself or gave it to another agent,
// which shows that it knew where the fact belonged.
func (d drops) servedElsewhere(f diff.Fact) bool {
	for _, other := range d.hop.Sender.Out {
		if other != d.hop && other.Kind != chain.Return && (other.Unseen != nil || other.Received.Sees(f)) && other.Receiver.Acted() {
			return true
		}
	}
	return false
}

// usedByTool reports whether any tool of the chain was called with the fact.
func (p *Pass) usedByTool(f diff.Fact) bool {
	if p.arguments == nil {
		p.arguments = facts.NewSet()
		for _, t := range p.Turns {
			for _, e := range t.Log {
				if e.Kind == chain.Called && e.Work() {
					p.arguments.Add(e.Doc)
				}
			}
		}
	}
	if f.Value != nil {
		return diff.Survives(f, p.arguments)
	}
	return echoes(p.arguments, f)
}

// lostOutput finds a graph node whose answer never entered the state, leaving a key of its name empty.
func (d drops) lostOutput() {
	h := d.hop
	if h.Kind != chain.Sequence || h.To.StateIn == "" || len(h.Sender.Reply.Statements) == 0 {
		return
	}
	if slices.ContainsFunc(d.Read(h.From.StateOut).Statements, func(s facts.Statement) bool { return !s.Empty() }) {
		return
	}
	agent := d.VerbOf(h.Sender.Agent).Words
	for slot := range d.Read(h.To.StateIn).All() {
		if !slot.Empty() || facts.Shared(facts.Topic(slot.KeyTokens), agent) == 0 ||
			slices.ContainsFunc(h.Received.Messages.Docs, func(d *facts.Doc) bool { return strings.Contains(d.Text, h.From.Answer) }) {
			continue
		}
		output := *slot
		output.Text, output.Doc = h.From.Answer, h.Sender.Reply
		d.report(diff.Row{Fact: diff.Fact{Statement: &output}, InTransit: true}, loss{reason: "needed", missedBy: h.Receiver})
	}
}

// echoes reports whether some texts repeat a fact: by its values if it has any, else by its words.
func echoes(texts *facts.Set, f diff.Fact) bool {
	if !hasOwnValues(f) {
		return diff.Survives(f, texts)
	}
	return !slices.ContainsFunc(f.Values, func(v facts.Value) bool { return v.Distinctive() && !texts.Has(&v) })
}
