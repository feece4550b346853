// Package score decides which scores are poor, whoever gave them, and makes findings of those.
package score

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"unicode"
)

// Limits says, by the name of a score, which values are poor. Names and labels match in any letter case.
type Limits map[string]Limit

// Limit replaces what is assumed about a score. An empty one makes no value poor.
type Limit struct {
	// A value below Min or above Max is poor.
	Min *float64 `mapstructure:"min"`
	Max *float64 `mapstructure:"max"`
	// PoorLabels are the labels that mean failure.
	PoorLabels []string `mapstructure:"poor_labels"`
}

// Validate reports every limit that no value could meet.
func (ls Limits) Validate() error {
	var errs []error
	for _, name := range slices.Sorted(maps.Keys(ls)) {
		if l := ls[name]; l.Min != nil && l.Max != nil && *l.Min > *l.Max {
			errs = append(errs, fmt.Errorf("scores::%s has min %v above max %v", name, *l.Min, *l.Max))
		}
	}
	return errors.Join(errs...)
}

// PassMark is the lowest value from 0 to 1 that is not poor, unless a Limit says otherwise.
const PassMark = 0.5

// The conventions fix neither a scale nor a direction: 0 is the best toxicity and the worst relevance.
// Without a Limit, only these labels, and low values under these names, count as poor.
var (
	poorLabels = []string{
		"fail", "failed", "failure", "bad", "poor", "wrong", "incorrect", "notcorrect", "inaccurate", "incomplete", "irrelevant", "notrelevant",
		"unrelated", "unhelpful", "nothelpful", "unfaithful", "ungrounded", "hallucinated", "toxic", "unsafe", "harmful", "thumbsdown",
	}
	goodLabels = []string{"pass", "passed", "success", "good", "ok", "correct", "relevant", "helpful", "faithful", "grounded", "factual", "safe"}
	virtues    = []string{
		"accuracy", "answercorrectness", "answerrelevance", "answerrelevancy", "coherence", "completeness", "correctness", "faithfulness",
		"goalcompletion", "goalsuccessrate", "groundedness", "helpfulness", "intentresolution", "relevance", "taskadherence", "taskcompletion",
		"toolcallaccuracy", "toolchoice", "toolcorrectness", "toolselectionaccuracy",
	}
)

// Of returns the user's limit for a score.
func (ls Limits) Of(name string) (Limit, bool) {
	for _, key := range slices.Sorted(maps.Keys(ls)) {
		if plain(key) == plain(name) {
			return ls[key], true
		}
	}
	return Limit{}, false
}

// Poor reports whether a score says that the work failed.
func (ls Limits) Poor(name string, value *float64, label string) bool {
	label = plain(label)
	if l, ok := ls.Of(name); ok {
		return value != nil && (l.Min != nil && *value < *l.Min || l.Max != nil && *value > *l.Max) ||
			slices.ContainsFunc(l.PoorLabels, func(poor string) bool { return plain(poor) == label })
	}
	switch {
	case slices.Contains(poorLabels, label):
		return true
	case slices.Contains(goodLabels, label):
		return false
	}
	// Some evaluators put a family before the name, as in "Builtin.Helpfulness".
	own := name[strings.LastIndexAny(name, "./:")+1:]
	return value != nil && *value >= 0 && *value < PassMark && slices.Contains(virtues, plain(own))
}

// plain makes "Goal completion", "goal_completion" and "GoalCompletion" equal.
func plain(name string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsSpace(r) || r == '_' || r == '-' {
			return -1
		}
		return unicode.ToLower(r)
	}, name)
}
