package history

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"go.opentelemetry.io/collector/pdata/ptrace"

	"github.com/batondiff/batondiff/internal/engine"
	"github.com/batondiff/batondiff/internal/record"
	"github.com/batondiff/batondiff/tools/story"
)

func memoryStories(t *testing.T) []story.Story {
	stories, err := story.LoadDir("../../testdata/stories/memory")
	require.NoError(t, err)
	return stories
}

func memoryStory(t *testing.T, name string) story.Story {
	stories := memoryStories(t)
	i := slices.IndexFunc(stories, func(s story.Story) bool { return s.Name == name })
	require.GreaterOrEqual(t, i, 0, name)
	return stories[i]
}

// batches returns what the handoff processor gives for each run of a story.
func batches(s story.Story) (all [][]record.Record) {
	for _, trace := range s.Traces() {
		var records []record.Record
		for _, c := range engine.Analyze(engine.Options{}, []ptrace.Traces{trace}, nil) {
			records = append(records, c.Records()...)
		}
		all = append(all, records)
	}
	return all
}

func chainsOf(s story.Story) []record.Chain {
	return record.Fold(Run(DefaultConfig(), slices.Concat(batches(s)...)))
}

// Whether a write is faithful is a matter of score, and tools/accuracy has its floors. What follows from a write is exact.
func TestMemoryStoriesGiveExactlyTheirFindings(t *testing.T) {
	for _, s := range memoryStories(t) {
		if len(s.Expect) == 1 && s.Expect[0].Kind == record.UnfaithfulWrite {
			continue
		}
		t.Run(s.Name, func(t *testing.T) {
			chains := chainsOf(s)
			var all []record.Finding
			for _, c := range chains {
				all = append(all, c.Findings...)
			}
			assert.True(t, s.Score(chains).Perfect() && len(flagged(all)) == len(s.Expect), "wanted %+v\ngot %s", s.Expect, describe(all))
		})
	}
}

func describe(findings []record.Finding) (text string) {
	for _, f := range findings {
		text += "\n" + string(f.Severity) + " " + string(f.Kind) + "/" + f.Reason + ": " + f.Message + " | " + f.Before + " | " + f.After
	}
	return text
}

// gist is what must not depend on order or restarts, which cost only excerpts.
func gist(records []record.Record) (ids []string) {
	for _, r := range records {
		id := r.ID()
		if r.Finding != nil {
			path, _ := json.Marshal(r.Finding.Path)
			id += string(r.Finding.Severity) + string(path)
		}
		ids = append(ids, id)
	}
	return ids
}

func TestOrderAndResendingDoNotMatterWithinTheWindow(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, s := range memoryStories(t) {
		records := slices.Concat(batches(s)...)
		wanted := gist(Run(DefaultConfig(), records)[len(records):])
		for range 10 {
			h, now := New(DefaultConfig()), epoch
			var got []record.Record
			sent := slices.Concat(records, records)
			random.Shuffle(len(sent), func(i, j int) { sent[i], sent[j] = sent[j], sent[i] })
			for _, r := range sent {
				now = now.Add(DefaultConfig().Lateness / time.Duration(len(sent)))
				got = slices.Concat(got, h.Add([]record.Record{r}, now), h.Advance(now))
			}
			for range 30 {
				now = now.Add(time.Second)
				got = append(got, h.Advance(now)...)
			}
			require.ElementsMatch(t, wanted, gist(got), s.Name)
		}
	}
}

// replay sends each batch to a History that is then shut down and restored.
func replay(t *testing.T, sent [][]record.Record) (results []record.Record, stored map[string][]byte) {
	h, stored := New(DefaultConfig()), map[string][]byte{}
	for _, batch := range sent {
		h = restarted(t, h, DefaultConfig(), stored)
		results = slices.Concat(results, h.Add(batch, epoch), h.Flush())
	}
	restarted(t, h, DefaultConfig(), stored)
	return results, stored
}

func TestRestartsDoNotMatter(t *testing.T) {
	for _, s := range memoryStories(t) {
		sent := batches(s)
		records := slices.Concat(sent...)
		got, _ := replay(t, slices.Concat(sent, sent))
		assert.ElementsMatch(t, gist(Run(DefaultConfig(), records)[len(records):]), gist(got), s.Name)
	}
}

