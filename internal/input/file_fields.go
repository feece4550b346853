package input

import (
	"encoding/base64"
	"encoding/hex"
	"fmt"
	"strings"

	"go.opentelemetry.io/collector/pdata/pcommon"
	"go.opentelemetry.io/collector/pdata/ptrace"
)

var spanKinds = map[string]ptrace.SpanKind{
	"internal": ptrace.SpanKindInternal, "client": ptrace.SpanKindClient, "server": ptrace.SpanKindServer,
	"producer": ptrace.SpanKindProducer, "consumer": ptrace.SpanKindConsumer,
}

var statusCodes = map[string]ptrace.StatusCode{"OK": ptrace.StatusCodeOk, "ERROR": ptrace.StatusCodeError}

// maxAttributes limits the formats whose attributes are put one by one, each at the cost of all before it.
const maxAttributes = 10_000

var errTooManyAttributes = fmt.Errorf("over %d attributes in one place", maxAttributes)

func parseIDs(trace, span string) (pcommon.TraceID, pcommon.SpanID, error) {
	traceID, traceErr := hex.DecodeString(hexID(trace, 32))
	spanID, spanErr := hex.DecodeString(hexID(span, 16))
	if traceErr != nil || spanErr != nil || len(traceID) != 16 || len(spanID) != 8 {
		return pcommon.TraceID{}, pcommon.SpanID{}, fmt.Errorf("%.40q and %.40q are not a trace id and a span id", trace, span)
	}
	return pcommon.TraceID(traceID), pcommon.SpanID(spanID), nil
}

// hexID takes base64, and hex with "0x" or without its leading zeros. Base64 of 8 or 16 bytes always ends in "=".
func hexID(id string, digits int) string {
	if raw, err := base64.StdEncoding.DecodeString(id); err == nil && strings.HasSuffix(id, "=") {
		return hex.EncodeToString(raw)
	}
	if id == "" {
		return ""
	}
	id = strings.TrimPrefix(id, "0x")
	return strings.Repeat("0", max(0, digits-len(id))) + id
}
