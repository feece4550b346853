package checks

import (
	"embed"
	"io/fs"
	"path"

	"github.com/batondiff/batondiff/internal/record"
)

// A check's text lies in its package, and those of the other kinds in docs.
//
//go:embed */*.md
var docs embed.FS

// Doc returns the text that explains a kind of finding, in Markdown.
func Doc(kind record.Kind) (markdown string, ok bool) {
	paths, _ := fs.Glob(docs, "*/*.md") // The pattern is well formed.
	for _, file := range paths {
		if path.Base(file) == string(kind)+".md" {
			text, err := docs.ReadFile(file)
			return string(text), err == nil
		}
	}
	return "", false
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
