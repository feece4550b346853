package ledger

import (
	"context"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/batondiff/batondiff/internal/record"
)

// Erasure says what an erasure removed, or would.
type Erasure struct {
	Records  int      `json:"records"`
	TraceIDs []string `json:"trace_ids"`
	// OtherKeys counts the chains that were hashed with another key, of which only the excerpts could be searched.
	OtherKeys int64 `json:"other_keys,omitempty"`
	// NamedInOutlines counts the early records that keep the value as a field's name in their hashed outline.
	NamedInOutlines int `json:"named_in_outlines,omitempty"`
}

// erasureNote lists the entries that were reduced to their outlines. It does not say for whom.
type erasureNote struct {
	Entries []int64 `json:"entries"`
}

// Erase reduces to outlines all records of the chains that hold a value, or a field of that name, since which of a chain's other
// values describe the same person cannot be told. It reads the whole ledger, to find the value inside excerpts too.
func (l *Ledger) Erase(ctx context.Context, value string, dryRun bool) (Erasure, error) {
	erasure := Erasure{TraceIDs: []string{}}
	traces, err := read(ctx, l, func(t txn) ([]string, error) { return l.tracesHolding(t, value, &erasure) })
	if err != nil {
		return erasure, err
	}
	counted := map[int64]bool{}
	for chunk := range slices.Chunk(traces, 50) {
		var records []stored
		if dryRun {
			records, err = read(ctx, l, func(t txn) ([]stored, error) { return t.erasable(chunk) })
		} else {
			err = l.write(ctx, func(t txn) (err error) {
				if records, err = t.erasable(chunk); err != nil {
					return err
				}
				return l.erase(t, records)
			})
		}
		if err != nil {
			return erasure, fmt.Errorf("erase: %w", err)
		}
		for _, s := range records {
			counted[s.seq] = true
		}
		erasure.Records, erasure.TraceIDs = len(counted), append(erasure.TraceIDs, chunk...)
	}
	if dryRun {
		return erasure, nil
	}
	if err := l.backend.scrub(ctx, l.db); err != nil {
		return erasure, fmt.Errorf("the values are erased but may remain in the database's files until this is run again: %w", err)
	}
	return erasure, nil
}

func (l *Ledger) tracesHolding(t txn, value string, erasure *Erasure) ([]string, error) {
	search, err := l.search(t, value)
	if err != nil {
		return nil, err
	}
	erasure.OtherKeys = search.otherKeys
	inText, err := inText(value)
	if err != nil {
		return nil, err
	}
	// A name from a schema counts only as a whole key, or erasing "id" would erase every customer_id.
	key := "." + record.Plain(value) + "."
	named := func(v record.Value) bool {
		return strings.Contains("."+strings.ToLower(strings.ReplaceAll(v.Name, "[]", ""))+".", key) || v.Quoted && inText.MatchString(v.Name)
	}
	traces := map[string]bool{}
	err = t.scan(0, func(page []entry) error {
		records, err := decode(page)
		for _, s := range records {
			for v := range valuesOf(s.Record) {
				if !s.erased && (slices.Contains(search.hashes, v.Hash) || inText.MatchString(v.Excerpt) || named(v)) {
					traces[s.TraceID] = true
					break
				}
			}
		}
		erasure.NamedInOutlines += outlinesNaming(page, record.Plain(value), named)
		return err
	})
	return slices.Sorted(maps.Keys(traces)), err
}

// outlinesNaming counts the entries from before outlines lost their names that have the value as one.
func outlinesNaming(page []entry, plain string, named func(record.Value) bool) (n int) {
	for _, e := range page {
		var outline record.Record
		if e.holdsRecord() && strings.Contains(strings.ToLower(e.outline), plain) && json.Unmarshal([]byte(e.outline), &outline) == nil &&
			slices.ContainsFunc(slices.Collect(valuesOf(outline)), func(v record.Value) bool { return v.Name != record.HiddenName && named(v) }) {
			n++
		}
	}
	return n
}

// erasable returns the records of the traces' chains, and the findings of later chains that may quote them.
func (t txn) erasable(traces []string) ([]stored, error) {
	records, err := t.joined(traces...)
	if err != nil {
		return nil, err
	}
	var seqs []int64
	var keys []key
	for _, s := range records {
		seqs, keys = append(seqs, s.seq), append(keys, citesKey(s.TraceID))
	}
	citing, err := t.find(keys...)
	for _, s := range citing {
		if !slices.Contains(seqs, s.seq) {
			records = append(records, s)
		}
	}
	return slices.DeleteFunc(records, func(s stored) bool { return s.erased }), err
}

func (l *Ledger) erase(t txn, records []stored) error {
	if len(records) == 0 {
		return nil
	}
	var note erasureNote
	for _, s := range records {
		note.Entries = append(note.Entries, s.seq)
	}
	if err := t.removeLookups(lookupsOfAll(records)); err != nil {
		return err
	}
	if err := t.exec(`UPDATE ledger_entries SET salt = '', record = '' WHERE seq IN ` + list(note.Entries...)); err != nil {
		return err
	}
	outlines, err := t.records(note.Entries)
	if err != nil {
		return err
	}
	if err := t.addLookups(lookupsOfAll(outlines)); err != nil {
		return err
	}
	return l.appendNote(t, kindErasure, note)
}
