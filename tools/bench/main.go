// Command bench prints what the collector costs with the analysis, as a ratio to the same binary
// without it. docs/performance.md explains the figures.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"os"
	"os/signal"
	"regexp"
	"syscall"

	"go.opentelemetry.io/collector/pdata/pcommon"
	"go.opentelemetry.io/collector/pdata/ptrace"

	"github.com/batondiff/batondiff/tools/loadgen"
)

type options struct {
	binary, recordings string
	ask                string
	installed          binaries
	seconds, rounds    int
	rate               int
	guard              bool
	loads, pipelines   *regexp.Regexp
}

func main() {
	o := options{loads: regexp.MustCompile("agents|SDK"), pipelines: regexp.MustCompile("")}
	flag.StringVar(&o.binary, "binary", "bin/batondiff", "the collector to measure")
	flag.StringVar(&o.recordings, "recordings", "testdata/traces/*-*/*.otlp.jsonl.gz", "the saved runs to replay")
	flag.IntVar(&o.seconds, "seconds", 10, "how long each load lasts")
	flag.IntVar(&o.rounds, "rounds", 3, "how often each pipeline is measured; the median is printed")
	flag.IntVar(&o.rate, "rate", 250, "agent traces a second")
	flag.TextVar(o.loads, "loads", o.loads, "measure the loads that match; try flood")
	flag.TextVar(o.pipelines, "pipelines", o.pipelines, "beside passthrough, measure only the pipelines that match")
	flag.BoolVar(&o.guard, "guard", false, "time the guard's answers instead")
	flag.StringVar(&o.ask, "ask", "", "only time the guard at this `address`, which is running already")
	flag.Parse()

	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	err := run(ctx, o)
	stop()
	if err != nil {
		fmt.Fprintln(os.Stderr, "bench:", err)
		os.Exit(1)
	}
}

type load struct {
	name string
	// source starts anew for each run, so that every pipeline gets the same text.
	source           func() loadgen.Source
	rate, perRequest int
	inPieces         bool
	// pipelines are those worth measuring beside passthrough.
	pipelines []pipeline
}

func run(ctx context.Context, o options) error {
	if o.seconds < 1 || o.rounds < 1 || o.rate < 1 {
		return errors.New("-seconds, -rounds and -rate must be positive")
	}
	if o.ask != "" {
		return ask(o.ask, o.seconds)
	}
	recordings, err := loadgen.ReadRecordings(ctx, o.recordings)
	if err != nil {
		return err
	}
	dir, err := os.MkdirTemp("", "batondiff-bench")
	if err != nil {
		return err
	}
	defer os.RemoveAll(dir)
	if o.guard {
		return benchGuard(ctx, o, dir, recordings)
	}
	if o.installed, err = install(ctx, dir, o.binary); err != nil {
		return err
	}
	all := []pipeline{holdAndParse, analysis, withConnector, withLedger, builtIn}
	loads := []load{
		{"realistic agents", func() loadgen.Source { return loadgen.Reviews(1) }, o.rate, 10, true, all},
		{"synthetic agents", func() loadgen.Source { return loadgen.Agents(1, loadgen.MessageBytes) }, o.rate, 10, false, all},
		{"replayed SDK runs", func() loadgen.Source { return loadgen.Recorded(1, recordings) }, o.rate, 10, false, all},
		// These spans are so cheap that it takes many more to measure them.
		{"no agents", func() loadgen.Source { return loadgen.Plain(1) }, 10 * o.rate, 25, false, []pipeline{analysis}},
		{"flood of whole runs", func() loadgen.Source { return loadgen.Agents(1, loadgen.MessageBytes) }, 4 * o.rate, 10, false, []pipeline{smallBudget}},
		{"flood of rootless traces", flood(loadgen.MessageBytes, false), 4 * o.rate, 10, false, []pipeline{smallBudget}},
		{"flood in one trace", flood(loadgen.MessageBytes, true), 4 * o.rate, 10, false, []pipeline{smallBudget}},
		{"flood of huge messages", flood(256<<10, false), max(o.rate/50, 1), 1, false, []pipeline{smallBudget}},
	}
	for _, l := range loads {
		if o.loads.MatchString(l.name) {
			if err := compare(ctx, o, l); err != nil {
				return fmt.Errorf("%s: %w", l.name, err)
			}
		}
	}
	return nil
}

// flood makes agent traces whose root never comes, or one such trace without end.
func flood(messageBytes int, endless bool) func() loadgen.Source {
	return func() loadgen.Source {
		agents := loadgen.Agents(1, messageBytes)
		return func(n int) ptrace.Traces {
			td := agents(n)
			for span := range loadgen.Spans(td) {
				if span.ParentSpanID().IsEmpty() {
					span.SetParentSpanID(pcommon.SpanID{1})
				}
				if endless {
					span.SetTraceID(pcommon.TraceID{1})
				}
			}
			return td
		}
	}
}

// compare measures the pipelines in turn, so that a busy moment of the machine hits them alike.
func compare(ctx context.Context, o options, l load) error {
	pipelines := []pipeline{passthrough}
	for _, p := range l.pipelines {
		if o.pipelines.MatchString(p.name) {
			if p.builtIn {
				pipelines = append(pipelines, builtInPassthrough)
			}
			pipelines = append(pipelines, p)
		}
	}
	results := make([][]result, len(pipelines))
	for range o.rounds {
		for i, p := range pipelines {
			r, err := measure(ctx, o.installed, p, loadgen.Load{Source: l.source(), Traces: o.seconds * l.rate, PerRequest: l.perRequest, PerSecond: l.rate, InPieces: l.inPieces})
			if err != nil {
				return fmt.Errorf("%s: %w", p.name, err)
			}
			results[i] = append(results[i], r)
		}
	}

	printTable(l.name, pipelines, results)
	return nil
}
