package engine

import (
	"github.com/batondiff/batondiff/internal/chain"
	"github.com/batondiff/batondiff/internal/facts/prompt"
	"github.com/batondiff/batondiff/internal/record"
)

// samplePrompts now and then gives the agents' instructions, from which history shows an edit.
func (e *Engine) samplePrompts(c *chain.Chain, tenant string) (prompts []record.Prompt) {
	seen := map[string]bool{}
	for _, t := range c.Turns {
		if t.Instructions == "" || seen[t.Agent] {
			continue
		}
		seen[t.Agent] = true
		p := record.Prompt{
			Scope: record.Scope{Service: t.Service, Environment: t.Environment},
			Agent: t.Agent, Version: prompt.Version(t.PromptVersion, t.Instructions),
		}
		if len(prompts) < maxPrompts && e.prompts.Wants(tenant, p) {
			p.Sentences = prompt.Sentences(t.Instructions)
			prompts = append(prompts, p)
		}
	}
	return prompts
}

// maxPrompts keeps one summary small. The other agents are sampled in later runs.
const maxPrompts = 8
