package ledger

import (
	"crypto/rand"
	"crypto/sha256"
	"database/sql"
	"encoding/hex"
	"encoding/json"
	"fmt"
	"strconv"
	"strings"
	"time"

	"github.com/batondiff/batondiff/internal/record"
)

// The kinds of entry. The last three are notes, which the ledger writes about itself.
const (
	kindSummary   = "summary"
	kindHandoff   = "handoff"
	kindFinding   = "finding"
	kindRetention = "retention"
	kindErasure   = "erasure"
	kindHole      = "hole"
)

// entry is one row of ledger_entries. The hash covers the record only through its salted seal,
// so the record and salt can be erased, while the outline cannot be changed.
type entry struct {
	seq int64
	// storedAt is in Unix milliseconds, as are all stored times.
	storedAt int64
	// bytesSoFar estimates the size of all entries ever stored, up to and with this one.
	bytesSoFar int64
	kind       string
	// identity is the same when a record is sent again.
	identity string
	seal     string
	hash     string
	// outline is the JSON of the record without the user's values, their names and their hashes, or of a note.
	outline string
	// salt and record are empty in a note and after an erasure.
	salt   string
	record string
	// unlisted is not stored: see txn.listedAfter.
	unlisted bool
}

const entryColumns = `seq, stored_at, bytes_so_far, kind, identity, seal, hash, outline, salt, record`

func (e *entry) columns() []any {
	return []any{&e.seq, &e.storedAt, &e.bytesSoFar, &e.kind, &e.identity, &e.seal, &e.hash, &e.outline, &e.salt, &e.record}
}

// newEntry seals a record. The entry has no place in the chain yet.
func newEntry(r record.Record) (entry, error) {
	if r.Summary != nil && r.Summary.Prompts != nil { // They are for history, which this pipeline lacks.
		r.Summary = new(*r.Summary)
		r.Summary.Prompts = nil
	}
	whole, err := json.Marshal(r)
	if err != nil {
		return entry{}, err
	}
	outline, err := json.Marshal(outlineOf(r))
	if err != nil {
		return entry{}, err
	}
	e := entry{outline: string(outline), salt: rand.Text(), record: string(whole)}
	e.seal = e.computeSeal()
	parts := []string{r.TraceID, r.ID()}
	switch {
	case r.Summary != nil:
		// A collector restarted in mid-run sums up each part of the run under the same revision.
		e.kind, parts = kindSummary, append(parts, decimal(r.Summary.Start.UnixMicro()), decimal(r.Summary.End.UnixMicro()))
	case r.Handoff != nil:
		e.kind = kindHandoff
	case r.Finding != nil:
		e.kind = kindFinding
	default:
		return entry{}, fmt.Errorf("a record of chain %s is empty", r.ChainID)
	}
	e.identity = digest(append(parts, e.kind)...)[:32]
	return e, nil
}

func newNote(kind string, note any) (entry, error) {
	outline, err := json.Marshal(note)
	return entry{kind: kind, identity: rand.Text(), outline: string(outline)}, err
}

// computeHash is the hash that the entry must have if it follows previous.
func (e entry) computeHash(previous Head) string {
	return digest(previous.Hash, decimal(previous.Seq+1), decimal(e.storedAt), e.kind, e.identity, e.seal, e.outline)
}

func (e entry) computeSeal() string { return digest(e.salt, e.record) }

func (e entry) head() Head { return Head{Seq: e.seq, Hash: e.hash} }

func (e entry) holdsRecord() bool { return e.seal != "" }

func (e entry) erased() bool { return e.holdsRecord() && e.record == "" }

// stored is a record and its place in the ledger.
type stored struct {
	record.Record
	seq              int64
	erased, unlisted bool
}

// decode returns the records among the entries, erased ones as their outlines.
func decode(entries []entry) ([]stored, error) {
	records := make([]stored, 0, len(entries))
	for _, e := range entries {
		if !e.holdsRecord() {
			continue
		}
		s, text := stored{seq: e.seq, erased: e.erased(), unlisted: e.unlisted}, e.record
		if s.erased {
			text = e.outline
		}
		if err := json.Unmarshal([]byte(text), &s.Record); err != nil {
			return nil, fmt.Errorf("record %d is damaged, see `batondiff ledger verify`: %w", e.seq, err)
		}
		records = append(records, s)
	}
	return records, nil
}

// outlineOf keeps who did what and when. Hashes go with the values, since a short id can be guessed.
// An outline can never be erased, so every private field that a record gains must be removed here.
func outlineOf(r record.Record) record.Record {
	r = r.Nameless() // A copy, down to every value.
	if r.Summary != nil {
		r.Summary.RootCause = nil // Its next step may quote content, and it is derived from the findings anyway.
		r.Summary.Session = record.Value{}
		for i := range r.Summary.Turns {
			turn := &r.Summary.Turns[i]
			turn.Given, turn.Said = nil, nil
			for j := range turn.Tools {
				turn.Tools[j].Arguments = nil
			}
			for j, a := range turn.Accesses {
				turn.Accesses[j] = record.Access{ID: a.ID, Operation: a.Operation, Tool: a.Tool, SpanID: a.SpanID, Time: a.Time}
			}
		}
	}
	return r
}

func (t txn) entries(clause string, args ...any) ([]entry, error) {
	var entries []entry
	err := t.each(func(rows *sql.Rows) error {
		var e entry
		err := rows.Scan(e.columns()...)
		e.unlisted = e.seq <= t.listedAfter
		entries = append(entries, e)
		return err
	}, `SELECT `+entryColumns+` FROM ledger_entries `+clause, args...)
	return entries, err
}

// scan gives f the entries after seq, in order, a page at a time.
func (t txn) scan(seq int64, f func([]entry) error) error {
	for {
		page, err := t.entries(`WHERE seq > $1 ORDER BY seq LIMIT $2`, seq, pageSize)
		if err != nil || len(page) == 0 {
			return err
		}
		if err := f(page); err != nil {
			return err
		}
		seq = page[len(page)-1].seq
	}
}

// scanRecords gives f every record, in order, a page at a time.
func (t txn) scanRecords(f func([]stored) error) error {
	return t.scan(0, func(page []entry) error {
		records, err := decode(page)
		if err != nil {
			return err
		}
		return f(records)
	})
}

// last returns the newest entry, or the zero entry of an empty ledger.
func (t txn) last() (entry, error) {
	entries, err := t.entries(`ORDER BY seq DESC LIMIT 1`)
	if len(entries) == 0 {
		return entry{}, err
	}
	return entries[0], err
}

// digest is the SHA-256 of the parts, each followed by a line feed.
func digest(parts ...string) string {
	sum := sha256.Sum256([]byte(strings.Join(parts, "\n") + "\n"))
	return hex.EncodeToString(sum[:])
}

func decimal(n int64) string { return strconv.FormatInt(n, 10) }

func fromMillis(ms int64) time.Time { return time.UnixMilli(ms).UTC() }
