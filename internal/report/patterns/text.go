package patterns

import (
	"fmt"
	"strings"

	"github.com/batondiff/batondiff/internal/record"
)

// Summary says in a sentence or two how much was compared and how much is explained.
func (r Report) Summary() string {
	text := fmt.Sprintf("Flagged or low-scoring: %d of %d chains.", r.Bad, r.Chains)
	switch {
	case r.Chains == 0:
		text = "No chain could be compared."
	case r.Bad == 0:
	case r.Bad == r.Chains:
		text += " There is no healthy chain to compare them with."
	case len(r.Patterns) == 0:
		text += " Nothing sets them apart from the others beyond chance."
	case r.Unexplained > 0:
		text += fmt.Sprintf(" In no pattern: %d.", r.Unexplained)
	}
	if r.Unchecked > 0 {
		text += fmt.Sprintf(" Left out because their content could not be checked: %d.", r.Unchecked)
	}
	return text
}

// Text is the report for a terminal.
func (r Report) Text() string {
	var b strings.Builder
	line := func(label, text string) {
		if text != "" {
			fmt.Fprintf(&b, "   %-9s %s\n", label, record.Printable(text))
		}
	}
	for i, p := range r.Patterns {
		fmt.Fprintf(&b, "%d. [%s] %s\n", i+1, p.Class, record.Printable(p.Title))
		line("bad:", fmt.Sprintf("%d of %d such chains (%d%%), against %d of %d in no pattern (%d%%)",
			p.With.Bad, p.With.Chains, p.With.Percent(), p.Without.Bad, p.Without.Chains, p.Without.Percent()))
		line("examples:", strings.Join(p.Examples, ", "))
		line("do:", p.Recommendation)
		for _, entry := range p.Contracts {
			line("contract:", entry)
		}
		if p.Draft != nil {
			line("draft:", "a model suggests adding: "+p.Draft.Add)
			if p.Draft.Remove != "" {
				line("", "and removing: "+p.Draft.Remove)
			}
		}
		b.WriteByte('\n')
	}
	return b.String() + r.Summary() + "\n"
}
