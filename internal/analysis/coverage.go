package analysis

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"github.com/abadojack/whatlanggo"

	"github.com/batondiff/batondiff/internal/chain"
	"github.com/batondiff/batondiff/internal/dialect/step"
	"github.com/batondiff/batondiff/internal/diff"
	"github.com/batondiff/batondiff/internal/facts"
	"github.com/batondiff/batondiff/internal/facts/lexicon"
	"github.com/batondiff/batondiff/internal/record"
)

const (
	maxGaps = 20
	// A language is told from at least minProseWords, within the first sampleBytes of a text.
	minProseWords = 6
	sampleBytes   = 600
)

var (
	unreadLanguage = &step.Blind{
		Why: "the checks on wording cannot read the agent's language",
		Fix: "values and structure were checked; for wording, have a judge read these runs",
	}
	unreadRequest = &step.Blind{
		Why: "the checks cannot read the request's language, so the final answer was not compared with it",
		Fix: unreadLanguage.Fix,
	}
	unknownAgents = &step.Blind{
		Why: "no span says which agent made a model call, and its text reached no other",
		Fix: "put an invoke_agent span around each agent, or describe your own spans in custom_spans",
	}
)

// cover adds to a closed chain's record what could not be checked and shows on no handoff.
func cover(out *record.Chain, read *diff.Chain) {
	c := read.Source
	add := func(agent string, why *step.Blind) {
		if why == nil {
			return
		}
		if gap := (record.Gap{Agent: agent, Why: why.Why, Fix: why.Fix}); len(out.Gaps) < maxGaps && !slices.Contains(out.Gaps, gap) {
			out.Gaps = append(out.Gaps, gap)
		}
	}
	add("", c.Blind)
	linked, told := map[*chain.Turn]bool{}, map[*chain.Turn]bool{}
	for _, h := range read.Handoffs {
		for _, t := range []*chain.Turn{h.From, h.To} {
			linked[t], told[t] = true, told[t] || h.Blind != nil
		}
	}
	nameless := len(c.Turns) > 1 && !slices.ContainsFunc(c.Turns, func(t *chain.Turn) bool { return !t.Unnamed })
	for i, t := range read.Turns {
		if i < len(out.Turns) {
			out.Turns[i].Continues = t.Continues != nil
		}
		switch {
		case t.Blind != nil && told[t.Turn]:
		case t.Failure != nil && len(t.Entries)+len(t.ModelCalls) == 0: // It failed before it did anything.
		case t.Blind != nil, t.Unrecorded != nil:
			add(t.Agent, cmp.Or(t.Blind, t.Unrecorded))
		case !t.Ended && c.Ended:
			add(t.Agent, chain.SpanLost)
		case nameless && !linked[t.Turn]:
			add("", unknownAgents)
		case unreadable(t.Reply):
			add(t.Agent, unreadLanguage)
		case t == read.Final() && len(read.Request.Docs) == 1 && unreadable(read.Request.Docs[0]):
			add(t.Agent, unreadRequest)
		}
	}
}

func unreadable(d *facts.Doc) bool { return d.Language == lexicon.Other || unlisted(d.Text) }

// proseWords gives the words of a text's first sentences, less names and numbers. Data, code and lists have none.
func proseWords(text string) (words []string) {
	line, _, _ := strings.Cut(text[:min(len(text), sampleBytes)], "\n")
	end := strings.LastIndexAny(line, ".!?")
	if end < 0 || strings.ContainsAny(line[:end], "{}=|`") {
		return nil
	}
	starts := true
	for field := range strings.FieldsSeq(line[:end]) {
		word := strings.TrimRight(field, ",.:;!?")
		if starts {
			word = strings.ToLower(word)
		}
		if starts = strings.ContainsAny(field[len(field)-1:], ".!?"); len(word) > 1 && !strings.ContainsFunc(word, func(r rune) bool { return !unicode.IsLower(r) }) {
			words = append(words, word)
		}
	}
	return words
}

// unlisted recognises prose in a language of which the word lists know nothing, and which therefore passes for English.
func unlisted(text string) bool {
	words, common := proseWords(text), 0
	for _, word := range words {
		if lexicon.Marks(word) != 0 {
			common++
		}
	}
	if len(words) < minProseWords || minProseWords*common > len(words) {
		return false
	}
	// Terse English has no common words either, but some that are listed. Where even those are lacking, letter groups tell.
	if listed := slices.DeleteFunc(slices.Clone(words), func(word string) bool { return lexicon.Find(word).Senses[lexicon.English].Tags == 0 }); 3*len(listed) > len(words) {
		return false
	}
	sample := strings.Join(words, " ")
	best := whatlanggo.DetectLang(sample)
	if slices.Contains([]whatlanggo.Lang{whatlanggo.Eng, whatlanggo.Spa, whatlanggo.Deu}, best) {
		return false
	}
	duel := whatlanggo.DetectWithOptions(sample, whatlanggo.Options{Whitelist: map[whatlanggo.Lang]bool{best: true, whatlanggo.Eng: true}})
	return duel.Confidence == 1
}
