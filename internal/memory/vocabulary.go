package memory

import (
	_ "embed"
	"maps"
	"slices"
	"strings"
	"sync"
	"unicode"

	"go.yaml.in/yaml/v3"

	"github.com/batondiff/batondiff/internal/lexicon"
)

//go:embed vocabulary.yaml
var vocabularyFile []byte

// term is one list of the vocabulary.
type term struct{ section, group, name string }

// The sections of the vocabulary.
const (
	markers    = "markers"
	opposites  = "opposites"
	choices    = "choices"
	labels     = "labels"
	complaints = "complaints"
)

func marker(name string) term { return term{markers, "wording", name} }

var (
	changeMarker     = marker("change")
	correctionMarker = marker("correction")
	preferenceMarker = marker("preference")
	doubtMarker      = marker("doubt")
	reportMarker     = marker("report")
	passingMarker    = marker("passing")
	boundedMarker    = marker("bounded")
	lastingMarker    = marker("lasting")
	refusalMarker    = marker("refusal")
	aversionMarker   = marker("aversion")
	tasteMarker      = marker("taste")
	banMarker        = marker("ban")
	othersMarker     = marker("others")
	provisoMarker    = marker("proviso")
	judgingMarker    = marker("judging")
)

const (
	longestPhrase  = 4
	shortestPrefix = 3
)

type wordLists struct {
	// words holds folded words and phrases. One that ends in "*" is the start of a word.
	words map[string][]term
	// unspaced holds the entries of scripts without spaces.
	unspaced map[string][]term
}

// vocabulary panics on a bad file because that is part of the program, and every test loads it.
var vocabulary = sync.OnceValue(func() wordLists {
	var file map[string]map[string]map[string]string
	if err := yaml.Unmarshal(vocabularyFile, &file); err != nil {
		panic(err)
	}
	lists := wordLists{words: map[string][]term{}, unspaced: map[string][]term{}}
	for section, groups := range file {
		for group, names := range groups {
			for name, list := range names {
				for entry := range strings.SplitSeq(lexicon.Fold(list), ",") {
					into := lists.words
					if entry = strings.TrimSpace(entry); strings.ContainsFunc(entry, isHan) {
						into = lists.unspaced
					}
					into[entry] = append(into[entry], term{section, group, name})
				}
			}
		}
	}
	return lists
})

func isHan(r rune) bool { return unicode.Is(unicode.Han, r) }

// terms is the lists that have an entry in some text.
type terms map[term]bool

func termsIn(text string) terms {
	lists, found := vocabulary(), terms{}
	add := func(list []term) {
		for _, t := range list {
			found[t] = true
		}
	}
	words := strings.FieldsFunc(lexicon.Fold(text), func(r rune) bool { return !unicode.IsLetter(r) && r != '\'' })
	for i, word := range words {
		for n := 2; n <= longestPhrase && i+n <= len(words); n++ {
			add(lists.words[strings.Join(words[i:i+n], " ")])
		}
		add(lists.words[strings.TrimSuffix(word, "'s")])
		const longestPrefix = 14
		for n := shortestPrefix; n <= min(len(word), longestPrefix); n++ {
			add(lists.words[word[:n]+"*"])
		}
	}
	if strings.ContainsFunc(text, isHan) {
		for entry, list := range lists.unspaced {
			if strings.Contains(text, entry) {
				add(list)
			}
		}
	}
	return found
}

func (ts terms) has(some ...term) bool {
	return slices.ContainsFunc(some, func(t term) bool { return ts[t] })
}

// poles returns the terms that exclude the others of their group, always in the same order.
func (ts terms) poles() []term { return ts.in(opposites, choices) }

func (ts terms) in(sections ...string) []term {
	found := slices.DeleteFunc(slices.Collect(maps.Keys(ts)), func(t term) bool { return !slices.Contains(sections, t.section) })
	slices.SortFunc(found, func(a, b term) int { return strings.Compare(a.group+" "+a.name, b.group+" "+b.name) })
	return found
}
