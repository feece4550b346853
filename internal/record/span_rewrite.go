package record

import (
	"slices"

	"go.opentelemetry.io/collector/pdata/ptrace"
)

// Rewrite returns a copy of td in which each changed record replaces the one with its id. The spans of their chains are
// written anew, so a note that has become a warning gets a span of its own. A record that td lacks is not added.
// The caller keeps a chain's records in agreement, such as a summary's Flagged with its findings.
func Rewrite(td ptrace.Traces, changed []Record) ptrace.Traces {
	if len(changed) == 0 {
		return td
	}
	type identity struct{ trace, id string }
	replacements := make(map[identity]Record, len(changed))
	for _, r := range changed {
		replacements[identity{r.TraceID, r.ID()}] = r
	}
	out := ptrace.NewTraces()
	td.CopyTo(out)
	for spans := range addedScopes(out) {
		records, chains := read(each(spans)), map[string]bool{}
		for i, r := range records {
			if next, ok := replacements[identity{r.TraceID, r.ID()}]; ok {
				records[i], chains[r.ChainID] = next, true
			}
		}
		spans.RemoveIf(func(span ptrace.Span) bool {
			chain, ok := span.Attributes().Get(AttrChainID)
			return ok && chains[chain.Str()]
		})
		writeSpans(spans, slices.DeleteFunc(records, func(r Record) bool { return !chains[r.ChainID] }))
	}
	return out
}
