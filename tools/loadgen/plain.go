package loadgen

import (
	"fmt"
	"math/rand/v2"
	"time"

	"go.opentelemetry.io/collector/pdata/pcommon"
	"go.opentelemetry.io/collector/pdata/ptrace"
)

// Plain makes the traces of a web service without agents: a request with 19 queries under it.
func Plain(seed uint64) Source {
	rng := rand.New(rand.NewPCG(seed, 0))
	return func(n int) ptrace.Traces {
		td := ptrace.NewTraces()
		rs := td.ResourceSpans().AppendEmpty()
		rs.Resource().Attributes().PutStr("service.name", "shop")
		ss := rs.ScopeSpans().AppendEmpty()
		ss.Scope().SetName("loadgen")
		now := time.Now()
		for range n {
			trace, root := newTraceID(rng), newSpanID(rng)
			add := func(id, parent pcommon.SpanID, name string, kind ptrace.SpanKind) pcommon.Map {
				span := ss.Spans().AppendEmpty()
				span.SetTraceID(trace)
				span.SetSpanID(id)
				span.SetParentSpanID(parent)
				span.SetName(name)
				span.SetKind(kind)
				span.SetStartTimestamp(pcommon.NewTimestampFromTime(now.Add(-time.Millisecond)))
				span.SetEndTimestamp(pcommon.NewTimestampFromTime(now))
				span.Attributes().PutStr("server.address", "shop.example")
				span.Attributes().PutInt("server.port", 8080)
				return span.Attributes()
			}
			for range 19 {
				attrs := add(newSpanID(rng), root, "SELECT orders", ptrace.SpanKindClient)
				attrs.PutStr("db.system.name", "postgresql")
				attrs.PutStr("db.namespace", "shop")
				attrs.PutStr("db.operation.name", "SELECT")
				attrs.PutStr("db.query.text", "SELECT id, total, status FROM orders WHERE customer_id = $1 ORDER BY created_at")
			}
			attrs := add(root, pcommon.SpanID{}, "GET /orders/{id}", ptrace.SpanKindServer)
			attrs.PutStr("http.request.method", "GET")
			attrs.PutStr("http.route", "/orders/{id}")
			attrs.PutStr("url.path", fmt.Sprintf("/orders/%d", rng.IntN(1e6)))
			attrs.PutInt("http.response.status_code", 200)
		}
		return td
	}
}
