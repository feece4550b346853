package page

import (
	"fmt"
	"html/template"
	"regexp"
	"strconv"
	"strings"
	"time"

	"github.com/dustin/go-humanize"

	"github.com/batondiff/batondiff/internal/emit"
	"github.com/batondiff/batondiff/internal/ledger"
	"github.com/batondiff/batondiff/internal/record"
)

var functions = template.FuncMap{
	"when":      func(t time.Time) string { return t.UTC().Format(time.DateTime) },
	"clock":     func(t time.Time) string { return t.UTC().Format(time.TimeOnly) },
	"words":     func(name any) string { return strings.ReplaceAll(fmt.Sprint(name), "_", " ") },
	"count":     emit.Count,
	"number":    humanize.Comma,
	"join":      strings.Join,
	"lasting":   lasting,
	"events":    ledger.Events,
	"mute":      mute,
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

// mute is the part of a contracts file that silences a finding for a month after it was last seen.
func mute(f record.Finding) string {
	return fmt.Sprintf("mutes:\n  - fingerprint: %s\n    reason: say why this is fine\n    expires: %s",
		strconv.Quote(f.Fingerprint), f.Time.UTC().AddDate(0, 1, 0).Format(time.DateOnly))
}

// shorten fits text into a drawing. It cuts the middle, since the names of a team's agents differ at the end.
func shorten(text string, runes int) string {
	if all := []rune(text); len(all) > runes {
		return string(all[:runes/3]) + "…" + string(all[len(all)-(runes-1-runes/3):])
	}
	return text
}
