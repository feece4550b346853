package history

import (
	"fmt"
	"unsafe"

	"github.com/batondiff/batondiff/internal/facts/prompt"
	"github.com/batondiff/batondiff/internal/record"
)

// wording is what every sample of one prompt version has said. A sentence that some lack is a request's, not the prompt's.
type wording struct {
	sentences []string
	samples   int
	varied    bool
	// last is the chain of the latest sample, which may be sent again.
	last string
}

func (w *wording) bytes() int   { return int(unsafe.Sizeof(*w)) + stringsBytes(w.sentences) }
func (w *wording) proven() bool { return w.samples > 1 }

func (w *wording) add(chain string, sentences []string) {
	if w.last == chain {
		return
	}
	if w.samples > 0 {
		common := prompt.Common(w.sentences, sentences)
		w.varied = w.varied || len(common) < max(len(w.sentences), len(sentences))
		sentences = common
	}
	w.sentences, w.samples, w.last = sentences, w.samples+1, chain
}

// takeWordings learns the instructions that summaries carry, and returns those records without them.
func (h *History) takeWordings(records []record.Record) (changed []record.Record) {
	for i, r := range records {
		if r.Summary == nil || len(r.Summary.Prompts) == 0 {
			continue
		}
		for _, p := range r.Summary.Prompts {
			key := placeOf(r).keyIn(p.Scope, p.Agent, p.Version)
			w := getOrNew(h.wordings, key)
			w.add(r.ChainID, p.Sentences)
			h.wordings.put(key, w)
		}
		records[i].Summary = new(*r.Summary)
		records[i].Summary.Prompts = nil
		changed = append(changed, records[i])
	}
	return changed
}

// promptEdit has a diff once a request's words can be told from the prompt's: by two samples of each version,
// or by an old version whose samples never differed.
func (h *History) promptEdit(at place, scope record.Scope, agent string, e edit) *record.PromptEdit {
	out := &record.PromptEdit{Agent: agent, From: e.From, To: e.To}
	from, to := h.wordings.get(at.keyIn(scope, agent, e.From)), h.wordings.get(at.keyIn(scope, agent, e.To))
	if from != nil && to != nil && from.proven() && (to.proven() || !from.varied) {
		out.Diff = prompt.Diff(from.sentences, to.sentences)
	}
	return out
}

// reviewEdit is the next step for a change that began with an edit.
func reviewEdit(e *record.PromptEdit) string {
	step := fmt.Sprintf("Review the edit of %s's prompt.", e.Agent)
	if prompt.Derived(e.To) {
		step += " To name versions yourself, set gen_ai.prompt.version on its spans."
	}
	return step
}
