package diff

import (
	"math"

	"github.com/batondiff/batondiff/internal/facts"
	"github.com/batondiff/batondiff/internal/lexicon"
)

// View is what one model saw. Instructions name fields without stating them, so only their values count.
type View struct {
	Messages, Instructions *facts.Set
}

// Sees reports whether the fact is there, in any wording.
func (v View) Sees(f Fact) bool {
	if Survives(f, v.Messages) {
		return true
	}
	if v.Instructions == nil || len(v.Instructions.Docs) == 0 {
		return false
	}
	if _, isBool := f.Bool(); isBool {
		return len(v.Instructions.Fields(f.Statement)) > 0
	}
	if f.Value != nil {
		return f.Value.Distinctive() && v.Instructions.Has(f.Value)
	}
	return wordingSurvives(f.Statement, v.Instructions)
}

// Survives reports whether a set of texts holds the fact, in any wording.
func Survives(f Fact, in *facts.Set) bool {
	switch _, isBool := f.Bool(); {
	case in.Holds(f.Doc):
		return true
	case f.Value != nil:
		return in.Has(f.Value) || rounded(f.Value, in)
	case isBool:
		return keySurvives(f.Statement, in)
	}
	return wordingSurvives(f.Statement, in) || riskSurvives(f.Statement, in)
}

// Rounding is looked for among the latest values only, which keeps a diff linear.
const maxRoundingCandidates = 256

func rounded(v *facts.Value, in *facts.Set) bool {
	if v.Kind != facts.Number || len(v.Code) < 3 {
		return false
	}
	tried := 0
	for other := range in.Values() {
		if tried++; tried > maxRoundingCandidates {
			break
		}
		if other.Kind != facts.Number || len(other.Code) < 2 {
			continue
		}
		x := v.Number
		if converted, ok := v.Unit.Convert(x, other.Unit); ok {
			x = converted
		} else if other.Unit.Is(lexicon.Percent) && x < 1 {
			x *= 100
		}
		// A bare number may be in grams or cents, with the unit only in its key.
		rescaled := v.Unit == nil && (math.Round(other.Number*1000) == x || math.Round(other.Number*100) == x)
		if rescaled || other.Round(x) {
			return true
		}
	}
	return false
}

// keySurvives judges a yes or no by its key: "prior_fraud_flag: true" is also "was flagged for fraud".
func keySurvives(s *facts.Statement, in *facts.Set) bool {
	if risks := Risks(s.KeyTokens); len(risks) > 0 && in.Count(risks) > 0 {
		return true
	}
	words := facts.Topic(s.KeyTokens)
	if len(words) == 0 {
		words = s.KeyTokens
	}
	return 2*in.Count(words) > len(words) || len(words) == 2 && !s.KeyTags.Has(lexicon.Risk) && in.Count(words) == 1
}

func wordingSurvives(s *facts.Statement, in *facts.Set) bool {
	words, found := facts.Topic(s.Tokens), 0
	if len(words) == 0 && len(s.Values) == 0 {
		words = s.Tokens
	}
	total := len(words)
	for i := range s.Values {
		if v := &s.Values[i]; v.Distinctive() || len(words) == 0 {
			total++
			if in.Has(v) {
				found++
			}
		}
	}
	return 2*(found+in.Count(words)) >= total
}

// riskSurvives lets a risk pass in other words or another language, by its concept.
func riskSurvives(s *facts.Statement, in *facts.Set) bool {
	risks := Risks(s.KeyTokens, s.Tokens)
	return len(risks) > 0 && in.Count(risks) > 0 && !siblingSurvives(s, in)
}

// siblingSurvives reports whether another item of the same list is there word for word,
// in which case this one was left out, not reworded.
func siblingSurvives(s *facts.Statement, in *facts.Set) bool {
	if s.Form != facts.Structured || !s.Whole || !s.KeyTags.Has(lexicon.Risk) {
		return false
	}
	for other := range s.Doc.All() {
		if other != s && other.Group == s.Group && other.Key == s.Key && wordingSurvives(other, in) {
			return true
		}
	}
	return false
}

// Risks returns the tokens of the lists that name a risk, each once.
func Risks(lists ...[]facts.Token) (risks []facts.Token) {
	for _, tokens := range lists {
		for _, t := range tokens {
			if t.Tags.Has(lexicon.Risk) && !facts.Holds(risks, t) {
				risks = append(risks, t)
			}
		}
	}
	return risks
}
