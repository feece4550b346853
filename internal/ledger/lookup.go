package ledger

import (
	"cmp"
	"crypto/sha256"
	"database/sql"
	"encoding/binary"
	"iter"
	"math"
	"slices"
	"strings"

	"github.com/batondiff/batondiff/internal/record"
)

// key is what a record is looked up by. How keys are derived is part of the stored format.
type key int64

func keyOf(parts ...string) key {
	sum := sha256.Sum256([]byte(strings.Join(parts, "\x00")))
	return key(binary.BigEndian.Uint64(sum[:]))
}

var (
	summariesKey = keyOf("summaries")
	alertsKey    = keyOf("alerts")
)

// traceKey finds the records of the chains that ran in a trace.
func traceKey(id string) key { return keyOf("trace", id) }

// idKey finds a summary by its chain, its revision or a write in it, and a finding by its own id.
func idKey(id string) key { return keyOf("id", id) }

// supersededKey finds the summaries that replace a revision.
func supersededKey(revision string) key { return keyOf("superseded", revision) }

// valueKey finds the summaries and handoffs that hold a value.
func valueKey(hash string) key { return keyOf("value", hash) }

// accessKey finds the summaries in which a value of an entity was read or written.
func accessKey(op record.Operation, entity, value record.Value) key {
	return keyOf("access", string(op), entity.Hash, value.Hash)
}

// readersKey finds the store handoffs that read a write.
func readersKey(writeID string) key { return keyOf("readers", writeID) }

// groupKey finds the findings of one group.
func groupKey(topic, fingerprint string) key { return keyOf("group", topic, fingerprint) }

// citesKey finds the findings of other chains whose path leads through a trace.
func citesKey(traceID string) key { return keyOf("cites", traceID) }

// lookup is one row of ledger_lookups. at is when the record happened, not when it was stored.
type lookup struct {
	key     key
	at, seq int64
}

func lookupsOf(s stored) []lookup {
	keys := append(earlyListKeys(s.Record), traceKey(s.TraceID))
	for v := range valuesOf(s.Record) {
		if v.Hash != "" {
			keys = append(keys, valueKey(v.Hash))
		}
	}
	if !s.unlisted {
		keys = append(keys, listKeys(s.Record)...)
	}
	switch {
	case s.Summary != nil:
		keys = append(keys, summaryKeys(s.Summary)...)
	case s.Handoff != nil:
		if s.Handoff.WriteID != "" {
			keys = append(keys, readersKey(s.Handoff.WriteID))
		}
	case s.Finding != nil:
		f := s.Finding
		keys = append(keys, idKey(f.ID))
		for _, step := range f.Path {
			keys = append(keys, citesKey(step.TraceID))
		}
	}
	slices.Sort(keys)
	lookups := make([]lookup, 0, len(keys))
	for _, k := range slices.Compact(keys) {
		lookups = append(lookups, lookup{k, s.at(), s.seq})
	}
	return lookups
}

func (s stored) at() int64 {
	switch {
	case s.Summary != nil:
		return s.Summary.Start.UnixMilli()
	case s.Handoff != nil:
		return s.Handoff.Time.UnixMilli()
	case s.Finding != nil:
		return s.Finding.Time.UnixMilli()
	}
	return 0
}

func summaryKeys(s *record.Summary) []key {
	keys := []key{idKey(s.ID), idKey(s.Revision)}
	for _, id := range s.TraceIDs {
		keys = append(keys, traceKey(id))
	}
	for _, revision := range s.Supersedes {
		keys = append(keys, supersededKey(revision))
	}
	for _, turn := range s.Turns {
		for _, a := range turn.Accesses {
			if a.Operation != record.Read {
				keys = append(keys, idKey(a.ID), idKey(a.SpanID))
			}
			keys = append(keys, accessKeys(a.Operation, a)...)
		}
	}
	return keys
}

// accessKeys finds the accesses of kind op to the values that a holds.
func accessKeys(op record.Operation, a record.Access) []key {
	var keys []key
	for _, v := range a.Values {
		if v.Hash != "" {
			keys = append(keys, accessKey(op, a.Entity, v))
		}
	}
	return keys
}

