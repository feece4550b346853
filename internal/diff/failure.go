package diff

import (
	"regexp"
	"slices"
	"strings"

	"github.com/batondiff/batondiff/internal/chain"
	"github.com/batondiff/batondiff/internal/dialect/step"
	"github.com/batondiff/batondiff/internal/facts"
	"github.com/batondiff/batondiff/internal/facts/lexicon"
	"github.com/batondiff/batondiff/internal/record"
)

// Failure is a tool's or model's failure, in our words.
type Failure struct {
	// Cause is "denied", "throttled", "timeout", "unavailable", "quota", "error" or Empty.
	Cause string
	// Text is the error itself, which may hold the user's data.
	Text string
}

// Empty is the Cause of a result that holds nothing.
const Empty = "empty"

// remedy says what happened, and what to do about it.
type remedy struct{ happened, next string }

var infrastructureCauses = map[string]remedy{
	"denied":      {"was denied", "Grant the permission that the error names for %s."},
	"throttled":   {"was throttled", "Retry %s with back-off, or raise its rate limit."},
	"timeout":     {"timed out", "Retry %s, or give it a longer timeout."},
	"unavailable": {"was unavailable", "Check the service behind %s."},
	"quota":       {"ran out of quota", "Raise the quota of %s."},
}

// Class says who should look at it.
func (f *Failure) Class() record.Class {
	if _, ok := infrastructureCauses[f.Cause]; ok {
		return record.Infrastructure
	}
	return record.Quality
}

// deniedAction matches a cloud permission such as "perform dynamodb:PutItem", which is no data of the user's.
var deniedAction = regexp.MustCompile(`perform:? ([a-z][a-z0-9-]{1,30}:[A-Z][A-Za-z]{1,50})\b`)

// Remedy returns what to do about a fault of the infrastructure, with a %s for the name of what failed. It is empty for any other.
func (f *Failure) Remedy() string { return infrastructureCauses[f.Cause].next }

// Happened says what happened, as in "was denied".
func (f *Failure) Happened() string {
	if action := deniedAction.FindStringSubmatch(f.Text); action != nil && f.Cause == "denied" {
		return "was denied " + action[1]
	}
	if r, ok := infrastructureCauses[f.Cause]; ok {
		return r.happened
	}
	if f.Cause == Empty {
		return "returned an empty result"
	}
	return "failed"
}

var statusCauses = map[float64]string{
	401: "denied", 403: "denied", 408: "timeout", 504: "timeout", 429: "throttled",
	502: "unavailable", 503: "unavailable", 529: "unavailable",
}

var camelHump = regexp.MustCompile(`([a-z])([A-Z])`)

const errorHeadBytes = 400

// Classify reads the cause from an error's first words, those inside names like AccessDeniedException too.
func Classify(text string) *Failure {
	f := &Failure{Cause: "error", Text: text}
	d := facts.Read(camelHump.ReplaceAllString(text[:min(len(text), errorHeadBytes)], "$1 $2"))
	for _, t := range d.Words() {
		if name := lexicon.ConceptName(t.Concept); infrastructureCauses[name] != (remedy{}) {
			f.Cause = name
			return f
		}
	}
	for _, v := range d.Values {
		if cause := statusCauses[v.Number]; cause != "" && v.Unit == nil {
			f.Cause = cause
			break
		}
	}
	return f
}

// SpanFailure reads the error that a span reports.
func SpanFailure(f *step.Failure) *Failure {
	return Classify(strings.TrimSpace(f.Type + " " + f.Message))
}

// FailureOf returns how a tool call failed, by its span or by its result, or nil.
func (c *Chain) FailureOf(call *chain.Call) *Failure {
	f, known := c.failures[call]
	if !known {
		text := call.Result
		if text == "" && call.Failure != nil {
			text = call.Failure.Message
		}
		f = readFailure(Entry{Entry: chain.Entry{Text: text, Call: call}, Doc: c.Read(text), Verb: c.verbOfCall(call)}, c.Read(call.Arguments))
		c.failures[call] = f
	}
	return f
}

// Failed is FailureOf for those who take an empty result for none.
func (c *Chain) Failed(call *chain.Call) bool {
	f := c.FailureOf(call)
	return f != nil && f.Cause != Empty
}

// readFailure goes by a tool's span, else by its result.
func readFailure(e Entry, asked *facts.Doc) *Failure {
	switch text := strings.TrimSpace(e.Text); {
	case e.Call.Failure != nil && text != "":
		f := Classify(text + " " + e.Call.Failure.Type + " " + e.Call.Failure.Message)
		f.Text = text
		return f
	case e.Call.Failure != nil:
		return SpanFailure(e.Call.Failure)
	case !e.Call.ResultSeen:
		return nil
	case slices.Contains([]string{"", "{}", "[]", "null", "None", `""`}, text):
		return &Failure{Cause: Empty}
	case failedByField(e.Doc, e.Verb) || failedInWords(e.Doc, asked, e.Verb) || exitedBadly(text[max(0, len(text)-200):]) || exitedBadly(text[:min(len(text), 40)]):
		return Classify(text)
	}
	return nil
}

