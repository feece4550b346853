package guard

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"
)

const (
	stateVersion = 1

	headKey, runPrefix, entityPrefix = "head", "run/", "entity/"

	// A run may wait for a person's approval. A write matters for as long as an old read of it may.
	runLife, entityLife = 24 * time.Hour, 30 * 24 * time.Hour
)

// head is the entry that says how to read the others.
type head struct {
	Version int              `json:"version"`
	HashKey string           `json:"hash_key"`
	Pauses  map[string]Pause `json:"pauses"`
	// Stamp keeps reads and writes in order if the clock is set back.
	Stamp int64 `json:"stamp"`
}

// Changes drops what has expired, and returns the entries to store since it was last called. A nil value is a deletion.
// It must be called now and then even where nothing is stored.
func (g *Guard) Changes() map[string][]byte {
	changes := map[string][]byte{}
	g.mu.Lock()
	g.runs.expire(runLife)
	g.sources.expire(runLife)
	g.entities.expire(entityLife)
	g.sources.takeChanged()
	runs, entities := g.runs.takeChanged(), g.entities.takeChanged()
	if g.headChanged || len(entities) > 0 {
		changes[headKey], g.headChanged = marshal(head{stateVersion, g.hasher.Key, g.pauses, g.lastStamp}), false
	}
	g.mu.Unlock()
	addChanges(g, changes, runPrefix, g.runs, runs)
	addChanges(g, changes, entityPrefix, g.entities, entities)
	return changes
}

// addChanges takes the lock for each entry, so that no check waits for all of them.
func addChanges[T sized](g *Guard, changes map[string][]byte, prefix string, t *table[T], keys map[string]bool) {
	for key := range keys {
		g.mu.Lock()
		changes[prefix+key] = nil
		if e, ok := t.entries.Peek(key); ok {
			changes[prefix+key] = marshal(e)
		}
		g.mu.Unlock()
	}
}

func marshal(value any) []byte {
	data, _ := json.Marshal(value) // Our types hold nothing that JSON cannot.
	return data
}

// Restore takes the stored entries, before the first check. It counts those that are damaged, and deletes them with the next changes.
func (g *Guard) Restore(stored map[string][]byte) (damaged int, err error) {
	if len(stored) == 0 {
		return 0, nil
	}
	var version struct {
		Version int `json:"version"`
	}
	if json.Unmarshal(stored[headKey], &version) == nil && version.Version != stateVersion {
		return 0, fmt.Errorf("the guard's state has version %d, and this release reads version %d", version.Version, stateVersion)
	}
	var h head
	if json.Unmarshal(stored[headKey], &h) != nil || h.HashKey == "" {
		return 0, errors.New("the guard's state has lost the entry that holds its version and its pauses")
	}
	g.hasher.Key, g.lastStamp, g.headChanged = h.HashKey, h.Stamp, false
	maps.Copy(g.pauses, h.Pauses)
	return restore(g.runs, stored, runPrefix) + restore(g.entities, stored, entityPrefix), nil
}

func restore[V any, T interface {
	*V
	sized
}](t *table[T], stored map[string][]byte, prefix string) (damaged int) {
	entries := map[string]entry[T]{}
	for key, data := range stored {
		if key, ok := strings.CutPrefix(key, prefix); ok {
			var e entry[T]
			if json.Unmarshal(data, &e) != nil || e.Value == nil {
				damaged, t.changed[key] = damaged+1, true
				continue
			}
			entries[key] = e
		}
	}
	for _, key := range slices.SortedFunc(maps.Keys(entries), func(a, b string) int { return entries[a].Changed.Compare(entries[b].Changed) }) {
		t.add(key, entries[key])
	}
	return damaged
}
