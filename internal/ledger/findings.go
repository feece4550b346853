package ledger

import (
	"context"
	"time"

	"github.com/batondiff/batondiff/internal/record"
)

// Findings is the ledger's findings by fingerprint.
type Findings struct {
	// Groups has the flagged ones first, each part with the most frequent first.
	Groups    []Group `json:"groups"`
	Truncated bool    `json:"truncated,omitempty"`
}

// Group is the findings of one kind, hop and field.
type Group struct {
	Fingerprint string `json:"fingerprint"`
	// Flagged is false for a group of information and muted findings.
	Flagged   bool           `json:"flagged"`
	Count     int64          `json:"count"`
	FirstSeen time.Time      `json:"first_seen"`
	LastSeen  time.Time      `json:"last_seen"`
	Latest    record.Finding `json:"latest"`
}

// Findings returns up to limit groups of flagged findings, and with all also of the others.
func (l *Ledger) Findings(ctx context.Context, all bool, limit int) (Findings, error) {
	topics := []string{topicFlagged}
	if all {
		topics = append(topics, topicNoted)
	}
	return read(ctx, l, func(t txn) (Findings, error) {
		findings := Findings{Groups: []Group{}}
		for _, topic := range topics {
			counts, err := t.largest(topic, max(limit, limit+1))
			if err != nil {
				return findings, err
			}
			for _, count := range counts {
				if findings.Truncated = len(findings.Groups) == limit; findings.Truncated {
					return findings, nil
				}
				group, err := t.group(count)
				if err != nil {
					return findings, err
				}
				findings.Groups = append(findings.Groups, group)
			}
		}
		return findings, nil
	})
}

func (t txn) group(count tally) (Group, error) {
	group := Group{
		Fingerprint: count.labels[0], Flagged: count.topic == topicFlagged,
		Count: count.n, FirstSeen: fromMillis(count.first), LastSeen: fromMillis(count.last),
	}
	for s, err := range t.newest(groupKey(count.topic, group.Fingerprint), forever) {
		if err != nil {
			return group, err
		}
		if s.Finding != nil {
			group.Latest = *s.Finding
			break
		}
	}
	return group, nil
}
