package ledger

import (
	"context"
	"database/sql"
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"math"

	"github.com/zeebo/xxh3"

	"github.com/batondiff/batondiff/internal/record"
)

// Verification is the result of checking a ledger.
type Verification struct {
	// Fault is nil if the ledger is intact.
	Fault *Fault `json:"fault,omitempty"`
	// Head is that of the last entry found intact.
	Head Head `json:"head"`
	// Records were checked, Erased of them by their outline alone.
	Records int64 `json:"records"`
	Erased  int64 `json:"erased"`
	// Expired entries were removed by retention.
	Expired int64 `json:"expired"`
	// Holes are the times in which records never reached the ledger.
	Holes []record.Hole `json:"holes,omitempty"`
}

// Fault is the first thing found wrong.
type Fault struct {
	// Record is the entry's number. It is zero when the entries are intact and the index is not.
	Record int64 `json:"record,omitempty"`
	// Kind is "altered", "removed", "reordered", "rewritten", "expired" or "index".
	Kind    string `json:"kind"`
	Message string `json:"message"`
}

func (f *Fault) Error() string { return f.Message }

func fault(seq int64, kind, format string, args ...any) *Fault {
	return &Fault{Record: seq, Kind: kind, Message: fmt.Sprintf("record %d ", seq) + fmt.Sprintf(format, args...)}
}

// Verify checks every entry and the index, and that the ledger still leads through the head that was kept.
// The zero Head asks for nothing more.
func (l *Ledger) Verify(ctx context.Context, kept Head) (Verification, error) {
	return read(ctx, l, func(t txn) (Verification, error) {
		v := verifier{txn: t, kept: kept, erasures: map[int64]bool{}, tallies: tallies{}}
		err := v.run()
		if errors.As(err, &v.Fault) {
			err = nil
		}
		return v.Verification, err
	})
}

type verifier struct {
	Verification
	txn  txn
	kept Head
	// erasures are the entries that a note says were erased.
	erasures map[int64]bool
	// lookups and tallies are what the entries imply. The former are summed, so order does not matter.
	lookups uint64
	tallies tallies
}

func (v *verifier) run() error {
	if err := v.readNotes(); err != nil {
		return err
	}
	if err := v.checkKept(); err != nil {
		return err
	}
	if err := v.txn.scan(math.MinInt64, v.checkPage); err != nil {
		return err
	}
	switch {
	case v.kept.Seq > v.Head.Seq:
		return fault(v.Head.Seq+1, "removed", "was removed, with all after it: the kept head is that of record %d", v.kept.Seq)
	case v.kept.Seq > 0 && v.kept.Seq < v.Expired:
		return fault(v.kept.Seq, "expired", "has been removed by retention, so its head proves nothing: use a newer one")
	}
	return v.checkIndex()
}

// readNotes takes the notes on trust, for they are entries too and are checked in their turn.
func (v *verifier) readNotes() error {
	var first sql.NullInt64
	if err := v.txn.tx.QueryRowContext(v.txn.ctx, `SELECT MIN(seq) FROM ledger_entries`).Scan(&first); err != nil {
		return err
	}
	return v.txn.each(func(rows *sql.Rows) error {
		var outline []byte
		var note struct {
			retentionNote
			erasureNote
		}
		if err := rows.Scan(&outline); err != nil {
			return err
		}
		_ = json.Unmarshal(outline, &note) // A damaged note excuses nothing, and fails its own check.
		for _, seq := range note.Entries {
			v.erasures[seq] = true
		}
		if note.Through > v.Expired && note.Through < first.Int64 {
			v.Expired, v.Head = note.Through, Head{Seq: note.Through, Hash: note.Hash}
		}
		return nil
	}, `SELECT outline FROM ledger_entries WHERE kind IN ($1, $2)`, kindRetention, kindErasure)
}

func (v *verifier) checkPage(page []entry) error {
	for _, e := range page {
		if err := v.checkEntry(e); err != nil {
			return err
		}
		v.Head = e.head()
		if err := v.checkKept(); err != nil {
			return err
		}
		if e.holdsRecord() {
			v.Records++
		}
		if e.erased() {
			v.Erased++
		}
		var hole record.Hole
		if e.kind == kindHole && json.Unmarshal([]byte(e.outline), &hole) == nil {
			v.Holes = append(v.Holes, hole)
		}
	}
	records, err := decode(page)
	if err != nil {
		return err
	}
	for _, l := range lookupsOfAll(records) {
		v.lookups += l.checksum()
	}
	return v.txn.countCurrent(v.tallies, records, +1)
}

func (v *verifier) checkEntry(e entry) error {
	next := v.Head.Seq + 1
	switch {
	case e.seq != next || e.hash != e.computeHash(v.Head):
		return v.brokenLink(e, next)
	case e.erased() && !v.erasures[e.seq]:
		return fault(e.seq, "altered", "was altered: its values are gone, and no erasure lists it")
	case e.record != "" && e.seal != e.computeSeal():
		return fault(e.seq, "altered", "was altered: its values do not match its seal")
	}
	return nil
}

// brokenLink tells what became of the entry that should stand where e does.
func (v *verifier) brokenLink(e entry, next int64) error {
	err := v.txn.scan(e.seq-1, func(page []entry) error {
		for _, other := range page {
			if other.hash == other.computeHash(v.Head) {
				return fault(next, "reordered", "was reordered: it now stands as number %d", other.seq)
			}
		}
		return nil
	})
	switch {
	case err != nil:
		return err
	case e.seq > next:
		return fault(next, "removed", "was removed: the ledger goes on with record %d", e.seq)
	}
	return fault(e.seq, "altered", "was altered or replaced: its hash does not follow from its content and the record before it")
}

func (v *verifier) checkKept() error {
	if v.kept.Seq == v.Head.Seq && v.kept != v.Head {
		return fault(v.kept.Seq, "rewritten", "does not have the kept hash: the chain was rewritten at or before it, or this is another ledger")
	}
	return nil
}

// checkIndex catches a record that is intact but hidden from the questions.
func (v *verifier) checkIndex() error {
	var sum uint64
	var highest int64
	err := v.txn.each(func(rows *sql.Rows) error {
		var l lookup
		err := rows.Scan((*int64)(&l.key), &l.at, &l.seq)
		sum, highest = sum+l.checksum(), max(highest, l.seq)
		return err
	}, `SELECT key, at, seq FROM ledger_lookups`)
	if err != nil {
		return err
	}
	if highest > v.Head.Seq {
		return fault(v.Head.Seq+1, "removed", "was removed, with all after it: the index goes on to record %d", highest)
	}
	rows, err := v.txn.tallies("")
	if err != nil {
		return err
	}
	intact := sum == v.lookups && len(rows) == len(v.tallies)
	for _, row := range rows {
		intact = intact && row.n == v.tallies[keyOf(row.topic, row.labels[0], row.labels[1])].n
	}
	if !intact {
		return &Fault{Kind: "index", Message: "the records are intact but their index was altered, so answers may be wrong: `batondiff ledger reindex` rebuilds it"}
	}
	return nil
}

func (l lookup) checksum() uint64 {
	var row [24]byte
	for i, n := range [...]int64{int64(l.key), l.at, l.seq} {
		binary.BigEndian.PutUint64(row[8*i:], uint64(n))
	}
	return xxh3.Hash(row[:])
}
