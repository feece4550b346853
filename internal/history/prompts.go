package history

import (
	"fmt"
	"slices"
	"time"
	"unsafe"

	"github.com/batondiff/batondiff/internal/facts/prompt"
	"github.com/batondiff/batondiff/internal/record"
)

const (
	// maxVersions is how many versions of one agent can live side by side.
	maxVersions = 16
	// settledRuns is how often a hash must recur before it is taken for a version.
	settledRuns = 3
	// An agent whose hash was new this often, in about its last hundred runs, has a payload in its
	// instructions that masking misses. Its hashes are not versions.
	maxNovelty   = 3.5
	noveltyDecay = 0.99
)

// prompts is one agent's prompt versions.
type prompts struct {
	// Versions has the most recently seen last.
	Versions []version `json:"versions"`
	// Newest is the latest version to have been reported, or the first, and Previous the one before it.
	Newest   string  `json:"newest"`
	Previous string  `json:"previous,omitempty"`
	Novelty  float64 `json:"novelty"`
	// Steady counts the runs since a version was new.
	Steady int `json:"steady"`
}

type version struct {
	Name     string `json:"name"`
	Runs     int    `json:"runs"`
	Reported bool   `json:"reported,omitempty"`
}

func (p *prompts) bytes() int {
	n := int(unsafe.Sizeof(*p)) + cap(p.Versions)*int(unsafe.Sizeof(version{}))
	for _, v := range p.Versions {
		n += len(v.Name)
	}
	return n
}

func (p *prompts) proven() bool { return len(p.Versions) > 1 || p.Steady >= settledRuns }

// see counts a run, and reports whether it shows a change of prompt.
func (p *prompts) see(name string) bool {
	v, steady := version{Name: name, Reported: len(p.Versions) == 0}, p.Steady
	p.Novelty *= noveltyDecay
	p.Steady++
	if i := slices.IndexFunc(p.Versions, func(v version) bool { return v.Name == name }); i >= 0 {
		v = p.Versions[i]
		p.Versions = slices.Delete(p.Versions, i, i+1)
	} else if v.Reported {
		p.Newest = name
	} else {
		p.Novelty, p.Steady = p.Novelty+1, 0
	}
	v.Runs++
	believed := p.Novelty < maxNovelty && (steady >= settledRuns || v.Runs >= settledRuns)
	changed := !v.Reported && (believed || !prompt.Derived(name))
	if changed {
		v.Reported, p.Previous, p.Newest = true, p.Newest, name
	}
	if len(p.Versions) == maxVersions {
		p.Versions = slices.Delete(p.Versions, 0, 1)
	}
	p.Versions = append(p.Versions, v)
	return changed
}

func (h *History) watchPrompt(at place, c *recentChain, agent string, turn record.Side, when time.Time) {
	if turn.Prompt == "" || !c.first("prompt\x00"+agent) {
		return
	}
	key := at.keyIn(turn.Scope(), agent)
	p := seeded(h.prompts, key, func() string { return at.key(agent, turn.Service) })
	if p.see(turn.Prompt) {
		h.report(at, record.Finding{
			ID: findingID(record.PromptChanged, turn.TraceID, turn.SpanID), Kind: record.PromptChanged, Severity: record.Info,
			Agent: agent, Owner: turn.Owner, TraceID: turn.TraceID, SpanID: turn.SpanID, Time: when,
			Message: fmt.Sprintf("%s's prompt changed from %s to %s", agent, p.Previous, p.Newest),
			Edit:    h.promptEdit(at, turn.Scope(), agent, edit{From: p.Previous, To: p.Newest}),
		}.In(turn.Scope()))
	}
	h.prompts.put(key, p)
}

// editWithin returns the agent's latest change of prompt, if the new version has had at most so many runs.
func (h *History) editWithin(key string, runs int) edit {
	p := h.prompts.get(key)
	if p == nil || p.Previous == "" || !slices.ContainsFunc(p.Versions, func(v version) bool { return v.Name == p.Newest && v.Runs <= runs }) {
		return edit{}
	}
	return edit{From: p.Previous, To: p.Newest}
}
