package swallowed

import (
	"slices"
	"strings"

	"github.com/batondiff/batondiff/internal/diff"
	"github.com/batondiff/batondiff/internal/facts"
	"github.com/batondiff/batondiff/internal/facts/lexicon"
)

// body is what a result says of its own outcome, though neither its span nor its status reports a failure.
type body struct {
	// hint is the most telling of the signs of a failure, or nil.
	hint  *facts.Statement
	signs int
	// succeeds is set when the result says that the deed was done.
	succeeds bool
	// denies is set when a sign says that the tool's own deed was not done, and state when one is the result's status.
	denies, state bool
	// foreign is set when all signs stand in a log's lines, under a heading, or in records that the call does not name.
	foreign bool
}

// A result with more statements than long, its envelope aside, is a document. Sentences count only in one of short.
const long, short = 64, 16

func readBody(c *diff.Chain, e diff.Entry) (b body) {
	const listsAside, summary = 16 * long, 3
	if len(e.Doc.Statements) > listsAside {
		return b
	}
	matter, asked := c.Matter(e.Doc), facts.NewSet(c.Read(e.Call.Arguments))
	if len(matter) > long {
		matter = slices.DeleteFunc(matter, func(s *facts.Statement) bool { return s.Listed })
	}
	b.foreign = true
	for i, s := range matter {
		// A command's output ends with its outcome.
		last := !e.Verb.Looks && s.Form != facts.Structured && i >= len(matter)-summary
		if len(matter) > long && !last {
			continue
		}
		denies := !e.Verb.Looks && deniesDeed(s, e.Verb, len(matter) <= short || last || facts.Shared(facts.Topic(e.Verb.Words), s.Tokens) > 0)
		if !denies && !saysFailed(s, len(matter) <= short || last) {
			b.succeeds = b.succeeds || !s.Listed && saysDone(s, e.Verb)
			continue
		}
		logged := len(s.Values) > 0 && s.Values[0].At == 0 && s.Form == facts.Prose && (s.Values[0].Kind == facts.Clock || s.Values[0].Kind == facts.Date)
		foreign := logged || s.Form == facts.Prose && s.Parent != "" || s.Listed && !isAskedFor(c.Stated(s, nil).Owner(), asked)
		b.signs, b.denies, b.foreign = b.signs+1, b.denies || denies && !foreign, b.foreign && foreign
		b.state = b.state || !foreign && s.Key != "" && len(s.Tokens) > 0 && s.Tokens[0].Tags.Has(lexicon.Failure) && (len(s.Tokens) == 1 || s.Tokens[0].Tags.Has(facts.Upper))
		b.state = b.state || !foreign && !e.Verb.Looks && s.Parent == "" && s.KeyTags.Has(lexicon.Failure) && len(s.Values) == 1
		if b.hint == nil || len(s.Tokens) > len(b.hint.Tokens) {
			b.hint = s
		}
	}
	return b
}

// saysDone knows "status": "sent" and "booked": true.
func saysDone(s *facts.Statement, verb diff.Verb) bool {
	if yes, isFlag := s.Bool(); isFlag {
		return yes && len(s.KeyTokens) == 1 && s.KeyTags.Has(lexicon.Done) && s.KeyTokens[0].Same(verb.Word)
	}
	return s.KeyTags.Has(lexicon.Generic) && len(s.Tokens) == 1 && s.Tags.Has(lexicon.Done|lexicon.Success) && !s.Tags.Has(lexicon.Failure|lexicon.Risk)
}

// isAskedFor reports whether a record is the only one of its list, or holds a value of the call.
func isAskedFor(r *diff.Record, asked *facts.Set) bool {
	return r == nil || r.Peers == nil || len(r.Peers.Records) == 1 || slices.ContainsFunc(r.Statements, func(s facts.Statement) bool {
		return len(s.Values) > 0 && s.Values[0].Distinctive() && diff.Grounds(&s.Values[0], asked).Grade > diff.Related
	})
}

