package runs

import (
	"encoding/json"
	"os"
	"strconv"
	"strings"

	"github.com/batondiff/batondiff/internal/facts"
)

// Fact is a field or a clause, labelled for one of the salience readers.
type Fact struct {
	// Key is empty for a clause.
	Key, Value string
	// Marked is set when it is what the reader looks for.
	Marked  bool
	English bool
}

// LoadFacts reads a file of testdata/salience.
func LoadFacts(path string) (all []Fact, err error) {
	text, err := os.ReadFile(path)
	english := false
	for line := range strings.Lines(string(text)) {
		mark, list, _ := strings.Cut(strings.TrimSpace(line), " ")
		if mark == "@" {
			english = strings.HasSuffix(list, " en")
		}
		for fact := range strings.SplitSeq(list, " | ") {
			key, value, keyed := strings.Cut(fact, "=")
			if !keyed || strings.Contains(key, " ") {
				key, value = "", fact
			}
			if mark == "+" || mark == "-" {
				all = append(all, Fact{key, value, mark == "+", english})
			}
		}
	}
	return all, err
}

// Member returns a field as it stands in a JSON object.
func (f Fact) Member() string {
	if parent, key, nested := strings.Cut(f.Key, "."); nested {
		return strconv.Quote(parent) + ": {" + Fact{Key: key, Value: f.Value}.Member() + "}"
	}
	if json.Valid([]byte(f.Value)) {
		return strconv.Quote(f.Key) + ": " + f.Value
	}
	return strconv.Quote(f.Key) + ": " + strconv.Quote(f.Value)
}

// Statements returns the fact, read.
func (f Fact) Statements() []facts.Statement {
	if f.Key == "" {
		return facts.Read(f.Value).Statements
	}
	return facts.Read("{" + f.Member() + "}").Statements
}
