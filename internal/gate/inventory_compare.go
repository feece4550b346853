package gate

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/batondiff/batondiff/internal/contract"
)

// Difference is one way in which the traces and a registry disagree.
type Difference struct {
	Agent string `json:"agent"`
	Kind  string `json:"kind"`
	// Name is the tool, the agent or the prompt version.
	Name    string `json:"name,omitempty"`
	Message string `json:"message"`
}

// The kinds of difference.
const (
	UnlistedAgent  = "unlisted_agent"
	UnlistedTool   = "unlisted_tool"
	UnlistedCall   = "unlisted_call"
	UnlistedPrompt = "unlisted_prompt"
	UnseenAgent    = "unseen_agent"
	UnusedTool     = "unused_tool"
	UnusedCall     = "unused_call"
	NoOwner        = "no_owner"
)

// Compare lists what the inventory has and a registry lacks, and the reverse.
func (inv *Inventory) Compare(registry map[string]contract.Agent) (list []Difference) {
	if len(registry) == 0 {
		return nil
	}
	add := func(agent, kind, name, format string, args ...any) {
		list = append(list, Difference{agent, kind, name, agent + fmt.Sprintf(format, args...)})
	}
	used := map[string]bool{}
	for _, a := range inv.Agents {
		key, listed := contract.Lookup(registry, a.Name)
		if !listed {
			add(a.Name, UnlistedAgent, "", " is new")
			continue
		}
		entry := registry[key]
		used[key] = true
		for _, version := range unlisted(a.Prompts, entry.Prompts) {
			if len(entry.Prompts) > 0 {
				add(a.Name, UnlistedPrompt, version, "'s prompt changed from %s to %s", strings.Join(entry.Prompts, " or "), version)
			}
		}
		for _, tool := range unlisted(a.Tools, entry.Tools.Value) {
			add(a.Name, UnlistedTool, tool, " called a new tool, %s", tool)
		}
		for _, callee := range unlisted(a.Calls, entry.Calls.Value) {
			add(a.Name, UnlistedCall, callee, " called a new agent, %s", callee)
		}
		for _, tool := range unused(entry.Tools.Value, a.Tools) {
			add(a.Name, UnusedTool, tool, " never called its tool %s", tool)
		}
		for _, callee := range unused(entry.Calls.Value, a.Calls) {
			add(a.Name, UnusedCall, callee, " never called its agent %s", callee)
		}
		if entry.Owner == "" {
			add(a.Name, NoOwner, "", " has no owner")
		}
	}
	for _, key := range slices.Sorted(maps.Keys(registry)) {
		if !used[key] {
			add(key, UnseenAgent, "", " never ran")
		}
	}
	return list
}

func unlisted(seen Counts, listed contract.Names) []string {
	return slices.DeleteFunc(seen.Names(), func(name string) bool { return contract.Allows(listed, name) })
}

func unused(listed contract.Names, seen Counts) []string {
	return slices.DeleteFunc(slices.Clone(listed), func(pattern string) bool {
		return slices.ContainsFunc(seen.Names(), func(name string) bool { return contract.Match(pattern, name) })
	})
}

// Registry returns a registry that allows just what was seen.
func (inv *Inventory) Registry() map[string]contract.Agent {
	registry := map[string]contract.Agent{}
	for _, a := range inv.Agents {
		entry := contract.Agent{Prompts: a.Prompts.Names()}
		entry.Tools.Value, entry.Calls.Value = append(contract.Names{}, a.Tools.Names()...), append(contract.Names{}, a.Calls.Names()...)
		registry[a.Name] = entry
	}
	return registry
}
