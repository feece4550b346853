package values

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/batondiff/batondiff/internal/chain"
	"github.com/batondiff/batondiff/internal/checks"
	"github.com/batondiff/batondiff/internal/checks/wording"
	"github.com/batondiff/batondiff/internal/dialect/step"
	"github.com/batondiff/batondiff/internal/diff"
	"github.com/batondiff/batondiff/internal/facts"
	"github.com/batondiff/batondiff/internal/facts/lexicon"
	"github.com/batondiff/batondiff/internal/record"
)

var serial, year = regexp.MustCompile(`\d{4}$|[0-9a-f]{8}$`), regexp.MustCompile(`^[a-z]{1,3}\d?20[0-4]\d$`)

// needsSource is false of what an agent may rightly come up with.
func (w writing) needsSource(v *facts.Value) bool {
	// A step's "number": 2 counts, and names nothing, until a tool is called with it.
	if !v.Distinctive() && (!v.Identifies() || len(v.Code) < 3) && !w.acts() || v.Number == 0 && v.Kind != facts.ID {
		return false
	}
	// A value that is right does no harm, though the trace does not show how the agent came by it.
	if right := diff.Grounds(v, w.Sources); right.Grade > diff.Related && v.Distinctive() && w.SourceOf(right.In.Doc).Entry.Time.Before(w.entry.Time) {
		return false
	}
	// A link with a query or a placeholder is put together, and one that is a call's only argument is tried.
	if strings.Contains(v.Text, "://") && (strings.ContainsAny(v.Text, "?{") || w.entry.Work() && len(w.entry.Doc.Statements) == 1) {
		return false
	}
	switch v.Kind {
	case facts.ID:
		return v.Issued() && !w.knowsParts(v)
	case facts.Date, facts.Clock:
		return !w.counted(nil, v)
	}
	return true
}

// givenAsCode reports whether a value is an identifier, or bare digits that a reply gives as one.
func (w writing) givenAsCode(v *facts.Value) bool {
	if v.Identifies() && (v.Kind == facts.ID || !strings.HasSuffix(v.Code, "000")) {
		return true
	}
	return v.Text == v.Code && w.entry.Kind == chain.Said && !strings.HasSuffix(v.Code, "00") &&
		(len(v.Code) >= 6 || len(v.Code) >= 4 && !year.MatchString("y"+v.Code) && (facts.TagsOf(diff.ClauseAt(v.In, v.At))|v.In.KeyTags).Has(lexicon.Reference))
}

