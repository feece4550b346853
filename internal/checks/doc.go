package checks

import (
	"embed"

	"github.com/batondiff/batondiff/internal/record"
)

//go:embed docs/*.md
var docs embed.FS

// Doc returns the text that explains a kind of finding, in Markdown.
func Doc(kind record.Kind) (markdown string, ok bool) {
	text, err := docs.ReadFile("docs/" + string(kind) + ".md")
	return string(text), err == nil
}

// Kinds lists the kinds that Doc explains.
func Kinds() []record.Kind {
	var kinds []record.Kind
	for _, kind := range record.Kinds {
		if _, ok := Doc(kind); ok {
			kinds = append(kinds, kind)
		}
	}
	return kinds
}
