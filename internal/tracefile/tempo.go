package tracefile

import (
	"bytes"
	"encoding/base64"
	"encoding/hex"
	"encoding/json"
	"strings"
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

// hexID takes base64, and hex without its leading zeros. Base64 of 8 or 16 bytes always ends in "=".
func hexID(id string, digits int) string {
	if raw, err := base64.StdEncoding.DecodeString(id); err == nil && strings.HasSuffix(id, "=") {
		return hex.EncodeToString(raw)
	}
	if id == "" {
		return ""
	}
	return strings.Repeat("0", max(0, digits-len(id))) + id
}
