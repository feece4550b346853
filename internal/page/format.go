package page

import (
	"fmt"
	"html/template"
	"reflect"
	"regexp"
	"strings"
	"time"

	"github.com/dustin/go-humanize"

	"github.com/batondiff/batondiff/internal/ledger"
	"github.com/batondiff/batondiff/internal/report"
)

var functions = template.FuncMap{
	"when":      func(t time.Time) string { return t.UTC().Format(time.DateTime) },
	"clock":     func(t time.Time) string { return t.UTC().Format(time.TimeOnly) },
	"words":     func(name any) string { return strings.ReplaceAll(fmt.Sprint(name), "_", " ") },
	"count":     report.Count,
	"number":    number,
	"percent":   percent,
	"ordinal":   humanize.Ordinal,
	"address":   address,
	"failure":   failureOf,
	"removed":   func(line string) bool { return strings.HasPrefix(line, "-") },
	"join":      strings.Join,
	"lasting":   lasting,
	"events":    ledger.Events,
	"parts":     func(name string) []string { return namePart.FindAllString(name, -1) },
	"differing": differing,
	"value":     valueOf,
}

// namePart matches the pieces of a name between which a line may break.
var namePart = regexp.MustCompile(`(?s).\p{Lu}*[^\p{Lu}_./-]*[_./-]*`)

// marked is a text around the part that is its own.
type marked struct{ Head, Own, Tail string }

// differing marks the one digit or word that the eye would miss. Texts with little in common get no mark.
func differing(text, other string) marked {
	a, b := []rune(text), []rune(other)
	head, tail, shorter := 0, 0, min(len(a), len(b))
	for head < shorter && a[head] == b[head] {
		head++
	}
	for head+tail < shorter && a[len(a)-1-tail] == b[len(b)-1-tail] {
		tail++
	}
	if 2*(head+tail) < max(len(a), len(b)) {
		return marked{Head: text}
	}
	return marked{string(a[:head]), string(a[head : len(a)-tail]), string(a[len(a)-tail:])}
}

// lasting gives a duration in its largest unit.
func lasting(d time.Duration) string {
	switch {
	case d < time.Second:
		return fmt.Sprintf("%d ms", d.Milliseconds())
	case d < 2*time.Minute:
		return fmt.Sprintf("%.0f s", d.Seconds())
	case d < time.Hour:
		return fmt.Sprintf("%.0f min", d.Minutes())
	case d < 48*time.Hour:
		return fmt.Sprintf("%.0f h", d.Hours())
	}
	return fmt.Sprintf("%.0f days", d.Hours()/24)
}

// moment is a time, told by its distance from Now unless that is zero.
type moment struct{ At, Now time.Time }

// Date is the time itself.
func (m moment) Date() string { return m.At.UTC().Format("Jan 2 15:04") }

func (m moment) String() string {
	switch since := m.Now.Sub(m.At); {
	case m.Now.IsZero() || since < -time.Minute:
		return m.Date()
	case since < time.Minute:
		return "just now"
	default:
		return lasting(since) + " ago"
	}
}

func number(n any) string { return humanize.Comma(reflect.ValueOf(n).Int()) }

// percent says 0% only of none, and 100% only of all.
func percent(part, whole int) string {
	switch rounded := (200*part + whole) / max(2*whole, 1); {
	case rounded == 0 && part > 0:
		return "<1%"
	case rounded >= 100 && part < whole:
		return ">99%"
	default:
		return fmt.Sprint(min(rounded, 100), "%")
	}
}

// shorten fits text into a drawing. It cuts the middle, since the names of a team's agents differ at the end.
func shorten(text string, runes int) string {
	if all := []rune(text); len(all) > runes {
		return string(all[:runes/3]) + "…" + string(all[len(all)-(runes-1-runes/3):])
	}
	return text
}
