package history

import (
	"cmp"
	"maps"
	"slices"
	"time"

	"github.com/batondiff/batondiff/internal/record"
)

// Advance examines the chains that have waited long enough, and returns what they show about shared memory.
func (h *History) Advance(now time.Time) []record.Record {
	return h.examineDue(func(due time.Time) bool { return !due.After(now) })
}

// Flush examines every chain that waits.
func (h *History) Flush() []record.Record {
	return h.examineDue(func(time.Time) bool { return true })
}

func (h *History) examineDue(isDue func(time.Time) bool) []record.Record {
	var due []*run
	ready := map[*run]bool{}
	for id, at := range h.waiting {
		if !isDue(at) {
			continue
		}
		if r := h.runs.get(id); r != nil {
			due, ready[r] = append(due, r), true
		} else {
			delete(h.waiting, id)
		}
	}
	slices.SortFunc(due, func(a, b *run) int { return cmp.Or(a.Start.Compare(b.Start), cmp.Compare(a.At.Chain, b.At.Chain)) })
	for _, r := range due {
		links := h.links(r)
		// What a reader's sources were derived from is known only once they have been examined.
		if slices.ContainsFunc(links, func(l link) bool { return !l.write.run.Due.IsZero() && !ready[l.write.run] }) {
			ready[r] = false
			continue
		}
		delete(h.waiting, r.At.Chain)
		r.Due = time.Time{}
		h.examine(r, links)
		h.revisit(r)
	}
	return h.take()
}

// revisit examines again what came after a run and was examined without it, and follows any taint that this changes.
func (h *History) revisit(late *run) {
	for queue := []*run{late}; len(queue) > 0; queue = queue[1:] {
		seen := map[*run]bool{queue[0]: true}
		for _, s := range queue[0].sites() {
			later := h.after(s, writesOf)
			if s.Operation != record.Read {
				later = append(later, h.after(s, readsOf)...)
			}
			for _, next := range slices.Backward(later) {
				if r := next.run; !seen[r] && r.Due.IsZero() {
					seen[r] = true
					if h.examine(r, h.links(r)) {
						queue = append(queue, r)
					}
				}
			}
		}
	}
}

// examine reports what is new about a run, and whether its bad writes are now others than before.
func (h *History) examine(r *run, links []link) (changed bool) {
	before := r.Taints
	r.Taints, r.Sources = nil, nil
	for _, l := range links {
		r.Sources = append(r.Sources, l.write.ID)
	}
	slices.Sort(r.Sources)
	r.Sources = slices.Compact(r.Sources)

	h.reportHandoffs(r, links)
	for _, write := range r.sites() {
		if write.Operation == record.Write {
			h.checkConflicts(write, links)
			r.spoil(write, links)
		}
	}
	h.reportActions(r, links)
	h.runs.put(r.At.Chain, r)
	return !maps.EqualFunc(before, r.Taints, func(a, b taint) bool { return a.Origin.ID == b.Origin.ID })
}
