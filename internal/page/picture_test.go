package page

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/batondiff/batondiff/internal/incident"
	"github.com/batondiff/batondiff/internal/ledger/ledgertest"
	"github.com/batondiff/batondiff/internal/record"
)

func field(name, value string, fate record.Fate) record.Field {
	f := ledgertest.Kept(ledgertest.Value(name, value))
	f.Fate = fate
	return f
}

// scene builds a chain from turns, which are named by their number.
type scene struct{ record.Chain }

func newScene(agents ...string) *scene {
	return &scene{ledgertest.NewChain(strings.Join(agents, " "), ledgertest.Start, agents...)}
}

func (s *scene) hand(from, to int, fields ...record.Field) *record.Handoff {
	h := ledgertest.Handoff(s.Turns[from], s.Turns[to], fields...)
	if to < from {
		h.Kind, h.Time = "return", s.Turns[from].End
	}
	s.Handoffs = append(s.Handoffs, h)
	return &s.Handoffs[len(s.Handoffs)-1]
}

// flag adds a warning about a handoff's last field.
func (s *scene) flag(kind record.Kind, h *record.Handoff) {
	about := &h.Fields[len(h.Fields)-1]
	about.Flagged = true
	f := record.Finding{
		ID: record.ID(h.ID, about.Name), Kind: kind, Severity: record.Warning, Class: record.Quality, Service: h.Sender.Service, Environment: h.Sender.Environment,
		TraceID: h.Sender.TraceID, SpanID: h.Sender.SpanID, Agent: h.From, From: h.From, To: h.To,
		HandoffID: h.ID, Field: about.Name, Before: about.Before, After: about.After, Time: h.Time,
		Message: fmt.Sprintf("%s had %s; %s never saw it", h.From, about.Name, h.To),
	}
	f.Fingerprint = record.Fingerprint(f)
	s.Findings = append(s.Findings, f)
}

func viewOf(t traced) chainView { return newChainView("c", t, links{incidents: incident.Of(nil)}) }

func (s *scene) picture() picture { return viewOf(traced{Chain: s.Chain}).Picture }

func written(t *testing.T, chains ...record.Chain) string {
	t.Helper()
	var file strings.Builder
	require.NoError(t, Write(&file, chains, incident.Of(chains)))
	return file.String()
}

// sketch gives the picture as text: the columns, then each row, with "!" for what is flagged.
func sketch(p picture) []string {
	bang := map[bool]string{true: "!"}
	var names []string
	for _, c := range p.Columns {
		names = append(names, c.Agent+bang[len(c.Findings) > 0])
	}
	lines := []string{strings.Join(names, " ")}
	for _, r := range p.Rows {
		line := r.Name + ":"
		for _, c := range r.Cells {
			if c.State == absent {
				c.State = "."
			}
			line += " " + string(c.State) + bang[c.Flagged]
		}
		lines = append(lines, line)
	}
	return lines
}

func TestAFlaggedFieldComesFirstAndDiesWhereItWasLost(t *testing.T) {
	s := newScene("intake", "summarizer", "recommender")
	s.hand(0, 1, field("note", "hi", record.Dropped), field("id", "7", record.Kept), field("amount", "90", record.Kept), field("fraud", "true", record.Kept))
	s.flag(record.DroppedField, s.hand(1, 2,
		field("id", "7", record.Kept), field("amount", "90", record.Changed), field("risk", "low", record.Added), field("fraud", "true", record.Dropped)))
	assert.Equal(t, []string{
		"intake summarizer! recommender",
		"fraud: had kept dropped!",
		"amount: had kept changed",
		"id: had kept kept",
		"risk: . added kept",
		"note: had dropped .",
	}, sketch(s.picture()))
}

func TestAnUncheckedHandoffIsUnseenAndNoPass(t *testing.T) {
	s := newScene("a", "b", "c")
	s.hand(0, 1, field("id", "7", record.Kept), field("note", "hi", record.Dropped))
	s.hand(1, 2).Checked = false
	assert.Equal(t, []string{"a b c", "id: had kept unseen", "note: had dropped ."}, sketch(s.picture()))
	assert.Equal(t, blind, viewOf(traced{Chain: s.Chain}).Verdict)
}

