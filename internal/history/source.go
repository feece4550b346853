package history

import (
	"slices"

	"github.com/batondiff/batondiff/internal/record"
)

const storeKind = "store"

// link is a write and a read that returned it.
type link struct {
	write, read site
	// values are those of the write that came back.
	values []record.Value
}

// links returns the writes that the run's reads returned: for each value, the latest that wrote it.
func (h *History) links(r *run) []link {
	var links []link
	for _, read := range r.sites() {
		if read.Operation != record.Read {
			continue
		}
		explained := map[record.Cell]bool{}
		writes, _ := h.writesBefore(read)
		for _, write := range writes {
			l := link{write: write, read: read}
			for _, c := range returned(write, read) {
				value := write.Values[c.Value]
				if gist := (record.Cell{Slot: c.Slot, Meaning: write.gist(c)}); !explained[gist] {
					explained[gist], l.values = true, append(l.values, value)
				}
			}
			if l.values != nil && len(links) < maxLinks {
				links = append(links, l)
			}
		}
	}
	return links
}

// gist is equal for cells that hold the same.
func (s site) gist(c record.Cell) string {
	if c.Meaning != "" {
		return c.Meaning
	}
	return s.Values[c.Value].Hash
}

// returned gives the cells of a write that a read holds.
func returned(write, read site) []record.Cell {
	if write.Operation != record.Write || write.aboutOtherEntity(read) {
		return nil
	}
	related := write.related(read)
	quoted := len(write.Pieces) > 0 && !slices.ContainsFunc(write.Pieces, func(piece string) bool { return !slices.Contains(read.Pieces, piece) })
	return slices.DeleteFunc(slices.Clone(write.Cells), func(c record.Cell) bool {
		prose := c.Meaning == ""
		held := slices.ContainsFunc(read.Cells, func(got record.Cell) bool {
			return read.gist(got) == write.gist(c) && (prose || related && (got.Slot == c.Slot || got.Slot == "" || c.Slot == ""))
		})
		reworded := write.Reworded && related && len(read.Values) > 0
		return c.Stated || !held && !reworded && (!quoted || !prose && c.Slot != "")
	})
}

// reportHandoffs reports each link between two agents, unless the reader also got a later write that
// was made in knowledge of it. A list of notes then shows as a line of handoffs, not one from each author to all.
func (h *History) reportHandoffs(r *run, links []link) {
	links = slices.DeleteFunc(slices.Clone(links), func(l link) bool { return l.write.turn.Agent == l.read.turn.Agent })
	for _, l := range links {
		passedOn := slices.ContainsFunc(links, func(later link) bool {
			return later.read.turn == l.read.turn && later.write.Time.After(l.write.Time) &&
				later.write.run != l.write.run && later.write.run != r && slices.Contains(later.write.run.Sources, l.write.ID)
		})
		if handoff := l.handoff(); !passedOn && r.first(handoff.ID) {
			out := r.At.record()
			out.Handoff = &handoff
			h.out = append(h.out, out)
		}
	}
}

func (l link) handoff() record.Handoff {
	reader := l.read.turn
	handoff := record.Handoff{
		ID: record.ID(storeKind, reader.TraceID, reader.SpanID, l.write.ID), From: l.write.turn.Agent, To: reader.Agent,
		Kind: storeKind, Basis: "content", Time: l.read.Time, Sender: sideOf(l.write.turn), Receiver: sideOf(reader),
		Checked: true, Fields: []record.Field{}, WriteID: l.write.ID,
	}
	if l.write.Reworded {
		handoff.Basis, handoff.Checked = "entity", false
		handoff.Why = "the store rewords what is written, so the read is linked by its entity alone"
		return handoff
	}
	for _, v := range l.values {
		handoff.Fields = append(handoff.Fields, record.Field{Name: v.Name, Quoted: v.Quoted, Fate: record.Kept, Before: v.Excerpt, Hash: v.Hash})
	}
	return handoff
}
