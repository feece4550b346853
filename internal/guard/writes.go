package guard

import (
	"cmp"
	"encoding/json"
	"maps"
	"slices"
	"time"

	"github.com/batondiff/batondiff/internal/record"
)

const (
	// lease is how long an allowed write counts as under way. If no report comes, it counts as done then.
	lease = 30 * time.Second
	// What one run and one entity keep. The oldest go.
	maxReads, maxWrites, maxReaders = 512, 256, 8
)

// entity is what has been written to one entity, or one note, in shared memory. It holds hashes and no values.
type entity struct {
	// Writes are in the order in which they were allowed.
	Writes []write `json:"writes,omitempty"`
	// Readers holds each agent's latest read, in whatever run.
	Readers []read `json:"readers,omitempty"`
}

// write is that of one field, or without a Slot the deletion of all.
type write struct {
	Slot  string `json:"slot,omitempty"`
	Value string `json:"value,omitempty"`
	Trace string `json:"trace"`
	Agent string `json:"agent"`
	// At is when it was done, and lies in the future while Call names a call that is under way.
	At   int64  `json:"at"`
	Call string `json:"call,omitempty"`
}

// read is what one call returned of one entity.
type read struct {
	Entity string `json:"entity"`
	Agent  string `json:"agent"`
	// At is when the call began, as a write that ended after that may be missing from it.
	At     int64             `json:"at"`
	Values map[string]string `json:"values,omitempty"`
	// Whole marks a read that also shows which fields are not there.
	Whole bool `json:"whole,omitempty"`
}

type reading struct {
	Call string `json:"call"`
	At   int64  `json:"at"`
}

func (e *entity) bytes() int {
	const entityBytes, writeBytes, valueBytes = 250, 220, 100
	n := entityBytes + len(e.Writes)*writeBytes
	for _, r := range e.Readers {
		n += writeBytes + len(r.Values)*valueBytes
	}
	return n
}

func (r read) covers(slot string) bool { return r.Whole || slot == "" || r.Values[slot] != "" }

func (w write) by(p *plan) bool { return w.Trace == p.TraceID && fold(w.Agent) == fold(p.Agent) }

// stamp returns the time, and never the same one twice.
func (g *Guard) stamp() int64 {
	g.lastStamp = max(g.lastStamp+1, g.clock.Now().UnixNano())
	return g.lastStamp
}

// callKey is the same for a check and its report, however each spells the arguments.
func (g *Guard) callKey(p *plan) string {
	call := p.CallID
	if call == "" {
		var arguments any
		_ = json.Unmarshal([]byte(p.call.Arguments), &arguments) // Other text tells no calls apart.
		sorted, _ := json.Marshal(arguments)
		call = string(sorted)
	}
	return g.hasher.SumAsSpelt(p.TraceID + "\x00" + fold(p.Agent) + "\x00" + p.Tool + "\x00" + call)
}

func (g *Guard) staleWrite(p *plan, r *run) Answer {
	for _, c := range written(p.accesses) {
		if e, now := g.entities.get(c.entity), g.stamp(); e != nil {
			if rival, ok := e.undoneBy(p, r, c, now); ok {
				return againstOverwrite(c.name, rival, rival.At > now)
			}
		}
	}
	return Answer{}
}

// undoneBy returns another's write of a field that came after the read on which a new one rests.
func (e *entity) undoneBy(p *plan, r *run, c cell, now int64) (write, bool) {
	rival, ok := last(e.Writes, func(w write) bool { return w.Slot == c.slot || w.Slot == "" || c.slot == "" && !w.by(p) })
	if !ok || rival.by(p) {
		return write{}, false
	}
	reads, mine := r.orNew().Reads, func(got read) bool { return got.Agent == fold(p.Agent) }
	ofField := func(got read) bool { return got.Entity == c.entity && got.covers(c.slot) }
	basis, ok := last(reads, func(got read) bool { return ofField(got) && mine(got) })
	if !ok && rival.Trace != p.TraceID {
		// It may have been told what another agent of its run read.
		if basis, ok = last(reads, ofField); !ok {
			// What it read in an earlier run counts if it puts that very value back.
			basis, ok = last(e.Readers, func(got read) bool {
				return mine(got) && c.value != "" && got.Values[c.slot] == c.value && fold(rival.Agent) != got.Agent
			})
		}
	}
	sawIt := rival.At <= now && rival.Value != "" && basis.Values[rival.Slot] == rival.Value
	return rival, ok && basis.At < rival.At && !sawIt
}

