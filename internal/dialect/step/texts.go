package step

import (
	"slices"
	"strings"
	"unicode/utf8"
	"unsafe"

	"github.com/zeebo/xxh3"
)

// entryBytes is roughly what one entry costs a map.
const entryBytes = 48

// Texts parses and holds each distinct message of a trace once, however often SDKs repeat it.
// The zero value is ready to use. It is not safe for concurrent use.
type Texts struct {
	strings  map[uint64]string
	messages map[uint64][]*Message
	tools    map[uint64][]ToolSpec
	bytes    int
}

// Bytes estimates the memory held.
func (t *Texts) Bytes() int { return t.bytes }

// Keep returns the one held copy of s. It is valid UTF-8 and shares no memory with s,
// which may be a small piece of a large attribute.
func (t *Texts) Keep(s string) string {
	if s == "" {
		return ""
	}
	return memo(t, &t.strings, xxh3.HashString(s), func() string {
		t.bytes += len(s)
		if utf8.ValidString(s) { // Far quicker than ToValidUTF8 at finding nothing to do.
			return strings.Clone(s)
		}
		return strings.ToValidUTF8(s, "\uFFFD")
	})
}

// Messages returns what parse made of the input with this hash, calling it only the first time.
func (t *Texts) Messages(hash uint64, parse func() []*Message) []*Message {
	return memo(t, &t.messages, hash, func() []*Message {
		messages := copyMessages(parse())
		for _, m := range messages {
			m.Name = t.Keep(m.Name)
			t.bytes += int(unsafe.Sizeof(*m)) + cap(m.Parts)*int(unsafe.Sizeof(Part{}))
			for i := range m.Parts {
				p := &m.Parts[i]
				p.ID, p.Name, p.Target, p.Text = t.Keep(p.ID), t.Keep(p.Name), t.Keep(p.Target), t.Keep(p.Text)
			}
		}
		return messages
	})
}

// copyMessages is needed because the parser's own may point into the attribute that it read.
func copyMessages(parsed []*Message) []*Message {
	messages := make([]*Message, len(parsed))
	for i, m := range parsed {
		messages[i] = new(*m)
		messages[i].Parts = slices.Clone(m.Parts)
	}
	return messages
}

// Tools returns what parse made of the input with this hash, calling it only the first time.
func (t *Texts) Tools(hash uint64, parse func() []ToolSpec) []ToolSpec {
	return memo(t, &t.tools, hash, func() []ToolSpec {
		tools := parse()
		for i, spec := range tools {
			t.bytes += int(unsafe.Sizeof(spec))
			tools[i] = ToolSpec{Name: t.Keep(spec.Name), Description: t.Keep(spec.Description), Parameters: t.Keep(spec.Parameters)}
		}
		return tools
	})
}

func memo[V any](t *Texts, held *map[uint64]V, hash uint64, compute func() V) V {
	if v, ok := (*held)[hash]; ok {
		return v
	}
	if *held == nil {
		*held = map[uint64]V{}
	}
	v := compute()
	(*held)[hash] = v
	t.bytes += entryBytes
	return v
}
