package engine

import (
	"github.com/batondiff/batondiff/internal/chain"
	"github.com/batondiff/batondiff/internal/record/secret"
)

// secretsOf reads the whole texts, since a record's excerpts may hold only a piece of a credential.
func secretsOf(c *chain.Chain) *secret.Known {
	known, seen := new(secret.Known), map[string]bool{}
	learn := func(texts ...string) {
		for _, text := range texts {
			if !seen[text] {
				seen[text] = true
				known.Learn(text)
			}
		}
	}
	for _, t := range c.Turns {
		learn(t.Instructions, t.Answer, t.StateIn, t.StateOut)
		for _, e := range t.Entries {
			if learn(e.Text); e.Call != nil {
				learn(e.Call.Arguments, e.Call.Result)
			}
		}
	}
	return known
}
