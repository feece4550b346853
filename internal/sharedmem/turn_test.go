package sharedmem

import (
	"strconv"
	"time"

	"github.com/batondiff/batondiff/internal/chain"
	"github.com/batondiff/batondiff/internal/dialect/step"
	"github.com/batondiff/batondiff/internal/diff"
)

// turnOf is a chain of one turn that is given a text and makes some calls.
func turnOf(given string, calls ...*chain.Call) *diff.Chain {
	turn := &chain.Turn{Agent: "writer", Ended: true, Instructions: "You keep shared memory.", Entries: []chain.Entry{{Kind: chain.Given, Text: given}}}
	for i, c := range calls {
		c.ResultSeen, c.Ref, c.Start = true, step.Ref{Span: [8]byte{byte(i + 1)}}, time.Unix(int64(i), 0)
		turn.Entries = append(turn.Entries,
			chain.Entry{Kind: chain.Called, Text: c.Arguments, Call: c, Ref: c.Ref}, chain.Entry{Kind: chain.Returned, Text: c.Result, Call: c, Ref: c.Ref})
	}
	return diff.New(&chain.Chain{Turns: []*chain.Turn{turn}, Ended: true})
}

func noteCall(note string) *chain.Call {
	return &chain.Call{Name: "memory_write", Arguments: `{"content": ` + strconv.Quote(note) + `}`, Result: "ok"}
}
