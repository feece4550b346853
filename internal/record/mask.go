package record

import (
	"reflect"
	"strings"

	"github.com/batondiff/batondiff/internal/record/secret"
)

// Mask removes credentials from a chain, in place. Their keyed hashes stay, so a card can still be looked up.
func (c *Chain) Mask(known *secret.Known) {
	c.Session.Excerpt = known.MaskValue(c.Session.Excerpt)
	for i := range c.Topics {
		c.Topics[i] = known.MaskWords(c.Topics[i])
	}
	for i := range c.Scores {
		c.Scores[i].Explanation = known.MaskValue(c.Scores[i].Explanation)
	}
	for i := range c.Turns {
		c.Turns[i] = c.Turns[i].withValues(func(v Value) Value {
			v.Name, v.Quoted = maskName(known, v.Name, v.Quoted)
			v.Excerpt = known.MaskValue(v.Excerpt)
			return v
		})
	}
	for _, h := range c.Handoffs {
		for i := range h.Fields {
			f := &h.Fields[i]
			name, quoted := maskName(known, f.Name, f.Quoted)
			hash := f.Hash
			f.Name, f.Hash = "", ""
			changeTexts(f, known.MaskValue)
			f.Name, f.Quoted, f.Hash = name, quoted, hash
		}
	}
	for i, use := range c.Contracts {
		changeTexts(&c.Contracts[i], known.MaskValue)
		c.Contracts[i].Name = use.Name
	}
	for i := range c.Findings {
		c.Findings[i].mask(known)
	}
	if c.RootCause != nil {
		c.RootCause = FindRootCause(c.Findings)
	}
}

func (f *Finding) mask(known *secret.Known) {
	name, quoted := maskName(known, f.Field, f.Quoted)
	if name != f.Field {
		f.rename(name)
	}
	if quoted != f.Quoted {
		f.Quoted = true
		f.Fingerprint = Fingerprint(*f)
	}
	f.changeSentences(known.MaskName)
	f.Before, f.After = known.MaskValue(f.Before), known.MaskValue(f.After)
}

// maskName marks a name that held a credential as quoted, for it came from no schema.
func maskName(known *secret.Known, name string, quoted bool) (string, bool) {
	if quoted {
		return known.MaskWords(name), true
	}
	masked := known.MaskName(name)
	return masked, masked != name
}

// rename gives the field another name, also in what is said about it.
func (f *Finding) rename(name string) {
	if old := f.Field; old != "" {
		f.changeSentences(func(text string) string { return strings.ReplaceAll(text, old, name) })
		f.Field = name
	}
}

// changeTexts changes every plain string of a struct. It goes by reflection so that a text which
// a record gains later cannot be overlooked.
func changeTexts(pointer any, change func(string) string) {
	fields := reflect.ValueOf(pointer).Elem()
	for i := range fields.NumField() {
		switch text := fields.Field(i).Addr().Interface().(type) {
		case *string:
			*text = change(*text)
		case *[]string:
			*text = mapped(*text, change)
		}
	}
}

// changeSentences changes every text of the finding that has several words, but for its values, its evidence and what the user declared.
func (f *Finding) changeSentences(change func(string) string) {
	kept := *f
	changeTexts(f, func(text string) string {
		if !strings.Contains(text, " ") {
			return text
		}
		return change(text)
	})
	f.Field, f.Before, f.After, f.Agent, f.From, f.To, f.Owner = kept.Field, kept.Before, kept.After, kept.Agent, kept.From, kept.To, kept.Owner
	f.Service, f.Environment = kept.Service, kept.Environment
	f.FailureMode, f.Contract, f.Muted, f.Evidence = kept.FailureMode, kept.Contract, kept.Muted, kept.Evidence
}
