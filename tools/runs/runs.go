// Package runs loads labelled runs, stories or saved traces alike, for the trainer and the accuracy report.
package runs

import (
	"context"
	"encoding/json"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"go.opentelemetry.io/collector/pdata/plog"
	"go.opentelemetry.io/collector/pdata/ptrace"

	"github.com/batondiff/batondiff/internal/analysis"
	"github.com/batondiff/batondiff/internal/chain"
	"github.com/batondiff/batondiff/internal/checks"
	"github.com/batondiff/batondiff/internal/engine"
	"github.com/batondiff/batondiff/internal/history"
	"github.com/batondiff/batondiff/internal/input"
	"github.com/batondiff/batondiff/internal/judge"
	"github.com/batondiff/batondiff/internal/record"
	"github.com/batondiff/batondiff/tools/story"
)

// Run is one labelled run. It is healthy when it has no Faults.
type Run struct {
	// Set is its folder, and Group its domain or task: runs that must not be split between fitting and testing.
	Set, Group, Name string
	// Language and Note are a story's.
	Language, Note string
	Faults         []story.Fault
	Traces         []ptrace.Traces
	Logs           []plog.Logs
	// Planted is the chain of a run that was made from another, and has no spans.
	Planted *chain.Chain
}

// Load reads a folder of stories, or of NAME.labels.json files with their NAME.otlp.jsonl[.gz].
// A run that is neither healthy nor has a labelled fault is left out.
func Load(folder string) ([]Run, error) {
	if files, _ := filepath.Glob(filepath.Join(folder, "*.yaml*")); len(files) > 0 && !strings.HasSuffix(files[0], ".contracts.yaml") {
		return loadStories(folder)
	}
	var all []Run
	err := filepath.WalkDir(folder, func(path string, _ fs.DirEntry, err error) error {
		stem, isLabels := strings.CutSuffix(path, ".labels.json")
		if err != nil || !isLabels {
			return err
		}
		run, ok, err := loadSaved(stem)
		if ok {
			all = append(all, run)
		}
		return err
	})
	return all, err
}

func loadStories(folder string) ([]Run, error) {
	stories, err := story.LoadDir(folder)
	var all []Run
	for _, s := range stories {
		all = append(all, Run{
			Set: filepath.Base(folder), Group: filepath.Base(s.File), Name: s.Name, Language: s.Language, Note: s.Note, Faults: s.Expect, Traces: s.Traces(),
		})
	}
	return all, err
}

func loadSaved(stem string) (run Run, ok bool, err error) {
	var labels struct {
		Faults           []story.Fault
		Verdict, Content string
		Anonymous        bool
	}
	text, err := os.ReadFile(stem + ".labels.json")
	if err == nil {
		err = json.Unmarshal(text, &labels)
	}
	if err != nil {
		return run, false, fmt.Errorf("%s: %w", stem, err)
	}
	if labels.Content == "off" || len(labels.Faults) == 0 && labels.Verdict != "" && labels.Verdict != "healthy" {
		return run, false, nil
	}
	for i := 0; i < len(labels.Faults) && labels.Anonymous; i++ {
		labels.Faults[i].Agent = ""
	}
	var files []string
	for _, ending := range []string{".otlp.jsonl", ".otlp.jsonl.gz", ".logs.otlp.jsonl", ".logs.otlp.jsonl.gz"} {
		if _, err := os.Stat(stem + ending); err == nil {
			files = append(files, stem+ending)
		}
	}
	var traces []ptrace.Traces
	var logs []plog.Logs
	err = input.ReadFiles(context.Background(), files, input.FileOptions{}, func(b input.Batch) error {
		traces, logs = append(traces, b.Traces), append(logs, b.Logs)
		return nil
	})
	// Names start with their task, as in banking-14-gpt-4o.
	name := filepath.Base(stem)
	parts := strings.Split(name, "-")
	group := strings.Join(parts[:min(len(parts), 2)], "-")
	return Run{Set: filepath.Base(filepath.Dir(stem)), Group: group, Name: name, Faults: labels.Faults, Traces: traces, Logs: logs}, err == nil, err
}

// Analyze runs both processors, as the file commands do. The judge may be nil.
func (r Run) Analyze(j *judge.Judge) []record.Chain {
	if r.Planted != nil {
		return []record.Chain{analysis.Run(r.Planted, true, analysis.Options{})}
	}
	replay := engine.NewReplay(engine.Options{Judge: j})
	var records []record.Record
	for _, ld := range r.Logs {
		records = append(records, replay.Logs(ld)...)
	}
	for _, td := range r.Traces {
		records = append(records, replay.Traces(td)...)
	}
	return record.Fold(history.Run(history.DefaultConfig(), append(records, replay.Close()...)))
}

// Score compares what was found in the run with its faults.
func (r Run) Score(found []record.Chain) story.Score {
	return story.Story{Expect: r.Faults}.Score(found)
}

// Chains returns the run's turns and handoffs.
func (r Run) Chains() (chains []*chain.Chain) {
	if r.Planted != nil {
		return []*chain.Chain{r.Planted}
	}
	var mu sync.Mutex
	var opts engine.Options
	opts.Analysis.Observe = func(p *checks.Pass) {
		mu.Lock()
		defer mu.Unlock()
		chains = append(slices.DeleteFunc(chains, func(c *chain.Chain) bool { return c.Root == p.Source.Root }), p.Source)
	}
	engine.Analyze(opts, r.Traces, r.Logs)
	slices.SortStableFunc(chains, func(a, b *chain.Chain) int { return a.Turns[0].Start.Compare(b.Turns[0].Start) })
	return chains
}
