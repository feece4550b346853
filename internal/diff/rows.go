package diff

import (
	"slices"

	"github.com/batondiff/batondiff/internal/chain"
	"github.com/batondiff/batondiff/internal/dialect/step"
	"github.com/batondiff/batondiff/internal/facts"
	"github.com/batondiff/batondiff/internal/facts/lexicon"
	"github.com/batondiff/batondiff/internal/record"
)

// Row is one field and what became of it, or the records of a list that nobody picked.
type Row struct {
	*Field
	// Match is how the receiver saw it.
	Match Match
	Fate  record.Fate
	// InTransit is true when the sender passed on what the receiver did not get.
	InTransit bool
	// Of is the list that the row stands for, and Folded how many of its records. Field is then its first.
	Of     *List
	Folded int
}

const (
	maxRows = 50_000
	// Each record of a list this short is looked for. In a longer one, the handoff's values find their records.
	fewRecords = 32
	// In a wider fan-out than this, a helper's task is compared with its caller's first texts and its latest.
	// Of those between, which are mostly other helpers' answers, only caveats count.
	wideFanOut, firstTexts, latestTexts = 64, 8, 56
)

var (
	tooManyFields  = &step.Blind{Why: "the sender had more than 50,000 fields outside lists", Fix: "pass large documents by reference"}
	tooManyHelpers = &step.Blind{Why: "one turn called more than 64 agents and had more than 64 results", Fix: "split the work among several turns"}
)

// comparison makes one handoff's rows.
type comparison struct {
	*Chain
	*Handoff
	done map[*Field]bool
}

func (c *Chain) compare(h *Handoff) {
	if c.traceHandoff(h); h.Held == nil {
		h.Held = h.Sender.held.SoFar()
	}
	if h.Blind != nil {
		return
	}
	k := comparison{c, h, map[*Field]bool{}}
	docs := h.Held.Docs
	if h.Kind == chain.Delegate && len(h.Sender.Out) > wideFanOut && len(docs) > firstTexts+latestTexts {
		for _, f := range h.Sender.caveatsIn(c, docs[:len(docs)-latestTexts]) {
			k.follow(f, record.Kept)
		}
		if h.Sender.skipsSource {
			h.Cut = tooManyHelpers
		}
		docs = slices.Concat(docs[:firstTexts], docs[len(docs)-latestTexts:])
	}
	for _, d := range docs {
		for _, f := range c.Fields(d) {
			k.follow(f, record.Kept)
		}
	}
	for _, d := range docs {
		for _, list := range c.text(d).lists {
			k.followList(list, d, record.Kept)
		}
	}
	// The value that a field was changed or rounded to is no new field.
	restated := map[*facts.Value]bool{}
	for _, row := range h.Rows {
		restated[row.Match.Value] = row.Match.Value != nil && row.Fate != record.Dropped
	}
	for _, d := range h.Passed.Docs {
		for _, f := range c.Fields(d) {
			if !restated[f.Value] {
				k.follow(f, k.arrival(f))
			}
		}
		for _, list := range c.text(d).lists {
			if id := list.Records[0].ID; !h.Held.Holds(d) && (id == nil || !c.Stated(id, nil).In(h.Held).Arrived()) {
				k.followList(list, d, record.Added)
			}
		}
	}
}

// arrival tells a field that the sender made from one that it only passed on.
func (k comparison) arrival(f *Field) record.Fate {
	if source := f.Source(); source.Origin == Agent && source.Turn == k.Sender {
		return record.Added
	}
	return record.Kept
}

// caveatsIn returns the latest caveats of the first texts that the turn held. Its handoffs ask in order of time.
func (t *Turn) caveatsIn(c *Chain, docs []*facts.Doc) []*Field {
	const latest = 64
	for ; t.sifted < len(docs); t.sifted++ {
		t.skipsSource = t.skipsSource || t.sifted >= firstTexts && c.Sources.Holds(docs[t.sifted])
		for _, f := range c.Fields(docs[t.sifted]) {
			if yes, isFlag := f.Bool(); (yes || !isFlag) && (f.Tags | f.KeyTags).Has(lexicon.Risk|lexicon.Restriction) {
				t.caveats = append(t.caveats, f)
			}
		}
	}
	return t.caveats[max(0, len(t.caveats)-latest):]
}

