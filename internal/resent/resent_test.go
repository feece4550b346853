package resent

import (
	"strconv"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/batondiff/batondiff/internal/record"
)

func finding(trace, id string) record.Record {
	return record.Record{TraceID: trace, Finding: &record.Finding{ID: id}}
}

func TestFreshKeepsEachRecordOnce(t *testing.T) {
	f := NewFilter()
	a, b, elsewhere := finding("t1", "a"), finding("t1", "b"), finding("t2", "a")
	assert.Equal(t, []record.Record{a, b}, f.Fresh([]record.Record{a, b, a}))
	assert.Equal(t, []record.Record{elsewhere}, f.Fresh([]record.Record{b, elsewhere}))
}

func TestOldestRecordIsForgotten(t *testing.T) {
	f := NewFilter()
	for i := range Remembered + 1 {
		f.Fresh([]record.Record{finding("t", strconv.Itoa(i))})
	}
	assert.Empty(t, f.Fresh([]record.Record{finding("t", "1")}))
	assert.Len(t, f.Fresh([]record.Record{finding("t", "0")}), 1)
}
