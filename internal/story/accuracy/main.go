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
	"github.com/batondiff/batondiff/internal/story"
)

func main() {
	verbose := flag.Bool("v", false, "list each miss and unexpected alert")
	otlpDir := flag.String("otlp", "", "also write each story as OTLP/JSON under this `folder`")
	flag.Parse()
	if err := run(os.Stdout, flag.Args(), *verbose, *otlpDir); err != nil {
		fmt.Fprintln(os.Stderr, "accuracy:", err)
		os.Exit(2)
	}
}

func run(w io.Writer, folders []string, verbose bool, otlpDir string) error {
	if len(folders) == 0 {
		return errors.New("usage: accuracy [-v] [-otlp FOLDER] FOLDER [FOLDER ...]")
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
			score := s.Score(engine.Analyze(engine.Options{}, traces, nil))
			figures.add(name, s.Language, score)
			if verbose && !score.Perfect() {
				printMistakes(w, s, score)
			}
		}
	}
	return figures.print(w)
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
