package facts

import (
	"encoding/xml"
	"slices"
	"strconv"
	"strings"
)

// element is a piece of XML. Its attributes are its first members.
type element struct {
	name, text string
	members    []*element
}

// A page's markup names no fields.
var pageTags = []string{"html", "head", "body", "div", "p", "span", "table", "ul", "ol", "a", "svg"}

// xmlAsJSON rewrites the element that starts a text, and returns how many bytes that took. The data is empty when the
// tags only frame prose, as they do in prompts.
func xmlAsJSON(text string) (data string, size int) {
	decoder := xml.NewDecoder(strings.NewReader(text))
	decoder.Strict, decoder.Entity = false, xml.HTMLEntity
	for open := []*element{{}}; len(open) < MaxNesting/2; {
		token, err := decoder.Token()
		if err != nil {
			break
		}
		switch inner := open[len(open)-1]; t := token.(type) {
		case xml.StartElement:
			e := &element{name: t.Name.Local}
			for _, a := range t.Attr {
				if a.Name.Space != "xmlns" && a.Name.Local != "xmlns" {
					e.members = append(e.members, &element{name: a.Name.Local, text: a.Value})
				}
			}
			inner.members, open = append(inner.members, e), append(open, e)
		case xml.CharData:
			inner.text += strings.TrimSpace(string(t))
		case xml.EndElement:
			if open = open[:len(open)-1]; len(open) == 1 {
				var b strings.Builder
				if len(inner.members) == 0 {
					inner = open[0]
				}
				inner.write(&b)
				return b.String(), int(decoder.InputOffset())
			}
		}
		if len(open) > 1 && (len(open[1].text) > maxKeyBytes || slices.Contains(pageTags, strings.ToLower(open[1].name))) || len(open[len(open)-1].text) > MaxBytes/64 {
			break
		}
	}
	return "", int(decoder.InputOffset())
}

// write makes a list of members with one name, and gives an amount its unit.
func (e *element) write(b *strings.Builder) {
	switch members := e.members; {
	case len(members) == 0:
		b.WriteString(strconv.Quote(e.text))
		return
	case len(members) == 1 && e.text != "" && (strings.EqualFold(members[0].name, "unit") || strings.EqualFold(members[0].name, "currency")):
		b.WriteString(strconv.Quote(e.text + " " + members[0].text))
		return
	case e.text != "":
		e.members = append(members, &element{name: e.name, text: e.text})
	}
	b.WriteByte('{')
	for i, m := range e.members {
		follows, goesOn := i > 0 && e.members[i-1].name == m.name, i+1 < len(e.members) && e.members[i+1].name == m.name
		if !follows {
			b.WriteString(strconv.Quote(m.name) + map[bool]string{true: ":[", false: ":"}[goesOn])
		}
		m.write(b)
		b.WriteString(map[bool]string{true: "],", false: ","}[follows && !goesOn])
	}
	b.WriteByte('}')
}
