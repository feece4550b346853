package checks

import (
	"slices"

	"github.com/batondiff/batondiff/internal/chain"
	"github.com/batondiff/batondiff/internal/diff"
	"github.com/batondiff/batondiff/internal/diffed"
	"github.com/batondiff/batondiff/internal/facts"
	"github.com/batondiff/batondiff/internal/lexicon"
	"github.com/batondiff/batondiff/internal/step"
)

// needed finds a turn downstream whose instructions or tools name the field, and that never saw it.
func (d drops) needed(f diff.Fact) *loss {
	if d.arrivedEmpty(f) {
		return &loss{reason: "needed", missedBy: d.hop.Receiver}
	}
	name := fieldWords(f)
	if len(name) == 0 || f.Listed || d.hop.Kind == chain.Return && !d.fromTool(f) {
		return nil
	}
	for _, t := range d.downstream {
		if t.Unseen != nil || t.Saw.Sees(f) {
			return nil
		}
		if statedAgain(f, name, t.Saw.Messages) {
			return nil
		}
		if instructionsName(t.Prompt, name, f.Value != nil && f.Value.Distinctive() && !d.request.Mentions(name[0])) || d.toolLacks(t, f, name) {
			return &loss{reason: "needed", missedBy: t}
		}
	}
	return nil
}

// arrivedEmpty reports whether the receiver's input has a place for the field, with nothing in it.
func (d drops) arrivedEmpty(f diff.Fact) bool {
	if !f.IsField() || f.Form != facts.Structured || f.Listed || d.hop.Kind == chain.Return {
		return false
	}
	places := d.hop.Received.Messages.Fields(f.Statement)
	return len(places) > 0 && !slices.ContainsFunc(places, func(s *facts.Statement) bool {
		return s.Text != "" || !slices.ContainsFunc(d.hop.Receiver.Log, func(e diffed.Entry) bool { return e.Kind == chain.Given && e.Doc == s.Doc })
	})
}

func (d drops) fromTool(f diff.Fact) bool {
	return slices.ContainsFunc(d.hop.Before(), func(e diffed.Entry) bool { return e.Doc == f.Doc && e.Kind == chain.Returned })
}

// fieldWords returns the words of a field's name, or nil when they are too general to identify it.
func fieldWords(f diff.Fact) []facts.Token {
	words := f.KeyTokens
	if !f.IsField() {
		if f.Value == nil || f.Value.Kind != facts.ID {
			return nil
		}
		words, _ = f.Value.Near()
		for len(words) > 0 && words[len(words)-1].Tags.Has(lexicon.Stop) {
			words = words[:len(words)-1]
		}
		if words = words[max(0, len(words)-2):]; len(words) < 2 || words[0].Tags.Has(lexicon.Stop) {
			return nil
		}
	}
	if f.IsField() && len(words) > 1 && lexicon.Find(f.Key[words[len(words)-1].Start:]).Unit != nil {
		words = words[:len(words)-1] // the "m" of radius_m
	}
	words = slices.DeleteFunc(slices.Clone(words), func(t facts.Token) bool { return t.Tags.Has(lexicon.Stop) })
	if len(facts.Topic(words)) == 0 || facts.TagsOf(words).Has(lexicon.Confidence) {
		return nil
	}
	return words
}

// statedAgain reports whether the receiver was told about the field all the same: with a value
// of its own, in summary, or in another language.
func statedAgain(f diff.Fact, name []facts.Token, received *facts.Set) bool {
	if f.IsField() && slices.ContainsFunc(received.Fields(f.Statement), func(s *facts.Statement) bool { return !s.Empty() }) {
		return true
	}
	topic := facts.Topic(name)
	if received.Count(topic) < len(topic) {
		return false
	}
	if f.Value == nil {
		return true
	}
	for v := range received.Values() {
		if v.Kind == f.Value.Kind && facts.Shared(topic, v.Label()) == len(topic) {
			return true
		}
	}
	return false
}

// instructionsName looks for the name's words side by side. A name of one word must stand in a
// sentence that requires something, unless it is specific: it has a value, and is not the run's subject.
func instructionsName(prompt *facts.Doc, name []facts.Token, specific bool) bool {
	if topic := facts.Topic(name); len(topic) == 0 || !prompt.Mentions(topic[0]) {
		return false
	}
	for s := range prompt.All() {
		if len(name) == 1 && !specific && !s.Tags.Has(lexicon.Need) || s.Tags.Has(lexicon.Negation|lexicon.Example) && !s.Tags.Has(lexicon.Need) {
			continue
		}
		if sideBySide(name, s.Tokens) {
			return true
		}
	}
	return false
}

// sideBySide reports whether all the words stand together, in any order, small words aside.
func sideBySide(words, tokens []facts.Token) bool {
	run := 0
	var found []facts.Token
	for _, t := range tokens {
		switch {
		case facts.Holds(words, t):
			if t.Tags.Has(facts.Break) {
				found = found[:0]
			}
			found, run = append(found, t), 0
			if facts.Shared(words, found) == len(words) {
				return true
			}
		case t.Tags.Has(lexicon.Stop) && run < 2:
			run++
		default:
			found = found[:0]
		}
	}
	return false
}

// toolLacks reports whether the turn has a tool with a parameter of that name, and no value for it.
func (d drops) toolLacks(t *diffed.Turn, f diff.Fact, name []facts.Token) bool {
	if !slices.ContainsFunc(t.Tools, func(tool step.ToolSpec) bool { return d.ReadStanding(tool.Parameters).Mentions(name[0]) }) {
		return false
	}
	worked := false
	for _, e := range t.Log {
		if e.Kind == chain.Called && e.Work() {
			worked = true
			for s := range e.Doc.All() {
				if sameName(s.KeyTokens, name) && !s.Empty() && (f.Value == nil || !f.Value.Distinctive() || diff.Survives(diff.FactOf(s), t.Saw.Messages)) {
					return false
				}
			}
		}
	}
	for _, tool := range t.Tools {
		called := slices.ContainsFunc(t.Log, func(e diffed.Entry) bool { return e.Call != nil && e.Call.Name == tool.Name })
		// A tool that it had no use for says nothing about what it needed.
		if !called && (worked || !d.VerbOf(tool.Name).Acts) || called && !d.VerbOf(tool.Name).Acts {
			continue
		}
		for s := range d.ReadStanding(tool.Parameters).All() {
			if sameName(s.ParentTokens, name) || s.Parent == "properties" && sameName(s.KeyTokens, name) {
				return true
			}
		}
	}
	return false
}

func sameName(key, name []facts.Token) bool {
	own := 0
	for _, t := range key {
		if !t.Tags.Has(lexicon.Stop) {
			own++
		}
	}
	return own == len(name) && facts.Shared(name, key) == len(name)
}
