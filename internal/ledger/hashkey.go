package ledger

import (
	"errors"
	"strings"
)

// ErrEmptyValue means that there is nothing to look up.
var ErrEmptyValue = errors.New("the value is empty")

// ErrWrongKey means that a value cannot be looked up, because the ledger's hashes were made with another key.
var ErrWrongKey = errors.New("the ledger's values were hashed with another key than the one given (BATONDIFF_HASH_KEY, or hash_key in the configuration)")

// hashOf refuses a key that no record was hashed with, under which nothing would ever be found.
func (l *Ledger) hashOf(t txn, value string) (string, error) {
	if bare(value) == "" {
		return "", ErrEmptyValue
	}
	own, others, err := l.chainsByKey(t)
	if err == nil && own == 0 && others > 0 {
		err = ErrWrongKey
	}
	return l.hasher.Sum(value), err
}

// chainsByKey counts the chains hashed with this ledger's key and those hashed with others.
func (l *Ledger) chainsByKey(t txn) (own, others int64, err error) {
	keys, err := t.largest(topicKey, pageSize)
	for _, k := range keys {
		if id := k.labels[0]; id == "" || id == l.hasher.ID() {
			own += k.n
		} else {
			others += k.n
		}
	}
	return own, others, err
}

func bare(value string) string { return strings.Trim(value, " \t\r\n\"'#") }
