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
	sum := sha256.Sum256([]byte(strings.Join(parts, "\x00")))
	return hex.EncodeToString(sum[:8])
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

// Sum ignores letter case and the spaces, quotes and "#" around a value.
func (h Hasher) Sum(value string) string {
	mac := hmac.New(sha256.New, []byte(h.Key))
	mac.Write([]byte(strings.ToLower(strings.Trim(value, " \t\r\n\"'#"))))
	return hex.EncodeToString(mac.Sum(nil)[:12])
}

// ID tells keys apart without showing them.
func (h Hasher) ID() string { return h.Sum("batondiff key id")[:8] }

const excerptRunes = 120

// Excerpt shortens a value to one line. The result shares no memory with the text it came from.
func Excerpt(value string) string {
	var b strings.Builder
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
