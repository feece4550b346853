// Accuracy analyses folders of stories and prints precision and recall.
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

	"github.com/batondiff/batondiff/internal/engine"
	"github.com/batondiff/batondiff/internal/history"
	"github.com/batondiff/batondiff/internal/judge"
	"github.com/batondiff/batondiff/internal/record"
	"github.com/batondiff/batondiff/internal/story"
)

func main() {
	verbose := flag.Bool("v", false, "list each miss and unexpected alert")
	otlpDir := flag.String("otlp", "", "also write each story as OTLP/JSON under this `folder`")
	cfg := judge.DefaultConfig()
	flag.StringVar(&cfg.Client.Endpoint, "judge-endpoint", "", "also ask the judge at this `address`, with the key in $BATONDIFF_JUDGE_API_KEY")
	flag.StringVar(&cfg.Model, "judge-model", "", "the judge's `model`")
	flag.Parse()
	j, err := startJudge(cfg)
	if err == nil {
		err = run(os.Stdout, flag.Args(), *verbose, *otlpDir, j)
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, "accuracy:", err)
		os.Exit(2)
	}
}

func run(w io.Writer, folders []string, verbose bool, otlpDir string, j *judging) error {
	if len(folders) == 0 {
		return errors.New("usage: accuracy [-v] [-otlp FOLDER] [-judge-endpoint URL -judge-model MODEL] FOLDER [FOLDER ...]")
	}
	figures := newReport()
	for _, folder := range folders {
		stories, err := story.LoadDir(folder)
		if err != nil {
			return err
		}
		name := filepath.Base(folder)
		for _, s := range stories {
			traces := s.Traces()
			if otlpDir != "" {
				dir := filepath.Join(otlpDir, name, strings.TrimSuffix(filepath.Base(s.File), ".yaml"))
				if err := writeOTLP(dir, s.Name, traces); err != nil {
					return err
				}
			}
			score := s.Score(j.setScoresAside(s, analyse(traces, j.Judge)))
			figures.add(name, s.Language, score)
			if verbose && !score.Perfect() {
				printMistakes(w, s, score)
			}
		}
	}
	return errors.Join(figures.print(w), j.print(w))
}

// analyse runs both processors, as the file commands do.
func analyse(traces []ptrace.Traces, j *judge.Judge) []record.Chain {
	replay := engine.NewReplay(engine.Options{Judge: j})
	var records []record.Record
	for _, td := range traces {
		records = append(records, replay.Traces(td)...)
	}
	return record.Fold(history.Run(history.DefaultConfig(), append(records, replay.Close()...)))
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
