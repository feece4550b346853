package history

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
)

// stateVersion starts every stored key.
const stateVersion = "v1"

var anyVersion = regexp.MustCompile(`^v[0-9]+$`)

// storable is a table of any type.
type storable interface {
	restore(rows map[string][]byte) (damaged int)
	takeChanges(store func(key string, value []byte))
	stats() Stats
}

func (h *History) tables() map[string]storable {
	return map[string]storable{
		"chain": h.chains, "prompt": h.prompts, "field": h.fields, "habit": h.habits, "note": h.notes,
		"route": h.routes, "tool": h.tools, "run": h.runs, "index": h.index,
	}
}

// Restore loads what Changes gave earlier into a new History, and from then on keeps track of changes.
// It returns how many entries were damaged, which are left out.
func (h *History) Restore(stored map[string][]byte) (damaged int, err error) {
	rows := map[string]map[string][]byte{}
	for name := range h.tables() {
		rows[name] = map[string][]byte{}
	}
	for key, value := range stored {
		parts := strings.SplitN(key, "/", 3)
		switch {
		case len(parts) == 3 && parts[0] == stateVersion && rows[parts[1]] != nil:
			rows[parts[1]][parts[2]] = value
		case len(parts) == 3 && parts[0] != stateVersion && anyVersion.MatchString(parts[0]):
			return 0, fmt.Errorf("the stored state has the key %q, and this release reads only version %s", key, stateVersion)
		default:
			damaged++
		}
	}
	for name, t := range h.tables() {
		damaged += t.restore(rows[name])
	}
	for id := range rows["run"] {
		if r, ok := h.runs.peek(id); ok && !r.Value.Due.IsZero() {
			h.waiting[id] = r.Value.Due
		}
	}
	return damaged, nil
}

// Changes returns the entries that have changed since Restore or the last call. A nil value is a
// deletion. They hold none of the user's values, only keyed hashes.
func (h *History) Changes() map[string][]byte {
	changes := map[string][]byte{}
	for name, t := range h.tables() {
		t.takeChanges(func(key string, value []byte) { changes[stateVersion+"/"+name+"/"+key] = value })
	}
	return changes
}

func (t *table[V]) restore(stored map[string][]byte) (damaged int) {
	t.changed = map[string]bool{}
	rows := map[string]*row[V]{}
	for key, data := range stored {
		r := &row[V]{stored: true}
		var none V
		if json.Unmarshal(data, r) != nil || any(r.Value) == any(none) {
			t.changed[key] = true
			damaged++
			continue
		}
		rows[key] = r
	}
	for _, key := range slices.SortedFunc(maps.Keys(rows), func(a, b string) int { return cmp.Compare(rows[a].Used, rows[b].Used) }) {
		t.clock = rows[key].Used
		t.insert(key, rows[key])
	}
	return damaged
}

func (t *table[V]) takeChanges(store func(key string, value []byte)) {
	for key := range t.changed {
		var data []byte
		if r, ok := t.peek(key); ok {
			data, _ = json.Marshal(r) // fails only for a time past the year 9999, whose entry is then not kept
			r.stored = data != nil
		}
		store(key, data)
	}
	clear(t.changed)
}

// peek does not count as a use.
func (t *table[V]) peek(key string) (*row[V], bool) {
	if r, ok := t.known.Peek(key); ok {
		return r, true
	}
	return t.fresh.Peek(key)
}