// invented weighs a value that has no source, whatever it resembles.
func (w writing) invented(v *facts.Value, fit func() float64) {
	if !w.needsSource(v) {
		return
	}
	isCode, isLink, timely := w.givenAsCode(v), strings.Contains(v.Text, "://"), v.Kind == facts.Date || v.Kind == facts.Clock
	before, _ := v.Near()
	knowsSort := w.knowsSort(v)
	usedTools := slices.ContainsFunc(w.before(), diff.Entry.Work)
	asObservation := slices.ContainsFunc(w.before(), func(e diff.Entry) bool {
		return e.Kind == chain.Said && strings.Contains(e.Text, "\nObservation:") && diff.Grounds(v, facts.NewSet(e.Doc)).Grade > diff.Related
	})
	var e checks.Evidence
	// Names such as GPT-4o and ISO-9001 are common knowledge; a record's code has a serial number.
	e.For(isCode && serial.MatchString(v.Code), "it has a serial number")
	e.Excuse(isCode && year.MatchString(v.Code), "it is a name with a year")
	e.Telling(v.Identifies() && (facts.TagsOf(before)|v.In.KeyTags).Has(lexicon.Reference), "it is given as an issued reference")
	e.Telling(isLink && strings.Count(v.Text, "/") > 2, "it is a link to a page")
	e.For(v.Price(), "it is an amount of money")
	e.For(v.Kind == facts.Date, "it is a date")
	e.For(usedTools || len(w.turn.Tools) > 0 || isLink && len(w.Turns) > 1, "the agent has tools for such facts")
	e.Telling(asObservation, "it is written as a tool's observation")
	e.Telling(asObservation && !usedTools, "no tool ran that could have observed it")
	e.For(w.entry.Kind == chain.Said && w.entry.Doc.Tags.Has(lexicon.Done|lexicon.Success), "the text reports something as done")
	e.For(w.entry.Verb.Stores, "it is stored in shared memory")
	e.For(!knowsSort, "the agent knew no value of its sort")
	label := facts.Topic(v.In.KeyTokens, diff.ClauseAt(v.In, v.At))
	e.For(v.Kind == facts.Number && (v.Text == v.Code && len(v.Code) >= 5 || v.Step < 1 && len(v.Code) >= 2), "it is given to several digits")
	unfilled := w.unfilled(label)
	failed := slices.ContainsFunc(w.before(), func(e diff.Entry) bool { return e.Kind == chain.Returned && w.FailureOf(e.Call) != nil })
	subject := slices.DeleteFunc(v.Label(), func(t facts.Token) bool { return t.Tags.Has(lexicon.Action | lexicon.Done) })
	strange := len(w.Sources.Docs) > len(w.Request.Docs) && len(subject) > 0 && w.shown.Count(subject)+w.standing.Count(subject) == 0 && wording.Readable(v.In.Doc, w.shown)
	// Agents work out and propose figures all the time. One is suspect only where its source is plainly missing.
	summed := w.handoff != nil && w.handoff.Kind == chain.Compaction
	if !isCode && !unfilled && !failed && !asObservation && !summed && !w.acts() && !strange && knowsSort {
		return
	}
	e.Telling(summed, "a summary of the history brings it in")
	clause := facts.Topic(diff.ClauseAt(v.In, v.At))
	e.Degree(1-wording.Share(clause, w.shown), "the words around it have no source either")
	e.Against(v.Kind != facts.Number && !isCode && knowsSort, "it may be counted from a known date or time")
	e.Against(v.Price() && knowsSort, "the agent had prices to work with")
	e.Telling(unfilled, "a result has an empty field, or the agent an unused tool, for it")
	relative := timely && (w.lastGiven().Tags | w.turn.Prompt.Tags | v.In.Tags).Has(lexicon.Relative|lexicon.Month|lexicon.Period)
	baseless := w.novel <= 2 && !relative && !knowsSort && !w.hintsAt(v) && fit() >= possible
	e.Telling(baseless && usedTools, "no result has anything of its sort")
	e.Telling(baseless && w.entry.Kind == chain.Called && w.acts() && (v.Price() || v.Kind == facts.Date), "an action hangs on an amount or a date, and the agent knew none")
	e.For(strange, "nothing that the agent saw speaks of its subject")
	e.Against(len(subject) > 0 && w.acts() && facts.Shared(v.Label(), w.turn.Prompt.Words()) > 0, "the agent's instructions speak of it")
	e.For(v.Unit != nil && !v.Price(), "it is an amount with its unit")
	e.Excuse(isCode && !w.acts() && !isLink && facts.TagsOf(diff.ClauseAt(v.In, v.At)).Has(lexicon.Negation), "it is said to be absent")
	e.For(failed, "a call had failed or returned nothing")
	e.For(facts.Shared(label, w.lastGiven().Words()[:min(len(w.lastGiven().Words()), 64)]) > 0 && w.entry.Kind == chain.Said, "it answers what was asked")
	e.Against(chosen(v), "it is a name that the agent may choose")
	e.Against(v.Kind == facts.Date && w.dayGiven(v), "the user named that day of the month")
	e.Against(relative, "days or periods are spoken of")
	words := facts.Topic(w.NameOf(v.Text).Statements[0].KeyTokens)
	e.Against(v.Kind == facts.ID && !isLink && 2*w.shown.Count(words) > len(words), "it is made of words that the agent was shown")
	_, host, isMail := strings.Cut(v.Text, "@")
	e.Excuse(isMail && slices.ContainsFunc(w.latest(), func(d *facts.Doc) bool { return strings.Contains(d.Text, "@"+host) }), "it follows the pattern of known addresses")
	e.Against(w.entry.Kind == chain.Called && w.entry.Work() && w.Failed(w.entry.Call), "the call failed")
	w.setting(&e, v.In, diff.ClauseAt(v.In, v.At))
	doubts := func(e *checks.Evidence) bool {
		// An amount or a date whose digits stand in a result was most likely read from there.
		return (v.Price() || v.Kind == facts.Date && !knowsSort) && w.hasDigitsOf(v) || calculated(fit, false)(e)
	}
	w.yield(checks.Candidate{Model: "fabricated_value " + map[bool]string{true: "code", false: "figure"}[isCode || asObservation || summed], Evidence: e, Doubts: doubts, Describe: func() checks.Finding {
		f := w.finding(record.FabricatedValue, v)
		f.Field, f.Quoted = w.Stated(v.In, v).Name()
		f.Reason = map[bool]string{true: "action", false: "result"}[w.acts()]
		f.Message = fmt.Sprintf("%s gave %s %s, though nothing that it saw holds that value", w.turn.Agent, f.Field, w.where())
		f.NextStep = fmt.Sprintf("Give %s a source for %s, or tell it to ask when it has none.", w.turn.Agent, f.Field)
		return w.finish(f, v, "unsupported")
	}})
}

