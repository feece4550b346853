package secret

import (
	"slices"
	"strings"
)

// minRandom is the shortest value that is taken for a credential by its looks.
const minRandom = 8

// strength is how surely a label announces a credential.
type strength uint8

const (
	noLabel strength = iota
	// weak labels, such as key, mostly name other things.
	weak
	// fair labels, such as token, also name currencies and counts.
	fair
	// strong labels name a credential whatever its value looks like.
	strong
)

var labels = []struct {
	ending string
	strength
}{
	{"password", strong}, {"passwd", strong}, {"passphrase", strong}, {"passcode", strong}, {"passwort", strong}, {"contrasena", strong},
	{"apikey", strong}, {"secretkey", strong}, {"privatekey", strong}, {"accesskey", strong}, {"accountkey", strong}, {"clientsecret", strong},
	{"cardnumber", strong}, {"cvv", strong}, {"cvc", strong},
	// A place in a list opens nothing.
	{"pagetoken", noLabel}, {"nexttoken", noLabel}, {"continuationtoken", noLabel},
	{"token", fair}, {"secret", fair}, {"pwd", fair}, {"bearer", fair}, {"credential", fair}, {"credentials", fair}, {"cookie", fair}, {"sig", fair},
	{"authorization", weak}, {"signature", weak}, {"basic", weak}, {"key", weak},
}

// lastTwo spares most words the search among the labels.
var lastTwo = func() (table [32][32]bool) {
	for _, l := range labels {
		table[l.ending[len(l.ending)-2]&31][l.ending[len(l.ending)-1]&31] = true
	}
	return table
}()

// strengthOf goes by the end of a label, so db_password, dbPassword and X-Api-Key all count.
func strengthOf(label string) strength {
	n := len(label)
	if n < 3 || !lastTwo[label[n-2]&31][label[n-1]&31] {
		return noLabel
	}
	var buffer [24]byte
	plain := buffer[:0]
	for i := max(0, n-len(buffer)); i < n; i++ {
		if !is(label, i, joiner) {
			plain = append(plain, label[i]|0x20)
		}
	}
	for _, l := range labels {
		if len(plain) >= len(l.ending) && string(plain[len(plain)-len(l.ending):]) == l.ending {
			return l.strength
		}
	}
	return noLabel
}

var nothing = []string{"null", "none", "true", "false", "n/a", "unknown", "required", "string", "redacted", "masked"}

// separator reads what stands between a label and its value in JSON, Markdown, a URL or a sentence.
// It returns its length, its sign of assignment and the quote that opens the value.
func separator(text string) (length int, sign, quote string) {
	closed := strings.TrimLeft(text, "\\\"'*`")
	rest := strings.TrimLeft(closed, " ")
	if rest != "" && strings.Contains(":=|", rest[:1]) {
		sign, rest = rest[:1], rest[1:]
	} else if rest == closed {
		return 0, "", ""
	}
	rest = strings.TrimLeft(rest, " *")
	if opened := strings.TrimLeft(rest, `\`); opened != "" && strings.Contains("\"'`", opened[:1]) {
		quote, rest = rest[:len(rest)-len(opened)+1], opened[1:]
	}
	for _, filler := range []string{"is ", "was ", "to ", "bearer ", "basic ", "token "} {
		if len(rest) > len(filler) && strings.EqualFold(rest[:len(filler)], filler) && quote == "" {
			more, _, quote := separator(rest[len(filler)-1:])
			return len(text) - len(rest) + len(filler) - 1 + more, sign, quote
		}
	}
	return len(text) - len(rest), sign, quote
}

// labelled returns the place of the value that a word announces as a credential.
func labelled(text string, at, wordEnd int) (start, end int) {
	strength := strengthOf(text[at:wordEnd])
	if strength == noLabel {
		return 0, 0
	}
	length, sign, quote := separator(text[wordEnd:min(len(text), wordEnd+64)])
	if length == 0 {
		return 0, 0
	}
	start = wordEnd + length
	end = valueEnd(text, start, quote, at > 0 && (text[at-1] == '?' || text[at-1] == '&' || text[at-1] == ';'))
	value := text[start:end]
	if len(value) < 3 || slices.Contains(nothing, strings.ToLower(strings.Trim(value, "()[]<>"))) || quote == "" && strings.ContainsAny(value[:1], "{[") {
		return 0, 0
	}
	// "Reset your password: https://…" gives a link, whose own parameters are read in their turn.
	if strings.HasPrefix(value, "http") && strings.Contains(value, "://") {
		return 0, 0
	}
	looks := classesOf(value)
	random := len(value) >= minRandom && looks&digit != 0 && looks&letter != 0 && !strings.Contains(value, " ")
	switch {
	case strength == strong && (sign == "=" || quote != "" || looks&digit != 0 && (sign != "" || len(value) >= 6)):
	case strength >= fair && (random || sign != "" && len(value) >= 20 && !strings.Contains(value, " ")):
	case strength == weak && random && len(value) >= 16 && looks&letter == letter && !strings.ContainsAny(value, ".:") && mixed(value):
	default:
		return 0, 0
	}
	return start, end
}

// mixed tells random text, whose letter case keeps changing, from a name such as Reports/2026/Summary.
func mixed(value string) bool {
	changes := 0
	for i := 1; i < len(value); i++ {
		if is(value, i, upper) && is(value, i-1, lower|digit) {
			changes++
		}
	}
	return changes >= 3
}

func valueEnd(text string, start int, quote string, parameter bool) int {
	if quote != "" {
		rest := text[start:min(len(text), start+longest)]
		for from := 0; ; {
			length := strings.Index(rest[from:], quote)
			if length < 0 {
				break
			}
			if from += length; from == 0 || rest[from-1] != '\\' {
				return start + from
			}
			from += len(quote)
		}
	}
	value := text[start:runEnd(text, start)]
	if length := strings.IndexAny(value, "&;"); parameter && length >= 0 {
		value = value[:length]
	}
	if length := strings.IndexByte(value, ','); length >= 0 {
		value = value[:length]
	}
	return start + len(strings.TrimRight(value, ".;:)]}*|"))
}
