package ledger

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/batondiff/batondiff/internal/ledger/ledgertest"
	"github.com/batondiff/batondiff/internal/record"
	"github.com/batondiff/batondiff/internal/state"
)

// seeing is a chain whose one agent saw a value.
func seeing(name string, hasher record.Hasher, value record.Value) []record.Record {
	c := ledgertest.NewChain(name, start, name)
	c.KeyID, c.Turns[0].Given = hasher.ID(), []record.Value{value}
	return c.Records()
}

func TestAValueIsFoundAsPeopleTypeIt(t *testing.T) {
	for stored, c := range map[string]struct{ same, other []string }{
		"1-206-555-0193": {
			same:  []string{"+1-206-555-0193", "+1 (206) 555-0193", "12065550193", "206.555.0193", "(206) 555-0193", "2065550193"},
			other: []string{"+1-206-555-0194", "555-019", "+44 206 555 0199"},
		},
		"(206) 555-0193":              {same: []string{"+12065550193", "206-555-0193"}},
		"+44 (0)20 7946 0958":         {same: []string{"020 7946 0958", "+442079460958"}},
		"4111 1111 1111 1111":         {same: []string{"4111111111111111", "4111-1111-1111-1111", "4111\u00a01111\u00a01111\u00a01111"}, other: []string{"4111 1111 1111 1112"}},
		"378282246310005":             {same: []string{"3782 822463 10005"}},
		"DE89370400440532013000":      {same: []string{"de89 3704 0044 0532 0130 00"}},
		"GB29 NWBK 6016 1331 9268 19": {same: []string{"GB29NWBK60161331926819"}},
		"1234567.89":                  {other: []string{"12345678.9"}},
		"-123456789":                  {other: []string{"12345678"}},
		"192.168.11.10":               {other: []string{"192.168.1.110"}},
	} {
		hasher := record.Hasher{}
		byHash := filled(t, seeing("a", hasher, record.Value{Hash: hasher.Sum(stored)}))
		inProse := filled(t, seeing("a", hasher, record.Value{Excerpt: "It is " + stored + ", they said."}))
		for want, typings := range [][]string{c.other, append(c.same, stored)} {
			for _, typed := range typings {
				assert.Len(t, must(byHash.Touched(t.Context(), typed, time.Time{}, limit))(t).Events, want, "%s for %s", typed, stored)
				assert.Len(t, must(byHash.Knew(t.Context(), "a", typed, time.Time{}, limit))(t).Facts, want, "%s for %s", typed, stored)
				assert.Equal(t, want, must(byHash.Erase(t.Context(), typed, true))(t).Records, "%s for %s", typed, stored)
				assert.Equal(t, want, must(inProse.Erase(t.Context(), typed, true))(t).Records, "%s in prose for %s", typed, stored)
			}
		}
	}
}

func TestANumberThatWasHashedAsItWasGroupedIsFound(t *testing.T) {
	for stored, typed := range map[string]string{"1-206-555-0193": "+1-206-555-0193", "4111 1111 1111 1111": "4111111111111111"} {
		l := filled(t, seeing("a", record.Hasher{}, record.Value{Hash: record.Hasher{}.SumAsSpelt(stored)}))
		assert.Len(t, must(l.Touched(t.Context(), typed, time.Time{}, limit))(t).Events, 1, stored)
	}
}

func TestEveryKnownKeyIsSearchedAndNoOtherIsTakenForAnEmptyAnswer(t *testing.T) {
	path := tempPath(t)
	writer := open(t, path, Options{Mode: Create})
	write := func(name, key string) {
		hasher := record.Hasher{Key: key}
		must(writer.Append(t.Context(), seeing(name, hasher, record.Value{Hash: hasher.Sum("C-1042")})))(t)
	}
	touched := func(key string) (Touches, error) {
		return open(t, path, Options{Keys: []string{key}}).Touched(t.Context(), "C-1042", time.Time{}, limit)
	}
	write("unkeyed", "")
	assert.Len(t, must(touched("given"))(t).Events, 1)

	write("beside", must(state.MakeKey(KeyFile(path)))(t))
	assert.Len(t, must(touched(""))(t).Events, 2)
	_, err := touched("given")
	require.ErrorIs(t, err, ErrWrongKey)

	write("given", "given")
	assert.Len(t, must(touched("given"))(t).Events, 3)
	assert.EqualValues(t, 1, must(touched(""))(t).OtherKeys)
	assert.EqualValues(t, 1, must(writer.Erase(t.Context(), "C-1042", true))(t).OtherKeys)
}