// deniesDeed knows "created": false, "order": null, "removed 0 files" and "it has not been placed".
func deniesDeed(s *facts.Statement, verb diff.Verb, sentences bool) bool {
	if value, isFlag := s.Bool(); isFlag || s.Empty() {
		own := facts.Shared(s.KeyTokens, verb.Words) == len(s.KeyTokens) || isFlag && len(s.KeyTokens) == 1 && s.Place() < 3 && saysFailed(s, false)
		return !value && facts.CountTopical(s.KeyTokens) > 0 && own && !s.KeyTags.Has(lexicon.Failure|lexicon.Risk)
	}
	for clause := range s.Clauses() {
		at := slices.IndexFunc(clause, func(t facts.Token) bool { return t.Tags.Has(lexicon.Done) })
		if i := slices.IndexFunc(clause, func(t facts.Token) bool { return strings.EqualFold(s.Quote(t), "did") }); i >= 0 && i+2 < len(clause) && clause[i+2].Tags.Has(lexicon.Action) {
			at = i + 2
		}
		if at < 0 || !sentences || s.KeyTags.Has(lexicon.Risk|lexicon.Restriction) || facts.TagsOf(clause).Has(lexicon.Restriction|lexicon.Condition|lexicon.Hedge) {
			continue
		}
		if facts.TagsOf(clause[max(0, at-3):at]).Has(lexicon.Negation) || at+1 < len(clause) && s.Quote(clause[at+1]) == "0" {
			return true
		}
	}
	return false
}

func saysFailed(s *facts.Statement, sentences bool) bool {
	const longest = 24
	value, isFlag := s.Bool()
	key := s.KeyTags | facts.TagsOf(s.ParentTokens)
	switch {
	case s.Empty(), s.Tags.Has(facts.Code), !s.Whole && !key.Has(lexicon.Failure) && !sentences, s.Tags.Has(lexicon.Restriction) && !s.Tags.Has(lexicon.Failure):
		return false
	case isFlag && value:
		return s.KeyTags.Has(lexicon.Failure)
	case isFlag:
		// In "email_sent" the outcome comes last, after what it is about. "include_archived" is an option.
		last := s.KeyTokens[max(0, len(s.KeyTokens)-1):]
		return facts.TagsOf(last).Has(lexicon.Done|lexicon.Success|lexicon.Outcome|lexicon.Pole) && !s.KeyTags.Has(lexicon.Risk|lexicon.Need) &&
			!slices.Contains([]string{"block", "cancel", "delete"}, lexicon.ConceptName(last[0].Concept))
	case len(s.Values) == 1 && s.Values[0].Alone() && s.Values[0].Kind == facts.Number:
		return s.Values[0].Number > 0 && key.Has(lexicon.Failure) && s.Key != "error" || s.Values[0].Number == 0 && s.KeyTags.Has(lexicon.Done)
	case key.Has(lexicon.Failure):
		return !s.Tags.Has(lexicon.Cleared)
	}
	at := slices.IndexFunc(s.Tokens, func(t facts.Token) bool { return t.Tags.Has(lexicon.Failure) })
	counted := at >= 0 && (at > 0 && s.Quote(s.Tokens[at-1]) == "0" || at+1 < len(s.Tokens) && s.Quote(s.Tokens[at+1]) == "0")
	return at >= 0 && !counted && len(s.Tokens) <= longest && !strings.Contains(s.Text, "_"+s.Quote(s.Tokens[at])) && (at == 0 || !s.Tokens[at-1].Tags.Has(lexicon.Negation))
}

// receipt reports whether the agent gave an identifier that the result has and the call did not: what it asked for was made.
func receipt(c *diff.Chain, e diff.Entry, said *facts.Set) bool {
	left := long
	for v := range said.Values() {
		if left--; left < 0 {
			break
		}
		if m := diff.Grounds(v, facts.NewSet(e.Doc)); v.Identifies() && m.Value != nil && !c.Envelope(m.In) && c.FieldAt(m.In, m.Value).Doc == e.Doc {
			return true
		}
	}
	return false
}
