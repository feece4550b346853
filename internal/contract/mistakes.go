package contract

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
)

// Mistakes are what is wrong with a file.
type Mistakes struct {
	Path string
	List []Mistake
}

// Mistake is one thing that is wrong. Line is zero when it has no one place.
type Mistake struct {
	Line    int
	Message string
}

func (m *Mistakes) Error() string {
	const mostShown = 20
	var lines []string
	for _, mistake := range m.List[:min(len(m.List), mostShown)] {
		lines = append(lines, fmt.Sprintf("%s:%d: %s", m.Path, max(mistake.Line, 1), mistake.Message))
	}
	if more := len(m.List) - mostShown; more > 0 {
		lines = append(lines, fmt.Sprintf("and %d more", more))
	}
	return strings.Join(lines, "\n")
}

func (m *Mistakes) add(line int, format string, args ...any) {
	m.List = append(m.List, Mistake{line, fmt.Sprintf(format, args...)})
}

// err returns the mistakes in the order of the file, or nil.
func (m *Mistakes) err() error {
	if len(m.List) == 0 {
		return nil
	}
	slices.SortFunc(m.List, func(a, b Mistake) int { return cmp.Or(cmp.Compare(a.Line, b.Line), cmp.Compare(a.Message, b.Message)) })
	m.List = slices.Compact(m.List)
	return m
}
