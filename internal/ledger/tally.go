package ledger

import (
	"database/sql"
	"encoding/json"
	"fmt"
	"math"
	"slices"
	"time"

	"github.com/batondiff/batondiff/internal/record"
)

// The topics that are counted as records arrive, so that no question scans the ledger.
// They and their labels are part of the stored format, and hold nothing that can be erased.
const (
	topicChains = "chains"
	topicKey    = "key" // By the id of the hash key.

	// By fingerprint.
	topicFlagged = "flagged"
	topicNoted   = "noted"

	// By agent.
	topicTurns  = "turns"
	topicInput  = "input"
	topicOutput = "output"
	topicCost   = "cost"
	topicAlerts = "alerts"

	// By agent and name.
	topicService = "service"
	topicOwner   = "owner"
	topicModel   = "model"
	topicTool    = "tool"
	topicPrompt  = "prompt"

	// By sender and receiver.
	topicHandoffs  = "handoffs"
	topicUnchecked = "unchecked"
	topicHopAlerts = "hop_alerts"
)

// costUnit turns costs into whole numbers, which add up the same in any order.
const costUnit = 1e9

// tally is one row of ledger_tallies. first and last outlive the records that set them.
type tally struct {
	topic          string
	labels         [2]string
	n, first, last int64
}

type tallies map[key]tally

func (ts tallies) add(n int64, at time.Time, topic, first, second string) {
	if n == 0 {
		return
	}
	k, ms := keyOf(topic, first, second), at.UnixMilli()
	t, ok := ts[k]
	if !ok {
		t = tally{topic: topic, labels: [2]string{first, second}, first: ms, last: ms}
	}
	t.n, t.first, t.last = t.n+n, min(t.first, ms), max(t.last, ms)
	ts[k] = t
}

// count adds a record to the tallies, or with a sign of -1 takes it out.
func (ts tallies) count(r record.Record, sign int64) {
	switch {
	case r.Summary != nil:
		ts.add(sign, r.Summary.Start, topicChains, "", "")
		ts.add(sign, r.Summary.Start, topicKey, r.Summary.KeyID, "")
		for _, turn := range r.Summary.Turns {
			ts.countTurn(turn, sign)
		}
	case r.Handoff != nil:
		h := r.Handoff
		ts.add(sign, h.Time, topicHandoffs, h.From, h.To)
		if !h.Checked {
			ts.add(sign, h.Time, topicUnchecked, h.From, h.To)
		}
	case r.Finding != nil:
		f := r.Finding
		ts.add(sign, f.Time, groupTopic(*f), f.Fingerprint, "")
		if f.Alerts() {
			ts.add(sign, f.Time, topicAlerts, f.Agent, "")
			if f.From != "" && f.To != "" {
				ts.add(sign, f.Time, topicHopAlerts, f.From, f.To)
			}
		}
	}
}

func (ts tallies) countTurn(turn record.Turn, sign int64) {
	total := func(topic string, n int64) { ts.add(sign*n, turn.Start, topic, turn.Agent, "") }
	named := func(topic, name string) {
		if name != "" {
			ts.add(sign, turn.Start, topic, turn.Agent, name)
		}
	}
	if !turn.Continues {
		total(topicTurns, 1)
	}
	named(topicService, turn.Service)
	named(topicOwner, turn.Owner)
	named(topicPrompt, turn.Prompt)
	for _, call := range turn.Tools {
		named(topicTool, call.Name)
	}
	for _, u := range turn.Usage {
		named(topicModel, u.Model)
		total(topicInput, plausible(float64(u.Tokens.Input)))
		total(topicOutput, plausible(float64(u.Tokens.Output)))
		total(topicCost, plausible(u.Cost*costUnit))
	}
}

// plausible keeps a wild number in one span from overflowing a sum, which would fail every later write.
func plausible(n float64) int64 { return int64(math.Round(min(max(n, 0), 1e12))) }

func groupTopic(f record.Finding) string {
	if f.Flagged() {
		return topicFlagged
	}
	return topicNoted
}