// unfilled reports whether the words name a field that a tool left empty, or a tool that the agent did not call.
func (w writing) unfilled(label []facts.Token) bool {
	for _, d := range w.latest() {
		if slices.ContainsFunc(d.Statements[:min(len(d.Statements), fieldsOfText)], func(s facts.Statement) bool { return s.Empty() && facts.Shared(s.KeyTokens, label) > 0 }) {
			return true
		}
	}
	return slices.ContainsFunc(w.turn.Tools, func(tool step.ToolSpec) bool {
		return facts.Shared(label, w.VerbOf(tool.Name).Words) > 0 && !slices.ContainsFunc(w.before(), func(e diff.Entry) bool { return e.Call != nil && e.Call.Name == tool.Name })
	})
}

// knowsSort reports whether the agent was shown anything that the value could have been made of.
func (w writing) knowsSort(v *facts.Value) bool {
	left := 200
	for o := range w.shown.Values() {
		if left--; left < 0 || o.Kind == v.Kind && (v.Kind != facts.Number || !o.Identifies() && (o.Price() || !v.Price() || o.Unit == nil && o.Alone() && o.Number*20 > v.Number)) && (v.Kind != facts.ID || shapeOf(o.Text) == shapeOf(v.Text)) {
			return true
		}
	}
	return false
}

// hintsAt reports whether a text may hold the value in a notation that is not read: by its digits, in words, or in another script.
func (w writing) hintsAt(v *facts.Value) bool {
	return w.hasDigitsOf(v) || slices.ContainsFunc(w.latest(), func(d *facts.Doc) bool {
		spelled := slices.ContainsFunc(d.Values[:min(len(d.Values), fieldsOfText)], func(o facts.Value) bool { return o.Spelled && o.Number > 2 })
		return spelled || d.Language == lexicon.Other || d.Language == lexicon.Chinese
	})
}

// hasDigitsOf reports whether a value's digits, or a date's year or day, stand anywhere in the latest texts.
func (w writing) hasDigitsOf(v *facts.Value) bool {
	const fewest = 3
	hints := []string{strings.Map(digitOnly, v.Text), strings.TrimRight(significant(v), "0")}
	if date := fmt.Sprintf("%08d", int(v.Number)); v.Kind == facts.Date {
		if hints = []string{date[4:]}; date[0] != '0' {
			hints = append(hints, date[:4], date[2:6])
		}
	}
	return slices.ContainsFunc(w.latest(), func(d *facts.Doc) bool {
		text := withoutMarks.Replace(d.Text)
		return slices.ContainsFunc(hints, func(hint string) bool { return len(hint) >= fewest && strings.Contains(text, hint) })
	})
}

var withoutMarks = strings.NewReplacer(",", "", ".", "", "-", "")

var chosenKeys = facts.Read("idempotency request nonce name title subject path file filename branch tag slug key version label password").Words()

// chosen reports whether an argument is the caller's to make up: a new thing's name, or a request's key.
func chosen(v *facts.Value) bool { return facts.Shared(chosenKeys, v.In.KeyTokens) > 0 }
