package main

import (
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"

	"github.com/spf13/cobra"

	"github.com/batondiff/batondiff/internal/checks"
	"github.com/batondiff/batondiff/internal/gate"
	"github.com/batondiff/batondiff/internal/input"
	"github.com/batondiff/batondiff/internal/record"
)

const runsHelp = `A COMMAND after -- runs with the OTLP variables pointing at a temporary receiver on localhost, and what it sent is
read like a file. Its output goes to standard error.

` + filesHelp

// runs are the traces that a command was given: files, and what the user's command sent.
type runs struct {
	paths []string
	// failure is set when the user's command ran and did not succeed.
	failure error
	// scratch is a folder for files that go when the work is done.
	scratch string
}

func addSaveFlag(cmd *cobra.Command) {
	cmd.Flags().String("save", "", "keep what COMMAND sent in this `file`, as OTLP/JSON")
}

func gatherRuns(cmd *cobra.Command, args []string) (*runs, error) {
	save, _ := cmd.Flags().GetString("save")
	dash := cmd.ArgsLenAtDash()
	switch {
	case dash < 0 && save != "":
		return nil, badInput(errors.New("--save needs a command after --"))
	case dash < 0:
		return &runs{paths: args}, nil
	case dash == len(args):
		return nil, badInput(errors.New("name a command after --"))
	}
	r := &runs{paths: slices.Clone(args[:dash])}
	if err := r.record(cmd, args[dash:], save); err != nil {
		r.discard()
		return nil, badInput(err)
	}
	return r, nil
}

func (r *runs) record(cmd *cobra.Command, command []string, path string) error {
	file, err := r.create(path, "sent.otlp.jsonl")
	if err != nil {
		return err
	}
	ctx, stopSignals := untilInterrupted(cmd)
	defer stopSignals()
	result, err := input.Run(ctx, input.Command{Args: command, Stdin: cmd.InOrStdin(), Output: cmd.ErrOrStderr()}, file, commandTelemetry(cmd))
	if err := errors.Join(err, file.Close()); err != nil {
		return err
	}
	r.failure = result.Failure
	if result.Requests > 0 {
		r.paths = append(r.paths, file.Name())
	} else {
		fmt.Fprintln(cmd.ErrOrStderr(), "Warning: the command sent nothing. It must export to OTEL_EXPORTER_OTLP_ENDPOINT, and flush its spans before it exits.")
	}
	return nil
}

// create makes a file that only its owner can read: at the path, else under a name in the scratch folder.
func (r *runs) create(path, name string) (file *os.File, err error) {
	if path == "" && r.scratch == "" {
		if r.scratch, err = os.MkdirTemp("", "batondiff-"); err != nil {
			return nil, err
		}
	}
	if path == "" {
		path = filepath.Join(r.scratch, name)
	}
	if info, err := os.Stat(path); err == nil && info.Mode().IsRegular() {
		_ = os.Chmod(path, 0o600) // Opening keeps the mode of a file that exists, and fails by itself if that is not ours to write.
	}
	return os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_TRUNC, 0o600)
}

// keepStreams copies standard input and pipes to files, so that they can be read twice.
func (r *runs) keepStreams(cmd *cobra.Command) error {
	r.paths = slices.Clone(r.paths)
	for i, path := range r.paths {
		stream := cmd.InOrStdin()
		if path != "-" {
			if info, err := os.Stat(path); err != nil || info.Mode()&(os.ModeNamedPipe|os.ModeSocket) == 0 {
				continue
			}
			pipe, err := os.Open(path)
			if err != nil {
				return err
			}
			defer pipe.Close()
			stream = pipe
		}
		file, err := r.create("", fmt.Sprintf("input-%d", i+1))
		if err != nil {
			return err
		}
		_, err = io.Copy(file, stream)
		if err := errors.Join(err, file.Close()); err != nil {
			return err
		}
		r.paths[i] = file.Name()
	}
	return nil
}

func (r *runs) replay(a analyzer) gate.Replay {
	return func(observe func(*checks.Pass)) ([]record.Chain, error) {
		if len(r.paths) == 0 {
			return nil, nil
		}
		a.opts.Analysis.Observe = observe
		return a.analyze(r.paths)
	}
}

func (r *runs) discard() { os.RemoveAll(r.scratch) }
