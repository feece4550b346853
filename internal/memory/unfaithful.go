package memory

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"github.com/batondiff/batondiff/internal/chain"
	"github.com/batondiff/batondiff/internal/checks"
	"github.com/batondiff/batondiff/internal/diffed"
	"github.com/batondiff/batondiff/internal/facts"
	"github.com/batondiff/batondiff/internal/lexicon"
	"github.com/batondiff/batondiff/internal/record"
)

// Beyond these a writer has seen, or stored, a document and not a case. Only its values are checked.
const (
	maxSourceSentences = 1000
	maxSourceBytes     = 64 << 10
	maxWrittenBytes    = 4 << 10
)

// comparison is one stored field beside all that its writer saw.
type comparison struct {
	field  Field
	stored *passage
	// kept is all that the turn stored or passed to other tools: what one note leaves out, another may hold.
	kept *passage
	// seen is what the writer was told and found, told its part from people and tools other than memory.
	seen, told *passage
	// brief is its instructions, and deeds its earlier calls of tools that act.
	brief *passage
	deeds []diffed.Entry
}

// flaw is how a stored field departs from its sources.
type flaw struct {
	reason         string
	source, stored string
	// certain is false when the wording alone cannot settle it.
	certain bool
}

// rules are in order of how much they prove.
var rules = []func(*comparison) *flaw{
	replacedField, replacedAmount, reversedPole, reversedNegation, unfoundedLabel, unfoundedMood, otherComplaint, doubtRemoved,
	requestAsDone, limitRemoved, provisoRemoved, wrongPerson, swappedPeople, riskAsTaste, riskLeftOut, banLeftOut, unrelated,
}

var explanations = map[string]string{
	"value":       "a value that differs from what it saw",
	"reversed":    "the opposite of what it saw",
	"unsupported": "a claim that nothing it saw supports",
	"overstated":  "as a fact what it saw only as a possibility or a request",
	"generalised": "without a limit or condition that its source had",
	"person":      "what it was told about someone else",
	"omitted":     "an account that leaves out a risk or a ban that it was told of",
}

// UnfaithfulWrites is the check that what an agent stored is what it saw. It runs after the checks
// of values, whose findings about a write it takes over.
func (uses Uses) UnfaithfulWrites(p *checks.Pass) {
	read := map[*facts.Doc][]*sentence{}
	for _, t := range p.Turns {
		if t.Unseen != nil || len(uses[t]) == 0 {
			continue
		}
		w := writer{Pass: p, turn: t, uses: uses[t], read: read, seen: newPassage(), told: newPassage()}
		for i, u := range w.uses {
			if u.Operation == record.Write && !u.Failed && !w.takeOver(i) {
				w.check(i)
			}
		}
	}
}

// writer is a turn that used shared memory.
type writer struct {
	*checks.Pass
	turn *diffed.Turn
	uses []Use
	read map[*facts.Doc][]*sentence

	// seen, told and deeds cover the turn's log up to the entry upTo.
	seen, told  *passage
	deeds       []diffed.Entry
	upTo        int
	brief, kept *passage
}

func (w *writer) addTo(p *passage, d *facts.Doc) *passage {
	if w.read[d] == nil && len(d.Statements) <= maxSourceSentences && len(d.Text) <= maxSourceBytes {
		w.read[d] = sentencesOf(d)
	}
	if !p.set.Holds(d) {
		p.add(d, w.read[d])
	}
	return p
}

func (w *writer) usesMemory(c *chain.Call) bool {
	return slices.ContainsFunc(w.uses, func(u Use) bool { return u.Call == c })
}

// advance takes in the log up to a write, and reports whether there is something to compare it with.
func (w *writer) advance(to int) bool {
	for ; w.upTo < to; w.upTo++ {
		switch e := w.turn.Log[w.upTo]; {
		case e.Kind == chain.Called && !e.Verb.Looks && !w.usesMemory(e.Call):
			w.deeds = append(w.deeds, e)
			w.addTo(w.seen, e.Doc)
		case e.Produced():
		case e.Call == nil || !w.usesMemory(e.Call):
			w.addTo(w.told, e.Doc)
			w.addTo(w.seen, e.Doc)
		case e.Verb.Looks:
			w.addTo(w.seen, e.Doc)
		}
	}
	statements, bytes := 0, 0
	for _, d := range w.seen.set.Docs {
		statements, bytes = statements+len(d.Statements), bytes+len(d.Text)
	}
	return statements > 0 && statements <= maxSourceSentences && bytes <= maxSourceBytes
}