func TestAChainThatWaitsSurvivesACrash(t *testing.T) {
	stored := map[string][]byte{}
	h := restarted(t, New(DefaultConfig()), DefaultConfig(), stored)
	assert.Empty(t, h.Add(slices.Concat(batches(memoryStory(t, "two-credit-limits"))...), epoch))
	h = restarted(t, h, DefaultConfig(), stored)
	assert.Len(t, ofKind(findingsOf(h.Advance(epoch.Add(time.Minute))), record.Contradiction), 1)
}

// Past the window, what has gone out cannot be taken back, but every faulty chain is still flagged.
func TestChainsThatComeHoursLateAreStillFlagged(t *testing.T) {
	flaggedChains := func(records []record.Record) (ids []string) {
		for _, r := range records {
			if r.Finding != nil && r.Finding.Flagged() {
				ids = append(ids, r.ChainID)
			}
		}
		return ids
	}
	random := rand.New(rand.NewPCG(3, 4))
	for _, s := range memoryStories(t) {
		sent := batches(s)
		records := slices.Concat(sent...)
		wanted := flaggedChains(Run(DefaultConfig(), records)[len(records):])
		for range 6 * min(len(wanted), 1) {
			random.Shuffle(len(sent), func(i, j int) { sent[i], sent[j] = sent[j], sent[i] })
			got, _ := replay(t, sent)
			require.Subset(t, flaggedChains(got), wanted, s.Name)
		}
	}
}

func TestTaintNamesTheWholePath(t *testing.T) {
	chains := chainsOf(memoryStory(t, "outage-becomes-price-complaint"))
	require.Len(t, chains, 3)
	write, acted := chains[0].Findings[0], flagged(chains[2].Findings)[0]
	var steps []string
	for _, step := range acted.Path {
		steps = append(steps, step.Agent+" "+step.Did)
	}
	assert.Equal(t, []string{"support write", "scoring read", "scoring write", "renewal read", "renewal action"}, steps)
	assert.Equal(t, write.ID, acted.CausedBy)
	assert.Equal(t, []string{"support", write.SpanID}, []string{chains[2].RootCause.Agent, chains[2].RootCause.SpanID})
	assert.False(t, chains[1].Flagged)

	for i, c := range chains[1:] {
		writer, reader := chains[i].Turns[0], c.Turns[0]
		written := writer.Accesses[len(writer.Accesses)-1]
		require.Len(t, c.Handoffs, 1)
		h := c.Handoffs[0]
		assert.Equal(t, []string{"store", writer.Agent, reader.Agent, written.ID}, []string{h.Kind, h.From, h.To, h.WriteID})
		assert.Equal(t, []string{writer.TraceID, writer.SpanID, reader.TraceID, reader.SpanID}, []string{h.Sender.TraceID, h.Sender.SpanID, h.Receiver.TraceID, h.Receiver.SpanID})
		assert.Equal(t, record.Hasher{}.Sum("AC-9154"), written.Entity.Hash)
	}
	assert.Equal(t, chains[0].Turns[0].Accesses[0].SpanID, write.SpanID)
}

func TestValuesStayOutOfStorageAndAreNotNeeded(t *testing.T) {
	for name, values := range map[string][]string{
		"outage-becomes-price-complaint": {"AC-9154", "dissatisfied", "Churn"},
		"notes-on-a-budget":              {"EV-88", "atering", "4,000"},
	} {
		sent := batches(memoryStory(t, name))
		wanted, stored := replay(t, sent)
		require.NotEmpty(t, flagged(findingsOf(wanted)))
		for _, data := range stored {
			for _, value := range values {
				assert.NotContains(t, string(data), value)
			}
		}
		for _, batch := range sent {
			for i := range batch {
				batch[i] = batch[i].Redacted()
			}
		}
		got, _ := replay(t, sent)
		assert.Equal(t, gist(wanted), gist(got))
	}
}

func TestTenantsShareNoMemory(t *testing.T) {
	sent := batches(memoryStory(t, "two-credit-limits"))
	for i := range sent[0] {
		sent[0][i].Tenant = "north"
	}
	got, _ := replay(t, sent)
	assert.Empty(t, got)
}

