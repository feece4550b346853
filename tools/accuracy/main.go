// Accuracy analyses folders of stories or labelled traces, and prints precision and recall with their intervals.
package main

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	"go.opentelemetry.io/collector/pdata/ptrace"

	"github.com/batondiff/batondiff/internal/judge"
	"github.com/batondiff/batondiff/tools/plant"
	"github.com/batondiff/batondiff/tools/runs"
)

type options struct {
	verbose bool
	// otlp is a folder to write to, and caveats the file of facts from which faults are planted.
	otlp, caveats string
	*judging
}

func main() {
	var opts options
	flag.BoolVar(&opts.verbose, "v", false, "list each miss and unexpected alert")
	flag.StringVar(&opts.otlp, "otlp", "", "also write each story as OTLP/JSON under this `folder`")
	flag.StringVar(&opts.caveats, "plant", "", "also plant faults in the healthy runs, with the caveats of this `file`")
	cfg := judge.DefaultConfig()
	flag.StringVar(&cfg.Client.Endpoint, "judge-endpoint", "", "also ask the judge at this `address`, with the key in $BATONDIFF_JUDGE_API_KEY")
	flag.StringVar(&cfg.Model, "judge-model", "", "the judge's `model`")
	flag.Parse()
	var err error
	if opts.judging, err = startJudge(cfg); err == nil {
		err = run(os.Stdout, flag.Args(), opts)
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, "accuracy:", err)
		os.Exit(2)
	}
}

func run(w io.Writer, folders []string, opts options) error {
	if len(folders) == 0 {
		return errors.New("usage: accuracy [-v] [-plant FILE] [-otlp FOLDER] [-judge-endpoint URL -judge-model MODEL] FOLDER [FOLDER ...]")
	}
	figures, err := measure(w, folders, opts)
	if err != nil {
		return err
	}
	return errors.Join(figures.print(w), opts.print(w))
}

func measure(w io.Writer, folders []string, opts options) (*report, error) {
	var caveats []runs.Fact
	var err error
	if opts.caveats != "" {
		if caveats, err = runs.LoadFacts(opts.caveats); err != nil {
			return nil, err
		}
	}
	figures := newReport()
	for _, folder := range folders {
		loaded, err := runs.Load(folder)
		if err != nil {
			return nil, err
		}
		for _, r := range loaded {
			if opts.otlp != "" {
				if err := writeOTLP(filepath.Join(opts.otlp, r.Set, strings.TrimSuffix(r.Group, ".yaml")), r.Name, r.Traces); err != nil {
					return nil, err
				}
			}
			score := r.Score(opts.setScoresAside(r, r.Analyze(opts.Judge)))
			if figures.add(r, score); opts.verbose && !score.Perfect() {
				printMistakes(w, r, score)
			}
			if caveats == nil {
				continue
			}
			for _, p := range plant.Faults(r, caveats) {
				figures.addPlanted(p.Set, p.Score(p.Analyze(nil)))
			}
		}
	}
	return figures, nil
}

// writeOTLP writes one export request a line, as the Collector's file exporter does.
func writeOTLP(dir, name string, traces []ptrace.Traces) error {
	var lines []byte
	for _, trace := range traces {
		line, err := new(ptrace.JSONMarshaler).MarshalTraces(trace)
		if err != nil {
			return err
		}
		lines = append(append(lines, line...), '\n')
	}
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return err
	}
	return os.WriteFile(filepath.Join(dir, name+".otlp.jsonl"), lines, 0o644)
}
