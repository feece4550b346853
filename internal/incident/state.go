package incident

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/batondiff/batondiff/internal/record"
)

// stateVersion is the version of what Changes writes.
const stateVersion = 1

// The keys of the stored state.
const (
	versionKey     = "version"
	promptsKey     = "prompts"
	flowKey        = "flow"
	incidentPrefix = "incident/"
	runPrefix      = "run/"
)

type storedRun struct {
	KeptAt time.Time    `json:"kept_at"`
	Closed bool         `json:"closed"`
	Chain  record.Chain `json:"chain"`
}

type storedPrompt struct {
	Actor  actor        `json:"actor"`
	Change PromptChange `json:"change"`
}

// SaveWith names the function that stores the Changes, which a person's act then waits for.
func (t *Tracker) SaveWith(save func() error) {
	defer t.lock()()
	t.save = save
}

// Changes returns the entries that have changed since the last call. A nil value is a deletion.
func (t *Tracker) Changes() map[string][]byte {
	defer t.lock()()
	changes := map[string][]byte{}
	put := func(key string, value any) {
		// Only a number that is not finite fails, and the entry that was stored before then stays.
		if encoded, err := json.Marshal(value); err == nil {
			changes[key] = encoded
		}
	}
	if now := t.clock.Now(); (t.flowChanged || len(t.recounted) > 0) && !now.Before(t.storeCountsAt) {
		put(flowKey, t.flow)
		maps.Copy(t.changed, t.recounted)
		clear(t.recounted)
		t.flowChanged, t.storeCountsAt = false, now.Add(storeCountsEvery)
	}
	for id := range t.changed {
		if in := t.incidents[id]; in == nil {
			changes[incidentPrefix+id] = nil
		} else {
			put(incidentPrefix+id, in.forDisk())
		}
	}
	for id := range t.runs.changed {
		if r := t.runs.kept[id]; r == nil {
			changes[runPrefix+id] = nil
		} else {
			put(runPrefix+id, storedRun{r.keptAt, r.closed, onlyFlaggedValues(r.Chain)})
		}
	}
	if t.promptsChanged {
		var prompts []storedPrompt
		for _, who := range t.prompts.Keys() {
			change, _ := t.prompts.Peek(who)
			prompts = append(prompts, storedPrompt{who, change})
		}
		put(promptsKey, prompts)
	}
	clear(t.changed)
	clear(t.runs.changed)
	if t.promptsChanged = false; len(changes) > 0 {
		put(versionKey, stateVersion)
	}
	return changes
}

// forDisk leaves the user's values to the samples, which expire.
func (in *tracked) forDisk() tracked {
	stored := *in
	stored.Finding.Before, stored.Finding.After, stored.Opener.Before, stored.Opener.After = "", "", "", ""
	return stored
}

// onlyFlaggedValues keeps the values of unflagged fields off the disk.
func onlyFlaggedValues(c record.Chain) record.Chain {
	out := record.Chain{Tenant: c.Tenant, Summary: *record.Record{Summary: &c.Summary}.Redacted().Summary}
	for _, h := range c.Handoffs {
		bare := *record.Record{Handoff: &h}.Redacted().Handoff
		for i, row := range h.Fields {
			if row.Flagged {
				bare.Fields[i] = row
			}
		}
		out.Handoffs = append(out.Handoffs, bare)
	}
	for _, f := range c.Findings {
		if !f.Flagged() {
			f = f.Redacted()
		}
		out.Findings = append(out.Findings, f)
	}
	return out
}

// Restore fills a new Tracker from stored entries, and counts those that are damaged and will be deleted.
// It takes nothing from a state of another version.
func (t *Tracker) Restore(entries map[string][]byte) (damaged int, err error) {
	if version, err := strconv.Atoi(string(entries[versionKey])); err == nil && version != stateVersion {
		return 0, fmt.Errorf("the incidents were stored in version %d, and this release reads version %d", version, stateVersion)
	}
	t.mu.Lock()
	defer t.mu.Unlock()
	for key, value := range entries {
		if !t.restore(key, value) {
			damaged++
		}
	}
	for _, in := range t.incidents {
		for _, s := range in.samples() {
			if r := t.runs.kept[s.ChainID]; r != nil {
				r.samples++
				r.counted[in.ID] = slices.Contains(in.Bad, s)
			}
		}
	}
	for _, r := range t.runs.kept {
		if r.samples == 0 {
			t.runs.forget(r)
		}
	}
	t.upkeepAt = time.Time{}
	return damaged, nil
}

func (t *Tracker) restore(key string, value []byte) (ok bool) {
	if id, is := strings.CutPrefix(key, incidentPrefix); is {
		in := new(tracked)
		if ok = json.Unmarshal(value, in) == nil && in.ID == id && in.sound(); ok {
			t.index(in)
			t.see(in.LastSeen)
		} else {
			t.changed[id] = true
		}
		return ok
	}
	if id, is := strings.CutPrefix(key, runPrefix); is {
		var stored storedRun
		if ok = json.Unmarshal(value, &stored) == nil && stored.Chain.ID == id && len(stored.Chain.TraceIDs) > 0; ok {
			r := &run{Chain: stored.Chain, keptAt: stored.KeptAt, closed: stored.Closed, counted: map[string]bool{}}
			r.weight, t.runs.kept[id] = r.weigh(), r
			t.resent.Fresh(r.Records()) // A sender that lost our answer to the stop sends them again.
		} else {
			t.runs.changed[id] = true
		}
		return ok
	}
	if key == flowKey {
		t.flowChanged = json.Unmarshal(value, t.flow) != nil
		return !t.flowChanged
	}
	var prompts []storedPrompt
	if key == promptsKey && json.Unmarshal(value, &prompts) != nil {
		t.promptsChanged = true
		return false
	}
	for _, p := range prompts {
		t.prompts.Add(p.Actor, p.Change)
	}
	return true
}

// sound refuses counts that no run can lead to.
func (in *tracked) sound() bool {
	e := in.Evidence
	return len(in.Events) > 0 && in.Happened >= len(in.Events) && min(e.Regressions, in.Unmutings) >= 0 && (e.OnFix == 0 || len(e.Tainted) > 0)
}
