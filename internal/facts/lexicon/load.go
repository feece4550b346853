package lexicon

import (
	"bytes"
	"cmp"
	"embed"
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"
	"unicode"

	"go.yaml.in/yaml/v3"
)

//go:embed data/*.yaml
var data embed.FS

type languageFile struct {
	Markers                                                       string
	Tags, Confidence, Risks, Failures, Actions, Periods, Synonyms map[string]string
	Levels, Numbers, Scales                                       map[string]float64
	Months                                                        []string
	// Poles holds groups of words, with a "|" between those that exclude each other.
	Poles map[string]string
}

type wordLists struct {
	exact     [Languages]map[string]Sense
	patterns  [Languages][]pattern
	phrases   map[string][]Phrase
	marks     map[string]uint8
	negations [Languages][]string
	// han holds every start of a Chinese word, and says which are whole words.
	han      map[string]bool
	concepts map[Stem]string
	// units are listed by folded name; currencies and zones by their code in capitals.
	units, currencies, zones map[string]*Unit
	scales                   map[string][]*Unit
}

var lists = sync.OnceValue(func() *wordLists {
	l := &wordLists{
		phrases: map[string][]Phrase{}, marks: map[string]uint8{}, han: map[string]bool{},
		concepts: map[Stem]string{}, units: map[string]*Unit{}, scales: map[string][]*Unit{},
		currencies: map[string]*Unit{}, zones: map[string]*Unit{},
	}
	for language := range Languages {
		l.addLanguage(language, read[languageFile](languageFiles[language]))
	}
	for _, phrases := range l.phrases {
		slices.SortStableFunc(phrases, func(a, b Phrase) int { return len(b.Rest) - len(a.Rest) })
	}
	l.addUnits(read[map[string]map[float64]string]("units"))
	return l
})

// read panics because the files are part of the program, and a test loads them all.
func read[T any](name string) (file T) {
	content, err := data.ReadFile("data/" + name + ".yaml")
	if err == nil {
		decoder := yaml.NewDecoder(bytes.NewReader(content))
		decoder.KnownFields(true)
		err = decoder.Decode(&file)
	}
	if err != nil {
		panic(fmt.Sprintf("word list %s: %v", name, err))
	}
	return file
}

func entries(list string) []string {
	var out []string
	for entry := range strings.SplitSeq(list, ",") {
		if entry = Fold(strings.Trim(entry, " \n\"")); entry != "" {
			out = append(out, entry)
		}
	}
	return out
}

func (l *wordLists) addLanguage(language Language, file languageFile) {
	l.exact[language] = map[string]Sense{}
	for _, word := range entries(file.Markers) {
		l.marks[word] |= 1 << language
	}
	l.negations[language] = entries(file.Tags["negation"])
	for _, name := range sortedKeys(file.Tags) {
		list := file.Tags[name]
		tags, known := tagNames[name]
		if !known {
			panic("word list: unknown tag " + name)
		}
		l.add(language, list, Sense{Tags: tags})
	}
	l.addConcepts(language, file.Confidence, Confidence)
	l.addConcepts(language, file.Risks, Risk)
	l.addConcepts(language, file.Failures, Failure)
	l.addConcepts(language, file.Actions, Action)
	l.addConcepts(language, file.Periods, Period)
	l.addConcepts(language, file.Synonyms, 0)
	for tag, words := range map[Tags]map[string]float64{Level: file.Levels, Numeral: file.Numbers, Scale: file.Scales} {
		for word, number := range words {
			l.add(language, word, Sense{Tags: tag, Number: number})
		}
	}
	for _, group := range sortedKeys(file.Poles) {
		l.concepts[Literal(group)] = group
		for side, words := range strings.Split(file.Poles[group], "|") {
			l.add(language, words, Sense{Tags: Pole, Group: Literal(group), Side: uint8(side)})
		}
	}
	for i, names := range file.Months {
		l.add(language, strings.ReplaceAll(names, " ", ","), Sense{Tags: Month, Number: float64(i + 1)})
	}
}

func (l *wordLists) addConcepts(language Language, concepts map[string]string, tags Tags) {
	for _, name := range sortedKeys(concepts) {
		concept := Literal("concept " + name)
		l.concepts[concept] = name
		words, done, _ := strings.Cut(concepts[name], "|")
		l.add(language, words, Sense{Tags: tags, Concept: concept})
		l.add(language, done, Sense{Tags: Done, Concept: concept})
	}
}

// Tool names spell German without umlauts.
var umlauts = strings.NewReplacer("ä", "ae", "ö", "oe", "ü", "ue")

func (l *wordLists) add(language Language, list string, sense Sense) {
	if plain := umlauts.Replace(list); language == German && plain != list {
		l.add(language, plain, sense)
	}
	for _, entry := range entries(list) {
		words := strings.FieldsFunc(entry, func(r rune) bool { return r == ' ' || r == '.' || r == '/' })
		switch {
		case strings.Contains(entry, "*"):
			l.patterns[language] = append(l.patterns[language],
				pattern{strings.Trim(entry, "*"), entry[0] == '*', entry[len(entry)-1] == '*', sense})
		case len(words) > 1:
			l.addPhrase(words[0], Phrase{words[1:], language, sense})
		default:
			merged := l.exact[language][entry]
			merged.merge(sense)
			// Chinese negates within the word, as in 不支持.
			if language == Chinese && sense.Tags.Has(Restriction|Failure) && strings.ContainsAny(entry, "不未无没") {
				merged.Tags |= Negation
			}
			l.exact[language][entry] = merged
			l.addHan(entry)
		}
	}
}

func (l *wordLists) addPhrase(first string, phrase Phrase) {
	for i, known := range l.phrases[first] {
		if known.Language == phrase.Language && slices.Equal(known.Rest, phrase.Rest) {
			l.phrases[first][i].merge(phrase.Sense)
			return
		}
	}
	// A phrase such as "do not" negates as its parts do, unless it is listed as meaning nothing or as a doubt.
	if !phrase.Tags.Has(Stop | Hedge | Certain | Request) {
		for _, word := range append([]string{first}, phrase.Rest...) {
			if slices.Contains(l.negations[phrase.Language], word) {
				phrase.Tags |= Negation
			}
		}
	}
	l.phrases[first] = append(l.phrases[first], phrase)
}

func (l *wordLists) addHan(word string) {
	for i, r := range word {
		if !unicode.In(r, unicode.Han, unicode.Katakana) {
			return
		}
		if _, known := l.han[word[:i]]; !known {
			l.han[word[:i]] = false
		}
	}
	l.han[word] = true
}

func sortedKeys[K cmp.Ordered, V any](m map[K]V) []K { return slices.Sorted(maps.Keys(m)) }