// beginAccesses lets a write claim its fields at once, under the lock that judged it, so that of two only one can.
func (g *Guard) beginAccesses(p *plan, r *run) {
	call, now := g.callKey(p), g.stamp()
	if p.accesses[0].operation == record.Read {
		r.Reading = latest(append(r.Reading, reading{call, now}), maxReads)
		return
	}
	g.noteWrites(p, write{At: now + int64(lease), Call: call})
}

func (g *Guard) finishAccesses(p *plan, r *run, asked []access) {
	if len(asked) == 0 {
		return
	}
	call, at := g.callKey(p), g.stamp()
	if i := slices.IndexFunc(r.Reading, func(begun reading) bool { return begun.Call == call }); i >= 0 {
		at, r.Reading = r.Reading[i].At, slices.Delete(r.Reading, i, i+1)
	}
	g.withdraw(asked, call)
	g.noteWrites(p, write{At: at})
	for _, a := range p.accesses {
		if a.operation == record.Read {
			g.noteRead(p, r, a, at)
		}
	}
}

// withdraw takes back what a call claimed. Its report, which may name other records than its check did, has the last word.
func (g *Guard) withdraw(asked []access, call string) {
	for _, c := range written(asked) {
		if e := g.entities.get(c.entity); e != nil {
			e.Writes = slices.DeleteFunc(e.Writes, func(w write) bool { return w.Call == call })
			g.entities.put(c.entity, e)
		}
	}
}

func (g *Guard) noteWrites(p *plan, w write) {
	w.Trace, w.Agent = p.TraceID, p.Agent
	for _, c := range written(p.accesses) {
		e := cmp.Or(g.entities.get(c.entity), &entity{})
		w.Slot, w.Value = c.slot, c.value
		e.add(w, g.lastStamp)
		g.entities.put(c.entity, e)
	}
}

// add puts a finished write in place of the field's earlier ones, and before those that are still under way.
func (e *entity) add(w write, now int64) {
	at := len(e.Writes)
	if w.At <= now {
		e.Writes = slices.DeleteFunc(e.Writes, func(old write) bool { return old.Slot == w.Slot && old.At <= now })
		if at = slices.IndexFunc(e.Writes, func(old write) bool { return old.Slot == w.Slot }); at < 0 {
			at = len(e.Writes)
		}
	}
	e.Writes = latest(slices.Insert(e.Writes, at, w), maxWrites)
}

func (g *Guard) noteRead(p *plan, r *run, a access, at int64) {
	byEntity := map[string]read{}
	note := func(key string) read {
		if _, ok := byEntity[key]; !ok {
			byEntity[key] = read{Entity: key, Agent: fold(p.Agent), At: at, Values: map[string]string{}, Whole: a.whole}
		}
		return byEntity[key]
	}
	note(a.entity)
	for _, c := range a.cells {
		note(c.entity).Values[c.slot] = c.value
	}
	for key, got := range byEntity {
		replaced := func(old read) bool {
			return old.Entity == key && old.Agent == got.Agent && (got.Whole || !old.Whole && sameFields(old, got))
		}
		r.Reads = latest(append(slices.DeleteFunc(r.Reads, replaced), got), maxReads)
		if len(got.Values) > 0 {
			e := cmp.Or(g.entities.get(key), &entity{})
			e.Readers = latest(append(slices.DeleteFunc(e.Readers, replaced), got), maxReaders)
			g.entities.put(key, e)
		}
	}
}

func sameFields(a, b read) bool {
	return maps.EqualFunc(a.Values, b.Values, func(string, string) bool { return true })
}

func last[T any](list []T, test func(T) bool) (found T, ok bool) {
	for _, item := range slices.Backward(list) {
		if test(item) {
			return item, true
		}
	}
	return found, false
}

func latest[T any](list []T, most int) []T { return slices.Delete(list, 0, max(0, len(list)-most)) }
