package record

import (
	"strconv"
	"testing"

	"github.com/stretchr/testify/assert"
)

func finding(trace, id string) Record {
	return Record{TraceID: trace, Finding: &Finding{ID: id}}
}

func TestFreshKeepsEachRecordOnce(t *testing.T) {
	f := NewResendFilter()
	a, b, elsewhere := finding("t1", "a"), finding("t1", "b"), finding("t2", "a")
	assert.Equal(t, []Record{a, b}, f.Fresh([]Record{a, b, a}))
	assert.Equal(t, []Record{elsewhere}, f.Fresh([]Record{b, elsewhere}))
}

func TestOldestRecordIsForgotten(t *testing.T) {
	f := NewResendFilter()
	for i := range ResendsRemembered + 1 {
		f.Fresh([]Record{finding("t", strconv.Itoa(i))})
	}
	assert.Empty(t, f.Fresh([]Record{finding("t", "1")}))
	assert.Len(t, f.Fresh([]Record{finding("t", "0")}), 1)
}
