package checks

import (
	"slices"

	"github.com/batondiff/batondiff/internal/chain"
	"github.com/batondiff/batondiff/internal/diffed"
	"github.com/batondiff/batondiff/internal/facts"
)

// writing is one text that a model wrote, with all that it knew by then.
type writing struct {
	*Pass
	turn  *diffed.Turn
	entry diffed.Entry
	// index is the entry's place in the turn's log.
	index int
	// hop is the handoff that carried the text, if one did.
	hop *diffed.Hop
	// known holds what it was shown and what it wrote before; shown only the former.
	known, shown *facts.Set
}

// eachWriting visits the texts of every turn that is wholly visible, in order.
func eachWriting(p *Pass, visit func(writing)) {
	for _, t := range p.Turns {
		if t.Unseen != nil || !slices.ContainsFunc(t.Log, func(e diffed.Entry) bool { return !e.Produced() }) && t.Instructions == "" {
			continue
		}
		w := writing{Pass: p, turn: t, known: facts.NewSet(t.Prompt), shown: facts.NewSet(t.Prompt)}
		for _, tool := range t.Tools {
			w.known.Add(p.ReadStanding(tool.Description))
			w.known.Add(p.ReadStanding(tool.Parameters))
		}
		for i, e := range t.Log {
			if !e.Produced() {
				w.shown.Add(e.Doc)
			} else if !w.known.Holds(e.Doc) && !p.full() {
				w.entry, w.index, w.hop = e, i, t.Carrier(e.Doc)
				visit(w)
			}
			w.known.Add(e.Doc)
		}
	}
}

func (w writing) acts() bool { return w.entry.Acts() }

// passesOn reports whether the text goes to someone: it is no lookup and no thinking aloud.
func (w writing) passesOn() bool {
	return w.acts() || w.entry.Doc == w.turn.Reply || w.hop != nil
}

// sameTool reports whether an entry is another call of the tool that the text is for.
func (w writing) sameTool(e diffed.Entry) bool {
	return e.Kind == chain.Called && e.Call != w.entry.Call && e.Call.Name == w.entry.Call.Name
}

// reach is how many entries to each side a text is read with, so that a long turn stays cheap.
const reach = 100

func (w writing) before() []diffed.Entry { return w.turn.Log[max(0, w.index-reach):w.index] }

func (w writing) around() []diffed.Entry {
	return w.turn.Log[max(0, w.index-reach):min(len(w.turn.Log), w.index+reach)]
}