// valuesOf yields every value of the user's that a record holds.
func valuesOf(r record.Record) iter.Seq[record.Value] {
	var values []record.Value
	switch {
	case r.Summary != nil:
		values = append(values, record.Value{Excerpt: strings.Join(r.Summary.Topics, " ")}, r.Summary.Session)
		for _, score := range r.Summary.Scores {
			values = append(values, record.Value{Excerpt: score.Explanation})
		}
		for _, use := range r.Summary.Contracts {
			values = append(values, record.Value{Excerpt: use.Found})
		}
		for _, turn := range r.Summary.Turns {
			values = append(append(values, turn.Given...), turn.Said...)
			for _, call := range turn.Tools {
				values = append(append(values, call.Error), call.Arguments...)
			}
			for _, a := range turn.Accesses {
				values = append(append(values, a.Entity), a.Values...)
			}
		}
	case r.Handoff != nil:
		for _, f := range r.Handoff.Fields {
			values = append(values, record.Value{Name: f.Name, Quoted: f.Quoted, Excerpt: f.Before, Hash: f.Hash},
				record.Value{Excerpt: f.After}, record.Value{Name: f.Path, Excerpt: f.Owner})
		}
	case r.Finding != nil:
		f := r.Finding
		values = append(values, record.Value{Name: f.Field, Quoted: f.Quoted, Excerpt: f.Before}, record.Value{Excerpt: f.After})
		if f.Edit != nil {
			values = append(values, record.Value{Excerpt: strings.Join(f.Edit.Diff, " ")})
		}
	}
	return slices.Values(values)
}

func lookupsOfAll(records []stored) []lookup {
	var lookups []lookup
	for _, s := range records {
		lookups = append(lookups, lookupsOf(s)...)
	}
	return lookups
}

func (t txn) addLookups(lookups []lookup) error {
	return t.withLookups(`INSERT INTO ledger_lookups (key, at, seq) VALUES `, lookups, ` ON CONFLICT DO NOTHING`)
}

func (t txn) removeLookups(lookups []lookup) error {
	return t.withLookups(`DELETE FROM ledger_lookups WHERE (key, at, seq) IN (SELECT column1, column2, column3 FROM (VALUES `, lookups, `) AS gone)`)
}

func (t txn) withLookups(prefix string, lookups []lookup, suffix string) error {
	// In the order of the index, each of its pages is visited once.
	slices.SortFunc(lookups, func(a, b lookup) int { return cmp.Or(cmp.Compare(a.key, b.key), cmp.Compare(a.at, b.at)) })
	for chunk := range slices.Chunk(lookups, pageSize) {
		tuples := make([]string, len(chunk))
		for i, l := range chunk {
			tuples[i] = list(int64(l.key), l.at, l.seq)
		}
		if err := t.exec(prefix + strings.Join(tuples, ",") + suffix); err != nil {
			return err
		}
	}
	return nil
}

// find returns all records under any of the keys, in the order they were stored.
func (t txn) find(keys ...key) ([]stored, error) {
	var seqs []int64
	for chunk := range slices.Chunk(keys, pageSize) {
		found, err := column[int64](t, `SELECT seq FROM ledger_lookups WHERE key IN `+list(chunk...))
		if err != nil {
			return nil, err
		}
		seqs = append(seqs, found...)
	}
	return t.records(seqs)
}

// records returns the records with these numbers, each once, in the order they were stored.
func (t txn) records(seqs []int64) ([]stored, error) {
	slices.Sort(seqs)
	var entries []entry
	for chunk := range slices.Chunk(slices.Compact(seqs), pageSize) {
		found, err := t.entries(`WHERE seq IN ` + list(chunk...) + ` ORDER BY seq`)
		if err != nil {
			return nil, err
		}
		entries = append(entries, found...)
	}
	return decode(entries)
}

// forever is later than any record.
const forever = math.MaxInt64

// newest yields the records under a key that happened by the given time, newest first.
func (t txn) newest(k key, by int64) iter.Seq2[stored, error] {
	return t.before(k, lookup{at: by, seq: forever})
}

func (t txn) before(k key, cursor lookup) iter.Seq2[stored, error] {
	return t.walk(k, cursor, `(at, seq) < ($2, $3) ORDER BY at DESC, seq DESC`)
}

// oldest yields the records under a key that happened at or after the given time, oldest first.
func (t txn) oldest(k key, from int64) iter.Seq2[stored, error] {
	return t.walk(k, lookup{at: from}, `(at, seq) > ($2, $3) ORDER BY at, seq`)
}

// walk reads in growing pages, since most callers want only the first few records.
func (t txn) walk(k key, cursor lookup, beyond string) iter.Seq2[stored, error] {
	return func(yield func(stored, error) bool) {
		for size := 2; ; size = min(size*4, 128) {
			var seqs []int64
			err := t.each(func(rows *sql.Rows) error {
				err := rows.Scan(&cursor.at, &cursor.seq)
				seqs = append(seqs, cursor.seq)
				return err
			}, `SELECT at, seq FROM ledger_lookups WHERE key = $1 AND `+beyond+` LIMIT $4`, int64(k), cursor.at, cursor.seq, size)
			var records []stored
			if err == nil {
				records, err = t.records(slices.Clone(seqs))
			}
			if err != nil {
				yield(stored{}, err)
				return
			}
			slices.SortFunc(records, func(a, b stored) int { return slices.Index(seqs, a.seq) - slices.Index(seqs, b.seq) })
			for _, s := range records {
				if !yield(s, nil) {
					return
				}
			}
			if len(seqs) < size {
				return
			}
		}
	}
}
