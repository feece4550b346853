package guard_test

import (
	"fmt"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"github.com/batondiff/batondiff/internal/record"
)

const load = `"tool": "read_memory", "arguments": {"customer_id": "C-7"}`

func loaded(plan string) string {
	return load + fmt.Sprintf(`, "result": {"plan": %q, "phone": "555"}`, plan)
}

func save(field, value string) string {
	return fmt.Sprintf(`"tool": "write_memory", "arguments": {"customer_id": "C-7", %q: %q}`, field, value)
}

func (d *desk) does(who, step string) {
	d.t.Helper()
	d.allows(who, step)
	d.report(who, step)
}

func TestStaleWrites(t *testing.T) {
	stale := func(d *desk, who, step string) {
		d.t.Helper()
		d.refuses(who, step, record.StaleOverwrite, "Read it again")
	}
	for name, story := range map[string]func(*desk){
		"until it is read again, also over a restart": func(d *desk) {
			d.does("billing@2", save("plan", "gold"))
			d.restart()
			d.refuses("marketing@1", save("plan", "silver"), record.StaleOverwrite, "billing has changed plan")
			d.report("marketing@1", loaded("gold"))
			d.allows("marketing@1", save("plan", "silver"))
		},
		"other fields, own writes and blind writes are free": func(d *desk) {
			d.does("billing@2", save("plan", "gold"))
			d.does("marketing@1", save("phone", "556"))
			d.does("marketing@1", save("phone", "557"))
			d.allows("support@3", save("plan", "silver"))
		},
		"a field that is blanked": func(d *desk) {
			d.does("billing@2", save("plan", ""))
			stale(d, "marketing@1", save("plan", "silver"))
			d.does("billing@2", save("phone", "556"))
			stale(d, "marketing@1", save("phone", "***"))
			stale(d, "marketing@1", `"tool": "write_memory", "arguments": {"customer_id": "C-7", "phone": null}`)
			d.report("marketing@1", loaded(""))
			d.allows("marketing@1", save("plan", "silver"))
		},
		"what only describes a write": func(d *desk) {
			const note = `"tool": "write_memory", "arguments": {"customer_id": "C-7", "note": "Called.", "importance": 3, "reason": "call"}`
			d.does("billing@2", note)
			d.allows("marketing@1", note)
		},
		"a write that changed nothing": func(d *desk) {
			d.does("billing@2", save("plan", "Basic"))
			d.allows("marketing@1", save("plan", "silver"))
		},
		"a write that failed": func(d *desk) {
			d.allows("billing@2", save("plan", "gold"))
			d.refuses("marketing@1", save("plan", "silver"), record.StaleOverwrite, "at this moment")
			d.report("billing@2", `"tool": "write_memory", "arguments": {"plan": "gold", "customer_id": "C-7"}, "result": {"error": "timeout"}`)
			d.allows("marketing@1", save("plan", "silver"))
		},
		"a write whose error is an object": func(d *desk) {
			d.allows("billing@2", save("plan", "gold"))
			d.report("billing@2", save("plan", "gold")+`, "error": {"code": 5}`)
			d.allows("marketing@1", save("plan", "silver"))
		},
		"a write that is never reported": func(d *desk) {
			d.allows("billing@2", save("plan", "gold"))
			d.report("marketing@1", loaded("basic"))
			d.clock.Advance(time.Minute)
			stale(d, "marketing@1", save("plan", "silver"))
			d.report("marketing@1", loaded("basic"))
			d.allows("marketing@1", save("plan", "silver"))
		},
		"a slow read is as old as its start": func(d *desk) {
			d.allows("marketing@1", load)
			d.does("billing@2", save("plan", "gold"))
			d.report("marketing@1", loaded("basic"))
			stale(d, "marketing@1", save("plan", "silver"))
		},
		"a colleague's read": func(d *desk) {
			d.does("billing@2", save("plan", "gold"))
			stale(d, "writer@1", save("plan", "silver"))
		},
		"an earlier run's read, if its value is put back": func(d *desk) {
			d.does("billing@2", save("plan", "gold"))
			stale(d, "marketing@3", save("plan", "basic"))
			d.allows("marketing@3", save("plan", "silver"))
		},
		"a field that was not there": func(d *desk) {
			d.does("billing@2", save("discount", "5"))
			stale(d, "marketing@1", save("discount", "9"))
		},
		"deletions": func(d *desk) {
			forget := `"tool": "delete_memory", "arguments": {"customer_id": "C-7"}`
			d.does("billing@2", save("plan", "gold"))
			d.does("marketing@1", save("phone", "556"))
			stale(d, "marketing@1", forget)
			d.report("marketing@1", loaded("gold"))
			d.does("billing@2", forget)
			stale(d, "marketing@1", save("phone", "556"))
		},
		"reading one field renews no other": func(d *desk) {
			d.does("billing@2", save("plan", "gold"))
			d.report("marketing@1", `"tool": "read_memory", "arguments": {"customer_id": "C-7", "field": "phone"}, "result": "555"`)
			stale(d, "marketing@1", save("plan", "silver"))
		},
		"notes clash only when one is replaced": func(d *desk) {
			note := func(id, text string) string {
				return fmt.Sprintf(`"tool": "manage_memory", "arguments": {%s "content": %q}`, id, text)
			}
			d.report("marketing@1", `"tool": "search_memory", "arguments": {"query": "x"}, "result": [{"id": "m-1", "content": "Likes tea."}]`)
			d.does("billing@2", note(``, "Pays late."))
			d.does("marketing@1", note(``, "Likes cake."))
			d.does("billing@2", note(`"action": "update", "id": "m-1",`, "Likes coffee."))
			stale(d, "marketing@1", note(`"action": "update", "id": "m-1",`, "Likes green tea."))
		},
	} {
		t.Run(name, func(t *testing.T) {
			d := newDesk(t, "")
			d.report("marketing@1", loaded("basic"))
			story(d)
		})
	}
}

func TestOfWritersThatRaceExactlyOneWins(t *testing.T) {
	const writers = 16
	d := newDesk(t, "")
	for round := range 20 {
		for w := range writers {
			d.report(fmt.Sprint("clerk@", w), loaded(fmt.Sprint(round)))
		}
		var winners atomic.Int32
		var racing sync.WaitGroup
		for w := range writers {
			// All count up from what they read, so all write the same.
			step := d.request(fmt.Sprint("clerk@", w), save("plan", fmt.Sprint(round+1)))
			racing.Go(func() {
				if a, _ := d.Check(step); a.Allow {
					winners.Add(1)
					assert.NoError(t, d.Report(step))
				}
			})
		}
		racing.Wait()
		assert.EqualValues(t, 1, winners.Load())
	}
}
