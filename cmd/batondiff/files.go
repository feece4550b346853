package main

import (
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/batondiff/batondiff/internal/contract"
	"github.com/batondiff/batondiff/internal/engine"
	"github.com/batondiff/batondiff/internal/history"
	"github.com/batondiff/batondiff/internal/input"
	"github.com/batondiff/batondiff/internal/record"
)

const filesHelp = `A FILE holds OTLP traces or logs as JSON or protobuf, the output of the Collector's file exporter or of Python's
console exporter, or an export from Jaeger, Tempo, Zipkin, Langfuse, LangSmith, MLflow or CloudWatch, plain or compressed.
A folder stands for the files in it, and - for standard input.`

// needFiles is the Args of a command that reads saved traces.
func needFiles(_ *cobra.Command, args []string) error {
	if len(args) == 0 {
		return badInput(errors.New("name at least one file or folder, or - for standard input"))
	}
	return nil
}

// analyzer runs saved traces and logs through both processors.
type analyzer struct {
	settings
	opts engine.Options
}

func newAnalyzer(cmd *cobra.Command) (analyzer, error) {
	s, err := readSettings(cmd)
	if err != nil {
		return analyzer{}, err
	}
	return s.analyzer()
}

// analyzer opens the contracts file.
func (s settings) analyzer() (analyzer, error) {
	opts, err := s.handoff.Options(commandTelemetry(s.cmd))
	opts.OnPanic = func(stack []byte) {
		fmt.Fprintf(s.cmd.ErrOrStderr(), "Warning: the analysis of one chain failed. Please report this stack.\n%s", stack)
	}
	return analyzer{s, opts}, badInput(err)
}

// rules is nil without a contracts file.
func (a analyzer) rules() *contract.Rules { return a.opts.Analysis.Contracts.Rules() }

// analyze reads the files as one stream in time order.
func (a analyzer) analyze(paths []string) ([]record.Chain, error) {
	replay := engine.NewReplay(a.opts)
	var records []record.Record
	err := readFiles(a.cmd, paths, func(b input.Batch) error {
		records = append(records, replay.Traces(b.Traces)...)
		records = append(records, replay.Logs(b.Logs)...)
		return nil
	})
	records = append(records, replay.Close()...)
	if err != nil {
		return nil, err
	}
	a.history.MuteReason = a.rules().MuteReason
	return record.Fold(history.Run(a.history, records)), nil
}

// forJSON leaves out hashes that would differ in every run.
func (a analyzer) forJSON(chains []record.Chain) []record.Chain {
	if a.passingKey {
		return record.WithoutHashes(chains)
	}
	return chains
}

// readFiles is input.ReadFiles with the command's streams, a progress bar and the exit status of bad input.
func readFiles(cmd *cobra.Command, paths []string, visit func(input.Batch) error) error {
	bar := newProgressBar(cmd.ErrOrStderr())
	defer bar.clear()
	err := input.ReadFiles(cmd.Context(), paths, input.FileOptions{
		Stdin:    cmd.InOrStdin(),
		Progress: bar.update,
		Warn: func(message string) {
			bar.clear()
			fmt.Fprintln(cmd.ErrOrStderr(), "Warning:", record.Printable(message))
		},
	}, visit)
	if err != nil {
		return badInput(errors.New(record.Printable(err.Error())))
	}
	return nil
}
