package ledger

import (
	"context"
	"errors"
	"regexp"
	"strconv"
	"strings"
)

// Head is an entry's number and hash. It vouches for that entry and all before it.
type Head struct {
	Seq  int64
	Hash string
}

// Head returns the head of the newest entry.
func (l *Ledger) Head(ctx context.Context) (Head, error) {
	last, err := read(ctx, l, txn.last)
	return last.head(), err
}

// String gives the form that people keep: NUMBER:HASH, or 0: for an empty ledger.
func (h Head) String() string { return decimal(h.Seq) + ":" + h.Hash }

// MarshalText implements encoding.TextMarshaler.
func (h Head) MarshalText() ([]byte, error) { return []byte(h.String()), nil }

var headPattern = regexp.MustCompile(`^(0:|[1-9][0-9]{0,17}:[0-9a-f]{64})$`)

// ParseHead reads what String wrote.
func ParseHead(text string) (Head, error) {
	text = strings.ToLower(strings.TrimSpace(text))
	if !headPattern.MatchString(text) {
		return Head{}, errors.New("a head is NUMBER:HASH, as `batondiff ledger head` prints it")
	}
	number, hash, _ := strings.Cut(text, ":")
	seq, err := strconv.ParseInt(number, 10, 64)
	return Head{Seq: seq, Hash: hash}, err
}
