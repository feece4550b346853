package history

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unsafe"

	"github.com/zeebo/xxh3"

	"github.com/batondiff/batondiff/internal/record"
)

const (
	// A field is rare in at most this share of a hop's runs, and is missed once it has been carried this often and never lost.
	rareShare, rareCarried = 0.25, 8
	// A field that the receiver goes on to use in this share of its arrivals is missed once it has been carried this often and never lost.
	usedShare, usedCarried = 0.9, 50
	// A drop that the checks doubt is a warning when the field was carried this often, in this share of its runs.
	doubtedCarried, doubtedShare = 10, 0.95
	// A drop is routine after this many that nothing came of, or after fewDrops if those are most of the hop's runs.
	routineDrops, fewDrops = 8, 3
	// From this score the drop of a flag or a short value is told however often it happens.
	strongScore, shortValueBytes = 0.75, 24
	// A habit's counts are halved at this size, so that it can change.
	habitRuns = 1000
)

// habit is what one hop usually does with one field, or with one text. That of no field counts the hop's runs.
type habit struct {
	Runs    int `json:"runs"`
	Carried int `json:"carried,omitempty"`
	Used    int `json:"used,omitempty"`
	// Doubted counts the runs in which the checks weighed its loss. Last tells the latest of them from a replay.
	Doubted int    `json:"doubted,omitempty"`
	Last    uint64 `json:"last,omitempty"`
	// Since is the hop's count of runs when the first of those came.
	Since int `json:"since,omitempty"`
	// Text is the keyed hash of the value in those runs, and empty once it has varied.
	Text string `json:"text,omitempty"`
}

func (b *habit) bytes() int   { return int(unsafe.Sizeof(*b)) + len(b.Text) }
func (b *habit) proven() bool { return b.Runs >= fewDrops }

// habitKey knows a field by its name, and a text with no lasting name by its keyed hash.
// A flag that is set is another field than one that is not.
func habitKey(at place, handoff *record.Handoff, row *record.Field) string {
	name := row.Name
	if row.Quoted {
		name = row.Hash
	} else if strings.EqualFold(row.Before, "true") {
		name += "\x00true"
	}
	return at.keyIn(handoff.Sender.Scope(), handoff.From, handoff.To) + strconv.FormatUint(xxh3.HashString(name), 36)
}

func (h *History) habitOf(at place, handoff *record.Handoff, row *record.Field) *habit {
	return getOrNew(h.habits, habitKey(at, handoff, row))
}

var wholeHop = &record.Field{}

// learnHabits counts a handoff. doubted holds the fields whose loss the checks weighed.
func (h *History) learnHabits(at place, handoff *record.Handoff, rows []*record.Field, doubted []string) {
	hop := h.habitOf(at, handoff, wholeHop)
	hop.Runs++
	h.habits.put(habitKey(at, handoff, wholeHop), hop)
	var content uint64
	for i := range handoff.Fields {
		row := &handoff.Fields[i]
		if content += xxh3.HashString(row.Hash); row.Quoted && row.Hash != "" && slices.Contains(doubted, row.Name) {
			rows = append(rows, row)
		}
	}
	for _, row := range rows {
		b := h.habitOf(at, handoff, row)
		if b.Runs++; row.Fate != record.Dropped {
			b.Carried++
		}
		if row.Used {
			b.Used++
		}
		if slices.Contains(doubted, row.Name) && b.Last != content {
			if b.Doubted, b.Last = b.Doubted+1, content; b.Since == 0 {
				b.Since, b.Text = hop.Runs, row.Hash
			} else if b.Text != row.Hash {
				b.Text = ""
			}
		}
		if b.Runs >= habitRuns {
			b.Runs, b.Carried, b.Used = b.Runs/2, b.Carried/2, b.Used/2
		}
		h.habits.put(habitKey(at, handoff, row), b)
	}
}

// missed says why the loss of a field deserves a warning, by the runs before. It is empty when they do not show that.
func (h *History) missed(at place, p passage, doubted bool) string {
	b, hop := h.habitOf(at, p.Handoff, p.row), h.habitOf(at, p.Handoff, wholeHop)
	switch always := b.Carried == b.Runs; {
	case doubted && b.Carried >= doubtedCarried && float64(b.Carried) >= doubtedShare*float64(b.Runs):
		return fmt.Sprintf("it reads as if it mattered, and arrived in %d of %d runs before", b.Carried, b.Runs)
	case always && b.Carried >= rareCarried && float64(b.Runs) <= rareShare*float64(min(hop.Runs, habitRuns/2)):
		return fmt.Sprintf("it is rare, and arrived in all %d runs that had it", b.Runs)
	case always && b.Carried >= usedCarried && float64(b.Used) >= usedShare*float64(b.Carried):
		return fmt.Sprintf("it arrived in all %d runs before, and was used in %d", b.Runs, b.Used)
	}
	return ""
}

// routine reports whether a hop has left a field out so often, and never carried it, that its loss says nothing of a run.
// A strong warning is routine only as a sentence that comes word for word with most runs, like a footer.
func (h *History) routine(at place, handoff *record.Handoff, row *record.Field, score float64) bool {
	b, hop := h.habitOf(at, handoff, row), h.habitOf(at, handoff, wholeHop)
	usual := b.Doubted >= fewDrops && 2*b.Doubted > hop.Runs-b.Since+1
	if score >= strongScore {
		return b.Carried == 0 && usual && b.Text == row.Hash && len(row.Before) > shortValueBytes
	}
	return b.Carried == 0 && (usual || b.Doubted >= routineDrops)
}

// weighedDrop reports whether a finding is a check's doubt about a field that a hop lost.
func weighedDrop(f *record.Finding) bool {
	return f != nil && f.Kind == record.DroppedField && f.Score > 0 && f.HandoffID != "" && f.Contract == "" && !f.ModelJudged
}
