package contract

import (
	"fmt"
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"
)

// Match reports whether a name fits a pattern, in any letter case. A * stands for any text.
func Match(pattern, name string) bool {
	if !strings.Contains(pattern, "*") {
		return strings.EqualFold(pattern, name)
	}
	parts := strings.Split(strings.ToLower(pattern), "*")
	rest, ok := strings.CutPrefix(strings.ToLower(name), parts[0])
	for _, part := range parts[1 : len(parts)-1] {
		if ok {
			_, rest, ok = strings.Cut(rest, part)
		}
	}
	return ok && strings.HasSuffix(rest, parts[len(parts)-1])
}

// Allows reports whether a name fits one of the patterns. A list that was left out allows all.
func Allows(patterns Names, name string) bool {
	return patterns == nil || slices.ContainsFunc(patterns, func(pattern string) bool { return Match(pattern, name) })
}

// Lookup returns the key that fits a name best: the name itself, else the longest pattern.
func Lookup[T any](entries map[string]T, name string) (key string, ok bool) {
	if _, ok := entries[name]; ok {
		return name, true
	}
	rank := func(pattern string) int { return 2*len(pattern) - 3*strings.Count(pattern, "*") }
	for pattern := range entries {
		if Match(pattern, name) && (!ok || rank(pattern) > rank(key) || rank(pattern) == rank(key) && pattern < key) {
			key, ok = pattern, true
		}
	}
	return key, ok
}

// Nearest returns the choice that a name is most likely a slip for.
func Nearest(name string, choices []string) (nearest string, ok bool) {
	const longestName = 200
	if len(name) > longestName {
		return "", false
	}
	best := max(2, len(name)/3) + 1
	for _, choice := range slices.Sorted(slices.Values(choices)) {
		if distance := levenshtein.ComputeDistance(strings.ToLower(name), strings.ToLower(choice)); distance < min(best, len(name)) {
			nearest, best = choice, distance
		}
	}
	return nearest, nearest != ""
}

// Suggest says what to write in place of a name that is none of the choices.
func Suggest(name string, choices []string) string {
	if nearest, ok := Nearest(name, choices); ok {
		return fmt.Sprintf("did you mean %q?", nearest)
	}
	const mostListed = 40
	choices = slices.Sorted(slices.Values(choices))
	return "choose from " + strings.Join(choices[:min(len(choices), mostListed)], ", ")
}
