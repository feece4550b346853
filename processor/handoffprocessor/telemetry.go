package handoffprocessor

import (
	"context"

	"github.com/batondiff/batondiff/internal/record"
)

// report brings the processor's own metrics up to date.
func (h *handoff) report(ctx context.Context, records []record.Record) {
	ctx = context.WithoutCancel(ctx)
	now, before := h.engine.Stats(), h.reported
	waiting, vanished := h.inbox.stats()
	now.Bytes += waiting + h.outbox.Bytes()
	now.Shed += vanished
	h.reported = now

	var checked, unchecked int64
	for _, r := range records {
		switch {
		case r.Handoff == nil:
		case r.Handoff.Checked:
			checked++
		default:
			unchecked++
		}
	}

	t := h.telemetry
	t.ProcessorHandoffChainsOpen.Add(ctx, int64(now.Open-before.Open))
	t.ProcessorHandoffBytesHeld.Add(ctx, int64(now.Bytes-before.Bytes))
	t.ProcessorHandoffEvictions.Add(ctx, int64(now.Evicted-before.Evicted))
	t.ProcessorHandoffLateSpans.Add(ctx, int64(now.Late-before.Late))
	t.ProcessorHandoffShedSpans.Add(ctx, int64(now.Shed-before.Shed))
	t.ProcessorHandoffPanics.Add(ctx, int64(now.Panics-before.Panics))
	t.ProcessorHandoffHandoffsChecked.Add(ctx, checked)
	t.ProcessorHandoffHandoffsUnchecked.Add(ctx, unchecked)
	// A counter that first appears above zero shows no rate.
	t.ProcessorHandoffAddedSpansLost.Add(ctx, 0)
}