func (w *writer) check(i int) {
	u := w.uses[i]
	if !w.advance(u.at) {
		return
	}
	if w.kept == nil {
		w.brief, w.kept = w.addTo(newPassage(), w.turn.Prompt), newPassage()
		for _, e := range w.turn.Log {
			if e.Kind == chain.Called && !e.Verb.Looks {
				w.addTo(w.kept, e.Doc)
			}
		}
	}
	var doubtful *checks.Finding
	for _, f := range u.Fields {
		d := w.Read(f.text())
		if len(d.Text) > maxWrittenBytes || d.Language == lexicon.Other {
			continue
		}
		c := &comparison{field: f, stored: w.addTo(newPassage(), d), kept: w.kept, seen: w.seen, told: w.told, brief: w.brief, deeds: w.deeds}
		for _, rule := range rules {
			if found := rule(c); found != nil && found.certain {
				w.Report(w.finding(i, f, found))
				return
			} else if found != nil && doubtful == nil {
				doubtful = new(w.finding(i, f, found))
			}
		}
	}
	if doubtful != nil {
		w.Report(*doubtful)
	}
}

// text is the field as its writer meant it to be read.
func (f Field) text() string {
	if f.Note {
		return f.Value
	}
	data, _ := json.Marshal(map[string]string{f.Name: f.Value}) // strings always marshal
	return string(data)
}

func (w *writer) finding(i int, field Field, found *flaw) checks.Finding {
	u := w.uses[i]
	f := checks.Finding{Turn: w.turn, At: u.Call.Ref, When: u.Call.Start, Until: w.turn, Finding: record.Finding{
		Reason: found.reason, Field: field.Name, Quoted: !schemaName.MatchString(field.Name), Before: found.source, After: found.stored,
	}}
	w.describe(&f, i)
	if !found.certain {
		f.Severity = record.Info
		f.Message += ", though the wording alone cannot settle it"
	}
	return f
}

func (w *writer) describe(f *checks.Finding, i int) {
	u, agent := w.uses[i], w.turn.Agent
	f.Kind, f.FailureMode = record.UnfaithfulWrite, "FM-2.6 Reasoning-action mismatch"
	f.Message = fmt.Sprintf("%s stored with %s %s", agent, u.Call.Name, explanations[f.Reason])
	f.NextStep = fmt.Sprintf("Correct the stored %s, and tell %s to keep to the words of its source.", f.Field, agent)
	// The span alone does not say which write is meant when it made several.
	if slices.ContainsFunc(w.uses, func(other Use) bool { return other.Call.Ref == u.Call.Ref && other.Address != u.Address }) {
		f.Path = []record.PathStep{{
			Agent: agent, Did: string(record.Write), Tool: u.Call.Name,
			TraceID: u.Call.Ref.Trace.String(), SpanID: u.Call.Ref.Span.String(), AccessID: accessID(w.uses, i),
		}}
	}
}

// takeOver turns the wrong values that other checks found in a write into findings about the write,
// so that one fault has one name. It reports whether any of them is flagged.
func (w *writer) takeOver(i int) (flagged bool) {
	u := w.uses[i]
	entry := w.turn.Log[u.at]
	for _, f := range w.Findings {
		wrongValue := f.Kind == record.MutatedValue || f.Kind == record.FabricatedValue
		if !wrongValue || f.Turn != w.turn || f.At != entry.Ref || !f.Flagged() || len(f.Reached) > 0 || !u.holds(f.After) {
			continue
		}
		f.Reason, f.At, f.SpanID = "value", u.Call.Ref, u.Call.Ref.Span.String()
		if f.Kind == record.FabricatedValue {
			f.Reason = "unsupported"
		}
		w.describe(f, i)
		f.Fingerprint, flagged = record.Fingerprint(f.Finding), true
	}
	return flagged
}

// holds reports whether an excerpt, which may start with a key, is from one of the fields.
func (u Use) holds(excerpt string) bool {
	if _, value, keyed := strings.Cut(excerpt, ": "); keyed {
		excerpt = value
	}
	excerpt = plainName(excerpt)
	return slices.ContainsFunc(u.Fields, func(f Field) bool { return strings.Contains(plainName(f.Value), excerpt) })
}
