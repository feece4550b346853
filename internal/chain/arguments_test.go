package chain_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/batondiff/batondiff/internal/chain"
	"github.com/batondiff/batondiff/internal/dialect/step"
)

func TestAskedIsSetWhenTheToolGotOtherArguments(t *testing.T) {
	for _, test := range []struct {
		asked, recorded string
		differs         bool
	}{
		{`{"id":"7312045598816247311"}`, `{"id":7312045598816247808}`, true},
		{`{"id":7312045598816247311}`, `{"id":7312045598816247312}`, true},
		{`{"to":"a@example.com","body":"Hi"}`, `{"to":"b@example.com","body":"Hi"}`, true},
		{`{"label":"Audit","prompt":"Compare the two"}`, `{"label":"Audit"}`, true},
		{`{"label":"Audit","prompt":"Compare the two"}`, `{'label': 'Audit'}`, true},
		{`{"id":"7312045598816247311"}`, `{"id": 7312045598816247311}`, false},
		{`{"a":1,"b":[2,"x"],"c":null}`, `{"b": [2.0, "x"], "a": 1e0, "limit": 10}`, false},
		{`{"city":"Oslo"}`, `{"kwargs":{"city":"Oslo"}}`, false},
		{`{"city":"Oslo","note":"a\nb","ok":true}`, `{'city': 'Oslo', 'note': 'a\nb', 'ok': True}`, false},
		{`{"items":"[1, 2]"}`, `{"items":[1,2]}`, false},
		{`{"city":"Oslo"}`, `Oslo`, false},
		{`{"city":"Oslo"}`, ``, false},
	} {
		var s spans
		agent := s.add(step.Agent, "clerk", none, 0, 30)
		s.model(agent, 0, 9, calls("do", test.asked), user("go"))
		s.tool(agent, 10, 19, "do", test.recorded, "done")
		entry := s.build().Turns[0].Entries[1]
		want := chain.Call{Arguments: test.asked}
		if test.differs {
			want = chain.Call{Arguments: test.recorded, Asked: test.asked}
		}
		assert.Equal(t, want, chain.Call{Arguments: entry.Call.Arguments, Asked: entry.Call.Asked}, test.recorded)
		assert.Equal(t, test.asked, entry.Text)
	}
}
