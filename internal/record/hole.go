package record

import "time"

// Hole is a time in which records were lost on their way to the ledger.
type Hole struct {
	Cause string    `json:"cause"`
	From  time.Time `json:"from"`
	To    time.Time `json:"to"`
	// Spans counts the added spans that were lost. It is zero when no one knows.
	Spans int `json:"spans,omitempty"`
}

// Widen adds spans that were lost at a time. The zero Hole begins then.
func (h *Hole) Widen(cause string, spans int, at time.Time) {
	if h.Cause == "" {
		h.Cause, h.From = cause, at.UTC()
	}
	h.To, h.Spans = at.UTC(), h.Spans+spans
}
