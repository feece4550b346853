package report

import (
	"fmt"
	"io"
	"os"

	"golang.org/x/term"

	"github.com/batondiff/batondiff/internal/record"
)

// color is an SGR parameter.
type color string

const (
	bold   color = "1"
	dim    color = "2"
	red    color = "31"
	green  color = "32"
	yellow color = "33"
)

// IsTerminal reports whether a stream is a terminal that can move its cursor.
func IsTerminal(stream any) bool {
	f, ok := stream.(*os.File)
	return ok && term.IsTerminal(int(f.Fd())) && os.Getenv("TERM") != "dumb"
}

// WantsColor reports whether w is a terminal whose user has not set NO_COLOR.
func WantsColor(w io.Writer) bool {
	return IsTerminal(w) && os.Getenv("NO_COLOR") == ""
}

func (o TextOptions) paint(c color, text string) string {
	if !o.Color {
		return text
	}
	return "\x1b[" + string(c) + "m" + text + "\x1b[0m"
}

func severityColor(f record.Finding) color {
	switch {
	case !f.Flagged():
		return dim
	case f.Severity == record.Error:
		return red
	}
	return yellow
}

// Count gives "1 chain" or "2 chains".
func Count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprintf("%d %s", n, noun)
}
