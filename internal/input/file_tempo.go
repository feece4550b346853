package input

import (
	"bytes"
	"encoding/json"
)

// Tempo and Grafana still write the names that OTLP had before version 0.15.
var renamedKeys = map[string]string{"instrumentationLibrarySpans": "scopeSpans", "instrumentationLibrary": "scope"}

// idDigits is the length of each id in hex.
var idDigits = map[string]int{
	"traceId": 32, "spanId": 16, "parentSpanId": 16,
	"trace_id": 32, "span_id": 16, "parent_span_id": 16,
}

// standardOTLP rewrites what Tempo and generic protobuf printers write as OTLP/JSON proper.
func standardOTLP(element []byte) ([]byte, error) {
	decoder := json.NewDecoder(bytes.NewReader(element))
	decoder.UseNumber()
	var tree any
	if err := decoder.Decode(&tree); err != nil {
		return nil, err
	}
	standardize(tree)
	return json.Marshal(tree)
}

func standardize(node any) {
	switch node := node.(type) {
	case []any:
		for _, child := range node {
			standardize(child)
		}
	case map[string]any:
		for old, current := range renamedKeys {
			if child, ok := node[old]; ok {
				delete(node, old)
				node[current] = child
			}
		}
		for key, child := range node {
			if id, ok := child.(string); ok && idDigits[key] > 0 {
				node[key] = hexID(id, idDigits[key])
			} else if child == nil {
				delete(node, key)
			}
			standardize(child)
		}
	}
}
