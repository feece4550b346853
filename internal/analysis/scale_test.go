package analysis_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/batondiff/batondiff/internal/analysis"
	"github.com/batondiff/batondiff/internal/chain"
)

func turn(agent string, at int, given, answer string) *chain.Turn {
	start := time.Unix(int64(at), 0)
	return &chain.Turn{
		Agent: agent, Start: start, End: start.Add(time.Second), Ended: true, Answer: answer,
		Instructions: "Always include the item id and the weight.",
		Entries:      []chain.Entry{{Kind: chain.Given, Text: given}, {Kind: chain.Said, Text: answer}},
	}
}

func call(t *chain.Turn, c *chain.Call) {
	c.ResultSeen = true
	t.Entries = append(t.Entries, chain.Entry{Kind: chain.Called, Text: c.Arguments, Call: c}, chain.Entry{Kind: chain.Returned, Text: c.Result, Call: c})
}

func item(i int) string {
	return fmt.Sprintf(`{"item_id":"IT-%06d","weight":%d,"price":%d.5,"warning":"fragile lot %d"}`, i*7919%1000003, 100+i*3, 900+i*11, i)
}

// shapes are chains that grow in one dimension.
var shapes = map[string]func(n int) *chain.Chain{
	"pipeline": func(n int) *chain.Chain {
		c := &chain.Chain{Ended: true}
		for i := range n {
			c.Turns = append(c.Turns, turn(fmt.Sprint("agent", i%7), i, item(i), item(i+1)))
			if i > 0 {
				from := c.Turns[i-1]
				c.Handoffs = append(c.Handoffs, &chain.Handoff{From: from, To: c.Turns[i], Kind: chain.Sequence, Time: from.End, Had: from.Entries, Sent: []string{from.Answer}})
			}
		}
		return c
	},
	"delegates": func(n int) *chain.Chain {
		lead := turn("lead", 0, "Please ship everything.", "Shipped.")
		c := &chain.Chain{Ended: true, Turns: []*chain.Turn{lead}}
		for i := range n {
			helper := turn("helper", i+1, fmt.Sprint("Check lot ", i), item(i))
			helper.Caller = lead
			task := &chain.Call{Name: "helper", Arguments: helper.Entries[0].Text, Result: helper.Answer, Callee: helper}
			call(lead, task)
			c.Turns = append(c.Turns, helper)
			c.Handoffs = append(c.Handoffs,
				&chain.Handoff{From: lead, To: helper, Kind: chain.Delegate, Time: helper.Start, Call: task, Had: lead.Entries[:len(lead.Entries)-1], Sent: []string{task.Arguments}},
				&chain.Handoff{From: helper, To: lead, Kind: chain.Return, Time: helper.End, Call: task, Had: helper.Entries, Sent: []string{helper.Answer}})
		}
		return c
	},
	"failing calls": func(n int) *chain.Chain {
		t := turn("worker", 0, "Please ship everything.", "Shipped.")
		for i := range n {
			call(t, &chain.Call{Name: "ship_item", Arguments: item(i), Result: fmt.Sprintf(`{"error":"no stock of lot %d"}`, i)})
		}
		return &chain.Chain{Ended: true, Turns: []*chain.Turn{t}}
	},
	"fields": func(n int) *chain.Chain {
		var items []string
		for i := range n {
			items = append(items, fmt.Sprintf(`"lot%c%c":%s`, 'a'+i%26, 'a'+i/26%26, item(i)))
		}
		from, to := turn("reader", 0, "{"+strings.Join(items, ",")+"}", "Looks fine."), turn("writer", 1, "Looks fine.", "Done.")
		return &chain.Chain{Ended: true, Turns: []*chain.Turn{from, to}, Handoffs: []*chain.Handoff{{From: from, To: to, Kind: chain.Sequence, Had: from.Entries, Sent: []string{from.Answer}}}}
	},
}

// BenchmarkGrowth reports how much more ten times the input costs.
func BenchmarkGrowth(b *testing.B) {
	for name, shape := range shapes {
		b.Run(name, func(b *testing.B) {
			var spent [2]time.Duration
			chains := [2]*chain.Chain{shape(300), shape(3000)}
			for b.Loop() {
				for i, c := range chains {
					start := time.Now()
					analysis.Run(c, true, analysis.Options{})
					spent[i] += time.Since(start)
				}
			}
			b.ReportMetric(float64(spent[1])/float64(spent[0]), "x/10x")
		})
	}
}
