package report

import (
	"encoding/json"
	"io"

	"github.com/batondiff/batondiff/internal/incident"
	"github.com/batondiff/batondiff/internal/record"
)

// JSONSchema is the version of the document that JSON writes.
const JSONSchema = 1

// JSON writes chains and their incidents as one indented document. Lists that every reader needs are never null.
func JSON(w io.Writer, chains []record.Chain) error {
	document := struct {
		Schema    int                 `json:"schema"`
		Incidents []incident.Incident `json:"incidents"`
		Chains    []record.Chain      `json:"chains"`
	}{JSONSchema, incident.Of(chains).All(), make([]record.Chain, len(chains))}
	for i, c := range chains {
		document.Chains[i] = withEmptyLists(c)
	}
	encoder := json.NewEncoder(w)
	encoder.SetIndent("", "  ")
	return encoder.Encode(document)
}

func withEmptyLists(c record.Chain) record.Chain {
	c.TraceIDs, c.Agents, c.Findings = orEmpty(c.TraceIDs), orEmpty(c.Agents), orEmpty(c.Findings)
	c.Handoffs = append([]record.Handoff{}, c.Handoffs...)
	for i := range c.Handoffs {
		c.Handoffs[i].Fields = orEmpty(c.Handoffs[i].Fields)
	}
	return c
}

func orEmpty[T any](list []T) []T {
	if list == nil {
		return []T{}
	}
	return list
}