// An agent reads a counter, another changes it meanwhile, and the first writes a value computed from its read.
func TestALostUpdateBetweenOverlappingChains(t *testing.T) {
	access := func(id string, second int, operation record.Operation, value string) record.Access {
		return record.Access{
			ID: id, Operation: operation, Time: epoch.Add(time.Duration(second) * time.Second), Entity: record.Value{Hash: "item"},
			Values: []record.Value{{Name: "stock", Hash: value}}, Cells: []record.Cell{{Slot: "stock", Meaning: value}},
		}
	}
	chain := func(id string, accesses ...record.Access) []record.Record {
		turn := record.Turn{Agent: "checkout", TraceID: id, SpanID: id, Accesses: accesses}
		return record.Chain{Summary: record.Summary{
			ID: id, Revision: id, TraceIDs: []string{id}, Start: accesses[0].Time, End: accesses[1].Time, Turns: []record.Turn{turn},
		}}.Records()
	}
	findings := findingsOf(Run(DefaultConfig(), slices.Concat(
		chain("slow", access("a", 0, record.Read, "10"), access("b", 90, record.Write, "7")),
		chain("quick", access("c", 60, record.Read, "10"), access("d", 61, record.Write, "9")),
	)))
	require.Len(t, findings, 1)
	assert.Equal(t, record.StaleOverwrite, findings[0].Kind)
	assert.Equal(t, "slow", findings[0].TraceID)
}

func TestAJoinedChainIsNotReportedAgain(t *testing.T) {
	sent := batches(memoryStory(t, "two-credit-limits"))
	joined := sent[1][len(sent[1])-1]
	summary := *joined.Summary
	summary.ID, summary.Revision, summary.Supersedes = "joined", "joined", []string{summary.Revision}
	joined.ChainID, joined.Summary = summary.ID, &summary
	for _, order := range [][][]record.Record{{sent[0], sent[1], {joined}}, {sent[0], {joined}, sent[1]}} {
		got, _ := replay(t, order)
		assert.Len(t, got, 1)
	}
}

func TestARewordingStoreIsLinkedByEntityAsUnchecked(t *testing.T) {
	chains := chainsOf(memoryStory(t, "reworded-by-the-store"))
	require.Len(t, chains[1].Handoffs, 1)
	assert.Equal(t, "entity", chains[1].Handoffs[0].Basis)
	assert.False(t, chains[1].Handoffs[0].Checked)
}

func TestAPromptEditThatLosesAPlainFieldIsFoundFromSpans(t *testing.T) {
	const template = `
name: run-%[1]d
domain: florist
language: en
request: Arrange order F-%[1]d.
turns:
  - agent: summarizer
    instructions: You are working on order F-%[1]d. %[2]s
    steps:
      - {call: get_order, args: {order_id: F-%[1]d}, result: {order_id: F-%[1]d, flowers: tulips, ribbon: %[3]s, stems: 24}}
      - say: Order F-%[1]d is for 24 tulips%[4]s.
  - agent: arranger
    instructions: You make up bouquets.
    steps: [{say: I will make it up today.}]
expect: []`
	h := New(DefaultConfig())
	var findings []record.Finding
	for run := range 205 {
		ribbon := []string{"crimson", "ivory", "teal"}[run%3]
		instructions, rest := "Pass on every detail.", ", tied in "+ribbon
		if run >= 200 {
			require.True(t, run > 200 || len(findings) == 0, describe(findings))
			instructions, rest = "Be very brief.", ""
		}
		stories, err := story.Parse("florist.yaml", fmt.Appendf(nil, template, 1000+run, instructions, ribbon, rest))
		require.NoError(t, err)
		findings = append(findings, findingsOf(h.Add(batches(stories[0])[0], epoch))...)
	}
	drifts := ofKind(findings, record.FieldDrift)
	require.Len(t, drifts, 1, describe(findings))
	assert.Regexp(t, `^ribbon survived summarizer → arranger in 100% of 200 runs; 0% of \d since summarizer's prompt changed`, drifts[0].Message)
}
