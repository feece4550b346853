package record

import (
	"maps"
	"slices"

	"go.opentelemetry.io/collector/pdata/ptrace"
)

// TenantSpans is ToSpans with a resource for each tenant, which names it in the given attribute,
// so that added spans are routed as the user's are.
func TenantSpans(records []Record, tenantAttribute string) ptrace.Traces {
	if tenantAttribute == "" {
		return ToSpans(records)
	}
	byTenant := map[string][]Record{}
	for _, r := range records {
		byTenant[r.Tenant] = append(byTenant[r.Tenant], r)
	}
	all := ptrace.NewTraces()
	for _, tenant := range slices.Sorted(maps.Keys(byTenant)) {
		resources := ToSpans(byTenant[tenant]).ResourceSpans()
		attrs := resources.At(0).Resource().Attributes()
		if _, ours := attrs.Get(tenantAttribute); !ours {
			putText(attrs, tenantAttribute, tenant)
		}
		resources.MoveAndAppendTo(all.ResourceSpans())
	}
	return all
}