var exitCode = regexp.MustCompile(`(?i)\b(exit(ed)?|return)[ _]?(with )?(code|status)"?[ :=]+-?[1-9]|(^|[\n\[(])exit -?[1-9]\d*([:\])]|$)`)

// exitedBadly spares most results the regular expression, which is slow.
func exitedBadly(text string) bool {
	return (strings.Contains(text, "xit") || strings.Contains(text, "eturn")) && exitCode.MatchString(text)
}

var (
	errorKeys   = []string{"error", "errors", "iserror", "errormessage", "errorcode", "errmsg", "errcode"}
	successKeys = []string{"ok", "success", "succeeded", "successful"}
	statusKeys  = []string{"status", "statuscode", "httpstatus", "code", "result"}
	wrapperKeys = []string{"", "result", "response", "output"}
)

// failedByField knows the ways in which results say that they failed: error, isError, ok and status.
// Only the top of the result counts, since a record may well describe someone else's failure.
func failedByField(d *facts.Doc, verb Verb) bool {
	if !strings.HasPrefix(strings.TrimSpace(d.Text), "{") {
		return false
	}
	for s := range d.All() {
		if s.Empty() || !s.Whole && !(s.KeyTags|facts.TagsOf(s.ParentTokens)).Has(lexicon.Failure) {
			continue
		}
		parent := facts.CodeOf(s.Parent)
		if slices.Contains(errorKeys, parent) || !s.Listed && slices.Contains(wrapperKeys, parent) && fieldSaysFailed(s, verb) {
			return true
		}
	}
	return false
}

func fieldSaysFailed(s *facts.Statement, verb Verb) bool {
	key := facts.CodeOf(s.Key)
	value, isBool := s.Bool()
	oneWord := len(s.KeyTokens) == 1
	switch {
	case slices.Contains(errorKeys, key), oneWord && s.KeyTags.Has(lexicon.Failure) && s.Doc.Language != lexicon.English:
		if v := typedValue(s); v != nil && v.Kind == facts.Number && len(s.Doc.Statements) > 4 && key == "error" {
			return false // a measurement has one too
		}
		return value || !isBool && s.Text != "0" && !s.Tags.Has(lexicon.Cleared|lexicon.Success)
	case key == "exitcode" || key == "returncode":
		return s.Text != "0"
	case key == "exception":
		return s.Tags.Has(lexicon.Failure) || errorName.MatchString(s.Text) // it may be one to a rule
	case slices.Contains(successKeys, key), oneWord && (s.KeyTags.Has(lexicon.Success) || s.KeyTags.Has(lexicon.Done) && (!verb.Acts || s.KeyTokens[0].Same(verb.Word))) && len(s.Doc.Statements) <= 3:
		return isBool && !value
	case slices.Contains(statusKeys, key), oneWord && s.KeyTags.Has(lexicon.Report):
		httpError := len(s.Text) == 3 && len(s.Values) == 1 && s.Values[0].Number >= 400 && s.Values[0].Number < 600
		return httpError || len(s.Tokens) <= 2 && s.Tags.Has(lexicon.Failure)
	}
	return false
}

var errorName = regexp.MustCompile(`^\W*(\w+\.)*\w*(Error|Exception)\b|^\W*(HTTP )?[45]\d\d\W+[A-Z]`)

// namesLog reports whether a tool reads logs, which tell of the failures of others.
func namesLog(verb Verb) bool {
	return slices.ContainsFunc(verb.Words, func(t facts.Token) bool { return t.Root == logWord })
}

var logWord = lexicon.Find("log").Root

// failedInWords takes a short result whose first sentence says so. A lookup's may be a quotation,
// so it must lead with the failure or name a fault of the infrastructure. A word of the call may only be echoed.
func failedInWords(d, asked *facts.Doc, verb Verb) bool {
	if len(d.Statements) == 0 {
		return false
	}
	first, short := &d.Statements[0], len(d.Text) <= errorHeadBytes
	if first.Form == facts.Structured {
		// Data says so in words only when a message is nearly all that it holds.
		if len(d.Statements) > 2 || first.KeyTags.Has(lexicon.Failure) {
			return false
		}
	} else if errorName.MatchString(d.Text[:min(len(d.Text), 80)]) {
		return true
	}
	words := slices.Concat(first.KeyTokens, first.Tokens)
	if apology := len(words) > 0 && words[0].Tags.Has(lexicon.Admission); apology && short && d.Tags.Has(lexicon.Negation) && !verb.Looks {
		return true
	}
	switch at := slices.IndexFunc(words, func(t facts.Token) bool { return t.Tags.Has(lexicon.Failure) }); {
	case at < 0, at > 0 && asked.Mentions(words[at]):
		return false
	case at == 0:
		return short || first.Key != "" || strings.HasPrefix(d.Text, "Traceback")
	case words[at-1].Tags.Has(lexicon.Negation|facts.Valued) && (len(words) > 3 || !words[at].Tags.Has(lexicon.Negation) && words[at].Concept == 0):
		return false // "no errors", "0 failed"
	default:
		namesInfrastructure := words[at].Concept != 0 && len(d.Statements) <= 3 && !namesLog(verb)
		return short && !facts.TagsOf(words[:at]).Has(lexicon.Success|lexicon.Done) && (!verb.Looks && !namesLog(verb) || namesInfrastructure)
	}
}
