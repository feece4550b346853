package main

import (
	"fmt"
	"os"
	"slices"
	"text/tabwriter"
	"time"

	"github.com/batondiff/batondiff/internal/record"
)

// printTable shows each pipeline's run of median CPU time. A ratio is to the passthrough above it.
func printTable(load string, pipelines []pipeline, results [][]result) {
	base := median(results[0])
	fmt.Printf("\n%s: %d spans\n", load, base.received.Spans)
	table := tabwriter.NewWriter(os.Stdout, 0, 0, 2, ' ', tabwriter.AlignRight)
	defer table.Flush()
	fmt.Fprintln(table, "pipeline\tsent in s\tCPU s\tratio\tidle MiB\tpeak MiB\tchains\tunchecked\taccept p50\taccept p99\tfinding p99\t")
	for i, p := range pipelines {
		r := median(results[i])
		if p.name == builtInPassthrough.name {
			base = r
		}
		chains := record.Fold(r.received.Records)
		total, unchecked := len(chains), len(slices.DeleteFunc(chains, func(c record.Chain) bool { return c.Unchecked == "" }))
		fmt.Fprintf(table, "%s\t%.1f\t%.2f\t%.2f\t%d\t%d\t%d\t%d\t%s\t%s\t%s\t\n",
			p.name, r.sending.Seconds(), r.cpu.Seconds(), r.cpu.Seconds()/base.cpu.Seconds(), r.idleRSS>>20, r.peakRSS>>20, total, unchecked,
			percentile(r.accepts, 50), percentile(r.accepts, 99), percentile(r.received.Delays, 99))
	}
}

func percentile(times []time.Duration, n int) string {
	if len(times) == 0 {
		return "-"
	}
	return fmt.Sprintf("%.1f ms", slices.Sorted(slices.Values(times))[len(times)*n/100].Seconds()*1000)
}

func median(results []result) result {
	slices.SortFunc(results, func(a, b result) int { return int(a.cpu - b.cpu) })
	return results[len(results)/2]
}
