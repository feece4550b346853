package history

import (
	"cmp"
	"slices"
	"time"
	"unsafe"

	"github.com/batondiff/batondiff/internal/record"
)

// maxPostings is how many of the latest writes, and of the latest reads, are kept for one key.
const maxPostings = 64

// postings are the accesses of one entity, record or note, oldest first.
type postings struct {
	Writes []posting `json:"writes,omitempty"`
	Reads  []posting `json:"reads,omitempty"`
}

type posting struct {
	Chain  string    `json:"chain"`
	Access string    `json:"access"`
	Time   time.Time `json:"time"`
}

func (p *postings) bytes() int {
	const idsBytes = 32
	return int(unsafe.Sizeof(*p)) + (cap(p.Writes)+cap(p.Reads))*(int(unsafe.Sizeof(posting{}))+idsBytes)
}

func (p *postings) proven() bool { return len(p.Writes) > 0 }

func writesOf(p *postings) []posting { return p.Writes }
func readsOf(p *postings) []posting  { return p.Reads }

// keys returns what an access shares with those that it may have to do with. A note's own hash is
// among them, for stores whose tools name no entity.
func (s site) keys() []string {
	hashes := []string{s.Entity.Hash, s.Record}
	for _, c := range s.Cells {
		if c.Meaning == "" {
			hashes = append(hashes, s.Values[c.Value].Hash)
		}
	}
	slices.Sort(hashes)
	var keys []string
	for _, hash := range slices.Compact(hashes) {
		if hash != "" {
			keys = append(keys, s.run.At.key(hash))
		}
	}
	return keys
}

func (h *History) post(s site) {
	for _, key := range s.keys() {
		p := getOrNew(h.index, key)
		list := &p.Writes
		if s.Operation == record.Read {
			list = &p.Reads
		}
		*list = append(slices.DeleteFunc(*list, func(old posting) bool { return old.Access == s.ID }), posting{s.run.At.Chain, s.ID, s.Time})
		slices.SortFunc(*list, func(a, b posting) int { return cmp.Or(a.Time.Compare(b.Time), cmp.Compare(a.Access, b.Access)) })
		*list = slices.Delete(*list, 0, max(0, len(*list)-maxPostings))
		h.index.put(key, p)
	}
}

// neighbours returns the other accesses that share a key with s and whose time is wanted, newest first.
func (h *History) neighbours(s site, list func(*postings) []posting, wanted func(time.Time) bool) []site {
	var found []site
	seen := map[string]bool{s.ID: true}
	for _, key := range s.keys() {
		p := h.index.get(key)
		if p == nil {
			continue
		}
		for _, posted := range list(p) {
			if seen[posted.Access] || !wanted(posted.Time) {
				continue
			}
			seen[posted.Access] = true
			if r := h.runs.get(posted.Chain); r != nil {
				if other, ok := r.site(posted.Access); ok && !apart(s.turn.Environment, other.turn.Environment) {
					found = append(found, other)
				}
			}
		}
	}
	slices.SortFunc(found, func(a, b site) int { return cmp.Or(b.Time.Compare(a.Time), cmp.Compare(a.ID, b.ID)) })
	return found
}

func (h *History) before(s site, list func(*postings) []posting) []site {
	return h.neighbours(s, list, func(t time.Time) bool { return !t.After(s.Time) })
}

// writesBefore leaves out those that only repeat an earlier one, and reports whether s is such a repeat.
func (h *History) writesBefore(s site) (writes []site, repeats bool) {
	made := map[string]bool{}
	for _, write := range slices.Backward(h.before(s, writesOf)) {
		if once := write.Once + write.Entity.Hash; write.Once == "" || !made[once] {
			made[once], writes = true, append(writes, write)
		}
	}
	slices.Reverse(writes)
	return writes, s.Once != "" && made[s.Once+s.Entity.Hash]
}

func (h *History) after(s site, list func(*postings) []posting) []site {
	return h.neighbours(s, list, func(t time.Time) bool { return t.After(s.Time) })
}

// related reports whether two accesses are of one entity or one record.
func (s site) related(other site) bool {
	return s.Entity.Hash != "" && s.Entity.Hash == other.Entity.Hash || s.Record != "" && s.Record == other.Record
}

// aboutOtherEntity reports whether both name who or what they are about, and differ in it.
func (s site) aboutOtherEntity(other site) bool {
	named := func(s site) bool { return s.Entity.Hash != "" && s.Entity.Hash != s.Record }
	return named(s) && named(other) && !s.related(other)
}
