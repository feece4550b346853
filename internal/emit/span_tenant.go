package emit

import (
	"maps"
	"slices"

	"go.opentelemetry.io/collector/pdata/ptrace"

	"github.com/batondiff/batondiff/internal/record"
)

// TenantSpans is Spans with a resource for each tenant, which names it in the given attribute,
// so that added spans are routed as the user's are.
func TenantSpans(records []record.Record, tenantAttribute string) ptrace.Traces {
	if tenantAttribute == "" {
		return Spans(records)
	}
	byTenant := map[string][]record.Record{}
	for _, r := range records {
		byTenant[r.Tenant] = append(byTenant[r.Tenant], r)
	}
	all := ptrace.NewTraces()
	for _, tenant := range slices.Sorted(maps.Keys(byTenant)) {
		resources := Spans(byTenant[tenant]).ResourceSpans()
		attrs := resources.At(0).Resource().Attributes()
		if _, ours := attrs.Get(tenantAttribute); !ours {
			putText(attrs, tenantAttribute, tenant)
		}
		resources.MoveAndAppendTo(all.ResourceSpans())
	}
	return all
}
