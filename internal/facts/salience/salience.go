// Package salience holds small learned readers, each of which answers one question about a field or a clause.
// They are logistic models over hashed words, which `make train` fits.
package salience

import (
	_ "embed"
	"math"

	"github.com/batondiff/batondiff/internal/facts"
	"github.com/batondiff/batondiff/internal/facts/lexicon"
)

// Reader is one question.
type Reader int

// The readers.
const (
	// Caveat is an exception, a limit or a warning that the next agent must not lose.
	Caveat Reader = iota
	// Wish is a clause in which a user says how the work is to be done. It is no greeting, reason or story.
	Wish
	// Admission is a sentence in which an agent owns up that something was not done.
	Admission
)

// Size is the number of a reader's weights, and Unit the value of one step of a stored weight.
const (
	Size = 1 << 18
	Unit = 1.0 / 16
)

// Prior is the log-odds of a statement none of whose words is known. Most of what agents say is routine.
const Prior = -2

// weights holds a signed byte for each feature of each reader.
//
//go:embed weights.bin
var weights string

// Of returns the chance, from 0 to 1, that a statement is what the reader looks for.
func (r Reader) Of(s *facts.Statement) float64 {
	sum, count, own := 0, 0, weights[r*Size:][:Size]
	Features(s, func(feature int) { sum, count = sum+int(int8(own[feature])), count+1 })
	return 1 / (1 + math.Exp(-Prior-float64(sum)*Unit*Scale(count)))
}

// Scale keeps a long sentence from outweighing a short one.
func Scale(features int) float64 { return 9 / float64(features) }

// The shapes of a value. A word means another thing with each: "locked" is alarming when true, "verified" when false.
const (
	affirmed = iota + 1
	denied
	empty
	figure
	zero
	code
)

// Features visits the features of a statement, each a number below Size.
func Features(s *facts.Statement, visit func(int)) {
	const longest = 32
	emit := func(sort, a, b uint32) {
		visit(int((a*0x9e3779b1 ^ b*0x85ebca6b ^ sort*0xc2b2ae35) * 0x27d4eb2f >> 14))
	}
	shape, keyed := shapeOf(s), uint32(min(len(s.KeyTokens), 1))
	emit(1, shape, keyed)
	words := func(text string, tokens []facts.Token, shape, inKey uint32) {
		var previous uint32
		for _, t := range tokens[:min(len(tokens), longest)] {
			stem := uint32(t.Root)
			if t.Tags.Has(facts.Valued) {
				stem = 1
			}
			emit(2, stem, shape)
			emit(3, stem, previous)
			if t.Tags.Has(facts.Capital) && previous != 0 && inKey == 0 {
				emit(9, previous, 0) // A name is known by the word before it.
			}
			for _, tag := range telling {
				if t.Tags.Has(tag) {
					emit(4+inKey, uint32(tag)^uint32(tag>>32)*31, shape)
				}
			}
			if t.Concept != 0 {
				emit(6, uint32(t.Concept), shape)
			}
			if !t.Tags.Has(facts.Valued | lexicon.Stop) {
				emit(7, uint32(t.Stem), inKey)
				grams(text[t.Start:t.End], func(gram uint32) { emit(8, gram, shape) })
			}
			if previous = stem; inKey == 0 && t.Tags.Has(lexicon.Negation) {
				shape = denied
			}
		}
	}
	if s.Form == facts.Structured && !s.Listed {
		words(s.Parent, s.ParentTokens, shape, 1)
	}
	words(s.Key, s.KeyTokens, shape, 1)
	if _, isFlag := s.Bool(); !isFlag && shape != empty {
		words(s.Text, s.Tokens, affirmed, 0)
	}
}

var telling = [...]lexicon.Tags{lexicon.Risk, lexicon.Restriction, lexicon.Negation, lexicon.Duty, lexicon.Failure, lexicon.Cleared, lexicon.Success, lexicon.Speaker, lexicon.Done}

func shapeOf(s *facts.Statement) uint32 {
	switch value, isFlag := s.Bool(); {
	case s.Empty(), s.Key != "" && len(s.Tokens) <= 2 && s.Tags.Has(lexicon.Cleared):
		return empty
	case isFlag && !value:
		return denied
	case len(s.Values) != 1 || !s.Values[0].Alone():
		return affirmed
	case s.Values[0].Kind != facts.Number:
		return code
	case s.Values[0].Number == 0:
		return zero
	}
	return figure
}

// grams visits the runs of four bytes in a word, in lower case, with its start.
func grams(word string, visit func(uint32)) {
	const longest = 20
	gram := uint32('^')
	for i := range min(len(word), longest) {
		if gram = gram<<8 | uint32(word[i]|0x20); i >= 2 {
			visit(gram)
		}
	}
}