func (k comparison) follow(f *Field, arrived record.Fate) {
	if k.done[f] {
		return
	}
	if k.done[f] = true; len(k.Rows) >= maxRows {
		k.Cut = tooManyFields
		return
	}
	row := Row{Field: f, Match: k.Arrival(f), Fate: arrived}
	switch {
	case row.Match.Grade == Changed:
		row.Fate = record.Changed
	case !row.Match.Arrived():
		row.Fate = record.Dropped
	}
	if row.Fate != arrived {
		sent := f.In(k.Passed)
		// A field that was already changed or lost when it reached the sender is not this handoff's doing.
		if had := f.In(k.Held); row.Fate == record.Changed && had.Grade == Changed && had.Value != nil && row.Match.Value != nil && had.Value.Equal(row.Match.Value) {
			row.Fate = record.Kept
		}
		row.InTransit = sent.Arrived() && (row.Fate == record.Dropped || row.Fate == record.Changed && sent.Grade >= Equivalent && !k.Passed.Holds(row.Match.In.Doc))
	}
	k.Rows = append(k.Rows, row)
}

// followList gives rows to the fields of the records that the sender picked, and one to the rest.
func (k comparison) followList(list *List, d *facts.Doc, arrived record.Fate) {
	if list.first == nil {
		list.first = &Field{Statement: &list.Records[0].Statements[0], chain: k.Chain}
	}
	var picked []*Record
	if !k.Passed.Holds(d) || !k.Received.Messages.Holds(d) {
		picked = k.Picks(list, k.Passed)
	}
	rest := Row{Field: list.first, Match: Match{Grade: Exact}, Fate: arrived, Of: list, Folded: len(list.Records) - len(picked)}
	if !k.Received.Messages.Holds(d) && rest.Folded > 0 {
		other := list.Records[slices.IndexFunc(list.Records, func(r *Record) bool { return !slices.Contains(picked, r) })]
		if other.ID == nil || !k.Received.Match(k.Stated(other.ID, nil)).Arrived() {
			rest.Match, rest.Fate = Match{}, record.Dropped
		}
	}
	for _, r := range picked {
		for f := range k.FieldsOf(r) {
			if len(f.Parts) == 0 {
				f = k.FieldAt(f.Statement, f.Value)
			}
			// Where the whole list arrives, only what the sender repeats of it is news.
			if rest.Fate == record.Dropped || rest.Folded == 0 || f.In(k.Passed).Grade >= Changed {
				k.follow(f, arrived)
			}
		}
	}
	if rest.Folded > 0 {
		k.Rows = append(k.Rows, rest)
	}
}

// Picks returns the records of a list that some texts name. A record without peers has a nil list.
func (c *Chain) Picks(list *List, texts *facts.Set) (picked []*Record) {
	if list == nil {
		return nil
	}
	if len(list.Records) <= fewRecords {
		for _, r := range list.Records {
			if texts.Count(r.ownWords()) > 0 || slices.ContainsFunc(r.Handles(), func(id *facts.Statement) bool { return c.Stated(id, nil).In(texts).Grade >= Equivalent }) {
				picked = append(picked, r)
			}
		}
		return picked
	}
	if slices.Equal(list.pickedBy, texts.Docs) {
		return list.picked
	}
	d := list.Records[0].Statements[0].Doc
	own, seen := facts.NewSet(d), map[*Record]bool{}
	for v := range texts.Values() {
		if !v.Identifies() {
			continue
		}
		for o := range own.Alike(v) {
			if r := c.text(d).recordOf(o.In); r.Peers == list && r.ID == o.In && o.Equal(v) && !seen[r] {
				seen[r], picked = true, append(picked, r)
			}
		}
	}
	list.pickedBy, list.picked = slices.Clone(texts.Docs), slices.Clip(picked)
	return list.picked
}