// retally runs change, which stores the records (sign +1) or removes them (-1), and updates the tallies.
// A summary counts only while no stored one supersedes it, whichever came first.
func (t txn) retally(records []stored, sign int64, change func() error) error {
	delta := tallies{}
	var revisions []string
	for _, s := range records {
		if s.Summary == nil {
			delta.count(s.Record, sign)
		} else {
			revisions = append(append(revisions, s.Summary.Revision), s.Summary.Supersedes...)
		}
	}
	if err := t.countRevisions(delta, revisions, -1); err != nil {
		return err
	}
	if err := change(); err != nil {
		return err
	}
	if err := t.countRevisions(delta, revisions, +1); err != nil {
		return err
	}
	return t.addTallies(delta)
}

func (t txn) countRevisions(ts tallies, revisions []string, sign int64) error {
	wanted := map[string]bool{}
	var keys []key
	for _, revision := range revisions {
		wanted[revision], keys = true, append(keys, idKey(revision))
	}
	records, err := t.find(keys...)
	if err != nil {
		return err
	}
	records = slices.DeleteFunc(records, func(s stored) bool { return s.Summary == nil || !wanted[s.Summary.Revision] })
	return t.countCurrent(ts, records, sign)
}

// countCurrent counts the records, less the summaries that are superseded.
func (t txn) countCurrent(ts tallies, records []stored, sign int64) error {
	superseded := map[key]bool{}
	for chunk := range slices.Chunk(records, pageSize) {
		keys := make([]key, len(chunk))
		for i, s := range chunk {
			keys[i] = supersededKey(s.ID())
		}
		found, err := column[key](t, `SELECT key FROM ledger_lookups WHERE key IN `+list(keys...))
		if err != nil {
			return err
		}
		for _, k := range found {
			superseded[k] = true
		}
	}
	for _, s := range records {
		if s.Summary == nil || !superseded[supersededKey(s.ID())] {
			ts.count(s.Record, sign)
		}
	}
	return nil
}

func (t txn) addTallies(delta tallies) error {
	var rows [][]any
	var lowered []key
	for k, d := range delta {
		labels, err := json.Marshal(d.labels)
		if err != nil {
			return err
		}
		rows = append(rows, []any{int64(k), d.topic, string(labels), d.n, d.first, d.last})
		if d.n <= 0 {
			lowered = append(lowered, k)
		}
	}
	err := t.insert(`INSERT INTO ledger_tallies AS t (key, topic, labels, n, first_at, last_at)`, rows,
		`ON CONFLICT (key) DO UPDATE SET n = t.n + excluded.n,
			first_at = CASE WHEN excluded.first_at < t.first_at THEN excluded.first_at ELSE t.first_at END,
			last_at = CASE WHEN excluded.last_at > t.last_at THEN excluded.last_at ELSE t.last_at END`)
	if err != nil || len(lowered) == 0 {
		return err
	}
	return t.exec(`DELETE FROM ledger_tallies WHERE n <= 0 AND key IN ` + list(lowered...))
}

// largest returns the highest tallies of a topic.
func (t txn) largest(topic string, limit int) ([]tally, error) {
	return t.tallies(`WHERE topic = $1 ORDER BY n DESC, key DESC LIMIT $2`, topic, limit)
}

func (t txn) tallies(clause string, args ...any) ([]tally, error) {
	var found []tally
	err := t.each(func(rows *sql.Rows) error {
		var row tally
		var labels []byte
		if err := rows.Scan(&row.topic, &labels, &row.n, &row.first, &row.last); err != nil {
			return err
		}
		if err := json.Unmarshal(labels, &row.labels); err != nil {
			return fmt.Errorf("a tally is damaged, see `batondiff ledger reindex`: %w", err)
		}
		found = append(found, row)
		return nil
	}, `SELECT topic, labels, n, first_at, last_at FROM ledger_tallies `+clause, args...)
	return found, err
}
