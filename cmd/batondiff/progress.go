package main

import (
	"fmt"
	"io"
	"strings"
	"time"

	"github.com/dustin/go-humanize"
	"github.com/jonboulle/clockwork"

	"github.com/batondiff/batondiff/internal/report"
)

const (
	progressDelay    = 500 * time.Millisecond
	progressInterval = 100 * time.Millisecond
	progressWidth    = 30
	eraseLine        = "\r\x1b[K"
)

// progressBar appears on a terminal once work has taken a noticeable time.
type progressBar struct {
	out   io.Writer
	clock clockwork.Clock
	next  time.Time
	drawn bool
}

func newProgressBar(out io.Writer) *progressBar {
	if !report.IsTerminal(out) {
		out = io.Discard
	}
	clock := clockwork.NewRealClock()
	return &progressBar{out: out, clock: clock, next: clock.Now().Add(progressDelay)}
}

// update draws the bar, or only the amount when the total is unknown.
func (p *progressBar) update(stage string, done, total int64) {
	now := p.clock.Now()
	if now.Before(p.next) {
		return
	}
	p.next, p.drawn = now.Add(progressInterval), true
	amount := humanize.IBytes(uint64(done))
	if total > 0 {
		filled := int(min(done, total) * progressWidth / total)
		amount = fmt.Sprintf("[%s%s] %s of %s",
			strings.Repeat("=", filled), strings.Repeat(" ", progressWidth-filled), amount, humanize.IBytes(uint64(total)))
	}
	fmt.Fprint(p.out, eraseLine, stage, " ", amount)
}

func (p *progressBar) clear() {
	if p.drawn {
		fmt.Fprint(p.out, eraseLine)
		p.drawn = false
	}
}
