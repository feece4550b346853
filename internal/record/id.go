package record

import (
	"crypto/hmac"
	"crypto/sha256"
	"encoding/hex"
	"strings"
	"unicode"
	"unicode/utf8"
)

// ID derives a repeatable id, usable as a span id, from the parts that define a thing.
func ID(parts ...string) string {
	joined := make([]byte, 0, 256)
	for _, part := range parts {
		joined = append(append(joined, part...), 0)
	}
	sum := sha256.Sum256(joined[:max(len(joined)-1, 0)])
	return string(hex.AppendEncode(joined[:0], sum[:8]))
}

// Fingerprint is equal for the same kind, hop and field in every trace. A quoted field is
// left out: its wording varies from run to run, and could be guessed from the hash.
func Fingerprint(f Finding) string {
	if f.Quoted {
		f.Field = HiddenName
	}
	return ID(string(f.Kind), f.Agent, f.From, f.To, f.Field)
}

// Hasher turns values into keyed hashes, so that they can be compared and looked up unseen.
type Hasher struct{ Key string }

// Sum is equal for values that differ only in what Plain and Ungrouped remove.
func (h Hasher) Sum(value string) string { return h.Summer()(value) }

// Summer returns a Sum that is cheaper for many values, and not safe for concurrent use.
func (h Hasher) Summer() func(value string) string {
	sum := h.summer()
	return func(value string) string {
		spelling, _ := Ungrouped(Plain(value))
		return sum(spelling)
	}
}

// SumAsSpelt hashes exactly the text that it is given.
func (h Hasher) SumAsSpelt(spelling string) string { return h.summer()(spelling) }

func (h Hasher) summer() func(spelling string) string {
	mac := hmac.New(sha256.New, []byte(h.Key))
	var buffer []byte
	return func(spelling string) string {
		mac.Reset()
		buffer = append(buffer[:0], spelling...)
		mac.Write(buffer)
		buffer = mac.Sum(buffer[:0])
		return string(hex.AppendEncode(make([]byte, 0, 24), buffer[:12]))
	}
}

// ID tells keys apart without showing them.
func (h Hasher) ID() string { return h.Sum("batondiff key id")[:8] }

const excerptRunes = 120

// Excerpt shortens a value to one line. The result shares no memory with the text it came from.
func Excerpt(value string) string {
	var b strings.Builder
	b.Grow(min(len(value), 2*excerptRunes))
	runes := 0
	for word := range strings.FieldsFuncSeq(value, unicode.IsSpace) {
		if runes > 0 {
			b.WriteByte(' ')
			runes++
		}
		for _, r := range word {
			if runes >= excerptRunes {
				return b.String() + "…"
			}
			if unicode.IsControl(r) {
				r = utf8.RuneError
			}
			b.WriteRune(r)
			runes++
		}
	}
	return b.String()
}
