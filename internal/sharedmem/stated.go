package sharedmem

import (
	"fmt"
	"slices"
	"strings"

	"github.com/batondiff/batondiff/internal/facts"
	"github.com/batondiff/batondiff/internal/facts/lexicon"
	"github.com/batondiff/batondiff/internal/record"
)

var copulas = setOf("is are es son ist sind betragt 是 为")

var prefers = facts.Read("prefers wants likes prefiere bevorzugt").Words()

// addStated adds what a note states about a field, so that two notes can be seen to conflict.
func (w accessWriter) addStated(a *record.Access, note string) {
	added := 0
	for s := range w.Read(note).All() {
		if added == maxStated || s.Tags.Has(facts.Question|lexicon.Hedge|lexicon.Condition|lexicon.Relative|lexicon.Done|lexicon.Change) {
			continue
		}
		name, slot, value, ok := stated(s)
		if ok {
			a.Cells = append(a.Cells, record.Cell{Value: len(a.Values), Slot: w.short("", slot), Meaning: w.short(value), Stated: true})
			a.Values = append(a.Values, w.value(name, true, s.String()))
			added++
		}
	}
}

// stated knows four forms: "plan: gold", "the credit limit is $500", "prefers email", and a plain
// claim that another note may deny. Notes on events, which do not exclude each other, fit none.
func stated(s *facts.Statement) (name, slot, value string, ok bool) {
	if s.Key != "" {
		value, ok = meaning([]*facts.Statement{{Tokens: s.Tokens, Values: s.Values}}, s.KeyTokens, s.Text)
		short := len(s.Tokens) <= 2 && s.Whole && len(s.KeyTokens) <= 3
		return s.Key, plainName(s.Key), value, ok && short && facts.CountTopical(s.KeyTokens) > 0 && !s.KeyTags.Has(lexicon.Risk|lexicon.Failure)
	}
	topic := facts.Topic(s.Tokens)
	if at := slices.IndexFunc(s.Tokens, func(t facts.Token) bool { return copulas[lexicon.Fold(s.Quote(t))] }); at > 0 && len(s.Values) == 1 {
		subject := facts.Topic(s.Tokens[:at])
		if v := s.Values[0]; v.At > at && len(subject) > 0 && len(subject) == len(topic) && !s.Tags.Has(lexicon.Negation) {
			name = s.Quote(subject...)
			return name, plainName(name), spelling(v), true
		}
	}
	poles := slices.DeleteFunc(slices.Clone(s.Tokens), func(t facts.Token) bool { return !t.Tags.Has(lexicon.Pole) })
	if len(poles) > 0 && !slices.ContainsFunc(poles, func(t facts.Token) bool {
		return s.Sense(t).Group != s.Sense(poles[0]).Group || s.Sense(t).Side != s.Sense(poles[0]).Side
	}) &&
		facts.Shared(prefers, s.Tokens) > 0 && !s.Tags.Has(lexicon.Negation) && len(topic) <= maxValueWords {
		pole := s.Sense(poles[0])
		name = "preferred " + lexicon.ConceptName(pole.Group)
		return name, name, fmt.Sprint(pole.Side), true
	}
	if len(s.Values) > 0 || len(topic) == 0 || len(topic) > maxValueWords {
		return "", "", "", false
	}
	var stems []string
	for _, t := range topic {
		stems = append(stems, fmt.Sprint(t.Meaning()))
	}
	slices.Sort(stems)
	return s.Quote(topic...), strings.Join(stems, " "), fmt.Sprint(s.Tags.Has(lexicon.Negation)), true
}
