// Package page shows chains as HTML, in one self-contained file or served
// with the incidents of a collector or a ledger.
// It runs no script, so its content security policy can forbid them all.
package page

import (
	"bytes"
	"crypto/sha256"
	"embed"
	"encoding/base64"
	"html/template"
	"io"
	"strings"

	"github.com/batondiff/batondiff/internal/record"
)

var (
	//go:embed assets/*.html
	assets embed.FS
	//go:embed assets/page.css
	commonStyle string
	//go:embed assets/incidents.css
	incidentStyle string

	// style is as it will be written, since the policy names it by its hash.
	style  = printableLines(commonStyle + incidentStyle)
	policy = contentPolicy()

	templates = template.Must(template.New("").Funcs(functions).ParseFS(assets, "assets/*.html"))
)

func contentPolicy() string {
	sum := sha256.Sum256([]byte(style))
	return "default-src 'none'; style-src 'sha256-" + base64.StdEncoding.EncodeToString(sum[:]) +
		"'; img-src data:; form-action 'self'; base-uri 'none'"
}

// document is one view in its frame.
type document struct {
	Title string
	// Tabs and the search box are shown when there are any.
	Tabs  []tab
	Path  string
	Query string
	// Reading says how far the ledger has been read, until that is done. Reload is in seconds, or zero.
	Reading string
	Reload  int
	Body    template.HTML
}

func (document) Style() template.CSS { return template.CSS(style) }
func (document) Policy() string      { return policy }

// write renders the named template as the document's body. It writes nothing if that fails.
func (d document) write(w io.Writer, view string, data any) error {
	var body, whole bytes.Buffer
	if err := templates.ExecuteTemplate(&body, view, data); err != nil {
		return err
	}
	d.Body = template.HTML(body.String()) // It was escaped as it was rendered.
	if err := templates.ExecuteTemplate(&whole, "document", d); err != nil {
		return err
	}
	_, err := io.WriteString(w, printableLines(whole.String()))
	return err
}

// printableLines removes what escaping leaves: characters that reorder text or steer a terminal.
func printableLines(text string) string {
	var b strings.Builder
	for line := range strings.Lines(text) {
		if line = strings.TrimRight(record.Printable(line), " "); line != "" {
			b.WriteString(line + "\n")
		}
	}
	return b.String()
}