func TestAFanInIsOneColumnAfterItsSenders(t *testing.T) {
	s := newScene("planner", "left", "right", "merger")
	s.hand(0, 1, field("id", "7", record.Kept))
	s.hand(0, 2, field("id", "7", record.Kept))
	s.hand(1, 3, field("id", "7", record.Kept))
	s.hand(2, 3, field("id", "7", record.Dropped), field("price", "5", record.Kept))
	p := s.picture()
	assert.Equal(t, []string{"planner left right merger", "id: had kept kept kept", "price: . . had kept"}, sketch(p))
	assert.Equal(t, []string{"from planner", "from several"}, []string{p.Columns[2].Via(), p.Columns[3].Via()})
	assert.Equal(t, "on", p.Rows[0].Cells[3].In, "it came from one of the two")
	require.Len(t, p.Routes.Brackets, 2)
	assert.NotEqual(t, p.Routes.Brackets[0].Y, p.Routes.Brackets[1].Y)
}

func TestACallerIsVisitedAgainAndStatesItsConfidenceLast(t *testing.T) {
	s := newScene("boss", "helper")
	s.Turns[0].Confidence, s.Turns[1].Confidence = new(0.9), new(0.4)
	s.hand(0, 1)
	s.hand(1, 0)
	p := s.picture()
	assert.Equal(t, []string{"boss helper boss"}, sketch(p))
	require.Len(t, p.Confidence, 2)
	assert.Equal(t, []string{"0.40", "0.90"}, []string{p.Confidence[0].Value, p.Confidence[1].Value})
	assert.Greater(t, p.Confidence[0].Y, p.Confidence[1].Y)
}

func TestRowsFollowValuesNotOnlyNames(t *testing.T) {
	s := newScene("a", "b", "c")
	inProse := field("order 7", "7", record.Kept)
	inProse.Quoted = true
	s.hand(0, 1, field("order", "7", record.Kept), field("price", "5", record.Kept), field("price", "6", record.Kept))
	s.flag(record.DroppedField, s.hand(1, 2, inProse, field("price", "5", record.Dropped), field("price", "6", record.Dropped)))
	p := s.picture()
	assert.Equal(t, []string{"a b! c", "price: had kept dropped!", "order: had kept kept", "price: had kept dropped"}, sketch(p))
	assert.Equal(t, "6", p.Rows[0].Value)
}

func TestALongLoopIsFoldedAroundItsFinding(t *testing.T) {
	s := newScene(strings.Fields(strings.Repeat("writer critic ", 500))...)
	for i := range len(s.Turns) - 1 {
		if h := s.hand(i, i+1, field("id", "7", record.Kept)); i == 600 {
			h.Fields[0].Fate = record.Dropped
			s.flag(record.DroppedField, h)
		}
	}
	p, visits := s.picture(), 0
	for _, c := range p.Columns {
		visits += max(c.Skipped, 1)
	}
	assert.Equal(t, 1000, visits)
	assert.Less(t, len(p.Columns), maxColumns)
	assert.Contains(t, sketch(p)[1], "kept dropped! .")
}

func TestManyFieldsHideNoFlaggedOne(t *testing.T) {
	s := newScene("a", "b")
	var many []record.Field
	for i := range 400 {
		many = append(many, field(fmt.Sprint("f", i), fmt.Sprint(i), record.Dropped))
	}
	h := s.hand(0, 1, many...)
	h.Omitted = 5
	s.flag(record.DroppedField, h)
	p := s.picture()
	assert.Equal(t, "f399", p.Rows[0].Name)
	assert.Equal(t, []int{firstRows, maxListed, 405 - firstRows - maxListed}, []int{len(p.Rows), len(p.More), p.Unshown})
}

func TestTheFirstRowsShowThatFieldsWereDropped(t *testing.T) {
	s := newScene("a", "b")
	var fields []record.Field
	for i := range 40 {
		fields = append(fields, field(fmt.Sprint("f", i), fmt.Sprint(i), []record.Fate{record.Kept, record.Dropped}[i/20]))
	}
	s.hand(0, 1, fields...)
	p := s.picture()
	assert.Equal(t, firstRows/2, strings.Count(strings.Join(sketch(p), " "), "dropped"))
	assert.Equal(t, 20-firstRows/2, p.MoreDropped)
}

