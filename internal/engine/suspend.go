package engine

import (
	"bytes"
	"encoding/gob"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/batondiff/batondiff/internal/chain"
	"github.com/batondiff/batondiff/internal/engine/assemble"
	"github.com/batondiff/batondiff/internal/record"
)

// savedVersion is the first byte of a saved run. It changes when a field of savedRun, or of the
// steps in it, changes its meaning.
const savedVersion = 1

type savedRun struct {
	Traces    []assemble.Saved
	Joins     []chain.Join
	Published published
}

// Suspend is Flush for a collector that will start again. It closes the chains that are visibly
// complete, and gives each of the others to save. A chain that cannot be saved is closed as it stands.
func (e *Engine) Suspend(now time.Time, save func(run []byte) error) ([]record.Record, error) {
	e.examine(listed(&e.open), now, beforeRestart)
	var err error
	for _, r := range listed(&e.open) {
		saved := savedRun{Joins: r.joins, Published: r.published}
		for _, t := range r.traces {
			saved.Traces = append(saved.Traces, t.Save())
		}
		data := bytes.NewBuffer([]byte{savedVersion})
		if err = gob.NewEncoder(data).Encode(saved); err != nil {
			break
		}
		if err = save(data.Bytes()); err != nil {
			break
		}
		e.release(r)
	}
	return e.Flush(now), err
}

// Resume takes up a chain that Suspend saved, as if its last span had just come.
func (e *Engine) Resume(data []byte, now time.Time) error {
	if len(data) == 0 || data[0] != savedVersion {
		return errors.New("the chain was saved by another version")
	}
	var saved savedRun
	if err := gob.NewDecoder(bytes.NewReader(data[1:])).Decode(&saved); err != nil {
		return fmt.Errorf("the saved chain is damaged: %w", err)
	}
	r := &run{joins: saved.Joins, published: saved.Published, slot: unscheduled, lastArrival: now, unseenSince: now}
	if guarded(func() {
		for _, s := range saved.Traces {
			r.traces = append(r.traces, &trace{Trace: s.Restore(), run: r, changed: true})
		}
	}) != nil || r.gone() {
		return errors.New("the saved chain is damaged")
	}
	if slices.ContainsFunc(r.traces, func(t *trace) bool { return e.traces[t.ID] != nil }) {
		return errors.New("the chain was saved twice")
	}
	for _, t := range r.traces {
		e.traces[t.ID] = t
		e.responses.add(t, t.Steps)
	}
	e.file(r)
	e.relieve(now)
	return nil
}
