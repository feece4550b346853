package incident

import (
	"cmp"
	"slices"
	"time"

	"github.com/batondiff/batondiff/internal/record"
)

// recurring is in how many runs a name must be before it is shown. A key of a JSON map may be a user's value.
const recurring = 3

// Activity is a scope and the time in which it had handoffs.
type Activity struct {
	record.Scope
	First, Last time.Time
}

func sortActivities(all []Activity) {
	slices.SortFunc(all, func(a, b Activity) int {
		return cmp.Or(cmp.Compare(a.Service, b.Service), cmp.Compare(a.Environment, b.Environment))
	})
}

// FlowKey is a field on a hop. Without a Field it is the hop itself, under one of its sender's prompts.
type FlowKey struct {
	record.Scope
	From   string `json:"from"`
	To     string `json:"to"`
	Field  string `json:"field,omitempty"`
	Prompt string `json:"prompt,omitempty"`
}

// Share is the handoffs in which the sender had a field, and those in which it arrived unchanged.
// For a hop itself it is all handoffs, and those that could be checked.
type Share struct{ Had, Arrived int }

func (s Share) plus(other Share) Share { return Share{s.Had + other.Had, s.Arrived + other.Arrived} }

// Rate is Arrived over Had.
func (s Share) Rate() float64 { return float64(s.Arrived) / float64(s.Had) }

func sum(shares []Share) (total Share) {
	for _, s := range shares {
		total = total.plus(s)
	}
	return total
}

// FlowCount is a key's share in the period that starts at a time.
type FlowCount struct {
	FlowKey
	Share
	At time.Time
}

// FlowOf returns what one handoff adds. A field of several records has arrived if one of them has.
func FlowOf(h *record.Handoff) []FlowCount {
	hop := FlowKey{Scope: h.Sender.Scope(), From: h.From, To: h.To, Prompt: h.Sender.Prompt}
	counts := []FlowCount{{FlowKey: hop, Share: Share{Had: 1}, At: h.Time}}
	if !h.Checked {
		return counts
	}
	counts[0].Arrived = 1
	for _, f := range h.Fields {
		if f.Quoted || f.Name == "" || f.Name == record.HiddenName || f.Fate == record.Added {
			continue
		}
		i := slices.IndexFunc(counts, func(c FlowCount) bool { return c.Field == f.Name })
		if i < 0 {
			field := FlowKey{Scope: hop.Scope, From: h.From, To: h.To, Field: f.Name}
			i, counts = len(counts), append(counts, FlowCount{FlowKey: field, Share: Share{Had: 1}, At: h.Time})
		}
		if f.Fate == record.Kept {
			counts[i].Arrived = 1
		}
	}
	return counts
}
