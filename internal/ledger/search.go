package ledger

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/batondiff/batondiff/internal/record"
)

// ErrEmptyValue means that there is nothing to look up.
var ErrEmptyValue = errors.New("the value is empty")

// search is a value that the user typed, as the ledger may hold it.
type search struct {
	// hashes are those of its spellings, under each key, that the index has.
	hashes []string
	// otherKeys counts the chains whose key is not known.
	otherKeys int64
}

func (l *Ledger) search(t txn, value string) (search, error) {
	if bare(value) == "" {
		return search{}, ErrEmptyValue
	}
	hashers, others, err := l.hashers(t)
	if err != nil {
		return search{}, err
	}
	candidates := map[key]string{}
	var keys []key
	for _, spelling := range spellings(value) {
		for _, hasher := range hashers {
			hash := hasher.SumAsSpelt(spelling)
			candidates[valueKey(hash)], keys = hash, append(keys, valueKey(hash))
		}
	}
	s := search{otherKeys: others}
	for chunk := range slices.Chunk(keys, pageSize) {
		// EXISTS stops at the first of what may be a million rows for one value.
		found, err := column[key](t, `SELECT column1 FROM (VALUES `+rowsOf(chunk)+`) AS wanted
			WHERE EXISTS (SELECT 1 FROM ledger_lookups WHERE key = column1)`)
		if err != nil {
			return s, err
		}
		for _, k := range found {
			s.hashes = append(s.hashes, candidates[k])
		}
	}
	slices.Sort(s.hashes)
	s.hashes = slices.Compact(s.hashes)
	return s, nil
}

func rowsOf(keys []key) string {
	rows := make([]string, len(keys))
	for i, k := range keys {
		rows[i] = list(k)
	}
	return strings.Join(rows, ",")
}

// A phone number without its country code and trunk zero has about this many digits.
const minNational, maxNational, maxCountryCode = 9, 10, 999

var fours = regexp.MustCompile(`.{1,4}`)

// spellings lists what may have been hashed for a value. Early records have the hash of a number as it was grouped.
func spellings(value string) []string {
	plain := record.Plain(value)
	all := []string{plain, strings.TrimPrefix(plain, "+")}
	number, ok := record.Ungrouped(plain)
	if !ok {
		return all
	}
	groups := fours.FindAllString(number, -1)
	all = append(append(all, strings.Join(groups, " "), strings.Join(groups, "-")), dialled(plain)...)
	if national := strings.TrimPrefix(number, "0"); plain[0] != '+' && len(national) >= minNational && len(national) <= maxNational {
		for code := range maxCountryCode {
			all = append(all, strconv.Itoa(code+1)+national)
		}
	}
	return all
}

// dialled returns a grouped number's digits, and for an international one also what is dialled within its country.
func dialled(plain string) []string {
	number, _ := record.Ungrouped(plain)
	forms := []string{number}
	for code := 1; plain[0] == '+' && code <= 3 && len(number)-code >= minNational; code++ {
		forms = append(forms, number[code:], "0"+number[code:])
	}
	return forms
}

// inText matches a value as a word of a text, and a number however it is grouped.
func inText(value string) (*regexp.Regexp, error) {
	plain := record.Plain(value)
	pattern := regexp.QuoteMeta(record.Excerpt(plain))
	if _, ok := record.Ungrouped(plain); ok {
		for _, form := range dialled(plain) {
			pattern += `|(?:\+\d{1,3})?` + strings.Join(strings.Split(form, ""), `[\pZ\p{Pd}().]{0,2}`)
		}
	}
	// C-10 is not in C-104. Scripts written without spaces have no such boundary, so only ASCII makes one.
	return regexp.Compile(fmt.Sprintf(`(?i)(?:^|[^a-z0-9])(?:%s)(?:$|[^a-z0-9])`, pattern))
}

func bare(value string) string { return strings.Trim(value, " \t\r\n\"'#") }