func TestAChainIsDrawnAfterThoseItReadFrom(t *testing.T) {
	story := ledgertest.Renewal("C-1042", ledgertest.Start)
	last := trace(story.Renewal, byTrace(record.Fold(story.Records())))
	v := viewOf(last)
	assert.Equal(t, []string{"support! scoring renewal outreach", "content: changed! kept . .", "churn_risk: . had kept ."}, sketch(v.Picture)[:3])
	assert.Equal(t, "via the store, 1 h later", v.Picture.Columns[1].Via())
	assert.Equal(t, "support", v.RootCause.Agent)
	assert.Equal(t, tainted, v.Verdict)

	last.Findings = []record.Finding{{ID: "f", Severity: record.Warning, Path: []record.PathStep{{Agent: "outreach", Did: "action", Tool: "send_discount"}}}}
	assert.Equal(t, "send_discount", viewOf(last).Picture.Columns[3].Acted)
}

func TestThePageShowsGradesOwnersAndScores(t *testing.T) {
	s := newScene("a", "b", "c")
	first, second := field("price", "5", record.Kept), field("price", "5", record.Kept)
	first.Owner, first.Match, second.Owner, second.Match = "SK451", record.Equivalent, "SK9", record.Related
	s.hand(0, 1, first, record.Field{Name: "trips[]", Fate: record.Dropped, Records: 8})
	s.flag(record.DroppedField, s.hand(1, 2, second, field("fraud", "true", record.Dropped)))
	s.Findings[0].Score, s.Findings[0].Evidence = 0.9, []string{"it reads as a caveat"}
	html := written(t, s.Chain)
	for _, shown := range []string{"of SK451: 5", "of SK9: 5", "match: equivalent", "related words", "8 records", "<dd>0.90</dd>", "it reads as a caveat"} {
		assert.Contains(t, html, shown)
	}
}

func TestALoopIsMarkedOnItsOwnTurns(t *testing.T) {
	s := newScene(strings.Fields(strings.Repeat("boss helper ", 40))...)
	for i := range len(s.Turns) - 1 {
		s.hand(i, i+1, field("id", "7", record.Kept)).Time = s.Turns[i+1].Start.Add(time.Second)
	}
	s.Findings = []record.Finding{{
		ID: "loop", Kind: record.Loop, Reason: "agents", Severity: record.Warning, Agent: "boss", Time: s.Turns[50].Start,
		Before: "Try the next page.", After: "Try the next page!", Repeats: []string{s.Turns[50].SpanID, s.Turns[51].SpanID, s.Turns[52].SpanID},
	}}
	var marked []int
	for _, c := range s.picture().Columns {
		if len(c.Findings) > 0 {
			marked = append(marked, c.Turn)
		}
	}
	assert.Equal(t, []int{51, 52, 53}, marked)
	html := written(t, s.Chain)
	assert.Regexp(t, `(?s)turn 51 boss, its 26th.*turn 53 boss, its 27th.*It said ?Try the next page\..*Then again ?Try the next page!`, textOf(html))
	assert.Equal(t, 3, strings.Count(html, `<details open><summary><span class="number">`), "only those turns are unfolded")
}

func TestAFailedToolComesBeforeFieldsThatAreNotAtFault(t *testing.T) {
	s := newScene("boss", "clerk")
	s.hand(0, 1, field("id", "7", record.Kept))
	denied := record.ToolCall{Name: "refund", SpanID: "call", Time: s.Turns[1].Start, Failed: true, Cause: "denied", Error: record.Value{Excerpt: "403 no refunds:write"}}
	s.Turns[1].Tools = []record.ToolCall{{Name: "look_up", Failed: true, Cause: "timeout"}, {Name: "look_up"}, denied, denied}
	s.Findings = []record.Finding{{ID: "f", Kind: record.SwallowedError, Severity: record.Warning, Agent: "clerk", Field: "refund", SpanID: "call", Time: denied.Time}}
	p := s.picture()
	assert.Empty(t, p.Rows)
	assert.Equal(t, []record.ToolCall{denied}, p.Columns[1].Failed)
	assert.Regexp(t, `look_up, called by clerk; a later call succeeded.*denied refund, called by clerk 2 times 403 no refunds:write.*Show 1 field`, textOf(written(t, s.Chain)))
}
